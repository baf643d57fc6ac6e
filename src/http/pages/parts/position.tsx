/** A position: what has just happened, and how things stand. */

import type { JSX } from 'preact'
import type { News, Panel } from '../../../protocol/games/presenter.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { classes, inkClass } from '../../../protocol/render/html/classes.js'
import { PanelView } from '../../../protocol/render/html/panel.js'
import { useWords } from '../site/visit.js'
import { Fold, Paragraphs } from './text.js'

export function NewsList({ news }: { news: readonly News[] }): JSX.Element {
  const items = news.map(({ seat, heading, notation, lines }) => (
    <div class={classes('news', inkClass(seat ?? 0))}>
      <p>
        <b>{heading}</b>
        {notation && (
          <>
            : <span class="notation">{notation}</span>
          </>
        )}
      </p>
      <Paragraphs lines={lines} />
    </div>
  ))
  return <>{items}</>
}

export function Panels({ panels }: { panels: readonly Panel[] }): JSX.Element {
  return (
    <>
      {panels.map((panel) => (
        <PanelView panel={panel} />
      ))}
    </>
  )
}

export function UnseenCards({ protocol: { game } }: { protocol: Protocol }): JSX.Element | null {
  const words = useWords()
  const unseen = presenterOf(game.ruleset).unseen?.(game.view, words)
  if (!unseen) return null
  return (
    <Fold id="unseen" title={unseen.heading}>
      <PanelView panel={unseen} isBare />
    </Fold>
  )
}

export const withoutHand = (panels: readonly Panel[]): Panel[] =>
  panels.filter(({ kind }) => kind !== 'hand')
