import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { rebuildRatings } from '../../club/ratings/ratings.js'
import { readImport } from '../../club/study/imports.js'
import { type Contents, checkBackup } from '../../db/backup/restore.js'
import { writeBackup } from '../../db/backup/write.js'
import { verifyGames } from '../../play/store/verify.js'
import { SetupError } from '../../support/failure.js'
import { wordsIn } from '../../support/words.js'
import type { Output } from '../control-socket.js'
import { backupPath } from '../nightly-backup.js'
import { backupFolder } from '../settings.js'
import { counted, minuteOf, type TaskContext, type Tasks } from './task.js'

export function describeBackup({ rows, takenAt }: Contents): string {
  return `${counted(rows.get('Game') ?? 0, 'game')}, as of ${minuteOf(new Date(takenAt))}`
}

/** `place` is a file or a folder; with none it is the folder of backups. */
export async function takeBackup(
  { pool, now, settings }: Omit<TaskContext, 'publicUrl' | 'db'>,
  label: string,
  place: string | undefined,
  { print, progress }: Output,
): Promise<void> {
  const name = `${label}-${now().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}`
  try {
    const isFolder = place && statSync(place, { throwIfNoEntry: false })?.isDirectory()
    const path = isFolder
      ? join(place, `${name}.jsonl.gz`)
      : (place ?? (await backupPath(settings, name)))
    if (existsSync(path))
      throw new SetupError(`${path} exists already. Remove it, or give another name.`)
    await writeBackup(pool, path, now(), {
      onRows: (rows) => progress(`Writing: ${counted(rows, 'row')}`),
    })
    const contents = await checkBackup(path, (rows) =>
      progress(`Reading back: ${counted(rows, 'row')}`),
    )
    print(`Backed up ${describeBackup(contents)}, to ${path}`)
  } catch (error) {
    const { syscall, code = '' } = error as NodeJS.ErrnoException
    if (!syscall) throw error
    throw new SetupError(
      wordsIn('en').say('command.cannot-write', { path: place ?? backupFolder(settings), code }),
    )
  }
}

export const DATA_TASKS: Tasks = {
  backup: (context, [place], output) => takeBackup(context, 'backup', place, output),
  async verify(context, _, { print, progress }) {
    const total = await context.db.game.count()
    let [games, faulty] = [0, 0]
    for await (const { id, faults } of verifyGames(context)) {
      if (faults.length > 0) print(`${id}: ${faults.join('; ')}.`)
      faulty += Math.sign(faults.length)
      if (++games % 100 === 0) progress(`Games: ${games} of ${total}`)
    }
    const imports = await context.db.import.findMany({
      select: { number: true },
      orderBy: { number: 'asc' },
    })
    for (const { number } of imports) {
      progress(`Import ${number}`)
      await readImport(context, number).catch(() => {
        print(`old-${number}: it does not replay.`)
        faulty++
      })
    }
    const all = `${counted(games, 'game')} and ${counted(imports.length, 'import')}`
    if (faulty > 0)
      throw new SetupError(
        `Replayed ${all}: ${faulty} at fault. Keep the backups from before this.`,
      )
    print(`Replayed ${all}: all agree with what is stored.`)
  },
  async ratings(context, _, { print, progress }) {
    await rebuildRatings(context, (games) => progress(`Games: ${games}`))
    print('The ratings are rebuilt from the results.')
  },
}
