/** What the players say to each other, and the reader's private notes. */

import type { JSX } from 'preact'
import type { GameHeading } from '../../../play/read/report.js'
import type { Remark } from '../../../play/talk/remarks.js'
import { inkClass } from '../../../protocol/render/html/classes.js'
import { TextAreaField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { ReportLink } from '../parts/links.js'
import { DoneNotice, ErrorNotice } from '../parts/notices.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import type { ClubGame } from './club-game.js'
import { GameForm, useGamePage } from './game-form.js'
import { useRefused } from './game-layout.js'

const REMARKS_SHOWN = 50

function RemarkItem({ remark, game }: { remark: Remark; game: GameHeading }): JSX.Element {
  const visit = useVisit()
  const author = game.players.find(({ name }) => name === remark.name)
  return (
    <li class={inkClass(author?.seat ?? 0)}>
      <b>{visit.words.name(remark.name)}</b> <small>{localTime(remark.at, visit)}</small>{' '}
      <ReportLink kind="remark" id={remark.id} authorId={author?.accountId ?? 0} />
      <br />
      {remark.text}
    </li>
  )
}

function TalkSection({ clubGame: { game, talk } }: { clubGame: ClubGame }): JSX.Element {
  const words = useWords()
  const refused = useRefused('talk')
  const items = talk
    .slice(-REMARKS_SHOWN)
    .map((remark) => <RemarkItem remark={remark} game={game} />)
  return (
    <section id="talk">
      <h2>{words.say('page.game.talk')}</h2>
      {items.length > 0 && <ul class="talk">{items}</ul>}
      <GameForm action="talk" entered={refused?.entered}>
        <ErrorNotice text={refused?.error} />
        <TextAreaField
          id="remark"
          name="text"
          label={words.say('page.game.say')}
          rows={2}
          maxLength={500}
        />
        <Button class="plain">{words.say('page.game.say-button')}</Button>
      </GameForm>
    </section>
  )
}

function NotesSection({ notes }: { notes: string }): JSX.Element {
  const words = useWords()
  const refused = useRefused('notes')
  const { done } = useGamePage()
  return (
    <section id="notes">
      <h2>{words.say('page.game.notes')}</h2>
      <GameForm action="notes" entered={refused?.entered}>
        <ErrorNotice text={refused?.error} />
        {done === 'notes' && <DoneNotice text={words.say('page.game.notes-saved')} />}
        <TextAreaField
          id="own-notes"
          name="notes"
          label={words.say('page.game.notes-about')}
          value={notes}
          rows={4}
          maxLength={2000}
          isOptional
        />
        <Button class="plain">{words.say('page.save')}</Button>
      </GameForm>
    </section>
  )
}

export function TalkAndNotes({ clubGame }: { clubGame: ClubGame }): JSX.Element {
  return (
    <div class="columns">
      <TalkSection clubGame={clubGame} />
      <NotesSection notes={clubGame.game.notes} />
    </div>
  )
}
