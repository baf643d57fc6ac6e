/** A game's forum thread. The server only shows the address, and never fetches it. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import { asLink } from '../../protocol/sheet/lay-out-sheet.js'
import { failure } from '../../support/failure.js'
import { explainedBy } from '../../support/issue-sentence.js'
import { loadOwnGame } from '../store/load.js'

export const threadField = z
  .string()
  .trim()
  .max(300)
  .overwrite((text) =>
    /^[\p{L}\d_-]+(\.[\p{L}\d_-]+)+(:\d+)?\//u.test(text) ? `https://${text}` : text,
  )
  .refine((text) => asLink(text) !== null && !/\p{C}/u.test(text), explainedBy('input.link'))
  .meta({ examples: ['https://forum.example/showthread.php?tid=12'] })

/**
 * How forums write a thread's number, in a path with its sorted query. Each pattern captures the
 * forum's folder and then the number.
 */
const THREAD_NUMBERS = [
  // MyBB, vBulletin, phpBB and PunBB; `p` is a page or a post, and `f` a section.
  /^([^?]*)\/(?:showthread|printthread|viewtopic)\.php\?(?:.*&)?(?:tid|t|id)=(\d+)/,
  /^([^?]*)\/showthread\.php[?/](\d+)/,
  /^([^?]*?)(?:\/archive\/index\.php\??)?\/?\bthread-(\d+)(?:-[a-z]+(?:-\d+)?)?\.html/,
  // SMF and Invision.
  /^([^?]*?)\/?(?:index\.php)?\?(?:.*&)?(?:show)?topic=(\d+)/,
  // XenForo, then Invision and vBulletin: the title in the address may change.
  /^([^?]*?)\/(?:index\.php\?\/?)?threads\/[^/?]*\.(\d+)(?=[/?=])/,
  /^([^?]*?)\/(?:index\.php\?\/?)?(?:topic|threads)\/(\d+)(?=[-/?=])/,
  // Discourse, where a second number is a post.
  /^([^?]*?)\/t\/(?:(?!\d+[/?])[^/?]+\/)?(\d+)(?=[/?])/,
]
const PAGE_OR_POST_FIELD = /^(page|start|pid|sid|highlight|utm_\w+)=/
const PAGE_OR_POST_IN_PATH = /-(page|post)-\d+(?=\.html$)|(\/page[-/]?\d+)?\/*$/
const POST_FIELD = /^pid=\d+$/
const LONGEST_KEY = 600

/** For a forum of an unknown make: the address without what names a page or a post. */
function withoutPage(pathname: string, fields: readonly string[]): string {
  const path = pathname.replace(PAGE_OR_POST_IN_PATH, '')
  const kept = fields.filter((field) => !PAGE_OR_POST_FIELD.test(field))
  // A link to a post may name nothing else, and links to different threads must not look alike.
  const query = kept.length > 0 ? kept : fields.filter((field) => POST_FIELD.test(field))
  return `${path}?${query.join('&')}`
}

/** The same for every page and post of a thread, by HTTP or HTTPS. */
export function threadKeyOf(address: string): string {
  const { host, pathname, searchParams } = new URL(address)
  const site = host.replace(/^www\./, '')
  const fields = [...searchParams].sort().map(([name, value]) => `${name}=${value}`)
  const place = `${pathname}?${fields.join('&')}`
  const [, folder, thread] = THREAD_NUMBERS.map((form) => form.exec(place)).find(Boolean) ?? []
  if (thread) return `${site}${folder}#${Number(thread)}`.slice(0, LONGEST_KEY)
  return encodeURI(site + withoutPage(pathname, fields)).slice(0, LONGEST_KEY)
}

export const threadColumns = (
  forum: string | null | undefined,
): { forum: string | null; forumKey: string | null } =>
  forum ? { forum, forumKey: threadKeyOf(forum) } : { forum: null, forumKey: null }

/** For the whole set, it also passes to the games that are yet to start. A tournament names its own. */
export async function setThread(
  { db }: Context,
  accountId: number,
  id: string,
  forum: string | null,
  scope: 'game' | 'set',
): Promise<void> {
  const game = await loadOwnGame(db, id, accountId)
  if (game.set.tournamentId !== null) throw failure('forbidden', 'tournament-thread')
  await db.game.updateMany({
    where: scope === 'set' ? { setNumber: game.setNumber } : { id: game.id },
    data: threadColumns(forum),
  })
}
