/** Writing a study's chapters. Each is a protocol, and has all that a finished game has. */
import { setImmediate } from 'node:timers/promises'
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import { Prisma } from '../../db/generated/client.js'
import { lockAccount } from '../../db/locks.js'
import { type Tx, transaction } from '../../db/transaction.js'
import { bareProtocol, positionOf } from '../../protocol/position.js'
import type { Protocol } from '../../protocol/protocol.js'
import { requireShortComments } from '../../protocol/sources/limits.js'
import { writeProtocol } from '../../protocol/text/write.js'
import { playVariation } from '../../protocol/variation.js'
import { act, type Game } from '../../rules/game.js'
import { Failure, failure } from '../../support/failure.js'
import type { Refusal } from '../../support/outcome.js'
import { wordsIn } from '../../support/words.js'
import type { Services } from '../services.js'
import { commentsOn, LONGEST_VARIATION } from './comments.js'
import { forgetNotesOn } from './forget-notes.js'
import { type ChapterKey, chapterIdOf } from './record-ids.js'
import { type GameRecord, gameAfter, lastOpenTurn, readFinished, readRecord } from './records.js'
import { ownStudy } from './studies.js'

export const MOST_CHAPTERS = 50

export interface NewChapter {
  readonly title: string
  readonly isProblem: boolean
  readonly protocol: Protocol
  /** The same key gives the same chapter again. */
  readonly key?: string | undefined
}

/** The position after a turn. A game of a kind that has no positions keeps its moves up to there. */
export async function takePosition(
  services: Services,
  readerId: number,
  id: string,
  turn: number,
): Promise<Protocol> {
  const record = await readFinished(services, id, readerId)
  if (turn > record.lastTurn) throw failure('invalid', 'no-such-turn', { last: record.lastTurn })
  const game = gameAfter(record, turn)
  return bareProtocol(positionOf(game) ?? game, record.protocol.names)
}

/** A seed goes with the other facts, since the moves may now leave the game that it was for. */
const textOf = (protocol: Protocol): string =>
  writeProtocol({ ...protocol, facts: {}, reveal: null })

/** `study` is the number of one of the account's studies, or the title of a new one. */
export async function addChapter(
  services: Services,
  account: Account,
  study: number | string,
  { protocol, ...chapter }: NewChapter,
): Promise<ChapterKey> {
  requireConfirmed(account)
  requireShortComments(protocol)
  const key = chapter.key && `${account.id}:${chapter.key}`
  const now = services.now()
  return transaction(services.db, async (tx) => {
    await lockAccount(tx, account.id)
    const same = key && (await tx.chapter.findUnique({ where: { key } }))
    if (same) return { studyId: same.studyId, number: same.number }
    const old =
      typeof study === 'number' && (await ownStudy({ ...services, db: tx }, account, study))
    const isFull = old && old.chapters.length >= MOST_CHAPTERS
    if (isFull || !(await spendAllowance(tx, now, account.id, 'chapter'))) {
      throw failure('too-many', 'too-many-chapters', {
        study: MOST_CHAPTERS,
        day: DAILY_LIMITS.chapter,
      })
    }
    const fresh = { accountId: account.id, title: String(study), createdAt: now, lastChapter: 1 }
    const { id, lastChapter } = old
      ? await tx.study.update({ where: { id: old.id }, data: { lastChapter: { increment: 1 } } })
      : await tx.study.create({ data: fresh })
    const place = { studyId: id, number: lastChapter }
    await tx.chapter.create({ data: { ...chapter, ...place, key, text: textOf(protocol) } })
    return place
  })
}

/** The account's lock keeps two changes of one chapter apart. */
function withOwnChapter(
  services: Services,
  account: Account,
  id: string,
  change: (tx: Tx, record: GameRecord, where: ChapterKey) => Promise<unknown>,
): Promise<unknown> {
  return transaction(services.db, async (tx) => {
    await lockAccount(tx, account.id)
    const record = await readRecord({ ...services, db: tx }, id, account.id)
    const { chapter, owner } = record
    if (!chapter || owner?.id !== account.id) throw failure('forbidden', 'not-yours')
    return change(tx, record, { studyId: chapter.studyId, number: chapter.number })
  })
}

export async function changeChapter(
  services: Services,
  account: Account,
  key: ChapterKey,
  data: { readonly title?: string | undefined; readonly isProblem?: boolean | undefined },
): Promise<void> {
  await withOwnChapter(services, account, chapterIdOf(key), (tx, _, where) =>
    tx.chapter.updateMany({ where, data }),
  )
}

export async function removeChapter(
  services: Services,
  account: Account,
  key: ChapterKey,
): Promise<void> {
  await withOwnChapter(services, account, chapterIdOf(key), async (tx, { id }, where) => {
    await forgetNotesOn(tx, id)
    await tx.chapter.deleteMany({ where })
  })
}

async function rewrite(
  tx: Tx,
  record: GameRecord,
  where: ChapterKey,
  game: Game,
  keptSteps: number,
): Promise<void> {
  const { protocol } = record
  const comments = protocol.comments.filter(({ after }) => after <= keptSteps)
  const text = textOf({ ...protocol, game: bareProtocol(game, protocol.names).game, comments })
  await tx.chapter.updateMany({ where, data: { text } })
  await tx.analysis.deleteMany({ where: { game: record.id } })
}

interface Commented {
  readonly turn: number
  readonly variation: readonly string[]
}

/** A variation in place of the first replaced move still starts from the same position. */
export const isLostFrom = (turn: number, comment: Commented): boolean =>
  comment.turn > turn || (comment.turn === turn && comment.variation.length === 0)

/** The moves take the place of the main line from `turn` on. Comments on the replaced moves go too. */
export async function saveMainLine(
  services: Services,
  account: Account,
  id: string,
  turn: number,
  moves: readonly string[],
): Promise<void> {
  await withOwnChapter(services, account, id, async (tx, record, where) => {
    if (turn > lastOpenTurn(record))
      throw failure('invalid', 'no-such-turn', { last: record.lastTurn })
    if (moves.length > LONGEST_VARIATION)
      throw failure('invalid', 'long-variation', { count: LONGEST_VARIATION })
    const played = playVariation(record.protocol, turn, moves)
    if (!played.ok) throw new Failure('refused', played.refusal)
    const { game, steps } = played.value
    const movesOf = (each: Pick<Game, 'steps'>): string => each.steps.map(({ text }) => text).join()
    if (movesOf(game) === movesOf(record.protocol.game)) return
    await rewrite(tx, record, where, game, game.steps.length - steps.length)
    const comments = await commentsOn({ ...services, db: tx }, record)
    const lost = comments.filter((comment) => isLostFrom(turn, comment))
    await tx.comment.deleteMany({ where: { id: { in: lost.map((comment) => comment.id) } } })
  })
}

/** It is refused if a move of the main line, or of a variation, would no longer be legal. */
export async function changePosition(
  services: Services,
  account: Account,
  key: ChapterKey,
  start: Game,
): Promise<void> {
  await withOwnChapter(services, account, chapterIdOf(key), async (tx, record, where) => {
    let game = start
    for (const { action } of record.protocol.game.steps) {
      const next = act(game, action)
      if (!next.ok) throw movesDoNotFit(next.refusal)
      game = next.value
    }
    const changed = bareProtocol(game, record.protocol.names)
    for (const { turn, variation } of await commentsOn({ ...services, db: tx }, record)) {
      // There may be hundreds, and other requests must get their turn between them.
      await setImmediate()
      const played = playVariation(changed, turn, variation)
      if (!played.ok) throw movesDoNotFit(played.refusal)
    }
    await tx.comment.updateMany({ where: { game: record.id }, data: { printed: Prisma.DbNull } })
    await rewrite(tx, record, where, game, game.steps.length)
  })
}

function movesDoNotFit(refusal: Refusal): Failure {
  const cause = { en: wordsIn('en').explain(refusal), ru: wordsIn('ru').explain(refusal) }
  return failure('refused', 'moves-do-not-fit', { cause })
}
