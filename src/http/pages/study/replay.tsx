/** Stepping through a game turn by turn. */

import type { JSX } from 'preact'
import type { GameRecord } from '../../../club/study/records.js'
import type { News, Panel } from '../../../protocol/games/presenter.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { describeUndoneMove } from '../../../protocol/games/shared-parts.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { classes } from '../../../protocol/render/html/classes.js'
import { labelOf } from '../../../protocol/text/write.js'
import { atSeat } from '../../../rules/seat.js'
import type { Step } from '../../../rules/step.js'
import type { Words } from '../../../support/words.js'
import { withoutHand } from '../parts/position.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'

/** The turn that an address names, or else the last. */
export function requestedTurn(
  text: string | undefined,
  { lastTurn }: Pick<GameRecord, 'lastTurn'>,
): number {
  const isNumber = /^\d{1,5}$/.test(text ?? '')
  return isNumber ? Math.min(lastTurn, Number(text)) : lastTurn
}

function takebackNews(
  { action, undone = [] }: Step,
  names: readonly string[],
  words: Words,
): News[] {
  if (action.kind !== 'takeback') return []
  const { seat } = action
  const heading = words.say('takeback.heading', { name: atSeat(names, seat) })
  const lines = undone.map((move) => describeUndoneMove(move, words))
  return [{ seat, heading, notation: null, lines }]
}

/** What happened in one turn, and how things stood after it. `position` ends with that turn. */
export function describeTurn(
  position: Protocol,
  turn: number,
  words: Words,
): { news: readonly News[]; panels: readonly Panel[] } {
  const { game } = position
  const presenter = presenterOf(game.ruleset)
  const steps = game.steps.filter((step) => step.turn === turn)
  const { news } = presenter.briefing({ ...position, game: { ...game, steps } }, words)
  const { panels } = presenter.briefing(position, words)
  const takebacks = steps.flatMap((step) => takebackNews(step, position.names, words))
  return { news: [...news, ...takebacks], panels: withoutHand(panels) }
}

interface StepsProps {
  readonly turn: number
  readonly lastTurn: number
  addressOf(turn: number): string
}

interface StepProps extends StepsProps {
  readonly name: 'first' | 'back' | 'forward' | 'last'
  readonly sign: string
  readonly to: number
}

function StepLink({ name, sign, to, turn, lastTurn, addressOf }: StepProps): JSX.Element {
  const words = useWords()
  const leadsNowhere = to < 0 || to > lastTurn || to === turn
  return (
    <a
      id={`step-${name}`}
      class={classes('button plain', leadsNowhere && 'off')}
      href={addressOf(leadsNowhere ? turn : to)}
      aria-label={words.say(`page.game.step-${name}`)}
    >
      {sign}
    </a>
  )
}

export function TurnSteps(props: StepsProps): JSX.Element {
  const words = useWords()
  const { turn, lastTurn } = props
  return (
    <nav class="steps" aria-label={words.say('page.game.steps')}>
      <StepLink {...props} name="first" sign="«" to={0} />
      <StepLink {...props} name="back" sign="‹" to={turn - 1} />
      <span role="status">{words.say('page.game.step', { turn, last: lastTurn })}</span>
      <StepLink {...props} name="forward" sign="›" to={turn + 1} />
      <StepLink {...props} name="last" sign="»" to={lastTurn} />
    </nav>
  )
}

/** The turn's name on the blank, such as `3.2`. Turn 0 stands for the game as a whole. */
export function nameTurn({ protocol }: GameRecord, turn: number, words: Words): string {
  const { game } = protocol
  if (turn === game.turn && game.awaiting[0]) return `${game.round}.${game.awaiting[0]}`
  const step = game.steps.findLast((each) => each.turn === turn)
  const label = step && labelOf(step)
  return label ?? words.say(turn === 0 ? 'page.study.whole' : 'page.study.end')
}

export const turnAddress = ({ id }: GameRecord, turn: number): string =>
  `${gamePath(id)}?after=${turn}#position`

export function TurnLink({ record, turn }: { record: GameRecord; turn: number }): JSX.Element {
  const words = useWords()
  return (
    <a href={turnAddress(record, turn)}>
      <b>{nameTurn(record, turn, words)}</b>
    </a>
  )
}
