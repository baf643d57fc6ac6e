/**
 * A game to be studied or shown, whether it was played here, imported, or written as a study's
 * chapter. It never holds a hidden card.
 */

import type { Account } from '../../accounts/account.js'
import { gameLink, protocolOf, readAsOnlooker, readGameAfter } from '../../play/read/report.js'
import { setThread } from '../../play/talk/threads.js'
import { joinPresent } from '../../protocol/lists.js'
import type { Protocol } from '../../protocol/protocol.js'
import { readProtocol } from '../../protocol/text/read.js'
import { rulesetOf } from '../../rules/catalogue.js'
import type { Game } from '../../rules/game.js'
import { replayGame, seenBy } from '../../rules/seen-game.js'
import { Failure, failure } from '../../support/failure.js'
import type { Services } from '../services.js'
import { readImport, setImportThread } from './imports.js'
import {
  type ChapterKey,
  chapterIdOf,
  chapterKeyIn,
  importIdOf,
  importNumberIn,
} from './record-ids.js'

export interface GameRecord {
  readonly id: string
  readonly protocol: Protocol
  readonly isPrivate: boolean
  /** An import or a chapter is over, wherever it stops. */
  readonly isOver: boolean
  readonly lastTurn: number
  /** Who brought the import, or wrote the chapter. */
  readonly owner: { readonly id: number; readonly name: string } | null
  readonly chapter?: ChapterKey & { readonly title: string; readonly isProblem: boolean }
  /** As it stood after its turn of this number; 0 for the start. */
  after(turn: number): Promise<Protocol>
}

function recordOf(parts: Omit<GameRecord, 'lastTurn'>): GameRecord {
  const lastTurn = parts.protocol.game.steps.at(-1)?.turn ?? 0
  return {
    ...parts,
    lastTurn,
    after: async (turn) => (turn >= lastTurn ? parts.protocol : parts.after(turn)),
  }
}

async function readPlayedGame(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameRecord> {
  const report = await readAsOnlooker(services, id, readerId)
  return recordOf({
    id: report.id,
    protocol: protocolOf(report, services.publicUrl),
    isPrivate: report.isPrivate,
    isOver: report.endedAt !== null,
    owner: null,
    async after(turn) {
      const earlier = await readGameAfter(services, id, readerId, turn)
      return protocolOf(earlier, services.publicUrl)
    },
  })
}

/**
 * A copy's own id and address belong to another site. An import of an import keeps the first ones.
 */
function extrasWithSource({ facts, extras }: Protocol): Protocol['extras'] {
  const lacks = (key: string): boolean => extras.every(([given]) => given !== key)
  const all = [...extras]
  if (facts.Id && lacks('Source id')) all.push(['Source id', facts.Id])
  if (facts.Link && lacks('Source')) all.push(['Source', facts.Link])
  return all
}

/** For a protocol that is kept as text, and so is over wherever it stops. */
function recordOfText(parts: Omit<GameRecord, 'lastTurn' | 'after' | 'isOver'>): GameRecord {
  const { protocol } = parts
  const rules = rulesetOf(protocol.game.ruleset, protocol.game.rulesVersion)
  const after = async (turn: number): Promise<Protocol> => ({
    ...protocol,
    game: seenBy(replayGame(rules, protocol.game, turn), null),
    comments: [],
  })
  return recordOf({ ...parts, isOver: true, after })
}

async function readImportedGame(services: Services, number: number): Promise<GameRecord> {
  const { protocol: copy, owner, at } = await readImport(services, number)
  const id = importIdOf(number)
  const facts = {
    ...copy.facts,
    Id: id,
    Link: gameLink(services.publicUrl, id),
    Imported: at.toISOString().slice(0, 10),
  }
  const protocol: Protocol = { ...copy, facts, extras: extrasWithSource(copy) }
  return recordOfText({ id, protocol, isPrivate: false, owner })
}

async function readChapter(
  { db, publicUrl }: Services,
  key: ChapterKey,
  readerId: number | null,
): Promise<GameRecord> {
  const row = await db.chapter.findUnique({
    where: { studyId_number: key },
    include: { study: { include: { account: { select: { id: true, name: true } } } } },
  })
  const isVisible = row && (row.study.isPublished || row.study.accountId === readerId)
  if (!isVisible) throw failure('not-found', 'game-not-found')
  const { study, text, title, isProblem } = row
  const id = chapterIdOf(key)
  const stored = readProtocol(text)
  const facts = {
    Study: joinPresent([study.title, title], ': '),
    ...(study.isPublished && { Link: gameLink(publicUrl, id) }),
  }
  return recordOfText({
    id,
    protocol: { ...stored, facts },
    isPrivate: !study.isPublished,
    owner: study.account,
    chapter: { ...key, title, isProblem },
  })
}

export function readRecord(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameRecord> {
  const number = importNumberIn(id)
  if (number) return readImportedGame(services, number)
  const key = chapterKeyIn(id)
  return key ? readChapter(services, key, readerId) : readPlayedGame(services, id, readerId)
}

/** Gives `null` for one that has been removed, or that the reader may not see. */
export async function findRecord(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameRecord | null> {
  try {
    return await readRecord(services, id, readerId)
  } catch (error) {
    if (error instanceof Failure && error.kind === 'not-found') return null
    throw error
  }
}

export const isAuthorOf = ({ chapter, owner }: GameRecord, account: Account | null): boolean =>
  chapter !== undefined && owner?.id === account?.id

/** A game that breaks off has one more turn that a variation can begin with. */
export const lastOpenTurn = ({ protocol, lastTurn }: GameRecord): number =>
  protocol.game.status === 'running' ? lastTurn + 1 : lastTurn

/** The whole game after its turn of this number, with every card that its protocol records. */
export const gameAfter = ({ protocol: { game } }: GameRecord, turn: number): Game =>
  replayGame(rulesetOf(game.ruleset, game.rulesVersion), game, turn)

export async function readFinished(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameRecord> {
  const record = await readRecord(services, id, readerId)
  if (!record.isOver) throw failure('conflict', 'game-running')
  return record
}

export function nameThread(
  services: Services,
  account: Account,
  id: string,
  forum: string | null,
  scope: 'game' | 'set',
): Promise<void> {
  const number = importNumberIn(id)
  return number
    ? setImportThread(services, account, number, forum)
    : setThread(services, account.id, id, forum, scope)
}
