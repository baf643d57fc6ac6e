/** A variation on the page: its rows of the blank, and the form for its next move. */

import type { ComponentChildren, JSX } from 'preact'
import type { GameRecord } from '../../../club/study/records.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { BlankView } from '../../../protocol/render/html/blank.js'
import type { Variation } from '../../../protocol/variation.js'
import { variationRows } from '../../../protocol/variation.js'
import { atSeat } from '../../../rules/seat.js'
import { MoveSection } from '../move/section.js'
import { Panels, withoutHand } from '../parts/position.js'
import { useWords } from '../site/visit.js'
import { nameTurn, turnAddress } from './replay.js'
import type { VariationDraft } from './variation-draft.js'
import { variationAddress, variationQuery } from './variation-draft.js'

export function VariationBlank({
  protocol,
  played,
}: {
  protocol: Protocol
  played: Variation
}): JSX.Element | null {
  const words = useWords()
  if (played.steps.length === 0) return null
  const grid = variationRows(protocol, played, words)
  return <BlankView grid={grid} words={words} label={words.say('page.study.variation')} />
}

export function VariationText({ played }: { played: Variation }): JSX.Element | null {
  const words = useWords()
  if (played.steps.length === 0) return null
  return <p>{words.say('sheet.variation', { moves: played.lines(words).join('; ') })}</p>
}

interface VariationProps {
  readonly record: GameRecord
  readonly turn: number
  readonly variation: VariationDraft
}

function VariationButtons({ record, turn, variation: { moves } }: VariationProps): JSX.Element {
  const words = useWords()
  const withoutLastMove = variationAddress(record, turn, moves.slice(0, -1))
  return (
    <p class="buttons">
      {moves.length > 0 && (
        <>
          <a class="button" href="#new-comment">
            {words.say('page.study.finish')}
          </a>
          <a class="button plain" href={withoutLastMove}>
            {words.say('page.study.take-back')}
          </a>
        </>
      )}
      <a href={turnAddress(record, turn)}>{words.say('page.study.leave')}</a>
    </p>
  )
}

export function VariationEditor(
  props: VariationProps & { children: ComponentChildren },
): JSX.Element {
  const words = useWords()
  const { record, turn } = props
  const { moves, played, position, nextMove } = props.variation
  const { panels, remarks, stage } = presenterOf(position.game.ruleset).briefing(position, words)
  const label = nameTurn(record, Math.max(1, turn), words)
  return (
    <>
      <section id="trial">
        <h2>{words.say('page.study.trying', { label })}</h2>
        <VariationBlank protocol={record.protocol} played={played} />
        <VariationButtons {...props} />
        {props.children}
      </section>
      <div id="position" class="columns">
        <div id="left">
          <Panels panels={withoutHand(panels)} />
        </div>
        <div id="right">
          {nextMove && (
            <MoveSection
              draft={nextMove}
              title={`${words.name(atSeat(position.names, position.game.reader ?? 0))}: ${stage}`}
              remarks={remarks}
              variationQuery={variationQuery(turn, moves)}
            />
          )}
        </div>
      </div>
    </>
  )
}
