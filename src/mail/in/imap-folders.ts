/** Finds the letters that wait in a mailbox: in its own folder, and among its junk. */
import type { ImapFlow, MailboxObject } from 'imapflow'
import type { Context } from '../../db/database.js'
import { DAY } from '../../support/time.js'

export interface WaitingLetter {
  readonly folder: string
  /** Of the row that says how far the folder has been read. */
  readonly key: string
  readonly uid: number
  readonly arrivedAt: number
}

export const ownFolderOf = ({ pathname }: URL): string =>
  decodeURIComponent(pathname.slice(1)) || 'INBOX'

/** It is looked for each time, since some servers make it only for its first letter. */
async function junkFolderOf(client: ImapFlow): Promise<string | undefined> {
  const folders = await client.list()
  const readable = folders.filter(({ flags }) => !flags.has('\\Noselect'))
  return readable.find(({ specialUse }) => specialUse === '\\Junk')?.path
}

export async function selectFolder(client: ImapFlow, folder: string): Promise<MailboxObject> {
  const selected = client.mailbox
  return selected && selected.path === folder ? selected : client.mailboxOpen(folder)
}

async function search(
  client: ImapFlow,
  query: Parameters<ImapFlow['search']>[0],
): Promise<number[]> {
  const uids = await client.search(query, { uid: true })
  if (!uids) throw new Error('The search failed')
  return uids
}

/** This does not go by UIDNEXT, which a server may leave out. */
async function highestUid(client: ImapFlow): Promise<number> {
  const uids = await search(client, { all: true })
  return uids.reduce((highest, uid) => Math.max(highest, uid), 0)
}

/** The UIDs of the letters that are unread or came after `lastUid`, the oldest first. */
async function findNewUids(client: ImapFlow, lastUid: number): Promise<number[]> {
  const unread = await search(client, { seen: false })
  const latest = await search(client, { uid: `${lastUid + 1}:*` })
  // `n:*` always includes the last letter, even one below n.
  const newer = latest.filter((uid) => uid > lastUid)
  return [...new Set([...unread, ...newer])].sort((a, b) => a - b)
}

/** When each letter came, from the first of these on. */
async function arrivalTimes(client: ImapFlow, [first]: number[]): Promise<Map<number, number>> {
  if (first === undefined) return new Map()
  const letters = await client.fetchAll(`${first}:*`, { internalDate: true }, { uid: true })
  return new Map(
    letters.map(({ uid, internalDate }) => [uid, new Date(internalDate ?? 0).getTime()]),
  )
}

/** A resignation that has lain among the junk for weeks must not act when that is first read. */
async function passOverOldJunk({ db, now }: Context, client: ImapFlow): Promise<void> {
  const lastLook = await db.heartbeat.findUnique({ where: { name: 'mail-in' } })
  const oldest = (lastLook?.at ?? now()).getTime() - DAY
  const unread = await search(client, { seen: false })
  const times = await arrivalTimes(client, unread)
  for (const uid of unread.filter((each) => (times.get(each) ?? 0) < oldest)) {
    await client.messageFlagsAdd(String(uid), ['\\Seen'], { uid: true })
  }
}

async function waitingIn(
  context: Context,
  client: ImapFlow,
  url: URL,
  folder: string,
): Promise<WaitingLetter[]> {
  const { db } = context
  const { path, uidValidity } = await selectFolder(client, folder)
  // A search finds only what the server has told this connection of.
  await client.noop()
  const key = `${url.username}@${url.hostname}/${path};${uidValidity}`
  if (!(await db.mailbox.findUnique({ where: { key } }))) {
    if (folder !== ownFolderOf(url)) await passOverOldJunk(context, client)
    // In a folder that is new to us, what has been read already is not ours.
    const data = { key, lastUid: await highestUid(client) }
    await db.mailbox.createMany({ data, skipDuplicates: true })
  }
  const { lastUid } = await db.mailbox.findUniqueOrThrow({ where: { key } })
  const uids = await findNewUids(client, Number(lastUid))
  const times = await arrivalTimes(client, uids)
  let arrivedAt = 0
  return uids.map((uid) => {
    // A letter that was moved here keeps its old time, but must keep its place in the folder too.
    arrivedAt = Math.max(arrivedAt, times.get(uid) ?? 0)
    return { folder: path, key, uid, arrivedAt }
  })
}

/**
 * In the order in which they came, since a move may be in one folder and its `undo` in the other.
 * The own folder is left selected, so that IDLE watches it.
 */
export async function findWaitingLetters(
  context: Context,
  client: ImapFlow,
  url: URL,
): Promise<WaitingLetter[]> {
  const own = ownFolderOf(url)
  const junk = await junkFolderOf(client)
  const inJunk = junk && junk !== own ? await waitingIn(context, client, url, junk) : []
  const inOwn = await waitingIn(context, client, url, own)
  return [...inOwn, ...inJunk].sort((a, b) => a.arrivedAt - b.arrivedAt)
}
