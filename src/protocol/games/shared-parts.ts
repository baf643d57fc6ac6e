/** What the presenters of all games share. */
import type { Step } from '../../rules/game.js'
import type { GameTypes } from '../../rules/ruleset.js'
import type { SeenGame } from '../../rules/seen-game.js'
import type { Words } from '../../support/words.js'
import { noteCell, type Row } from '../sheet/sheet.js'

export const isAwaited = ({ reader, awaiting }: SeenGame): boolean =>
  reader !== null && awaiting.includes(reader)

/** The reader's last move, and the steps from its turn on: others may have acted in that turn too. */
export function sinceOwnMove<T extends GameTypes>({
  steps,
  reader,
}: SeenGame<T>): { own: Step<T> | undefined; steps: Step<T>[] } {
  const own = steps.findLast(({ action }) => action.kind === 'move' && action.seat === reader)
  return { own, steps: steps.filter(({ turn }) => turn >= (own?.turn ?? 0)) }
}

/** The row of a draw, a cancelling or a ruling in this round, if there was one. */
export function closingRows(
  { steps }: SeenGame,
  round: number,
  width: number,
  words: Words,
): Row[] {
  return steps
    .filter((step) => step.round === round && !('seat' in step.action))
    .map(({ action }) => ({
      seat: null,
      kind: 'aside',
      cells: [noteCell(words.sayUnchecked(`sheet.closing.${action.kind}`), width)],
    }))
}
