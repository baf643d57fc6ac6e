/** A variation that a reader is trying out. Like a move being entered, it lives in the address. */
import type { Services } from '../../../club/services.js'
import { LONGEST_VARIATION } from '../../../club/study/comments.js'
import { type GameRecord, lastOpenTurn } from '../../../club/study/records.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { Protocol } from '../../../protocol/protocol.js'
import type { Variation } from '../../../protocol/variation.js'
import { playVariation } from '../../../protocol/variation.js'
import { awaitedSeats } from '../../../rules/game.js'
import { seenBy } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import { filledFields } from '../forms/entered.js'
import type { PreparedMove } from '../move/prepare.js'
import { prepareMove } from '../move/prepare.js'
import { gamePath } from '../site/paths.js'
import { requestedTurn } from './replay.js'

export interface VariationPlace {
  /** The turn that its first move stands in place of. */
  readonly turn: number
  readonly moves: readonly string[]
  /** What else its address holds: the `comment` that it belongs to, or that an `answer` is hidden. */
  readonly kept?: Readonly<Record<string, string>>
}

export interface VariationDraft extends VariationPlace {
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

/** A variation may also go on from where a game breaks off. */
export const turnOfVariation = (text: string | undefined, record: GameRecord): number =>
  requestedTurn(text, { lastTurn: lastOpenTurn(record) })

export function variationQuery({ turn, moves, kept }: VariationPlace): Record<string, string> {
  return { ...kept, after: String(turn), vary: 'yes', line: moves.join('\n') }
}

export function variationAddress(record: GameRecord, place: VariationPlace): string {
  const query = new URLSearchParams(variationQuery(place))
  return `${gamePath(record.id)}?${query}#trial`
}

/** It redirects to drop an illegal move from the address, or to add a finished one to it. */
export async function draftVariation(
  services: Services,
  record: GameRecord,
  query: Entered,
  words: Words,
): Promise<VariationDraft | Redirect> {
  const turn = turnOfVariation(query.after, record)
  const moves = splitVariation(query.line).slice(0, LONGEST_VARIATION)
  const kept = filledFields({ comment: query.comment, answer: query.answer })
  const redirectTo = (other: readonly string[]): Redirect => ({
    redirectTo: variationAddress(record, { turn, moves: other, kept }),
  })
  const outcome = playVariation(record.protocol, turn, moves)
  if (!outcome.ok) return redirectTo(moves.slice(0, Number(outcome.refusal.figures.played)))
  const played = outcome.value
  const [seat = null] = awaitedSeats(played.game)
  const position = { ...record.protocol, game: seenBy(played.game, seat) }
  const mayGoOn = seat !== null && moves.length < LONGEST_VARIATION
  const nextMove = mayGoOn ? await prepareMove(services, position, query, words) : null
  if (nextMove?.wantsReview && nextMove.verdict.kind === 'legal') {
    return redirectTo([...moves, nextMove.verdict.text])
  }
  return { turn, moves, kept, played, position, nextMove }
}
