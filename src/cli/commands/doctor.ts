/** Checks the settings and all that they name, sends nothing, and says what to fix. */

import { explainError } from '../../server/doctor/explain-error.js'
import { countLines, type Finding, fault, printFinding } from '../../server/doctor/findings.js'
import { OUTER_CHECKS } from '../../server/doctor/index.js'
import { checkSettings } from '../../server/doctor/settings.js'
import { runKeeperTask } from '../../server/run-keeper-task.js'
import { readEnvironment, readSettings } from '../../server/settings.js'
import { counted } from '../../server/tasks/task.js'
import { SetupError } from '../../support/failure.js'
import { wordsIn } from '../../support/words.js'
import { TERMINAL } from '../terminal.js'

export async function doctor(): Promise<void> {
  const settings = readSettings(readEnvironment())
  const words = wordsIn('en')
  const lines: string[] = []
  const print = (line: string): void => {
    lines.push(line)
    TERMINAL.print(line)
  }
  const report = (findings: Finding[]): void => findings.map(printFinding).forEach(print)

  report(await checkSettings(settings, words))
  try {
    await runKeeperTask({ task: 'examine', args: [] }, { ...TERMINAL, print })
  } catch (error) {
    const isExplained = error instanceof SetupError
    report([fault(isExplained ? error.message : `The database: ${explainError(error, words)}`)])
  }
  for (const check of OUTER_CHECKS) report(await check(settings, words))
  const faults = countLines(lines, 'fault')
  if (faults > 0) throw new SetupError(`\n${counted(faults, 'thing')} to fix.`)
  const hasNotes = countLines(lines, 'advice') > 0
  TERMINAL.print(
    hasNotes ? '\nNo fault was found, but read the notes above.' : '\nNothing needs fixing.',
  )
}
