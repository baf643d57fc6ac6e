/** What the forms of a game's page do. Each can be sent twice with no harm. */

import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { BOT_LEVELS } from '../../../accounts/bots.js'
import { plainLine } from '../../../accounts/fields.js'
import type { Services } from '../../../club/services.js'
import { askForAnalysis } from '../../../club/study/analyses.js'
import { changeChapter, removeChapter, saveMainLine } from '../../../club/study/chapters.js'
import type { Draft } from '../../../club/study/comments.js'
import { addComment, editComment, removeComment } from '../../../club/study/comments.js'
import { removeImport } from '../../../club/study/imports.js'
import { playOut } from '../../../club/study/play-out.js'
import { chapterKeyIn, importNumberIn, requireChapterKey } from '../../../club/study/record-ids.js'
import { nameThread } from '../../../club/study/records.js'
import { chapterTitleField } from '../../../club/study/studies.js'
import { acceptInvitation, refuseInvitation } from '../../../play/setup/invitations.js'
import { rematch } from '../../../play/setup/rematch.js'
import { offerSchema } from '../../../play/store/incidents.js'
import { saveNotes } from '../../../play/talk/notes.js'
import { addRemark } from '../../../play/talk/remarks.js'
import { threadField } from '../../../play/talk/threads.js'
import { giveTime } from '../../../play/time/gifts.js'
import { addCondition, removeCondition } from '../../../play/turns/conditions.js'
import { undoHeldMove } from '../../../play/turns/held-moves.js'
import { resign, resume, submitMove } from '../../../play/turns/moves.js'
import { dropOffer, offer } from '../../../play/turns/offers.js'
import { optional } from '../../../protocol/excerpt.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import { DAY } from '../../../support/time.js'
import { rowNumber } from '../../routes.js'
import { checkboxField, parseFields } from '../forms/entered.js'
import { gamePath, studyPath } from '../site/paths.js'
import { splitVariation } from '../study/variation-draft.js'
import type { GameAction } from './game-form.js'

/** A handler that gives a string leads to that address. Any other leads back to the game. */
type GameHandler = (account: Account, id: string, entered: Entered) => Promise<unknown>

const wholeNumber = z.coerce.number().int().min(0).max(1_000_000)

/** The form has a field for each part of the answer: `part0`, `part1` and so on. */
function readCondition(entered: Entered): ConditionalLine {
  const partNames = Object.keys(entered).filter((name) => /^part\d$/.test(name))
  const parts = partNames.sort().map((name) => entered[name])
  const line = { if: entered.if, play: parts.join(' / ') }
  return parseFields({ if: plainLine(100), play: plainLine(500) }, line)
}

/** A mark is the start of a comment's text, as it is in a protocol. */
function readComment({ mark = '', remark = '', line }: Entered): Draft {
  return { text: `${mark} ${remark}`, variation: splitVariation(line) }
}

export const gameHandlers = (services: Services): Record<GameAction, GameHandler> => ({
  accept(account, id, entered) {
    const { nonce } = parseFields({ nonce: plainLine(100).optional() }, entered)
    return acceptInvitation(services, account.id, id, nonce)
  },
  decline: (account, id) => refuseInvitation(services, account.id, id, 'decline'),

  move(account, id, entered) {
    const submission = parseFields({ turn: wholeNumber, move: z.string() }, entered)
    return submitMove(services, account.id, id, submission)
  },
  undo: (account, id) => undoHeldMove(services, account.id, id),
  resume: (account, id) => resume(services, account.id, id),
  resign: (account, id) => resign(services, account.id, id),
  async rematch(account, id) {
    const game = await rematch(services, account, id)
    return gamePath(game.id)
  },
  offer(account, id, entered) {
    const given = parseFields({ offer: offerSchema, turn: optional(wholeNumber) }, entered)
    return offer(services, account.id, id, given.offer, given.turn)
  },
  unoffer(account, id, entered) {
    const given = parseFields({ offer: offerSchema }, entered)
    return dropOffer(services, account.id, id, given.offer)
  },
  time(account, id, entered) {
    const { days, key } = parseFields({ days: wholeNumber, key: z.uuid() }, entered)
    return giveTime(services, account.id, id, days * DAY, { key })
  },
  talk(account, id, entered) {
    const { key } = parseFields({ key: z.uuid() }, entered)
    return addRemark(services, account.id, id, entered.text ?? '', key)
  },
  notes: (account, id, entered) => saveNotes(services, account.id, id, entered.notes ?? ''),
  condition(account, id, entered) {
    return addCondition(services, account.id, id, readCondition(entered))
  },
  uncondition(account, id, entered) {
    return removeCondition(services, account.id, id, entered.if ?? '')
  },

  async comment(account, id, entered) {
    const { turn, replyTo } = parseFields(
      { turn: rowNumber, replyTo: optional(rowNumber) },
      entered,
    )
    const comment = await addComment(services, account, id, turn, {
      ...readComment(entered),
      replyTo,
    })
    return `${gamePath(id)}?after=${turn}#comment-${comment}`
  },
  async edit(account, id, entered) {
    const { comment, turn } = parseFields(
      { comment: rowNumber, turn: optional(rowNumber) },
      entered,
    )
    await editComment(services, account, id, comment, readComment(entered))
    return `${gamePath(id)}?after=${turn ?? ''}#comment-${comment}`
  },
  erase(account, id, entered) {
    const { comment } = parseFields({ comment: rowNumber }, entered)
    return removeComment(services, account, id, comment)
  },
  analyse: (account, id) => askForAnalysis(services, account.id, id, true),
  thread(account, id, entered) {
    const { forum } = parseFields({ forum: optional(threadField) }, entered)
    return nameThread(services, account, id, forum ?? null, 'set')
  },
  async remove(account, id) {
    const chapter = chapterKeyIn(id)
    if (chapter) await removeChapter(services, account, chapter)
    else await removeImport(services, account, importNumberIn(id) ?? 0)
    return chapter ? studyPath(chapter.studyId) : '/import'
  },
  async line(account, id, entered) {
    const { turn } = parseFields({ turn: rowNumber }, entered)
    const moves = splitVariation(entered.line)
    await saveMainLine(services, account, id, turn, moves)
    return `${gamePath(id)}?after=${turn - 1 + moves.length}#position`
  },
  chapter(account, id, entered) {
    const given = parseFields(
      { 'chapter-title': chapterTitleField, problem: checkboxField },
      entered,
    )
    const changes = { title: given['chapter-title'], isProblem: given.problem }
    return changeChapter(services, account, requireChapterKey(id), changes)
  },
  async 'play-out'(account, id, entered) {
    const level = wholeNumber.pipe(z.literal(BOT_LEVELS))
    const { key, ...asked } = parseFields(
      { key: z.uuid(), after: wholeNumber, seat: wholeNumber.min(1), level },
      entered,
    )
    const game = await playOut(services, account, id, asked, key)
    return gamePath(game.id)
  },
})
