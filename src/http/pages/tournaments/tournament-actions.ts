/** What can be done on a tournament's page, and by whom. */
import type { Account } from '../../../accounts/account.js'
import { mayRuleOn } from '../../../club/tournaments/acts.js'
import { isWelcome, mayOrganise } from '../../../club/tournaments/entry.js'
import type { Entrant, Tournament } from '../../../club/tournaments/tournament.js'
import { nameIn } from '../../../club/tournaments/tournament.js'

/** The page shows their forms in this order. */
export const TOURNAMENT_ACTIONS = [
  'enter',
  'leave',
  'invite',
  'start',
  'extend',
  'rule',
  'withdraw',
  'cancel',
] as const
export type TournamentAction = (typeof TOURNAMENT_ACTIONS)[number]

/** Stands for a draw among the names of winners. No name holds an @. */
export const NO_WINNER = '@draw'

export interface TournamentGame {
  readonly id: string
  readonly players: readonly string[]
  readonly isRunning: boolean
  readonly mayBeRuled: boolean
}

export function tournamentGames(tournament: Tournament): TournamentGame[] {
  return tournament.matches.flatMap((match) => {
    const players = [nameIn(tournament, match.oneId), nameIn(tournament, match.otherId)]
    const mayBeRuled = mayRuleOn(tournament, match)
    return match.games.map(({ id, reason }) => ({ id, players, isRunning: !reason, mayBeRuled }))
  })
}

export const activeEntrants = ({ entrants }: Tournament): Entrant[] =>
  entrants.filter(({ status }) => status !== 'withdrawn')

export const entrantFor = (
  { entrants }: Tournament,
  account: Account | null,
): Entrant | undefined => entrants.find(({ accountId }) => accountId === account?.id)

/** The actions whose forms this reader is shown now. */
export function offeredActions(
  tournament: Tournament,
  account: Account | null,
): TournamentAction[] {
  const games = tournamentGames(tournament)
  const isOrganiser = mayOrganise(tournament, account)
  const takesEntries = tournament.status === 'entry'
  const hasEnded = tournament.endedAt !== null
  const hasClock = tournament.terms.clock !== null
  const isOffered: Record<TournamentAction, boolean> = {
    enter: takesEntries && isWelcome(tournament, account),
    leave: !hasEnded && entrantFor(tournament, account)?.status === 'entered',
    invite: isOrganiser && takesEntries,
    start: isOrganiser && takesEntries,
    extend: isOrganiser && hasClock && games.some(({ isRunning }) => isRunning),
    rule: isOrganiser && games.some(({ mayBeRuled }) => mayBeRuled),
    withdraw: isOrganiser && !hasEnded && activeEntrants(tournament).length > 0,
    cancel: isOrganiser && takesEntries,
  }
  return TOURNAMENT_ACTIONS.filter((action) => isOffered[action])
}
