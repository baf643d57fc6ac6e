/** The frame that an invitation, a game in play and a game under study share. */

import type { ComponentChildren, JSX } from 'preact'
import { needsReader } from '../../../play/read/lists.js'
import { type Refused, refusedAt } from '../forms/entered.js'
import { ErrorNotice } from '../parts/notices.js'
import type { LinkPreview } from '../site/layout.js'
import { Layout } from '../site/layout.js'
import { useWords } from '../site/visit.js'
import type { ClubGame } from './club-game.js'
import type { GameAction, GamePage } from './game-form.js'
import { GamePageContext, useGamePage } from './game-form.js'

interface GameLayoutProps {
  readonly title: string
  readonly page: GamePage
  /** It is `null` for an import, which brings its own `version`. */
  readonly clubGame: ClubGame | null
  readonly version?: string
  readonly preview?: LinkPreview
  readonly children: ComponentChildren
}

export function GameLayout({ page, clubGame, children, ...rest }: GameLayoutProps): JSX.Element {
  const words = useWords()
  // Most actions need no notice, since the page shows what they did.
  const doneKey = page.done && (`page.game.done.${page.done}` as const)
  const done = doneKey && words.has(doneKey) ? words.say(doneKey) : undefined
  const game = clubGame?.game
  const isToMove = game?.status === 'running' && needsReader(game)
  return (
    <Layout
      path={page.path}
      done={done}
      version={clubGame?.version}
      dueCount={clubGame?.due.length}
      tabNote={isToMove ? words.say('page.game.tab-your-move') : undefined}
      reportsPresence={Boolean(game?.reader)}
      {...rest}
    >
      <GamePageContext.Provider value={page}>{children}</GamePageContext.Provider>
    </Layout>
  )
}

export const useRefused = (action: GameAction): Refused | undefined =>
  refusedAt(useGamePage().refused, action)

/** Why a form was refused. The forms in `except` say that themselves. */
export function GameError({ except = [] }: { except?: readonly GameAction[] }): JSX.Element | null {
  const { refused } = useGamePage()
  if (!refused || except.includes(refused.action)) return null
  return <ErrorNotice text={refused.error} />
}

export function StateLine({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p id="state" class="lead" role="status">
      {children}
    </p>
  )
}
