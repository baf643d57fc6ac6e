/** A game's forum thread. The server only shows the address, and never fetches it. */
import { z } from 'zod'
import type { Context } from '../db/database.js'
import { asLink } from '../protocol/lay-out-sheet.js'
import { findOwnGame } from './stored-game.js'

export const threadField = z
  .string()
  .trim()
  .max(300)
  .overwrite((text) => (/^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text))
  .refine((text) => asLink(text) !== null && !/\p{C}/u.test(text), { params: { sentence: 'input.link' } })
  .meta({ examples: ['https://forum.example/showthread.php?tid=12'] })

const PAGE_OR_POST = /^(page|start|pid|sid|highlight|utm_\w+)$/

/** The same for every page and post of a thread, by HTTP or HTTPS. */
export function threadKeyOf(address: string): string {
  const { host, pathname, searchParams } = new URL(address)
  const query = [...searchParams].filter(([name]) => !PAGE_OR_POST.test(name)).sort()
  const path = pathname.replace(/-(page|post)-\d+(?=\.html$)|\/+$/, '').replace(/^(\/t\/[^/]+\/\d+)\/\d+$/, '$1')
  return `${host.replace(/^www\./, '')}${path}?${new URLSearchParams(query)}`.slice(0, 600)
}

export const threadColumns = (forum: string | null | undefined): { forum: string | null; forumKey: string | null } =>
  forum ? { forum, forumKey: threadKeyOf(forum) } : { forum: null, forumKey: null }

/** For the whole set, it also passes to the games that are yet to start. */
export async function setThread(
  { db }: Context,
  accountId: number,
  id: string,
  forum: string | null,
  scope: 'game' | 'set',
): Promise<void> {
  const game = await findOwnGame(db, id, accountId)
  await db.game.updateMany({
    where: scope === 'set' ? { setNumber: game.setNumber } : { id: game.id },
    data: threadColumns(forum),
  })
}
