/** The forms of a game's page. Each is posted to `/games/ID/ACTION`. */

import { createContext, type JSX } from 'preact'
import { useContext } from 'preact/hooks'
import type { Advice } from '../../../analysis/review.js'
import type { RefusedAction } from '../forms/entered.js'
import type { FormProps } from '../forms/form.js'
import { PostForm } from '../forms/form.js'
import { useVisit } from '../site/visit.js'

export const GAME_ACTIONS = [
  'accept',
  'decline',
  'move',
  'undo',
  'resume',
  'resign',
  'rematch',
  'offer',
  'unoffer',
  'time',
  'talk',
  'notes',
  'condition',
  'uncondition',
  'comment',
  'edit',
  'erase',
  'analyse',
  'thread',
  'remove',
  'line',
  'chapter',
  'play-out',
] as const
export type GameAction = (typeof GAME_ACTIONS)[number]

/** What became of the form that led to this page, if one did. */
export interface FormOutcome {
  readonly done?: GameAction
  /** What the engine says of a variation, when the reader has asked it. */
  readonly advice?: Advice
  readonly refused?: RefusedAction<GameAction>
}

export interface GamePage extends FormOutcome {
  readonly path: string
  /** The query that a form comes back to, so that a half-entered move or a chosen turn stays. */
  readonly returnQuery: string
}

export const GamePageContext = createContext<GamePage | null>(null)

export function useGamePage(): GamePage {
  const page = useContext(GamePageContext)
  if (!page) throw new Error('A part of a game must be drawn inside GameLayout')
  return page
}

export function GameForm({
  action,
  hidden,
  ...rest
}: FormProps & { action: GameAction }): JSX.Element {
  const { idempotencyKey } = useVisit()
  const { path, returnQuery } = useGamePage()
  const values = { key: idempotencyKey, state: returnQuery, ...hidden }
  return <PostForm action={`${path}/${action}`} hidden={values} {...rest} />
}
