/** What the keeper's commands do with the database. */
import { SetupError } from '../../support/failure.js'
import type { Output, Request } from '../control-socket.js'
import { ACCOUNT_TASKS } from './accounts.js'
import { DATA_TASKS } from './data.js'
import { examine } from './examine.js'
import { FORUM_TASKS } from './forums.js'
import { LETTER_TASKS } from './letters.js'
import type { TaskContext, Tasks } from './task.js'

const TASKS: Tasks = { ...ACCOUNT_TASKS, ...FORUM_TASKS, ...LETTER_TASKS, ...DATA_TASKS, examine }

export async function runTask(
  context: TaskContext,
  { task, args }: Request,
  output: Output,
): Promise<void> {
  const run = TASKS[task]
  if (!run) throw new SetupError(`The running server does not know “${task}”. Restart it.`)
  await run(context, args, output)
}
