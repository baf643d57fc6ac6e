/** A game's forum thread. The server only shows the address, and never fetches it. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import { asLink } from '../../protocol/sheet/lay-out-sheet.js'
import { explainedBy } from '../../support/issue-sentence.js'
import { loadOwnGame } from '../store/load.js'

export const threadField = z
  .string()
  .trim()
  .max(300)
  .overwrite((text) => (/^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text))
  .refine((text) => asLink(text) !== null && !/\p{C}/u.test(text), explainedBy('input.link'))
  .meta({ examples: ['https://forum.example/showthread.php?tid=12'] })

/** How forums write a thread's number, in a path with its sorted query. What stands before it is the forum's folder. */
const THREAD_NUMBERS = [
  // MyBB, vBulletin, phpBB and PunBB; `p` is a page or a post, and `f` a section.
  /^([^?]*)\/(?:showthread|printthread|viewtopic)\.php\?(?:.*&)?(?:tid|t|id)=(\d+)/,
  /^([^?]*)\/showthread\.php[?/](\d+)/,
  /^([^?]*?)(?:\/archive\/index\.php\??)?\/?\bthread-(\d+)(?:-[a-z]+(?:-\d+)?)?\.html/,
  // SMF and Invision.
  /^([^?]*?)\/?(?:index\.php)?\?(?:.*&)?(?:show)?topic=(\d+)/,
  // XenForo, then Invision and vBulletin: the title in the address may change.
  /^([^?]*?)\/(?:index\.php\?\/?)?threads\/[^/?]*\.(\d+)(?=[/?=])/,
  /^([^?]*?)\/(?:index\.php\?\/?)?(?:topic|threads)\/(\d+)(?=[-/?=])/,
  // Discourse, where a second number is a post.
  /^([^?]*?)\/t\/(?:(?!\d+[/?])[^/?]+\/)?(\d+)(?=[/?])/,
]
const PAGE_OR_POST = /^(page|start|pid|sid|highlight|utm_\w+)$/
/** The only mark of a thread in a link to one of its posts, so that two such links must not look alike. */
const POST_ALONE = /^pid=\d+$/

/** The same for every page and post of a thread, by HTTP or HTTPS. */
export function threadKeyOf(address: string): string {
  const { host, pathname, searchParams } = new URL(address)
  const site = host.replace(/^www\./, '')
  const fields = [...searchParams]
    .sort()
    .map(([name, value]) => ({ name, text: `${name}=${value}` }))
  const place = `${pathname}?${fields.map(({ text }) => text).join('&')}`
  const [, folder, thread] = THREAD_NUMBERS.map((form) => form.exec(place)).find(Boolean) ?? []
  if (thread) return `${site}${folder}#${Number(thread)}`.slice(0, 600)
  const telling = fields.filter(({ name }) => !PAGE_OR_POST.test(name))
  const query = telling.length > 0 ? telling : fields.filter(({ text }) => POST_ALONE.test(text))
  const path = pathname.replace(/-(page|post)-\d+(?=\.html$)|(\/page[-/]?\d+)?\/*$/, '')
  return encodeURI(`${site}${path}?${query.map(({ text }) => text).join('&')}`).slice(0, 600)
}

export const threadColumns = (
  forum: string | null | undefined,
): { forum: string | null; forumKey: string | null } =>
  forum ? { forum, forumKey: threadKeyOf(forum) } : { forum: null, forumKey: null }

/** For the whole set, it also passes to the games that are yet to start. */
export async function setThread(
  { db }: Context,
  accountId: number,
  id: string,
  forum: string | null,
  scope: 'game' | 'set',
): Promise<void> {
  const game = await loadOwnGame(db, id, accountId)
  await db.game.updateMany({
    where: scope === 'set' ? { setNumber: game.setNumber } : { id: game.id },
    data: threadColumns(forum),
  })
}
