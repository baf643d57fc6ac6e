/** What the owner of an import or a chapter can do with it. */

import type { JSX } from 'preact'
import { type GameRecord, isAuthorOf } from '../../../club/study/records.js'
import { libraryOf } from '../../../protocol/games/libraries.js'
import { CheckboxField, InputField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { useRefused } from '../game/game-layout.js'
import { Fold } from '../parts/text.js'
import { gamePath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'

function ChapterForm({ record: { id, chapter, protocol } }: { record: GameRecord }): JSX.Element {
  const words = useWords()
  const refused = useRefused('chapter')
  return (
    <Fold id="chapter" title={words.say('page.studies.settings')} open={Boolean(refused)}>
      <GameForm action="chapter" entered={refused?.entered}>
        <InputField name="chapter-title" value={chapter?.title} isOptional />
        <CheckboxField name="problem" isTicked={chapter?.isProblem} />
        <Button class="plain">{words.say('page.save')}</Button>
      </GameForm>
      {libraryOf(protocol.game.ruleset)?.positionForm && (
        <p>
          <a href={`${gamePath(id)}/start`}>{words.say('page.studies.change-position')}</a>
        </p>
      )}
    </Fold>
  )
}

function RemoveForm({ title }: { title: string }): JSX.Element {
  const words = useWords()
  return (
    <Fold id="remove" title={title}>
      <GameForm action="remove">
        <p>{words.say('page.import.about-removing')}</p>
        <Button class="grave">{words.say('page.study.erase-yes')}</Button>
      </GameForm>
    </Fold>
  )
}

/** A keeper may remove an import too. */
export function OwnerForms({ record }: { record: GameRecord }): JSX.Element | null {
  const { words, account } = useVisit()
  const { owner, chapter } = record
  if (isAuthorOf(record, account)) {
    return (
      <div class="folds">
        <ChapterForm record={record} />
        <RemoveForm title={words.say('page.studies.remove-chapter')} />
      </div>
    )
  }
  const mayRemove = owner && !chapter && (account?.id === owner.id || account?.isKeeper)
  return mayRemove ? <RemoveForm title={words.say('page.import.remove')} /> : null
}
