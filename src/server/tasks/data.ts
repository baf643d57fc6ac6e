import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { logKeeperAct } from '../../accounts/keepers.js'
import { rebuildRatings } from '../../club/ratings/ratings.js'
import { readImport } from '../../club/study/imports.js'
import { type Contents, checkBackup } from '../../db/backup/restore.js'
import { writeBackup } from '../../db/backup/write.js'
import { verifyGames } from '../../play/store/verify.js'
import { errorCodeOf } from '../../support/error-code.js'
import { SetupError } from '../../support/failure.js'
import { wordsIn } from '../../support/words.js'
import type { Output } from '../control-socket.js'
import { minuteOf } from '../doctor/findings.js'
import { backupPath } from '../nightly-backup.js'
import { backupFolder, type Settings } from '../settings.js'
import { counted, type TaskContext, type Tasks } from './task.js'

export function describeBackup({ rows, takenAt }: Contents): string {
  return `${counted(rows.get('Game') ?? 0, 'game')}, as of ${minuteOf(new Date(takenAt))}`
}

async function newBackupPath(settings: Settings, name: string, place?: string): Promise<string> {
  if (place === undefined) return backupPath(settings, name)
  const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory()
  return isFolder ? join(place, `${name}.jsonl.gz`) : place
}

/** `place` is a file or a folder; with none it is the folder of backups. */
export async function takeBackup(
  { pool, now, settings }: Omit<TaskContext, 'publicUrl' | 'db'>,
  label: string,
  place: string | undefined,
  { print, progress }: Output,
): Promise<void> {
  const time = now().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')
  const reportAs = (stage: string) => (rows: number) =>
    progress(`${stage}: ${counted(rows, 'row')}`)
  try {
    const path = await newBackupPath(settings, `${label}-${time}`, place)
    if (existsSync(path)) {
      throw new SetupError(`${path} exists already. Remove it, or give another name.`)
    }
    await writeBackup(pool, path, now(), { onRows: reportAs('Writing') })
    const contents = await checkBackup(path, reportAs('Reading back'))
    print(`Backed up ${describeBackup(contents)}, to ${path}`)
  } catch (error) {
    const isFileError = error instanceof Error && 'syscall' in error
    if (!isFileError) throw error
    const figures = { path: place ?? backupFolder(settings), code: errorCodeOf(error) ?? '' }
    throw new SetupError(wordsIn('en').say('command.cannot-write', figures))
  }
}

interface Tally {
  checked: number
  faulty: number
}

async function replayGames(context: TaskContext, { print, progress }: Output): Promise<Tally> {
  const total = await context.db.game.count()
  const tally = { checked: 0, faulty: 0 }
  for await (const { id, faults } of verifyGames(context)) {
    tally.checked++
    if (faults.length > 0) {
      tally.faulty++
      print(`${id}: ${faults.join('; ')}.`)
    }
    if (tally.checked % 100 === 0) progress(`Games: ${tally.checked} of ${total}`)
  }
  return tally
}

async function replayImports(context: TaskContext, { print, progress }: Output): Promise<Tally> {
  const imports = await context.db.import.findMany({
    select: { number: true },
    orderBy: { number: 'asc' },
  })
  const tally = { checked: imports.length, faulty: 0 }
  for (const { number } of imports) {
    progress(`Import ${number}`)
    try {
      await readImport(context, number)
    } catch {
      tally.faulty++
      print(`old-${number}: it does not replay.`)
    }
  }
  return tally
}

export const DATA_TASKS: Tasks = {
  backup: (context, [place], output) => takeBackup(context, 'backup', place, output),
  async verify(context, _, output) {
    const games = await replayGames(context, output)
    const imports = await replayImports(context, output)
    const all = `${counted(games.checked, 'game')} and ${counted(imports.checked, 'import')}`
    const faulty = games.faulty + imports.faulty
    if (faulty > 0) {
      throw new SetupError(
        `Replayed ${all}: ${faulty} at fault. Keep the backups from before this.`,
      )
    }
    output.print(`Replayed ${all}: all agree with what is stored.`)
  },
  async ratings(context, _, { print, progress }) {
    await rebuildRatings(context, (games) => progress(`Games: ${games}`))
    await logKeeperAct(context, null, 'ratings')
    print('The ratings are rebuilt from the results.')
  },
}
