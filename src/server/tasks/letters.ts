import { failedLetters, retryLetters } from '../../mail/out/failures.js'
import { SetupError } from '../../support/failure.js'
import { minuteOf } from '../doctor/findings.js'
import { counted, type Tasks } from './task.js'

const SHOWN = 100

export const LETTER_TASKS: Tasks = {
  async 'letters list'(context, _, { print }) {
    const { count, letters } = await failedLetters(context, SHOWN)
    for (const { id, kind, account, createdAt, attempts, runAt, lastError } of letters) {
      print(`${id}  ${minuteOf(createdAt)}  ${kind} to ${account?.name} <${account?.email}>`)
      const next = runAt ? `next at ${minuteOf(runAt)}` : 'given up'
      // A mail server's reply may hold control characters, which a terminal would obey.
      const cause = lastError?.replace(/\p{C}+/gu, ' ')
      print(`    ${counted(attempts, 'attempt')}, ${next}: ${cause}`)
    }
    if (count > SHOWN) print(`These are the newest ${SHOWN} of ${count}.`)
    print(count === 0 ? 'No letter has failed.' : 'To try now: gameblank letters retry [numbers]')
  },
  async 'letters retry'(context, numbers, { print }) {
    const wrong = numbers.find((number) => !/^\d{1,18}$/.test(number))
    if (wrong !== undefined) {
      throw new SetupError(`“${wrong}” is not a number from “gameblank letters list”.`)
    }
    const count = await retryLetters(
      context,
      null,
      numbers.length > 0 ? numbers.map(BigInt) : undefined,
    )
    if (count === 0 && numbers.length > 0) {
      throw new SetupError('No failed letter has such a number.')
    }
    const when = `as soon as the server gets to ${count === 1 ? 'it' : 'them'}`
    print(`${counted(count, 'letter')} will be tried again ${when}.`)
  },
}
