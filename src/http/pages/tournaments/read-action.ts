/** Turns what was entered in one of a tournament's forms into its act. */
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { plainLine } from '../../../accounts/fields.js'
import { extend, extendRound } from '../../../club/tournaments/acts/extensions.js'
import { gameWithId } from '../../../club/tournaments/acts/find.js'
import { amend, appoint, callOff, startEarly } from '../../../club/tournaments/acts/organising.js'
import { type Action, reasonField } from '../../../club/tournaments/acts/perform.js'
import { enter, withdraw } from '../../../club/tournaments/acts/players.js'
import {
  type Ruling,
  retract,
  rule,
  ruleOnUnfinished,
} from '../../../club/tournaments/acts/rulings.js'
import { teamField } from '../../../club/tournaments/entry.js'
import { playersOf } from '../../../club/tournaments/scoring.js'
import { termsSchema } from '../../../club/tournaments/terms.js'
import { nameIn, type Tournament } from '../../../club/tournaments/tournament.js'
import { threadField } from '../../../play/talk/threads.js'
import { optional } from '../../../protocol/excerpt.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { failure } from '../../../support/failure.js'
import { DAY } from '../../../support/time.js'
import { parseFields } from '../forms/entered.js'
import { readKvabScale } from './announcement.js'
import { RULING_FIELD } from './round-page.js'
import { NO_WINNER, type RoundAction, type TournamentAction } from './tournament-actions.js'

/** Inviting goes on no record. */
export type Recorded = Exclude<TournamentAction, 'invite'> | RoundAction

const shortText = plainLine(40)
const whole = z.coerce.number().int()
/** A figure is the winner's place among the match's two players. */
const rulingChoice = z.enum(['0', '1', 'draw', 'none'])

function readRulings(entered: Entered, tournament: Tournament): Ruling[] {
  const fields = Object.entries(entered).filter(([name]) => name.startsWith(RULING_FIELD))
  const rulings = fields.flatMap(([name, winner = '']): Ruling[] => {
    const choice = parseFields({ winner: rulingChoice }, { winner }).winner
    if (choice === 'none') return []
    const { match, game } = gameWithId(tournament, name.slice(RULING_FIELD.length))
    const winnerId = playersOf(match)[Number(choice)] ?? null
    return [{ game: game.id, winner: choice === 'draw' ? null : nameIn(tournament, winnerId) }]
  })
  if (rulings.length === 0) throw failure('invalid', 'no-rulings')
  return rulings
}

const READERS: Record<Recorded, (entered: Entered, reason: string, account: Account) => Action> = {
  enter: (entered) => enter(parseFields({ team: optional(teamField) }, entered).team),
  leave: (_, reason, account) => withdraw(account.name, reason),
  start: (_, reason) => startEarly(reason),
  cancel: (_, reason) => callOff(reason),
  withdraw: (entered, reason) =>
    withdraw(parseFields({ player: shortText }, entered).player, reason),
  retract: (entered, reason) => retract(parseFields({ act: whole }, entered).act, reason),
  extend(entered, reason) {
    const { game, days } = parseFields({ game: shortText, days: whole }, entered)
    return extend(game, days * DAY, reason)
  },
  'extend-round'(entered, reason) {
    const { round, days } = parseFields({ round: whole, days: whole }, entered)
    return extendRound(round, days, reason)
  },
  rule(entered, reason) {
    const { game, winner } = parseFields({ game: shortText, winner: shortText }, entered)
    return rule({ game, winner: winner === NO_WINNER ? null : winner }, reason)
  },
  'rule-unfinished': (entered, reason) => (context, tournament, by) =>
    ruleOnUnfinished(readRulings(entered, tournament), reason)(context, tournament, by),
  appoint(entered, reason) {
    const { arbiter = null } = parseFields({ arbiter: optional(shortText) }, entered)
    return appoint(arbiter, reason)
  },
  amend(entered, reason) {
    const shape = { regulations: termsSchema.shape.regulations, forum: optional(threadField) }
    const { regulations, forum } = parseFields(shape, entered)
    // The scale's fields are shown only to one who may change it.
    if (entered.kvabsWin === undefined) return amend({ regulations, forum }, reason)
    const kvabs = entered.givesKvabs ? readKvabScale(entered) : null
    return amend({ regulations, forum, kvabs }, reason)
  },
}

export function readAction(name: Recorded, entered: Entered, account: Account): Action {
  const { reason } = parseFields({ reason: reasonField.default('') }, entered)
  return READERS[name](entered, reason, account)
}
