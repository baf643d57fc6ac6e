/** The part of `gameblank doctor` that looks into the database. */
import { isSignUpClosed, listKeepers } from '../../accounts/keepers.js'
import { cannotWrite } from '../../db/database.js'
import { seenProxy, untrustedProxyAdvice } from '../../db/seen-proxy.js'
import { findWriteFault, serverSetting } from '../../db/sql.js'
import { currentOutage, findTroubles, type Trouble } from '../../mail/out/alarms.js'
import { sentInLastDay } from '../../mail/out/allowance.js'
import { failedLetters } from '../../mail/out/failures.js'
import { withoutLogin } from '../settings.js'
import { advice, fault, fine } from './findings.js'
import { counted, minuteOf, type Task, type TaskContext } from './task.js'

const TROUBLES: Record<Trouble['what'], string> = {
  backup: 'The nightly backup has been failing',
  'mail-out': 'Letters have been failing',
  'mail-address': 'Letters to one player have been refused',
  'mail-in': 'The mailbox has not been read',
}

/** An ordinary mailbox may send about 500 a day. */
const MANY_LETTERS = 250

const EMBEDDED_RISK =
  'A power cut may damage it. For a real club, set DATABASE_URL, and move by backup and restore.'
const WRONG_ENCODING =
  'The database is not in UTF-8. ' +
  'Back up, create one with “createdb -E UTF8 -T template0”, and restore.'
const NO_KEEPER =
  'Nobody is told when backups or mail fail. Sign up, and run “gameblank keeper add YOUR-NAME”.'

async function aboutStorage({ pool, settings }: TaskContext): Promise<string[]> {
  const { DATABASE_URL, DATA_DIR } = settings
  if (!DATABASE_URL) {
    return [fine(`The embedded database in ${DATA_DIR} opens.`), advice(EMBEDDED_RISK)]
  }
  const version = await serverSetting(pool, 'server_version')
  const findings = [fine(`PostgreSQL ${version} at ${withoutLogin(DATABASE_URL)} answers.`)]
  const encoding = await serverSetting(pool, 'server_encoding')
  if (encoding !== 'UTF8') findings.push(fault(WRONG_ENCODING))
  for (const name of ['fsync', 'synchronous_commit']) {
    if ((await serverSetting(pool, name)) !== 'off') continue
    const risk = `${name} is off, so a power cut can lose moves. Turn it on in postgresql.conf.`
    findings.push(fault(risk))
  }
  return findings
}

function aboutTrouble({ what, since, cause }: Trouble): string {
  const ending = cause ? `: ${cause}` : '. Is the server running?'
  return fault(`${TROUBLES[what]} since ${minuteOf(since)}${ending}`)
}

async function aboutSending(context: TaskContext, troubles: readonly Trouble[]): Promise<string[]> {
  const findings: string[] = []
  const outage = await currentOutage(context)
  if (outage) {
    const refusal = `No letter has got through since ${minuteOf(outage.since)}: ${outage.cause}. `
    const isToldAlready = troubles.some(({ what }) => what === 'mail-out')
    const plan = `Letters are kept, and the next attempt is by ${minuteOf(outage.retryAt)}.`
    const remedy = 'Once it is mended, run “gameblank letters retry”.'
    findings.push(advice(`${isToldAlready ? '' : refusal}${plan} ${remedy}`))
  }
  const limit = context.settings.MAIL_DAILY_LIMIT
  const sent = await sentInLastDay(context)
  const usage = `${counted(sent, 'letter')} went in the last 24 hours`
  if (limit) {
    const finding = sent < limit ? fine : advice
    findings.push(finding(`${usage}, and MAIL_DAILY_LIMIT is ${limit}.`))
  } else if (sent >= MANY_LETTERS) {
    findings.push(advice(`${usage}. If the provider has a limit, set MAIL_DAILY_LIMIT.`))
  }
  return findings
}

async function aboutKeepers(context: TaskContext): Promise<string> {
  const keepers = await listKeepers(context)
  if (keepers.length === 0) return advice(NO_KEEPER)
  return fine(`Alarms go to ${keepers.map(({ name }) => name).join(', ')}.`)
}

async function aboutProxy({ db, settings }: TaskContext): Promise<string[]> {
  const address = settings.TRUST_PROXY ? undefined : await seenProxy(db)
  if (!address) return []
  // With https://, the check of the settings has counted this fault already.
  const finding = settings.PUBLIC_URL?.startsWith('https:') ? advice : fault
  return [finding(untrustedProxyAdvice(address))]
}

export const examine: Task = async (context, _, { print }) => {
  for (const finding of await aboutStorage(context)) print(finding)
  const writeFault = await findWriteFault(context.pool)
  if (writeFault) print(fault(cannotWrite(writeFault)))
  for (const finding of await aboutProxy(context)) print(finding)
  const troubles = await findTroubles(context)
  for (const trouble of troubles) print(aboutTrouble(trouble))
  for (const finding of await aboutSending(context, troubles)) print(finding)
  const { count } = await failedLetters(context, 0)
  if (count > 0) print(advice(`${counted(count, 'letter')} failed. See “gameblank letters list”.`))
  print(await aboutKeepers(context))
  if (await isSignUpClosed(context)) {
    print(advice('Sign-up is closed. “gameblank sign-up open” opens it.'))
  }
}
