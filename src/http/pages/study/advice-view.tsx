/** The engine's word on the position at the end of a variation, or the button that asks for it. */

import type { JSX } from 'preact'
import { describePoint } from '../../../protocol/engine-notes.js'
import { useGamePage } from '../game/game-form.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'
import type { StudiedGame } from './load-study.js'
import { variationAddress, variationQuery } from './variation-draft.js'

export function AdviceView({ study }: { study: StudiedGame }): JSX.Element | null {
  const words = useWords()
  const { record, variation, analysis } = study
  const { advice } = useGamePage()
  const hasEngine = ['none', 'pending', 'done'].includes(analysis.status)
  if (!variation?.nextMove || !hasEngine) return null
  if (!advice) {
    const query = new URLSearchParams(variationQuery(variation))
    return (
      <p>
        <a
          class="button plain"
          rel="nofollow"
          href={`${gamePath(record.id)}/advice?${query}#advice`}
        >
          {words.say('page.study.ask-engine')}
        </a>
      </p>
    )
  }
  const move = advice.best?.[words.language]
  return (
    <p id="advice" class="engine">
      {describePoint(advice.point, record.protocol.names, words)}{' '}
      {move && (
        <>
          {words.say('engine.advice', { move })}{' '}
          <a href={variationAddress(record, { ...variation, moves: [...variation.moves, move] })}>
            {words.say('page.study.try-best')}
          </a>
        </>
      )}
    </p>
  )
}
