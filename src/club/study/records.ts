/** A game to be studied or shown, whether it was played here or imported. It never holds a hidden card. */
import type { Account } from '../../accounts/account.js'
import { parseGameId, printGameId } from '../../play/game-id.js'
import { gameLink, protocolOf, readAsOnlooker, readGameAfter } from '../../play/read/report.js'
import { setThread } from '../../play/talk/threads.js'
import type { Protocol } from '../../protocol/protocol.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { replayGame, seenBy } from '../../rules/seen-game.js'
import { failure } from '../../support/failure.js'
import type { Services } from '../services.js'
import { importNumberIn, readImport, setImportThread } from './imports.js'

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
  const [number, key] = [importNumberIn(typed), parseGameId(typed)]
  return number ? `old-${number}` : key ? printGameId(key) : ''
}

function recordOf(parts: Omit<GameRecord, 'lastTurn'>): GameRecord {
  const lastTurn = parts.protocol.game.steps.at(-1)?.turn ?? 0
  return {
    ...parts,
    lastTurn,
    after: async (turn) => (turn >= lastTurn ? parts.protocol : parts.after(turn)),
  }
}

export async function readRecord(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameRecord> {
  const { publicUrl } = services
  const number = importNumberIn(id)
  if (!number) {
    const report = await readAsOnlooker(services, id, readerId)
    const after = async (turn: number): Promise<Protocol> =>
      protocolOf(await readGameAfter(services, id, readerId, turn), publicUrl)
    return recordOf({
      id: report.id,
      protocol: protocolOf(report, publicUrl),
      isPrivate: report.isPrivate,
      isOver: report.endedAt !== null,
      owner: null,
      after,
    })
  }
  const { protocol: copy, owner, at } = await readImport(services, number)
  const own = `old-${number}`
  // The copy's own number and address belong to another site, and an import of an import keeps the first ones.
  const origin = Object.entries({ 'Source id': copy.facts.Id, Source: copy.facts.Link }).flatMap(
    ([key, value]): [string, string][] =>
      value && !copy.extras.some(([given]) => given === key) ? [[key, value]] : [],
  )
  const protocol: Protocol = {
    ...copy,
    facts: {
      ...copy.facts,
      Id: own,
      Link: gameLink(publicUrl, own),
      Imported: at.toISOString().slice(0, 10),
    },
    extras: [...copy.extras, ...origin],
  }
  const rules = rulesetOf(copy.game.ruleset, copy.game.rulesVersion)
  const after = async (turn: number): Promise<Protocol> => ({
    ...protocol,
    game: seenBy(replayGame(rules, copy.game, turn), null),
    comments: [],
  })
  return recordOf({ id: own, protocol, isPrivate: false, isOver: true, owner, after })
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
