import { checkBackup } from '../../db/backup/restore.js'
import { restoreDatabase } from '../../server/restore-database.js'
import { describeBackup } from '../../server/tasks/data.js'
import { counted } from '../../server/tasks/task.js'
import { TERMINAL } from '../terminal.js'

export async function restore(
  path: string,
  { check, replace }: { check?: boolean; replace?: boolean },
): Promise<void> {
  const { print, progress } = TERMINAL
  const contents = await checkBackup(path, (rows) => progress(`Checking: ${counted(rows, 'row')}`))
  print(`The backup is whole: ${describeBackup(contents)}.`)
  if (check) return
  await restoreDatabase(path, contents, replace === true, TERMINAL)
}
