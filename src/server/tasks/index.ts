/** What the keeper's commands do with the database. */
import { Failure, SetupError } from '../../support/failure.js'
import { wordsIn } from '../../support/words.js'
import type { Output, Request } from '../control-socket.js'
import { checkDatabase } from '../doctor/database.js'
import { printFinding } from '../doctor/findings.js'
import { ACCOUNT_TASKS } from './accounts.js'
import { DATA_TASKS } from './data.js'
import { FORUM_TASKS } from './forums.js'
import { LETTER_TASKS } from './letters.js'
import type { Task, TaskContext, Tasks } from './task.js'

const examine: Task = async (context, _, { print }) => {
  for (const finding of await checkDatabase(context, wordsIn('en'))) print(printFinding(finding))
}

const TASKS: Tasks = { ...ACCOUNT_TASKS, ...FORUM_TASKS, ...LETTER_TASKS, ...DATA_TASKS, examine }

export async function runTask(
  context: TaskContext,
  { task, args }: Request,
  output: Output,
): Promise<void> {
  const run = TASKS[task]
  if (!run) throw new SetupError(`The running server does not know “${task}”. Restart it.`)
  try {
    await run(context, args, output)
  } catch (error) {
    throw error instanceof Failure ? new SetupError(wordsIn('en').explain(error.refusal)) : error
  }
}
