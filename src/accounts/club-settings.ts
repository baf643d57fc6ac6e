/** What the keepers choose at their desk, as opposed to the server's own settings. */
import { z } from 'zod'
import { asJson } from '../db/database.js'
import type { Db } from '../db/transaction.js'
import { plainLine, plainText } from './fields.js'

const kvabs = z.number().min(0).max(100).multipleOf(0.25)

export const kvabScaleSchema = z
  .strictObject({
    matchWin: kvabs,
    matchDraw: kvabs.default(0),
    places: z
      .array(kvabs)
      .max(16)
      .default([])
      .describe('For the first place, the second and so on.'),
  })
  .meta({ id: 'KvabScale' })
export type KvabScale = z.infer<typeof kvabScaleSchema>

export const kvabTotalField = z.number().min(0).max(100_000).multipleOf(0.25)

export const titleSchema = z
  .strictObject({ kvabs: kvabTotalField, ru: plainLine(40).min(1), en: plainLine(40).min(1) })
  .meta({ id: 'Title' })
export type Title = z.infer<typeof titleSchema>

export const SIGN_UP_MODES = ['open', 'approval', 'closed'] as const
export const LONGEST_ANNOUNCEMENT = 2000

export const announcementSchema = z.strictObject({
  ru: plainText(LONGEST_ANNOUNCEMENT),
  en: plainText(LONGEST_ANNOUNCEMENT),
})

export const clubSettingsSchema = z.strictObject({
  signUp: z.enum(SIGN_UP_MODES),
  invitesByAddress: z
    .boolean()
    .describe('Whether members may invite a new address while sign-up is not open.'),
  kvabScale: kvabScaleSchema.describe('What a new tournament starts with.'),
  titles: z
    .array(titleSchema)
    .max(12)
    .overwrite((titles) => titles.toSorted((a, b) => a.kvabs - b.kvabs)),
  announcement: announcementSchema.describe(
    'On every page. Both texts are empty if there is none.',
  ),
})
export type ClubSettings = z.infer<typeof clubSettingsSchema>

/** The scale is that of the community's tournament 31. Its thresholds are not known, so these are ours. */
const DEFAULTS: ClubSettings = {
  signUp: 'open',
  invitesByAddress: true,
  kvabScale: { matchWin: 1, matchDraw: 0, places: [3, 2, 1] },
  titles: [
    { kvabs: 15, ru: 'Кандидат в мастера', en: 'Candidate master' },
    { kvabs: 40, ru: 'Мастер', en: 'Master' },
    { kvabs: 100, ru: 'Гроссмейстер', en: 'Grandmaster' },
  ],
  announcement: { ru: '', en: '' },
}

export async function clubSettings(db: Db): Promise<ClubSettings> {
  const rows = await db.clubSetting.findMany()
  const chosen = Object.fromEntries(rows.map(({ name, value }) => [name, value]))
  return clubSettingsSchema.parse({ ...DEFAULTS, ...chosen })
}

export async function clubSetting<Name extends keyof ClubSettings>(
  db: Db,
  name: Name,
): Promise<ClubSettings[Name]> {
  const settings = await clubSettings(db)
  return settings[name]
}

export async function saveClubSetting(db: Db, name: string, setting: unknown): Promise<void> {
  const value = asJson(setting)
  await db.clubSetting.upsert({ where: { name }, create: { name, value }, update: { value } })
}
