/** A variation on the page: its rows of the blank, and the form for its next move. */

import type { JSX } from 'preact'
import { isLostFrom } from '../../../club/study/chapters.js'
import { isAuthorOf } from '../../../club/study/records.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { BlankView } from '../../../protocol/render/html/blank.js'
import type { Variation } from '../../../protocol/variation.js'
import { variationRows } from '../../../protocol/variation.js'
import { atSeat } from '../../../rules/seat.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { MoveSection } from '../move/section.js'
import { Panels, withoutHand } from '../parts/position.js'
import { Fold } from '../parts/text.js'
import { useVisit, useWords } from '../site/visit.js'
import { AdviceView } from './advice-view.js'
import type { StudiedGame } from './load-study.js'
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

export function VariationText({ lines }: { lines: readonly string[] }): JSX.Element | null {
  const words = useWords()
  if (lines.length === 0) return null
  return <p>{words.say('sheet.variation', { moves: lines.join('; ') })}</p>
}

interface VariationProps {
  readonly study: StudiedGame
  readonly variation: VariationDraft
}

/** For a chapter's author. It says beforehand what would be replaced. */
function MainLineForm({ study: { record, comments }, variation }: VariationProps): JSX.Element {
  const words = useWords()
  const turn = Math.max(1, variation.turn)
  const count = comments.filter((comment) => isLostFrom(turn, comment)).length
  const hidden = { turn, line: variation.moves.join('\n') }
  if (turn > record.lastTurn) {
    return (
      <GameForm action="line" hidden={hidden}>
        <p>
          <Button>{words.say('page.studies.save-line')}</Button>
        </p>
      </GameForm>
    )
  }
  return (
    <Fold id="main-line" title={words.say('page.studies.replace-line')}>
      <GameForm action="line" hidden={hidden}>
        <p>{words.say('page.studies.replaces', { label: nameTurn(record, turn, words), count })}</p>
        <Button class="plain">{words.say('page.studies.replace-yes')}</Button>
      </GameForm>
    </Fold>
  )
}

function VariationButtons({ study, variation }: VariationProps): JSX.Element {
  const { words, account } = useVisit()
  const { record, isUnsolved } = study
  const { turn, moves, kept } = variation
  const withoutLastMove = variationAddress(record, { ...variation, moves: moves.slice(0, -1) })
  const hasMoves = moves.length > 0
  const maySave = hasMoves && isAuthorOf(record, account) && !isUnsolved && !kept?.comment
  const isNewLine = maySave && Math.max(1, turn) > record.lastTurn
  return (
    <>
      {isNewLine && <MainLineForm study={study} variation={variation} />}
      <p class="buttons">
        {hasMoves && !isUnsolved && !isNewLine && (
          <a class="button" href="#new-comment">
            {words.say('page.study.finish')}
          </a>
        )}
        {hasMoves && (
          <a class="button plain" href={withoutLastMove}>
            {words.say('page.study.take-back')}
          </a>
        )}
        <a href={turnAddress(record, turn)}>
          {words.say(isUnsolved ? 'page.studies.show-answer' : 'page.study.leave')}
        </a>
      </p>
      {maySave && !isNewLine && <MainLineForm study={study} variation={variation} />}
    </>
  )
}

export function VariationEditor(props: VariationProps): JSX.Element {
  const words = useWords()
  const { study, variation } = props
  const { record } = study
  const { played, position, nextMove } = variation
  const { panels, remarks, stage } = presenterOf(position.game.ruleset).briefing(position, words)
  const turn = Math.max(1, variation.turn)
  const label = nameTurn(record, turn, words)
  return (
    <>
      <section id="trial">
        <h2>
          {words.say(turn > record.lastTurn ? 'page.study.going-on' : 'page.study.trying', {
            label,
          })}
        </h2>
        <VariationBlank protocol={record.protocol} played={played} />
        {study.isAsAuthor !== null && (
          <p class={study.isAsAuthor ? 'done' : 'warning'} role="status">
            {words.say(study.isAsAuthor ? 'page.studies.as-author' : 'page.studies.not-as-author')}
          </p>
        )}
        <VariationButtons {...props} />
        <AdviceView study={study} />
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
              variationQuery={variationQuery(variation)}
            />
          )}
        </div>
      </div>
    </>
  )
}
