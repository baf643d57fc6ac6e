/** What the arbiter needs at a round's deadline: its running games, and a proposal for each. */
import type { Context } from '../../db/database.js'
import { timesUsedIn } from '../../play/turns/organiser-commands.js'
import { describeTimeLeft } from '../../protocol/phrases.js'
import { sumOf } from '../../rules/numbers.js'
import { HOUR, MINUTE } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import { type RoundDates, skippedSpans } from './calendar.js'
import { playersOf, runningGamesOf } from './scoring.js'
import { nameIn, type Tournament, unfinishedIn } from './tournament.js'

/** One who took this share of a game's time, and an hour at least, is held to have kept it from ending. */
export const SLOW_SHARE = 0.6

export interface UnfinishedGame {
  readonly id: string
  readonly movesMade: number
  /** `used` is in milliseconds, without leave, outages and the weekdays that do not count. */
  readonly players: readonly { readonly name: string; readonly used: number }[]
  /** `null` proposes a draw. */
  readonly proposedWinner: string | null
}

function proposedWinner(players: UnfinishedGame['players']): string | null {
  const total = sumOf(players, ({ used }) => used)
  const slow = players.find(({ used }) => used >= HOUR && used >= SLOW_SHARE * total)
  return (slow && players.find((player) => player !== slow)?.name) ?? null
}

export async function unfinishedGames(
  context: Context,
  tournament: Tournament,
  round: RoundDates,
): Promise<UnfinishedGame[]> {
  const skipped = skippedSpans(round.startedAt, context.now(), tournament.terms)
  const games: UnfinishedGame[] = []
  for (const match of unfinishedIn(tournament, round.number)) {
    for (const { id, turn } of runningGamesOf(match)) {
      const used = await timesUsedIn(context, id, skipped)
      const players = playersOf(match).map((accountId) => {
        return { name: nameIn(tournament, accountId), used: used.get(accountId) ?? 0 }
      })
      games.push({ id, movesMade: turn - 1, players, proposedWinner: proposedWinner(players) })
    }
  }
  return games
}

export function describeUnfinished(game: UnfinishedGame, words: Words): string {
  const say = words.under('scores.unfinished')
  const times = game.players.map(({ name, used }) => {
    const time = used < MINUTE ? say('no-time') : describeTimeLeft(used - (used % MINUTE), words)
    return say('used', { name, time })
  })
  const winner = game.proposedWinner
  const proposal = winner === null ? say('draw') : say('win', { name: winner })
  return `${say('game', { moves: game.movesMade, text: times.join(', ') })} ${proposal}`
}
