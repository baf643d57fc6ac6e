/** The checks that look into the database. */
import { clubSetting } from '../../accounts/club-settings.js'
import { listKeepers } from '../../accounts/keepers.js'
import { seenProxy } from '../../db/seen-proxy.js'
import { findWriteFault, serverSetting } from '../../db/sql.js'
import { currentOutage, findTroubles, type Trouble } from '../../mail/out/alarms.js'
import { sentInLastDay } from '../../mail/out/allowance.js'
import { failedLetters } from '../../mail/out/failures.js'
import type { Words } from '../../support/words.js'
import { withoutLogin } from '../settings.js'
import type { TaskContext } from '../tasks/task.js'
import { advice, type Finding, fault, fine, minuteOf } from './findings.js'

type DatabaseCheck = (context: TaskContext, words: Words) => Promise<Finding[]>

/** An ordinary mailbox may send about 500 a day. */
const MANY_LETTERS = 250

const aboutStorage: DatabaseCheck = async ({ pool, settings }, words) => {
  const { DATABASE_URL, DATA_DIR } = settings
  const say = words.under('doctor.storage')
  if (!DATABASE_URL)
    return [fine(say('embedded', { folder: DATA_DIR })), advice(say('embedded-risk'))]
  const version = await serverSetting(pool, 'server_version')
  const findings = [fine(say('postgres', { version, url: withoutLogin(DATABASE_URL) }))]
  const encoding = await serverSetting(pool, 'server_encoding')
  if (encoding !== 'UTF8') findings.push(fault(say('encoding')))
  for (const name of ['fsync', 'synchronous_commit']) {
    if ((await serverSetting(pool, name)) === 'off')
      findings.push(fault(say('not-durable', { name })))
  }
  return findings
}

const aboutWriting: DatabaseCheck = async ({ pool }, words) => {
  const cause = await findWriteFault(pool)
  return cause ? [fault(words.say('doctor.storage.unwritable', { cause }))] : []
}

const aboutProxy: DatabaseCheck = async ({ db, settings }, words) => {
  const address = settings.TRUST_PROXY ? undefined : await seenProxy(db)
  if (!address) return []
  // With https://, the check of the settings has counted this fault already.
  const finding = settings.PUBLIC_URL?.startsWith('https:') ? advice : fault
  return [finding(words.say('doctor.settings.seen-proxy', { address }))]
}

function aboutTrouble({ what, since, cause }: Trouble, words: Words): Finding {
  const trouble = words.say(`doctor.trouble.${what}`, { since: minuteOf(since) })
  return fault(
    cause ? `${trouble}: ${cause}` : `${trouble}. ${words.say('doctor.trouble.is-running')}`,
  )
}

const aboutTroubles: DatabaseCheck = async (context, words) => {
  const troubles = await findTroubles(context)
  const findings = troubles.map((trouble) => aboutTrouble(trouble, words))
  const outage = await currentOutage(context)
  if (!outage) return findings
  const say = words.under('doctor.letters')
  const plan = say('kept', { when: minuteOf(outage.retryAt) })
  if (troubles.some(({ what }) => what === 'mail-out')) return [...findings, advice(plan)]
  const refusal = say('refused', { since: minuteOf(outage.since), cause: outage.cause })
  return [...findings, advice(`${refusal} ${plan}`)]
}

const aboutLetters: DatabaseCheck = async (context, words) => {
  const limit = context.settings.MAIL_DAILY_LIMIT
  const sent = await sentInLastDay(context)
  const { count } = await failedLetters(context, 0)
  const say = words.under('doctor.letters', { sent, count })
  const findings: Finding[] = []
  if (limit) findings.push((sent < limit ? fine : advice)(say('within-limit', { limit })))
  else if (sent >= MANY_LETTERS) findings.push(advice(say('no-limit')))
  if (count > 0) findings.push(advice(say('failed')))
  return findings
}

const aboutClub: DatabaseCheck = async (context, words) => {
  const names = (await listKeepers(context)).map(({ name }) => name).join(', ')
  const say = words.under('doctor.club')
  const findings = [names ? fine(say('keepers', { names })) : advice(say('no-keeper'))]
  if ((await clubSetting(context.db, 'signUp')) === 'closed') findings.push(advice(say('closed')))
  return findings
}

const CHECKS = [aboutStorage, aboutWriting, aboutProxy, aboutTroubles, aboutLetters, aboutClub]

export const checkDatabase: DatabaseCheck = async (context, words) => {
  const findings: Finding[] = []
  for (const check of CHECKS) findings.push(...(await check(context, words)))
  return findings
}
