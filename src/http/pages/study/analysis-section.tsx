/** The engine's notes on a game, or the button that asks for them. */

import type { JSX } from 'preact'
import type { Review, TurnNote } from '../../../analysis/review.js'
import type { GameRecord } from '../../../club/study/records.js'
import {
  chancesChart,
  describeTurnNote,
  hasBetterMove,
  notableTurns,
  summarise,
} from '../../../protocol/engine-notes.js'
import { ChartView } from '../../../protocol/render/svg/chart.js'
import { isStandingMove } from '../../../rules/step.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { TextList } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import type { StudiedGame } from './load-study.js'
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
  const moves = note.line?.[words.language] ?? [note.best[words.language]]
  const link = words.say(moves.length > 1 ? 'page.study.try-line' : 'page.study.try-best')
  return (
    <>
      {describeTurnNote(note, review, record.protocol, words)}{' '}
      {hasBetterMove(note, review) && (
        <a href={variationAddress(record, { turn: note.turn, moves })}>{link}</a>
      )}
    </>
  )
}

function EngineReview({ record, review }: ReviewProps): JSX.Element {
  const words = useWords()
  const notes = notableTurns(review)
  const seats = record.protocol.names
    .map((name, index) => `${index + 1} — ${words.name(name)}`)
    .join(', ')
  return (
    <div class="columns">
      <div>
        <ChartView chart={chancesChart(review, words)} words={words} />
        <p class="terms">{words.say('letter.seats', { seats })}</p>
        <TextList class="story" lines={summarise(review, record.protocol, words)} />
        {review.isOutdated && (
          <GameForm action="analyse">
            <Button class="plain">{words.say('page.study.analyse-again')}</Button>
          </GameForm>
        )}
        <p>
          <small>
            {words.say('engine.estimates')} {words.say('engine.signs')}
          </small>
        </p>
      </div>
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
  )
}

function Progress({ record, movesDone }: { record: GameRecord; movesDone: number }): JSX.Element {
  const words = useWords()
  const moves = record.protocol.game.steps.filter(isStandingMove).length
  const label = words.say('engine.progress', { turn: movesDone, turns: moves })
  return (
    <>
      <p role="status">{words.say('page.study.pending')}</p>
      <label>
        {label} <progress value={movesDone} max={moves} />
      </label>
    </>
  )
}

function AnalysisBody({ study: { record, analysis } }: { study: StudiedGame }): JSX.Element {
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
      return <Progress record={record} movesDone={analysis.movesDone} />
    default:
      return <p role="status">{words.say(`error.${analysis.status}`)}</p>
  }
}

export function AnalysisSection({ study }: { study: StudiedGame }): JSX.Element {
  const words = useWords()
  return (
    <section id="analysis">
      <h2>{words.say('page.study.analysis')}</h2>
      <AnalysisBody study={study} />
    </section>
  )
}
