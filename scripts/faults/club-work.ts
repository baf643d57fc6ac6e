/** The club's background work that a fault meets: a file of old games, and a tournament's start. */
import { readFileSync } from 'node:fs'
import { packagePath } from '../../src/support/package-root.js'
import { DAY } from '../../src/support/time.js'
import { itemAt, type Member } from '../support/members.js'
import type { Servers } from './servers.js'
import { waitUntil } from './wait-until.js'

export const ENTRANTS = 4
/** More than are read while their sender waits. */
const OLD_GAMES = 25
const MATCHES = (ENTRANTS * (ENTRANTS - 1)) / 2
const SAMPLE = readFileSync(packagePath('templates/sample-game.txt'), 'utf8')

/** Gives the check of it, which gives what went wrong. */
export async function beginClubWork(
  servers: Servers,
  members: readonly Member[],
): Promise<() => Promise<string[]>> {
  const host = itemAt(members, 0)
  const ask = async (path: string, body?: object) => (await servers.ask(host, path, body)).body
  const terms = { name: 'Cup', game: 'aktsioner', sets: 1, allAtOnce: true, clock: null }
  const startsAt = new Date(Date.now() + 30 * DAY).toISOString()
  const tournament = `/tournaments/${(await ask('/tournaments', { ...terms, startsAt })).id}`
  for (const member of members) await servers.ask(member, `${tournament}/enter`, {})
  await ask(`${tournament}/start`, {})
  const games = Array.from({ length: OLD_GAMES }, (_, at) =>
    SAMPLE.replace(/^Seat 1.*/m, `Seat 1: ${at}`),
  )
  const upload = `/uploads/${(await ask('/imports', { text: games.join('\n') })).upload.id}`

  return async () => {
    await waitUntil(async () => (await ask(upload)).isDone)
    const results: { imported?: { id: string } }[] = (await ask(upload)).games
    const imported = new Set(results.flatMap(({ imported }) => imported?.id ?? []))
    const matches: { set: number | null }[] = (await ask(tournament)).matches
    const begun = new Set(matches.flatMap(({ set }) => set ?? []))
    const problems: string[] = []
    if (imported.size !== OLD_GAMES) problems.push(`${upload} has ${imported.size} games`)
    if (begun.size !== MATCHES) problems.push(`${tournament} has ${begun.size} matches`)
    return problems
  }
}
