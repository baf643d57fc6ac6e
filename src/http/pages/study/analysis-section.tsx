/** The engine's notes on a game, or the button that asks for them. */

import type { JSX } from 'preact'
import type { Review, TurnNote } from '../../../analysis/review.js'
import type { GameRecord } from '../../../club/study/records.js'
import {
  chancesChart,
  describeTurnNote,
  hasBetterMove,
  notableTurns,
} from '../../../protocol/engine-notes.js'
import { ChartView } from '../../../protocol/render/svg/chart.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { useWords } from '../site/visit.js'
import type { Study } from './load-study.js'
import { TurnLink } from './replay.js'
import { variationAddress } from './variation-draft.js'

interface ReviewProps {
  readonly record: GameRecord
  readonly review: Review
}

export function EngineNote({
  record,
  review,
  note,
}: ReviewProps & { note: TurnNote }): JSX.Element {
  const words = useWords()
  const bestMoveAddress = variationAddress(record, note.turn, [note.best[words.language]])
  return (
    <>
      {describeTurnNote(note, review, record.protocol.names, words)}{' '}
      {hasBetterMove(note) && <a href={bestMoveAddress}>{words.say('page.study.try-best')}</a>}
    </>
  )
}

function EngineReview({ record, review }: ReviewProps): JSX.Element {
  const words = useWords()
  const notes = notableTurns(review)
  return (
    <>
      <p>
        <small>
          {words.say('engine.estimates')} {words.say('engine.signs')}
        </small>
      </p>
      <div class="columns">
        <ChartView chart={chancesChart(review, words)} words={words} />
        <ul class="ruled">
          {notes.map((note) => (
            <li>
              <TurnLink record={record} turn={note.turn} />{' '}
              <EngineNote record={record} review={review} note={note} />
            </li>
          ))}
          {notes.length === 0 && <li>{words.say('page.study.flawless')}</li>}
        </ul>
      </div>
    </>
  )
}

function AnalysisBody({ study: { record, analysis } }: { study: Study }): JSX.Element {
  const words = useWords()
  switch (analysis.status) {
    case 'done':
      return <EngineReview record={record} review={analysis.review} />
    case 'none':
      return (
        <GameForm action="analyse">
          <p>{words.say('page.study.about-analysis')}</p>
          <Button class="plain">{words.say('page.study.analyse')}</Button>
        </GameForm>
      )
    case 'pending':
      return <p role="status">{words.say('page.study.pending')}</p>
    default:
      return <p role="status">{words.say(`error.${analysis.status}`)}</p>
  }
}

export function AnalysisSection({ study }: { study: Study }): JSX.Element | null {
  const words = useWords()
  if (study.analysis.status === 'no-engine') return null
  return (
    <section id="analysis">
      <h2>{words.say('page.study.analysis')}</h2>
      <AnalysisBody study={study} />
    </section>
  )
}
