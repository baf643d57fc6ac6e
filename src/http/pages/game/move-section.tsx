/** The form in which a move is entered, and the review before it is sent. */

import type { JSX } from 'preact'
import { BlankView } from '../../../protocol/render/html/blank.js'
import { classes, inkClass } from '../../../protocol/render/html/classes.js'
import { Labelled } from '../forms/fields.js'
import type { HiddenValues } from '../forms/form.js'
import { Button, HiddenFields } from '../forms/form.js'
import { Fold, Paragraphs, TextList } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import { GameForm, useGamePage } from './game-form.js'
import type { LegalMove, MoveDraft } from './move-draft.js'
import { MovePart } from './move-fields.js'

function MoveReview({ draft, move }: { draft: MoveDraft; move: LegalMove }): JSX.Element {
  const words = useWords()
  const { path } = useGamePage()
  return (
    <>
      <h2>{words.say('page.move.review')}</h2>
      <p class="notation">{move.text}</p>
      <TextList class="story" lines={move.effects} />
      <BlankView grid={move.row} words={words} label={words.say('page.game.row')} />
      <GameForm action="move" hidden={{ turn: draft.turn, move: move.text }}>
        <p class="buttons">
          <Button>{words.say('page.move.send')}</Button>
          <a class="button plain" href={`${path}?${draft.query}#move`}>
            {words.say('page.move.change')}
          </a>
        </p>
      </GameForm>
    </>
  )
}

function verdictClass({ verdict, wantsReview }: MoveDraft): string {
  if (verdict.kind === 'legal') return 'notation'
  return verdict.kind === 'illegal' || wantsReview ? 'fault' : 'note'
}

interface MoveProps {
  readonly draft: MoveDraft
  readonly title: string
  readonly remarks: readonly string[]
  /** The query of the variation that the move is added to, if it is no move of the game itself. */
  readonly variationQuery?: HiddenValues
}

interface ReadingsProps {
  readonly readings: readonly LegalMove[]
  /** The fields that a link keeps beside the move. */
  readonly fields: HiddenValues
}

/** Each reading is a link that types it in, so the choice works without a script. */
function Readings({ readings, fields }: ReadingsProps): JSX.Element {
  const words = useWords()
  const { path } = useGamePage()
  const kept = Object.entries(fields).map(([name, value = '']) => [name, String(value)])
  const linkTo = ({ text }: LegalMove): string =>
    `${path}?${new URLSearchParams([...kept, ['typed', text], ['review', 'yes']])}#move`
  return (
    <div id="readings">
      <h3>{words.say('page.move.readings', { count: readings.length })}</h3>
      {readings.map((reading) => (
        <>
          <p>
            <a class="button plain" href={linkTo(reading)}>
              {reading.text}
            </a>
          </p>
          <TextList class="story" lines={reading.effects} />
        </>
      ))}
    </div>
  )
}

function MoveEntry({ draft, title, remarks, variationQuery }: MoveProps): JSX.Element {
  const words = useWords()
  const { path } = useGamePage()
  const { turn, parts, typed, verdict } = draft
  const readings = verdict.kind === 'legal' ? [] : (verdict.readings ?? [])
  return (
    <>
      <h2>{title}</h2>
      <Paragraphs lines={remarks} />
      <form id="move-form" action={`${path}#move`} autocomplete="off">
        <HiddenFields values={{ ...variationQuery, turn }} />
        {/* Enter presses a form's first button, which must not be a stepper's. */}
        <Button class="unseen" name="review" value="yes" tabindex={-1} aria-hidden="true">
          {words.say('page.move.check')}
        </Button>
        {parts.map((part, index) => (
          <MovePart id={`part-${index}`} part={part} />
        ))}
        <Fold id="part-typed" class="part" title={words.say('page.move.type')} open={typed !== ''}>
          <Labelled label={words.say('page.move.typed')}>
            <input id="typed" name="typed" value={typed} autocapitalize="off" spellcheck={false} />
          </Labelled>
        </Fold>
        {verdict.kind === 'legal' && <TextList class="story" lines={verdict.effects} />}
        {readings.length > 0 && (
          <Readings readings={readings} fields={{ ...variationQuery, turn }} />
        )}
        <div id="verdict" class="verdict">
          <p role="status" class={verdictClass(draft)}>
            {verdict.text}
          </p>
          <Button name="review" value="yes">
            {words.say(variationQuery ? 'page.study.add-move' : 'page.move.check')}
          </Button>
        </div>
      </form>
    </>
  )
}

export function MoveSection(props: MoveProps): JSX.Element {
  const { draft } = props
  const { verdict } = draft
  const isInReview = draft.wantsReview && verdict.kind === 'legal'
  return (
    <section id="move" class={classes('move', inkClass(draft.seat))}>
      {isInReview ? <MoveReview draft={draft} move={verdict} /> : <MoveEntry {...props} />}
    </section>
  )
}
