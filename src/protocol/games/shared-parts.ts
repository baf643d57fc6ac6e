/** What the presenters of all games share. */

import type { Step } from '../../rules/game.js'
import type { GameTypes } from '../../rules/ruleset.js'
import type { OutReason } from '../../rules/seats-out.js'
import type { SeenGame } from '../../rules/seen-game.js'
import { lastMoveOf, type UndoneMove } from '../../rules/step.js'
import type { Words } from '../../support/words.js'
import { noteRow, type Row } from '../sheet/sheet.js'

export const isAwaited = ({ reader, awaiting }: SeenGame): boolean =>
  reader !== null && awaiting.includes(reader)

/** The reader's last move, and all steps from its turn on, since others may share that turn. */
export function sinceOwnMove<T extends GameTypes>({
  steps,
  reader,
}: SeenGame<T>): { own: Step<T> | undefined; steps: Step<T>[] } {
  const own = lastMoveOf(steps, reader)
  return { own, steps: steps.filter(({ turn }) => turn >= (own?.turn ?? 0)) }
}

/** The row of a draw, a cancelling or a ruling in this round, if there was one. */
export function closingRows(
  { steps }: SeenGame,
  round: number,
  width: number,
  words: Words,
): Row[] {
  return steps.flatMap(({ round: stepRound, action }) => {
    if (stepRound !== round || 'seat' in action) return []
    return noteRow(null, words.say(`sheet.closing.${action.kind}`), width)
  })
}

export const describeUndoneMove = ({ round, seat, text }: UndoneMove, words: Words): string =>
  words.say('takeback.undone', { label: `${round}.${seat}`, move: text })

/** A row for each move that this step took back, if it is a take-back in this round. */
export function takebackRows(step: Step, round: number, width: number, words: Words): Row[] {
  const undone = step.round === round ? (step.undone ?? []) : []
  return undone.map((move) => {
    const row = noteRow(move.seat, describeUndoneMove(move, words), width)
    return { ...row, isTakeback: true }
  })
}

export const allConsequences = <T extends GameTypes>({ steps }: SeenGame<T>): T['consequence'][] =>
  steps.flatMap(({ consequences }) => consequences)

/** A player's name, with why they are out if they are. */
export const nameWithExit = (name: string, out: OutReason | null, words: Words): string =>
  out ? `${words.name(name)} (${words.say(`out.${out}`)})` : words.name(name)
