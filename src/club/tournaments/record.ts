/** The organiser's acts and the players' withdrawals, in words. */
import { describeDuration } from '../../protocol/phrases.js'
import { SECOND } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import type { Entrant, Tournament } from './tournament.js'

export function describeAct(
  players: readonly Pick<Entrant, 'accountId' | 'name'>[],
  { kind, by, byId, game, playerId, seconds, reason }: Tournament['acts'][number],
  words: Words,
): string {
  const figures = {
    by,
    game: game ?? '',
    name: players.find(({ accountId }) => accountId === playerId)?.name ?? '',
    time: describeDuration((seconds ?? 0) * SECOND, words),
  }
  const key =
    kind === 'ruling' && !playerId
      ? 'ruled-draw'
      : kind === 'withdrawal' && playerId === byId
        ? 'left'
        : kind
  // Another sentence may follow.
  const stop = /[.!?…]$/.test(reason) ? '' : '.'
  return [
    words.sayUnchecked(`scores.act.${key}`, figures),
    reason && words.say('scores.act.reason', { reason }) + stop,
  ]
    .filter(Boolean)
    .join(' ')
}
