/** Members' comments on a game, each with its answers. */

import type { JSX } from 'preact'
import type { Comment } from '../../../club/study/comments.js'
import type { GameRecord } from '../../../club/study/records.js'
import { playVariation } from '../../../protocol/variation.js'
import { unwrap } from '../../../support/outcome.js'
import { PlayerLink, ReportLink } from '../parts/links.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import { EditForm, EraseForm, NewCommentForm, ReplyForm } from './comment-forms.js'
import type { StudiedGame } from './load-study.js'
import { TurnLink } from './replay.js'
import { variationAddress } from './variation-draft.js'
import { VariationBlank, VariationText } from './variation-view.js'

/** The comments that an imported protocol came with. */
export function importedComments({ protocol }: GameRecord): { turn: number; text: string }[] {
  const { steps } = protocol.game
  return protocol.comments.map(({ after, text }) => ({ turn: steps[after - 1]?.turn ?? 0, text }))
}

interface CommentProps {
  readonly study: StudiedGame
  readonly comment: Comment
}

/** Its author goes on with the variation itself, and anyone else with a copy. */
function VariationLink({
  study,
  comment: { id, turn, variation, accountId },
}: CommentProps): JSX.Element {
  const { words, account } = useVisit()
  const isAuthor = account?.id === accountId
  const place = { turn, moves: variation, ...(isAuthor && { kept: { comment: String(id) } }) }
  return (
    <p>
      <a href={variationAddress(study.record, place)}>
        {words.say(isAuthor ? 'page.study.continue' : 'page.study.open')}
      </a>
    </p>
  )
}

/** The text of every variation is shown, but rows of the blank only for so many moves. */
const MOST_DRAWN_MOVES = 40

/** The variations to draw: those of the turn that the reader is looking at come first. */
function chooseDrawn({ comments, turn }: StudiedGame): Set<Comment> {
  const nearestFirst = comments.toSorted(
    (a, b) => Number(b.turn === turn) - Number(a.turn === turn),
  )
  const drawn = new Set<Comment>()
  let moves = 0
  for (const comment of nearestFirst.filter(({ variation }) => variation.length > 0)) {
    moves += comment.variation.length
    if (moves > MOST_DRAWN_MOVES) break
    drawn.add(comment)
  }
  return drawn
}

function CommentItem({
  study,
  comment,
  drawn,
}: CommentProps & { drawn: ReadonlySet<Comment> }): JSX.Element {
  const visit = useVisit()
  const { words, account } = visit
  const { record, comments } = study
  const { id, turn, name, at, editedAt, text, variation, replyTo } = comment
  const lines = comment.printed[words.language]
  const played = drawn.has(comment) && unwrap(playVariation(record.protocol, turn, variation))
  const isAuthor = account?.id === comment.accountId
  const replies = comments.filter((other) => other.replyTo === id)
  return (
    <li id={`comment-${id}`}>
      {!replyTo && <TurnLink record={record} turn={turn} />} <PlayerLink name={name} />{' '}
      <small>
        {localTime(at, visit)}
        {editedAt && `, ${words.say('page.study.edited')}`}
      </small>
      {text && <p class="typed">{text}</p>}
      <VariationText lines={lines} />
      {played && <VariationBlank protocol={record.protocol} played={played} />}
      {lines.length > 0 && <VariationLink study={study} comment={comment} />}
      <div class="actions">
        {account && <ReplyForm comment={comment} />}
        {isAuthor && <EditForm comment={comment} lines={lines} />}
        {(isAuthor || account?.isKeeper) && <EraseForm comment={comment} />}
        <ReportLink kind="comment" id={id} authorId={comment.accountId} />
      </div>
      {replies.length > 0 && (
        <ul class="comments">
          {replies.map((reply) => (
            <CommentItem study={study} comment={reply} drawn={drawn} />
          ))}
        </ul>
      )}
    </li>
  )
}

export function CommentsSection({ study }: { study: StudiedGame }): JSX.Element {
  const words = useWords()
  const { record, comments } = study
  const drawn = chooseDrawn(study)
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
        {comments
          .filter(({ replyTo }) => !replyTo)
          .map((comment) => (
            <CommentItem study={study} comment={comment} drawn={drawn} />
          ))}
      </ul>
      <div id="new-comment">
        <NewCommentForm study={study} />
      </div>
    </section>
  )
}
