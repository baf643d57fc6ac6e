/** Changing the club's settings, and making an announcement. */
import { isDeepStrictEqual } from 'node:util'
import { type ClubSettings, clubSettings, saveClubSetting } from '../../accounts/club-settings.js'
import { type Keeper, logKeeperAct } from '../../accounts/keepers.js'
import { hashOfToken } from '../../accounts/links.js'
import type { Context } from '../../db/database.js'
import { enqueue } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'

type Announcement = ClubSettings['announcement']

const NAMES = ['signUp', 'invitesByAddress', 'kvabScale', 'titles', 'announcement'] as const

/** Where one language has no text, its readers get the other's. */
export const announcementIn = (language: keyof Announcement, texts: Announcement): string =>
  texts[language] || texts.ru || texts.en

function detailOf(value: ClubSettings[keyof ClubSettings]): string {
  if (typeof value !== 'object') return String(value)
  return 'ru' in value ? announcementIn('ru', value) : ''
}

/** Only what differs is changed and logged. */
export function changeSettings(
  outer: Context,
  by: Keeper,
  changes: Partial<ClubSettings>,
): Promise<void> {
  return transaction(outer.db, async (db) => {
    const old = await clubSettings(db)
    for (const name of NAMES) {
      const value = changes[name]
      if (value === undefined || isDeepStrictEqual(value, old[name])) continue
      await saveClubSetting(db, name, value)
      const detail = detailOf(value)
      const isTakenDown = name === 'announcement' && !detail
      await logKeeperAct({ ...outer, db }, by, isTakenDown ? 'announcement-removed' : name, {
        detail,
      })
    }
  })
}

/** With both texts empty it is taken down. The same text goes by letter only once in a day. */
export async function announce(
  context: Context,
  by: Keeper,
  text: Announcement,
  isByLetter: boolean,
): Promise<void> {
  await changeSettings(context, by, { announcement: text })
  if (!isByLetter || !(text.ru || text.en)) return
  const occasion = hashOfToken(JSON.stringify([text, context.now().toISOString().slice(0, 10)]))
  const payload = { occasion, text, after: 0 }
  await enqueue(context.db, context.now(), [{ kind: 'announcement-made', key: occasion, payload }])
  await logKeeperAct(context, by, 'announcement-mailed')
}
