/** The forms that write, answer, change and delete a comment. */

import type { JSX } from 'preact'
import type { Comment } from '../../../club/study/comments.js'
import type { Refused } from '../forms/entered.js'
import { SelectField, TextAreaField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { useRefused } from '../game/game-layout.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { useVisit, useWords } from '../site/visit.js'
import type { StudiedGame } from './load-study.js'
import { nameTurn } from './replay.js'
import { VariationText } from './variation-view.js'

const LONGEST_TEXT = 2000
const MARKS = { none: '', best: '!!', good: '!', bold: '!?', doubtful: '?!', bad: '?', worst: '??' }

function RemarkField(props: {
  id?: string
  label: string
  value?: string | undefined
  isOptional?: boolean
}): JSX.Element {
  return <TextAreaField name="remark" rows={4} maxLength={LONGEST_TEXT} {...props} />
}

const ifAbout = (
  refused: Refused | undefined,
  field: string,
  id: number | undefined,
): Refused | undefined => (refused?.entered[field] === (id && String(id)) ? refused : undefined)

export function ReplyForm({ comment: { id, turn } }: { comment: Comment }): JSX.Element {
  const words = useWords()
  const refused = ifAbout(useRefused('comment'), 'replyTo', id)
  return (
    <Fold id={`reply-${id}`} title={words.say('page.study.reply')} open={Boolean(refused)}>
      <GameForm action="comment" hidden={{ turn, replyTo: id }} entered={refused?.entered}>
        <ErrorNotice text={refused?.error} />
        <RemarkField label={words.say('page.study.reply-text')} />
        <Button>{words.say('page.study.publish')}</Button>
      </GameForm>
    </Fold>
  )
}

/** `lines` are the comment's variation, a move each. */
export function EditForm({
  comment,
  lines,
}: {
  comment: Comment
  lines: readonly string[]
}): JSX.Element {
  const words = useWords()
  const { id, turn, text } = comment
  const refused = ifAbout(useRefused('edit'), 'comment', id)
  return (
    <Fold id={`edit-${id}`} title={words.say('page.study.edit')} open={Boolean(refused)}>
      <GameForm action="edit" hidden={{ comment: id, turn }} entered={refused?.entered}>
        <ErrorNotice text={refused?.error} />
        <RemarkField label={words.say('page.study.text')} value={text} isOptional />
        <TextAreaField
          name="line"
          label={words.say('page.study.moves')}
          value={lines.join('\n')}
          rows={lines.length + 1}
          isOptional
        />
        <Button class="plain">{words.say('page.save')}</Button>
      </GameForm>
    </Fold>
  )
}

export function EraseForm({ comment: { id } }: { comment: Comment }): JSX.Element {
  const words = useWords()
  return (
    <Fold id={`erase-${id}`} title={words.say('page.study.erase')}>
      <GameForm action="erase" hidden={{ comment: id }}>
        <p>{words.say('page.study.erase-ask')}</p>
        <Button class="grave">{words.say('page.study.erase-yes')}</Button>
      </GameForm>
    </Fold>
  )
}

function MarkField(): JSX.Element {
  const words = useWords()
  const options = Object.entries(MARKS).map(([mark, value]) => ({
    value,
    label: words.say('page.study.mark', { mark }),
  }))
  return <SelectField name="mark" options={options} isOptional />
}

/** For a variation that was opened from the reader's own comment, it changes that comment. */
export function NewCommentForm({ study }: { study: StudiedGame }): JSX.Element {
  const { words, account } = useVisit()
  const { record, turn, variation, comments } = study
  const refused = ifAbout(useRefused('comment'), 'replyTo', undefined)
  const own = comments.find(
    ({ id, accountId }) => String(id) === variation?.kept?.comment && accountId === account?.id,
  )
  const line = variation?.moves.join('\n') ?? ''
  const label = words.say('page.study.comment-on', { turn, label: nameTurn(record, turn, words) })
  const mayMark = !variation && turn > 0
  return (
    <GameForm
      action={own ? 'edit' : 'comment'}
      hidden={{ turn, line, comment: own?.id }}
      entered={refused?.entered}
    >
      <ErrorNotice text={refused?.error} />
      <RemarkField
        id="comment"
        label={label}
        value={own?.text}
        isOptional={line !== '' || mayMark}
      />
      {mayMark && <MarkField />}
      {variation && <VariationText lines={variation.played.lines(words)} />}
      <Button>{words.say(own || record.isPrivate ? 'page.save' : 'page.study.publish')}</Button>
    </GameForm>
  )
}
