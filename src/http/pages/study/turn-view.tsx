/** The turn that the reader is looking at: the move, what was said of it, and the position. */

import type { JSX } from 'preact'
import { type GameRecord, lastOpenTurn } from '../../../club/study/records.js'
import { NewsList, Panels } from '../parts/position.js'
import { useWords } from '../site/visit.js'
import { EngineNote } from './analysis-section.js'
import { importedComments } from './comments-section.js'
import type { StudiedGame } from './load-study.js'
import { describeTurn, TurnSteps, turnAddress } from './replay.js'
import { variationAddress } from './variation-draft.js'

function TurnComments({
  study: { record, turn, analysis, comments },
}: {
  study: StudiedGame
}): JSX.Element {
  const review = analysis.status === 'done' ? analysis.review : null
  const note = review?.turns.find((each) => each.turn === turn)
  const isShown = (comment: { turn: number; text: string }): boolean =>
    comment.turn === turn && comment.text !== ''
  const imported = importedComments(record).filter(isShown)
  const words = useWords()
  const written = comments.filter(isShown)
  return (
    <>
      {review && note && (
        <p class="engine">
          <EngineNote record={record} review={review} note={note} />
        </p>
      )}
      {imported.map(({ text }) => (
        <p class="said">{text}</p>
      ))}
      {written.map(({ name, text }) => (
        <p class="said">
          <b>{words.name(name)}:</b> {text}
        </p>
      ))}
    </>
  )
}

function ProblemButtons({ record }: { record: GameRecord }): JSX.Element {
  const words = useWords()
  return (
    <p class="buttons">
      <a
        class="button"
        href={variationAddress(record, { turn: 1, moves: [], kept: { answer: 'hide' } })}
      >
        {words.say('page.studies.solve')}
      </a>
      <a class="button plain" href={turnAddress(record, 1)}>
        {words.say('page.studies.show-answer')}
      </a>
    </p>
  )
}

function TurnButtons({ study: { record, turn } }: { study: StudiedGame }): JSX.Element {
  const words = useWords()
  const goesOn = turn === record.lastTurn && lastOpenTurn(record) > turn
  return (
    <p class="buttons">
      {goesOn && (
        <a class="button plain" href={variationAddress(record, { turn: turn + 1, moves: [] })}>
          {words.say('page.studies.add-moves')}
        </a>
      )}
      {record.lastTurn > 0 && (
        <a class="button plain" href={variationAddress(record, { turn, moves: [] })}>
          {words.say('page.study.try')}
        </a>
      )}
      <a href="#new-comment">{words.say('page.study.comment')}</a>
    </p>
  )
}

export function TurnView({ study }: { study: StudiedGame }): JSX.Element {
  const words = useWords()
  const { record, turn, position, isUnsolved } = study
  const { news, panels } = describeTurn(position, turn, words)
  return (
    <div id="position" class="columns">
      <div id="left">
        {record.lastTurn > 0 && (
          <TurnSteps
            turn={turn}
            lastTurn={record.lastTurn}
            addressOf={(to) => turnAddress(record, to)}
          />
        )}
        <NewsList news={news} />
        <TurnComments study={study} />
        {isUnsolved && <ProblemButtons record={record} />}
        {record.isOver && !isUnsolved && <TurnButtons study={study} />}
      </div>
      <div id="right">
        <Panels panels={panels} />
      </div>
    </div>
  )
}
