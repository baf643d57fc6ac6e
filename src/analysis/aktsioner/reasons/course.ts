/** What a move leads to on average, up to the mover's next turn. Growths are logarithms. */

import { Estimate } from '../../estimate.js'
import { type Board, NOBODY } from '../board.js'
import type { Play } from '../cards.js'
import type { Guess } from '../guesses.js'
import { type Position, positionAfter } from '../hands.js'
import type { Candidate } from '../moves.js'
import type { Search } from '../search.js'
import { greatestRivalCapital } from '../standing.js'
import { planner } from '../value/trained.js'

export interface Course extends Candidate {
  /** Right after the move. */
  readonly capital: number
  readonly rivalCapital: number
  /** While the rivals reply. */
  readonly growth: number
  readonly rivalGrowth: number
  readonly usualReply: Play | undefined
  /** In the mover's own next turn. */
  readonly nextGrowth: number
  readonly usualNext: Play | undefined
  /** The share of the guesses in which the mover is the richest after that turn. */
  readonly aheadShare: number
}

/** A ruined capital counts as this much, or its logarithm would outweigh all else. */
const LEAST_CAPITAL = 20

export const growthOf = (from: number, to: number): number =>
  Math.log(Math.max(LEAST_CAPITAL, to) / Math.max(LEAST_CAPITAL, from))

function commonest(plays: ReadonlyMap<Play, number>): Play | undefined {
  return [...plays].sort(([, one], [, other]) => other - one)[0]?.[0]
}

export function courseOf(search: Search, candidate: Candidate, guesses: readonly Guess[]): Course {
  const { side } = search
  const rivalOf = (board: Board): number => Math.max(0, greatestRivalCapital(board, side))
  const capital = candidate.after.capital(side)
  const rivalCapital = rivalOf(candidate.after)
  const growth = new Estimate()
  const rivalGrowth = new Estimate()
  const nextGrowth = new Estimate()
  const ahead = new Estimate()
  const replies = new Map<Play, number>()
  const nexts = new Map<Play, number>()
  const playOn = (position: Position, tally: Map<Play, number>, weight: number): Position => {
    const plan = planner.best(position.board, position.hands)
    tally.set(plan.play, (tally.get(plan.play) ?? 0) + weight)
    return positionAfter(position, plan)
  }

  for (const { hands, weight } of guesses) {
    let position = search.followUp(candidate, hands, 0)
    while (![NOBODY, side].includes(position.board.mover) && position.board.isIn(side)) {
      position = playOn(position, replies, weight)
    }
    const replied = position.board
    growth.add(growthOf(capital, replied.capital(side)), weight)
    rivalGrowth.add(growthOf(rivalCapital, rivalOf(replied)), weight)
    const { board } = replied.mover === side ? playOn(position, nexts, weight) : position
    nextGrowth.add(growthOf(replied.capital(side), board.capital(side)), weight)
    ahead.add(Number(board.isIn(side) && board.capital(side) > rivalOf(board)), weight)
  }
  return {
    ...candidate,
    capital,
    rivalCapital,
    growth: growth.mean,
    rivalGrowth: rivalGrowth.mean,
    usualReply: commonest(replies),
    nextGrowth: nextGrowth.mean,
    usualNext: commonest(nexts),
    aheadShare: ahead.mean,
  }
}
