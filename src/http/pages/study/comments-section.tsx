/** Members' comments on a game, and the forms that write them. */

import type { JSX } from 'preact'
import type { Comment } from '../../../club/study/comments.js'
import type { GameRecord } from '../../../club/study/records.js'
import { playVariation } from '../../../protocol/variation.js'
import { unwrap } from '../../../support/outcome.js'
import { TextAreaField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { useRefused } from '../game/game-layout.js'
import { PlayerLink } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import type { Study } from './load-study.js'
import { nameTurn, TurnLink } from './replay.js'
import { VariationBlank, VariationText } from './variation-view.js'

const LONGEST_TEXT = 2000

/** The comments that an imported protocol came with. */
export function importedComments({ protocol }: GameRecord): { turn: number; text: string }[] {
  const { steps } = protocol.game
  return protocol.comments.map(({ after, text }) => ({ turn: steps[after - 1]?.turn ?? 0, text }))
}

interface ChangeProps {
  readonly comment: Comment
  /** The comment's variation, one move a line. */
  readonly lines: readonly string[]
}

/** Its author may edit or erase a comment, and a keeper may erase it. */
function ChangeForms({ comment, lines }: ChangeProps): JSX.Element | null {
  const { words, account } = useVisit()
  const refusedEdit = useRefused('edit')
  const isAuthor = account?.id === comment.accountId
  if (!isAuthor && !account?.isKeeper) return null
  const refused = refusedEdit?.entered.comment === String(comment.id) ? refusedEdit : undefined
  const title = words.say(isAuthor ? 'page.study.edit' : 'page.study.erase')
  const hidden = { comment: comment.id }
  return (
    <Fold id={`edit-${comment.id}`} title={title} open={Boolean(refused)}>
      {isAuthor && (
        <GameForm action="edit" hidden={hidden} entered={refused?.entered}>
          <ErrorNotice text={refused?.error} />
          <TextAreaField
            name="remark"
            label={words.say('page.study.text')}
            value={comment.text}
            rows={4}
            maxLength={LONGEST_TEXT}
            isOptional
          />
          <TextAreaField
            name="line"
            label={words.say('page.study.moves')}
            value={lines.join('\n')}
            rows={lines.length + 1}
            isOptional
          />
          <Button class="plain">{words.say('page.save')}</Button>
        </GameForm>
      )}
      <GameForm action="erase" hidden={hidden}>
        <p>
          <Button class="grave">{words.say('page.study.erase')}</Button>
        </p>
      </GameForm>
    </Fold>
  )
}

function CommentItem({ record, comment }: { record: GameRecord; comment: Comment }): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const { id, turn, name, at, editedAt, text, variation } = comment
  const played =
    variation.length > 0 ? unwrap(playVariation(record.protocol, turn, variation)) : null
  return (
    <li id={`comment-${id}`}>
      <TurnLink record={record} turn={turn} /> <PlayerLink name={name} />{' '}
      <small>
        {localTime(at, visit)}
        {editedAt && `, ${words.say('page.study.edited')}`}
      </small>
      {text && <p class="typed">{text}</p>}
      {played && <VariationText played={played} />}
      {played && <VariationBlank protocol={record.protocol} played={played} />}
      <ChangeForms comment={comment} lines={played?.lines(words) ?? []} />
    </li>
  )
}

function NewCommentForm({ study: { record, turn, variation } }: { study: Study }): JSX.Element {
  const words = useWords()
  const refused = useRefused('comment')
  const line = variation?.moves.join('\n') ?? ''
  const label = words.say('page.study.comment-on', { turn, label: nameTurn(record, turn, words) })
  return (
    <GameForm action="comment" hidden={{ turn, line }} entered={refused?.entered}>
      <ErrorNotice text={refused?.error} />
      <TextAreaField
        id="comment"
        name="remark"
        label={label}
        rows={4}
        maxLength={LONGEST_TEXT}
        isOptional={line !== ''}
      />
      {variation && <VariationText played={variation.played} />}
      <Button>{words.say('page.study.publish')}</Button>
    </GameForm>
  )
}

export function CommentsSection({ study }: { study: Study }): JSX.Element {
  const words = useWords()
  const { record, comments } = study
  return (
    <section id="comments">
      <h2>{words.say('page.study.comments')}</h2>
      <ul class="comments">
        {importedComments(record).map(({ turn, text }) => (
          <li>
            <TurnLink record={record} turn={turn} />{' '}
            <small>{words.say('page.study.from-protocol')}</small>
            <p class="typed">{text}</p>
          </li>
        ))}
        {comments.map((comment) => (
          <CommentItem record={record} comment={comment} />
        ))}
      </ul>
      <div id="new-comment">
        <NewCommentForm study={study} />
      </div>
    </section>
  )
}
