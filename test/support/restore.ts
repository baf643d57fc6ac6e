import { join } from 'node:path'
import { expect } from 'vitest'
import { keeper } from './command.js'
import { scratchFolder } from './scratch.js'

export async function backUp(club) {
  await club.server.catchUp()
  const path = join(scratchFolder(), 'club.jsonl.gz')
  expect(await keeper(club.settings, 'backup', path)).toMatchObject({ status: 0 })
  return path
}

/** Stops the club, restores the backup, and starts it again so much later. */
export async function restore(club, path, downFor = 0) {
  await club.server.stop()
  expect(await keeper(club.settings, 'restore', path, '--replace')).toMatchObject({ status: 0 })
  club.time = new Date(club.time.getTime() + downFor)
  await club.start()
}
