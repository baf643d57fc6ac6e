/** Reading the log of the keepers' acts. */
import type { Context } from '../../db/database.js'
import type { KeeperAct } from '../../db/generated/client.js'
import type { Words } from '../../support/words.js'
import { newestFirst, type PageRequest } from '../paging.js'

/** `keeper` is `null` for a command in the shell. */
export type LogEntry = KeeperAct & { readonly keeper: string | null }

export async function readLog(
  { db }: Context,
  page: PageRequest,
): Promise<{ rows: LogEntry[]; next: string | null }> {
  const { rows, next } = await newestFirst(page, (window) => db.keeperAct.findMany(window))
  const keepers = await db.account.findMany({
    where: { id: { in: rows.flatMap(({ keeperId }) => keeperId ?? []) } },
  })
  const nameOf = (keeperId: number | null): string | null =>
    keepers.find(({ id }) => id === keeperId)?.name ?? null
  return { rows: rows.map((row) => ({ ...row, keeper: nameOf(row.keeperId) })), next }
}

export function describeLogEntry({ kind, name, detail }: LogEntry, words: Words): string {
  const key = `desk.log.act.${kind}` as const
  return words.has(key) ? words.say(key, { name, text: detail }) : kind
}
