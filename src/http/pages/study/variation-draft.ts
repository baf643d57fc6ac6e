/** A variation that a reader is trying out. Like a move being entered, it lives in the address. */
import { LONGEST_VARIATION } from '../../../club/study/comments.js'
import type { GameRecord } from '../../../club/study/records.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { Protocol } from '../../../protocol/protocol.js'
import type { Variation } from '../../../protocol/variation.js'
import { playVariation } from '../../../protocol/variation.js'
import { awaitedSeats } from '../../../rules/game.js'
import { seenBy } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import type { PreparedMove } from '../move/prepare.js'
import { prepareMove } from '../move/prepare.js'
import { gamePath } from '../site/paths.js'

export interface VariationDraft {
  readonly moves: readonly string[]
  readonly played: Variation
  /** The position at its end, as the player to move sees it. */
  readonly position: Protocol
  /** It is `null` if the game is over, or the variation is as long as one may be. */
  readonly nextMove: PreparedMove | null
}

export interface Redirect {
  readonly redirectTo: string
}

/** A variation is written one move a line, each perhaps after its label, such as `3.2`. */
export function splitVariation(text = ''): string[] {
  const moves = text.split('\n').map((line) => line.trim().replace(/^\d{1,3}\.\d /, ''))
  return moves.filter((move) => move !== '')
}

export function variationQuery(turn: number, moves: readonly string[]): Record<string, string> {
  return { after: String(turn), vary: 'yes', line: moves.join('\n') }
}

export function variationAddress(
  record: GameRecord,
  turn: number,
  moves: readonly string[],
): string {
  const query = new URLSearchParams(variationQuery(turn, moves))
  return `${gamePath(record.id)}?${query}#trial`
}

/** It redirects to drop an illegal move from the address, or to add a finished one to it. */
export function draftVariation(
  record: GameRecord,
  turn: number,
  query: Entered,
  words: Words,
): VariationDraft | Redirect {
  const moves = splitVariation(query.line).slice(0, LONGEST_VARIATION)
  const outcome = playVariation(record.protocol, turn, moves)
  if (!outcome.ok) {
    const legalMoves = moves.slice(0, Number(outcome.refusal.figures.played))
    return { redirectTo: variationAddress(record, turn, legalMoves) }
  }
  const played = outcome.value
  const [seat = null] = awaitedSeats(played.game)
  const position = { ...record.protocol, game: seenBy(played.game, seat) }
  const mayGoOn = seat !== null && moves.length < LONGEST_VARIATION
  const nextMove = mayGoOn ? prepareMove(position, query, words) : null
  if (nextMove?.wantsReview && nextMove.verdict.kind === 'legal') {
    return { redirectTo: variationAddress(record, turn, [...moves, nextMove.verdict.text]) }
  }
  return { moves, played, position, nextMove }
}
