/** The turn that the reader is looking at: the move, what was said of it, and the position. */

import type { JSX } from 'preact'
import { NewsList, Panels } from '../parts/position.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'
import { EngineNote } from './analysis-section.js'
import { importedComments } from './comments-section.js'
import type { Study } from './load-study.js'
import { describeTurn, TurnSteps, turnAddress } from './replay.js'

function TurnComments({
  study: { record, turn, analysis, comments },
}: {
  study: Study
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

export function TurnView({ study }: { study: Study }): JSX.Element {
  const words = useWords()
  const { record, turn, position } = study
  const { news, panels } = describeTurn(position, turn, words)
  const newVariationAddress = `${gamePath(record.id)}?after=${turn}&vary=yes#trial`
  return (
    <div id="position" class="columns">
      <div id="left">
        <TurnSteps
          turn={turn}
          lastTurn={record.lastTurn}
          addressOf={(to) => turnAddress(record, to)}
        />
        <NewsList news={news} />
        <TurnComments study={study} />
        {record.isOver && (
          <p class="buttons">
            <a class="button plain" href={newVariationAddress}>
              {words.say('page.study.try')}
            </a>
            <a href="#new-comment">{words.say('page.study.comment')}</a>
          </p>
        )}
      </div>
      <div id="right">
        <Panels panels={panels} />
      </div>
    </div>
  )
}
