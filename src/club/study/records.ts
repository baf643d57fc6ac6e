/**
 * A game to be studied or shown, whether it was played here or imported. It never holds a hidden
 * card.
 */

import type { Account } from '../../accounts/account.js'
import { parseGameId, printGameId } from '../../play/game-id.js'
import { gameLink, protocolOf, readAsOnlooker, readGameAfter } from '../../play/read/report.js'
import { setThread } from '../../play/talk/threads.js'
import type { Protocol } from '../../protocol/protocol.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { replayGame, seenBy } from '../../rules/seen-game.js'
import { failure } from '../../support/failure.js'
import type { Services } from '../services.js'
import { importIdOf, importNumberIn, readImport, setImportThread } from './imports.js'

export interface GameRecord {
  readonly id: string
  readonly protocol: Protocol
  readonly isPrivate: boolean
  /** An import is over, wherever its copy stops. */
  readonly isOver: boolean
  readonly lastTurn: number
  /** Who brought it, if it is an import. */
  readonly owner: { readonly id: number; readonly name: string } | null
  /** As it stood after its turn of this number; 0 for the start. */
  after(turn: number): Promise<Protocol>
}

/** The one spelling of an id, without reading its game. Empty if it is no id. */
export function recordIdOf(typed: string): string {
  const number = importNumberIn(typed)
  if (number) return importIdOf(number)
  const key = parseGameId(typed)
  return key ? printGameId(key) : ''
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
  const rules = rulesetOf(copy.game.ruleset, copy.game.rulesVersion)
  const after = async (turn: number): Promise<Protocol> => ({
    ...protocol,
    game: seenBy(replayGame(rules, copy.game, turn), null),
    comments: [],
  })
  return recordOf({ id, protocol, isPrivate: false, isOver: true, owner, after })
}

export function readRecord(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameRecord> {
  const number = importNumberIn(id)
  return number ? readImportedGame(services, number) : readPlayedGame(services, id, readerId)
}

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
