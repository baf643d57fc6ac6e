/** The part of `gameblank doctor` that looks into the database. */
import { isSignUpClosed, listKeepers } from '../../accounts/keepers.js'
import { column } from '../../db/sql.js'
import { findTroubles, type Trouble } from '../../mail/out/alarms.js'
import { failedLetters } from '../../mail/out/failures.js'
import { withoutLogin } from '../settings.js'
import { advice, fault, fine } from './findings.js'
import { counted, minuteOf, type Task, type TaskContext } from './task.js'

const TROUBLES: Record<Trouble['what'], string> = {
  backup: 'The nightly backup has been failing',
  'mail-out': 'Letters have been failing',
  'mail-in': 'The mailbox has not been read',
}

async function aboutStorage({
  pool,
  settings: { DATABASE_URL, DATA_DIR },
}: TaskContext): Promise<string[]> {
  if (!DATABASE_URL) {
    return [
      fine(`The embedded database in ${DATA_DIR} opens.`),
      advice(
        'A power cut may damage it. For a real club, set DATABASE_URL, and move by backup and restore.',
      ),
    ]
  }
  const setting = async (name: string): Promise<string> =>
    (await column(pool, 'SELECT current_setting($1)', name)).join()
  const findings = [
    fine(`PostgreSQL ${await setting('server_version')} at ${withoutLogin(DATABASE_URL)} answers.`),
  ]
  if ((await setting('server_encoding')) !== 'UTF8')
    findings.push(
      fault(
        'The database is not in UTF-8. Back up, create one with “createdb -E UTF8 -T template0”, and restore.',
      ),
    )
  for (const name of ['fsync', 'synchronous_commit']) {
    if ((await setting(name)) === 'off')
      findings.push(
        fault(`${name} is off, so a power cut can lose moves. Turn it on in postgresql.conf.`),
      )
  }
  return findings
}

export const examine: Task = async (context, _, { print }) => {
  for (const finding of await aboutStorage(context)) print(finding)
  for (const { what, since, cause } of await findTroubles(context))
    print(
      fault(
        `${TROUBLES[what]} since ${minuteOf(since)}${cause ? `: ${cause}` : '. Is the server running?'}`,
      ),
    )
  const { count } = await failedLetters(context, 0)
  if (count > 0) print(advice(`${counted(count, 'letter')} failed. See “gameblank letters list”.`))
  const keepers = (await listKeepers(context)).map(({ name }) => name)
  print(
    keepers.length > 0
      ? fine(`Alarms go to ${keepers.join(', ')}.`)
      : advice(
          'Nobody is told when backups or mail fail. Sign up, and run “gameblank keeper add YOUR-NAME”.',
        ),
  )
  if (await isSignUpClosed(context))
    print(advice('Sign-up is closed. “gameblank sign-up open” opens it.'))
}
