/** A move that is not played yet, as its row of the blank. */
import type { Step } from '../../rules/game.js'
import type { Preview } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import type { Words } from '../../support/words.js'
import type { Presenter } from '../games/presenter.js'
import type { Protocol } from '../protocol.js'
import { filledPart, filterRows, type Grid, type Row } from './sheet.js'

export function previewRow(
  presenter: Presenter,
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
  return rowsOfSteps(presenter, { ...protocol, game: { ...game, view } }, [step], words)
}

const isPlayed = ({ kind, isStart }: Row): boolean => kind !== 'to-come' && !isStart

/** The rows of these steps alone, without the rest of the game or the rows to come. */
export function rowsOfSteps(
  presenter: Presenter,
  protocol: Protocol,
  steps: readonly Step[],
  words: Words,
): Grid {
  const game = { ...protocol.game, steps, awaiting: [] }
  const body = presenter.sheetBody({ ...protocol, game }, words, 'row')
  return { ...filledPart(body), rounds: filterRows(body.rounds, isPlayed) }
}
