/** A reply token is 128 random bits. It is both in a letter's Reply-To and in its Message-ID. */

import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import type { Account } from '../accounts/account.js'
import type { Context } from '../db/database.js'
import { deleteReplyTokens } from '../db/raw-queries.js'
import { DAY } from '../support/time.js'
import type { Recipient } from './context.js'
import { type About, type Letter, PURPOSES } from './out/letter.js'

export const TOKEN_LENGTH = 32
const TOKEN = new RegExp(`(?<![\\da-f])[\\da-f]{${TOKEN_LENGTH}}(?![\\da-f])`, 'g')
const MOST_CANDIDATES = 50
/** Tokens of a game that is still open are kept for longer. */
const KEEP_FOR = 90 * DAY

const purposeSchema = z.enum(PURPOSES)
const turnsSchema = z.record(z.string(), z.int()).optional()

export interface ReplyToken {
  readonly token: string
  readonly account: Account
  /** Where our letter went, and how it began. */
  readonly address: string
  readonly title: string
  readonly about: About
}

export const withToken = (replyAddress: string, token: string): string =>
  replyAddress.replace('@', `+${token}@`)

export async function saveToken(
  { context, account }: Recipient,
  token: string,
  address: string,
  { title, about }: Pick<Letter, 'title' | 'about'>,
): Promise<void> {
  const fields = { ...about, choices: [...(about.choices ?? [])], address, title }
  await context.db.replyToken.upsert({
    where: { token },
    create: { ...fields, token, accountId: account.id, createdAt: context.now() },
    update: fields,
  })
}

/** Opens a new letter about one game. It has no In-Reply-To, so the token is in its subject too. */
export async function mailtoLink(
  recipient: Recipient,
  replyAddress: string,
  about: About,
): Promise<string> {
  const token = randomBytes(TOKEN_LENGTH / 2).toString('hex')
  await saveToken(recipient, token, recipient.account.email, { title: '', about })
  return `mailto:${withToken(replyAddress, token)}?subject=${about.game}%20${token}`
}

/** The first token of ours in any of these texts. */
export async function findToken(
  { db }: Context,
  places: readonly string[],
): Promise<ReplyToken | null> {
  const candidates = places
    .flatMap((place) => place.toLowerCase().match(TOKEN) ?? [])
    .slice(0, MOST_CANDIDATES)
  const rows = await db.replyToken.findMany({
    where: { token: { in: candidates } },
    include: { account: true },
  })
  const [row] = candidates.flatMap((candidate) => rows.filter(({ token }) => token === candidate))
  if (!row) return null
  return {
    ...row,
    about: {
      purpose: purposeSchema.parse(row.purpose),
      game: row.game ?? undefined,
      turn: row.turn ?? undefined,
      turns: turnsSchema.parse(row.turns ?? undefined),
      choices: row.choices,
    },
  }
}

export async function forgetOldTokens({ db, now }: Context): Promise<void> {
  const before = new Date(now().getTime() - KEEP_FOR)
  await deleteReplyTokens(db, before)
  await db.reply.deleteMany({ where: { at: { lt: before } } })
}
