/** What a stream is made of. */
import { createHash } from 'node:crypto'
import { TOPICS } from '../../db/changes/log.js'
import type { SharedReads } from '../../db/changes/watcher.js'
import type { Context } from '../../db/database.js'
import { parseGameId } from '../../play/game-id.js'
import { accountsPlaying } from '../../play/read/lists.js'

/** The whole present state of one thing, so that a reader who missed earlier ones lacks nothing. */
export interface Update {
  readonly event: string
  /** It is sent only when this differs from what the reader has. */
  readonly version: string
  /** JSON. Many streams may write these same bytes. */
  data(): Buffer | Promise<Buffer>
}

export interface Source {
  /** When to read it again. */
  readonly topics: readonly string[]
  /** What the reader has already, where `Last-Event-ID` does not say. */
  readonly knownVersion?: string
  /** Gives `null` when there is nothing for this reader. A `Failure` ends the stream. */
  read(reads: SharedReads): Promise<Update | null>
}

/** `visible` must be only what the reader may see, so that a new version gives no secret away. */
export function versionOf(visible: unknown): string {
  return createHash('sha256').update(JSON.stringify(visible)).digest('hex').slice(0, 16)
}

export const jsonBytes = (value: unknown): Buffer => Buffer.from(JSON.stringify(value))

export function updateOf(event: string, value: unknown): Update {
  const bytes = jsonBytes(value)
  return { event, version: versionOf(value), data: () => bytes }
}

export function topicsOfGame(id: string): string[] {
  const key = parseGameId(id)
  return key ? [TOPICS.set(key.setNumber)] : []
}

/** Gives `null` for all who do not play in the game, so that they share one view of it. */
export async function viewerOf(
  context: Context,
  reads: SharedReads,
  id: string,
  accountId: number | undefined,
): Promise<number | null> {
  if (accountId === undefined) return null
  const players = await reads.once(`players:${id}`, () => accountsPlaying(context, id))
  return players.includes(accountId) ? accountId : null
}
