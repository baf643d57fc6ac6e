/** What can be done on a tournament's page, and by whom. */
import type { Account } from '../../../accounts/account.js'
import { pointsIn } from '../../../club/matches/outcome.js'
import { mayRuleOn } from '../../../club/tournaments/acts/rulings.js'
import { isWelcome, mayOrganise, takesEntries } from '../../../club/tournaments/entry.js'
import { playersOf } from '../../../club/tournaments/scoring.js'
import type { Entrant, RecordedAct, Tournament } from '../../../club/tournaments/tournament.js'
import { nameIn, standingRulings } from '../../../club/tournaments/tournament.js'

/** The page shows their forms in this order. */
export const TOURNAMENT_ACTIONS = [
  'enter',
  'leave',
  'invite',
  'start',
  'extend',
  'rule',
  'retract',
  'withdraw',
  'appoint',
  'amend',
  'cancel',
] as const
export type TournamentAction = (typeof TOURNAMENT_ACTIONS)[number]

/** These are on the page of a round. */
export const ROUND_ACTIONS = ['extend-round', 'rule-unfinished'] as const
export type RoundAction = (typeof ROUND_ACTIONS)[number]

/** Stands for a draw among the names of winners. No name holds an @. */
export const NO_WINNER = '@draw'

export interface TournamentGame {
  readonly id: string
  readonly players: readonly string[]
  readonly round: number
  /** Such as 1:0, as it counts now. It is empty while it runs. */
  readonly score: string
  readonly isRunning: boolean
  readonly mayBeRuled: boolean
}

export function tournamentGames(tournament: Tournament): TournamentGame[] {
  return tournament.matches.flatMap((match) => {
    const players = [nameIn(tournament, match.oneId), nameIn(tournament, match.otherId)]
    const mayBeRuled = mayRuleOn(tournament, match)
    const counted = match.games.filter(({ ruling }) => ruling !== 'void')
    return counted.map((game) => {
      const isRunning = !game.endedAt
      const score = isRunning
        ? ''
        : playersOf(match)
            .map((id) => pointsIn(game, id))
            .join(':')
            .replaceAll('0.5', '½')
      return { id: game.id, players, round: match.round, score, isRunning, mayBeRuled }
    })
  })
}

/** The newest first. */
export function retractableRulings(tournament: Tournament): RecordedAct[] {
  const open = new Set(
    tournamentGames(tournament).flatMap(({ id, mayBeRuled }) => (mayBeRuled ? id : [])),
  )
  return standingRulings(tournament.acts)
    .filter(({ game }) => game && open.has(game))
    .reverse()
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
  const isUnstarted = tournament.status === 'entry'
  const hasEnded = tournament.endedAt !== null
  const hasClock = tournament.terms.clock !== null
  const isOffered: Record<TournamentAction, boolean> = {
    enter: takesEntries(tournament) && isWelcome(tournament, account),
    leave: !hasEnded && entrantFor(tournament, account)?.status === 'entered',
    invite: isOrganiser && takesEntries(tournament),
    start: isOrganiser && isUnstarted,
    extend: isOrganiser && hasClock && games.some(({ isRunning }) => isRunning),
    rule: isOrganiser && games.some(({ mayBeRuled }) => mayBeRuled),
    withdraw: isOrganiser && !hasEnded && activeEntrants(tournament).length > 0,
    retract: isOrganiser && retractableRulings(tournament).length > 0,
    appoint: isOrganiser && !hasEnded,
    amend: isOrganiser && tournament.status !== 'cancelled',
    cancel: isOrganiser && isUnstarted,
  }
  return TOURNAMENT_ACTIONS.filter((action) => isOffered[action])
}

/** Whether it is first shown what it will do. */
export const isPreviewed = (action: TournamentAction | RoundAction): boolean =>
  !['enter', 'invite', 'appoint', 'amend'].includes(action)
