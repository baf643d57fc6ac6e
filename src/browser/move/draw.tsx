/** Draws the move form in the browser, with the components that the server draws it with. */

import { hydrate, type JSX, render } from 'preact'
import { GamePageContext } from '../../http/pages/game/game-form.js'
import type { MoveDraft } from '../../http/pages/move/draft.js'
import { draftMove } from '../../http/pages/move/draft.js'
import { MoveFormView } from '../../http/pages/move/form.js'
import type { GameCode } from '../../http/pages/move/judge.js'
import { asQuery } from '../../http/pages/move/query.js'
import type { MoveSetup } from '../../http/pages/move/setup.js'
import { VisitContext } from '../../http/pages/site/visit.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { wordsIn } from '../../support/words.js'

export type DrawMove = (section: HTMLElement, setup: MoveSetup, query: Entered) => MoveDraft

function formOf({ frame, path, language, csrfToken }: MoveSetup, draft: MoveDraft): JSX.Element {
  // A move needs no key against being sent twice, since it names its turn.
  const visit = { words: wordsIn(language), account: null, address: path, csrfToken }
  return (
    <VisitContext.Provider value={{ ...visit, idempotencyKey: '' }}>
      <GamePageContext.Provider value={{ path, returnQuery: asQuery(draft.entered) }}>
        <MoveFormView draft={draft} frame={frame} />
      </GamePageContext.Provider>
    </VisitContext.Provider>
  )
}

export function drawerFor(code: GameCode): DrawMove {
  return (section, setup, query) => {
    const context = { ...code, position: setup.position, words: wordsIn(setup.language) }
    if (!section.hasAttribute('data-drawn')) {
      hydrate(formOf(setup, draftMove(context, setup.query, setup.read)), section)
      section.setAttribute('data-drawn', '')
    }
    const draft = draftMove(context, query, setup.read)
    render(formOf(setup, draft), section)
    return draft
  }
}
