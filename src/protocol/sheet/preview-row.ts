/** A move that is not played yet, as its row of the blank. */
import type { Preview } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import type { Words } from '../../support/words.js'
import { presenterOf } from '../games/presenters.js'
import type { Protocol } from '../protocol.js'
import { filledPart, type Grid } from './sheet.js'

export function previewRow(
  protocol: Protocol,
  seat: Seat,
  move: unknown,
  { view, consequences }: Preview,
  words: Words,
): Grid {
  const { game } = protocol
  const step = {
    action: { kind: 'move', seat, move },
    turn: game.turn,
    round: game.round,
    text: '',
    consequences,
  } as const
  const alone = { ...game, view, steps: [step], awaiting: [] }
  return filledPart(presenterOf(game.ruleset).sheetBody({ ...protocol, game: alone }, words, 'row'))
}
