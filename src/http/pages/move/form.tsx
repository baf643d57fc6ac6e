/** The form in which a move is entered, and the review before it is sent. The browser draws them too. */

import type { JSX } from 'preact'
import { BlankView } from '../../../protocol/render/html/blank.js'
import { Labelled } from '../forms/fields.js'
import type { HiddenValues } from '../forms/form.js'
import { Button, HiddenFields } from '../forms/form.js'
import { GameForm, useGamePage } from '../game/game-form.js'
import { Paragraphs, TextList } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import type { MoveDraft } from './draft.js'
import { MovePart, PartFold } from './fields.js'
import type { LegalMove } from './judge.js'
import { asQuery, type Fields } from './query.js'
import type { MoveFrame } from './setup.js'
import type { SideEffects } from './side-effects.js'

function MoveReview({ draft, move }: { draft: MoveDraft; move: LegalMove }): JSX.Element {
  const words = useWords()
  const { path } = useGamePage()
  return (
    <>
      <h2 tabindex={-1}>{words.say('page.move.review')}</h2>
      <p class="notation">{move.text}</p>
      <TextList class="story" lines={move.effects} />
      <BlankView grid={move.row} words={words} label={words.say('page.game.row')} />
      <GameForm id="send-move" action="move" hidden={{ turn: draft.turn, move: move.text }}>
        <p class="buttons">
          <Button>{words.say('page.move.send')}</Button>
          <a id="change-move" class="button plain" href={`${path}?${asQuery(draft.entered)}#move`}>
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
  readonly frame: MoveFrame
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

function SideEffectsNotice({ lines, undo }: SideEffects): JSX.Element {
  const words = useWords()
  return (
    <>
      <p>{lines.join(' ')}</p>
      <Button class="plain" name="set" value={undo} formnovalidate>
        {words.say('page.move.undo')}
      </Button>
    </>
  )
}

/** What was entered in fields that are gone for now, as while another card is being chosen. */
function unshownFields({ parts, entered }: MoveDraft): Fields {
  const shown = parts.flatMap(({ fields }) => fields.map(({ name }) => name))
  const isUnshown = (name: string): boolean => name !== 'typed' && !shown.includes(name)
  return Object.fromEntries(Object.entries(entered).filter(([name]) => isUnshown(name)))
}

function MoveEntry({ draft, frame: { title, remarks, variationQuery } }: MoveProps): JSX.Element {
  const words = useWords()
  const { path } = useGamePage()
  const { turn, parts, sideEffects, verdict } = draft
  const { typed = '' } = draft.entered
  const readings = verdict.kind === 'legal' ? [] : (verdict.readings ?? [])
  return (
    <>
      <h2 tabindex={-1}>{title}</h2>
      <Paragraphs lines={remarks} />
      <form id="move-form" action={`${path}#move`} autocomplete="off">
        <HiddenFields values={{ ...unshownFields(draft), ...variationQuery }} />
        {/* Enter presses a form's first button, which must not be a stepper's. */}
        <Button class="unseen" name="review" value="yes" tabindex={-1} aria-hidden="true">
          {words.say('page.move.check')}
        </Button>
        {parts.map((part, index) => (
          <MovePart key={part.title} id={`part-${index}`} part={part} />
        ))}
        <PartFold id="part-typed" title={words.say('page.move.type')} isOpen={typed !== ''}>
          <Labelled label={words.say('page.move.typed')}>
            <input id="typed" name="typed" value={typed} autocapitalize="off" spellcheck={false} />
          </Labelled>
        </PartFold>
        {verdict.kind === 'legal' && <TextList class="story" lines={verdict.effects} />}
        {readings.length > 0 && (
          <Readings readings={readings} fields={{ ...variationQuery, turn }} />
        )}
        <div class="summary">
          <div id="side-effects" class="side-effects" role="status">
            {sideEffects && <SideEffectsNotice {...sideEffects} />}
          </div>
          <div id="verdict" class="verdict">
            <p role="status" class={verdictClass(draft)}>
              {verdict.text}
            </p>
            <Button name="review" value="yes">
              {words.say(variationQuery ? 'page.study.add-move' : 'page.move.check')}
            </Button>
          </div>
        </div>
      </form>
    </>
  )
}

export function MoveFormView({ draft, frame }: MoveProps): JSX.Element {
  const { verdict } = draft
  if (draft.wantsReview && verdict.kind === 'legal')
    return <MoveReview draft={draft} move={verdict} />
  return <MoveEntry draft={draft} frame={frame} />
}
