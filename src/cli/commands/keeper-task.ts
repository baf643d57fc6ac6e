/**
 * Every command of the keeper's that is a task in `server/tasks`, such as `backup` or `account
 * block`.
 */
import { runKeeperTask } from '../../server/run-keeper-task.js'
import { TERMINAL } from '../terminal.js'

export const keeperTask = (task: string, args: string[]): Promise<void> =>
  runKeeperTask({ task, args }, TERMINAL)
