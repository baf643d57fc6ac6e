/** The keeper's desk: the server's health, the club's settings, and the log. */
import { z } from 'zod'
import {
  announcementSchema,
  clubSettings,
  clubSettingsSchema,
} from '../../../accounts/club-settings.js'
import { describeLogEntry, readLog } from '../../../club/desk/log.js'
import { countApplicants } from '../../../club/desk/members.js'
import { countReports } from '../../../club/desk/reports.js'
import { announce, changeSettings } from '../../../club/desk/settings.js'
import { FINDING_LEVELS } from '../../../club/desk/upkeep.js'
import { wordsIn } from '../../../support/words.js'
import { languageFor } from '../../language.js'
import { GUESSABLE } from '../../limits.js'
import { paging, type Routes } from '../../routes.js'
import { ANYONE, accountOf, KEEPERS_ONLY } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'

export const AT_THE_DESK = { tags: ["The keeper's desk"], security: KEEPERS_ONLY }

const stateSchema = z.object({
  lastBackupAt: moment.nullable(),
  lettersSent: z.int().describe('In the last 24 hours.'),
  dailyLimit: z.int().nullable(),
  applicants: z.int(),
  reports: z.int(),
  failingCount: z.int(),
  failing: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        email: z.string(),
        queuedAt: moment,
        attempts: z.int(),
        nextTryAt: moment.nullable().describe('Null once it has been given up.'),
        cause: z.string(),
      }),
    )
    .describe('The newest 50 letters that have not gone.'),
})
const healthSchema = z.object({
  findings: z.array(z.object({ level: z.enum(FINDING_LEVELS), text: z.string() })),
})
const logSchema = z.object({
  acts: z.array(
    z.object({
      id: z.int(),
      at: moment,
      keeper: z.string().nullable().describe('Null for a command in the shell.'),
      kind: z.string(),
      text: z.string(),
    }),
  ),
  next: z.string().nullable(),
})
const retrySchema = z
  .strictObject({
    ids: z
      .array(z.string().regex(/^\d{1,18}$/))
      .max(100)
      .optional()
      .describe('By default, all.'),
  })
  .nullish()

export const deskRoutes: Routes = async (app, { services }) => {
  const { db, upkeep } = services

  app.get(
    '/keeper',
    {
      schema: {
        ...AT_THE_DESK,
        summary: 'Backups, letters, and what waits for a keeper',
        response: { 200: stateSchema },
      },
    },
    async () => {
      const state = await upkeep.state()
      const failing = state.failing.map((letter) => {
        return {
          ...letter,
          queuedAt: stamp(letter.queuedAt),
          nextTryAt: letter.nextTryAt && stamp(letter.nextTryAt),
        }
      })
      return {
        ...state,
        failing,
        lastBackupAt: state.lastBackupAt && stamp(state.lastBackupAt),
        applicants: await countApplicants(services),
        reports: await countReports(services),
      }
    },
  )

  app.get(
    '/keeper/health',
    {
      config: GUESSABLE,
      schema: {
        ...AT_THE_DESK,
        summary: 'What `gameblank doctor` finds',
        response: { 200: healthSchema },
      },
    },
    async (request) => ({ findings: await upkeep.examine(wordsIn(languageFor(request, 'en'))) }),
  )

  app.post(
    '/keeper/letters/retry',
    {
      schema: {
        ...AT_THE_DESK,
        summary: 'Try failing letters again now',
        body: retrySchema,
        response: { 200: z.object({ count: z.int() }) },
      },
    },
    async (request) => ({
      count: await upkeep.retryLetters(accountOf(request), request.body?.ids?.map(BigInt)),
    }),
  )

  const onSettings = { ...AT_THE_DESK, response: { 200: clubSettingsSchema } }
  app.get('/keeper/settings', { schema: { ...onSettings, summary: "The club's settings" } }, () =>
    clubSettings(db),
  )

  app.patch(
    '/keeper/settings',
    {
      schema: {
        ...onSettings,
        summary: 'Change how people sign up, the scale of kvabs, or the titles',
        body: clubSettingsSchema.omit({ announcement: true }).partial(),
      },
    },
    async (request) => {
      await changeSettings(services, accountOf(request), request.body)
      return clubSettings(db)
    },
  )

  app.put(
    '/keeper/announcement',
    {
      schema: {
        ...onSettings,
        summary: 'Put up an announcement, or with no text take it down',
        body: z.strictObject({
          ru: announcementSchema.shape.ru.default(''),
          en: announcementSchema.shape.en.default(''),
          byLetter: z.boolean().default(false),
        }),
      },
    },
    async (request) => {
      const { byLetter, ...text } = request.body
      await announce(services, accountOf(request), text, byLetter)
      return clubSettings(db)
    },
  )

  app.get(
    '/announcement',
    {
      schema: {
        tags: ['The club'],
        security: ANYONE,
        summary: "The keeper's announcement",
        response: { 200: announcementSchema },
      },
    },
    async () => (await clubSettings(db)).announcement,
  )

  app.get(
    '/keeper/log',
    {
      schema: {
        ...AT_THE_DESK,
        summary: "The keepers' acts, the newest first",
        querystring: paging,
        response: { 200: logSchema },
      },
    },
    async (request) => {
      const words = wordsIn(languageFor(request, 'en'))
      const { rows, next } = await readLog(services, request.query)
      return {
        acts: rows.map((entry) => ({
          ...entry,
          at: stamp(entry.at),
          text: describeLogEntry(entry, words),
        })),
        next,
      }
    },
  )
}
