/** The move form on the server's page, with all that the script needs to take it over. */

import type { JSX } from 'preact'
import { classes, inkClass } from '../../../protocol/render/html/classes.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import { useGamePage } from '../game/game-form.js'
import { rulesScriptOf } from '../site/assets.js'
import { useVisit, useWords } from '../site/visit.js'
import { MoveFormView } from './form.js'
import type { PreparedMove } from './prepare.js'
import type { MoveFrame, MoveSetup } from './setup.js'

export function MoveSection({ draft, ...frame }: MoveFrame & { draft: PreparedMove }): JSX.Element {
  const { words, csrfToken } = useVisit()
  const { language } = words
  const { path } = useGamePage()
  const { game } = draft.source.position
  const setup: MoveSetup = { ...draft.source, frame, path, language, csrfToken }
  return (
    <section
      id="move"
      class={classes('move', inkClass(game.reader ?? 0))}
      data-script={rulesScriptOf(game, language)}
      data-setup={JSON.stringify(setup)}
    >
      <MoveFormView draft={draft} frame={frame} />
    </section>
  )
}

/** Has the browser fetch the game's rules, so that they are there when the reader's turn comes. */
export function RulesPreload({ game }: { game: SeenGame }): JSX.Element | null {
  const script = rulesScriptOf(game, useWords().language)
  return script ? <link id="rules-script" rel="modulepreload" href={script} /> : null
}
