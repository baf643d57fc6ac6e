/** All the checks of the server's health, for `gameblank doctor` and for the keeper's desk. */
import type { Upkeep } from '../../club/desk/upkeep.js'
import { sentInLastDay } from '../../mail/out/allowance.js'
import { failedLetters, retryLetters } from '../../mail/out/failures.js'
import type { TaskContext } from '../tasks/task.js'
import { checkBackups, latestBackup } from './backups.js'
import { checkDatabase } from './database.js'
import type { Check } from './findings.js'
import { checkReplies, checkSending } from './mail.js'
import { checkSettings } from './settings.js'
import { checkSite } from './site.js'

/** These follow the checks of the settings and of the database. */
export const OUTER_CHECKS: readonly Check[] = [checkSending, checkReplies, checkBackups, checkSite]

const LETTERS_SHOWN = 50

/** `contextOf` is asked each time, since the server's port is known only once it listens. */
export const upkeepOf = (contextOf: () => TaskContext): Upkeep => ({
  async examine(words) {
    const context = contextOf()
    const { settings } = context
    const findings = await Promise.all([
      checkSettings(settings, words),
      checkDatabase(context, words),
      ...OUTER_CHECKS.map((check) => check(settings, words)),
    ])
    return findings.flat()
  },
  async state() {
    const context = contextOf()
    const backup = await latestBackup(context.settings)
    const { count, letters } = await failedLetters(context, LETTERS_SHOWN)
    return {
      lastBackupAt: backup?.at ?? null,
      lettersSent: await sentInLastDay(context),
      dailyLimit: context.settings.MAIL_DAILY_LIMIT ?? null,
      failingCount: count,
      // A job's kind and payload could tell a keeper what an opponent has planned.
      failing: letters.map(({ id, account, createdAt, attempts, runAt, lastError }) => ({
        id: String(id),
        name: account?.name ?? '',
        email: account?.email ?? '',
        queuedAt: createdAt,
        attempts,
        nextTryAt: runAt,
        cause: lastError ?? '',
      })),
    }
  },
  retryLetters: (by, ids) => retryLetters(contextOf(), by, ids),
})
