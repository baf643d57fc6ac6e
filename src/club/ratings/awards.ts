/** The qualification points («квабы») that a tournament gives. */
import type { Tx } from '../../db/transaction.js'
import { sumOf } from '../../rules/numbers.js'
import { matchesOf, matchPoints } from '../tournaments/scoring.js'
import { seededIn, standingsOf, type Tournament } from '../tournaments/tournament.js'

/**
 * By account; empty until it has finished. A bye or a match that never began earns nothing, and one
 * who withdrew earns nothing for their place. Those who share a place each get its points.
 */
export function kvabsWonIn(tournament: Tournament): Map<number, number> {
  const { status, terms, matches } = tournament
  const scale = terms.kvabs
  if (!scale || status !== 'finished') return new Map()
  const places = new Map(standingsOf(tournament).map(({ name, place }) => [name, place]))
  const played = matches.filter(({ setNumber }) => setNumber)
  const won = seededIn(tournament).map(({ accountId, name, team, status }): [number, number] => {
    const forMatches = sumOf(matchesOf(played, accountId), (match) =>
      matchPoints(match, accountId, scale),
    )
    const place = status === 'entered' ? (places.get(team ?? name) ?? 0) : 0
    return [accountId, forMatches + (scale.places[place - 1] ?? 0)]
  })
  return new Map(won.filter(([, kvabs]) => kvabs > 0))
}

export async function saveAwards(tx: Tx, tournament: Tournament): Promise<void> {
  const tournamentId = tournament.id
  const data = [...kvabsWonIn(tournament)].map(([accountId, kvabs]) => ({
    tournamentId,
    accountId,
    kvabs,
  }))
  await tx.award.deleteMany({ where: { tournamentId } })
  if (data.length > 0) await tx.award.createMany({ data })
}
