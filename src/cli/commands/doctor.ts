/** Checks the settings and all that they name, sends nothing, and says what to fix. */

import { readEnvironment, readSettings, type Settings } from '../../server/settings.js'
import { isFault } from '../../server/tasks/findings.js'
import { counted } from '../../server/tasks/task.js'
import { SetupError } from '../../support/failure.js'
import { checkBackups, checkDatabase } from '../doctor-checks/data.js'
import { checkReplies, checkSending } from '../doctor-checks/mail.js'
import { checkSettings } from '../doctor-checks/settings.js'
import { checkSite } from '../doctor-checks/site.js'
import { TERMINAL } from '../terminal.js'

type Check = (settings: Settings) => string[] | Promise<string[]>

const CHECKS: readonly Check[] = [
  checkSettings,
  checkDatabase,
  checkSending,
  checkReplies,
  checkBackups,
  checkSite,
]

export async function doctor(): Promise<void> {
  const settings = readSettings(readEnvironment())
  let faults = 0
  for (const check of CHECKS) {
    const findings = await check(settings)
    for (const finding of findings) TERMINAL.print(finding)
    faults += findings.filter(isFault).length
  }
  if (faults > 0) throw new SetupError(`\n${counted(faults, 'thing')} to fix.`)
  TERMINAL.print('\nNothing needs fixing.')
}
