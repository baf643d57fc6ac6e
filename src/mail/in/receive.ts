/** One incoming letter, by SMTP or from a mailbox: who sent it, and what is done with it. */

import { type Account, accountByLogin } from '../../accounts/account.js'
import { senderAddresses } from '../../accounts/address.js'
import { emailField, plainAddress } from '../../accounts/fields.js'
import { rulesetOfGame } from '../../play/read/lists.js'
import { DEFAULT_RULESET } from '../../rules/catalogue.js'
import { LANGUAGES } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import type { MailContext } from '../context.js'
import type { About } from '../out/letter.js'
import { overviewBlocks } from '../out/letters/overview.js'
import { findToken, type ReplyToken } from '../tokens.js'
import type { Part } from './answer.js'
import { partSaying, withBlocks } from './answer.js'
import { fruitless, OUTCOME, WARNING } from './answer-limits.js'
import type { Answer } from './answer-once.js'
import { answerOnce } from './answer-once.js'
import { takeBounce } from './bounces.js'
import type { Head } from './read/head.js'
import { readHead } from './read/head.js'
import type { ReadLetter } from './read/letter-worker.js'
import { LETTER_LIMIT_MB, TEXT_LIMIT_KB } from './read/limits.js'
import { countRequests, type Requests } from './read/requests.js'
import type { Reply } from './reply.js'
import { respond } from './respond.js'
import { nothingFound, unreadBlocks } from './unread.js'

export interface Incoming {
  readonly raw: Buffer
  /** SMTP's envelope, where there is one. An empty sender marks a bounce. */
  readonly envelope?: { readonly from: string; readonly to: readonly string[] }
  /** `raw` is then the head alone. */
  readonly isTooLarge?: boolean
}

export type Verdict = 'automatic' | 'bounce' | 'stranger' | 'repeat' | 'handled'

/** Our address, with or without a part after `+`. */
export const isOurAddress = (address: string, replyAddress: string): boolean =>
  plainAddress(address).replace(/\+[^@]*@/, '@') === plainAddress(replyAddress)

async function readReply(
  context: MailContext,
  token: ReplyToken,
  raw: Buffer,
): Promise<ReadLetter | null> {
  const { purpose, turns } = token.about
  const games = turns && Object.keys(turns)
  const game = token.about.game ?? games?.[0]
  const ruleset = (game && (await rulesetOfGame(context, game))) || DEFAULT_RULESET
  const examples = LANGUAGES.map((language) => wordsIn(language).say('letter.turn.example'))
  const ourLines = [token.title, ...examples]
  const offersChoice = purpose === 'choice'
  return context.letterPool.read({ raw, ruleset, ourLines, offersChoice, games })
}

/** A machine's letter may have a few of the game's words by chance, and so get a refusal. */
function mayBeMachine(requests: Requests, first: Part, { isBulk }: Head): boolean {
  const asksOnlyForMove = requests.commands.length === 0 && requests.conditions.length === 0
  return asksOnlyForMove && !first.game && (isBulk || requests.unread.length > 0)
}

async function answerRequests(reply: Reply, requests: Requests, head: Head): Promise<Answer> {
  const [first, ...others] = await respond(reply, requests)
  const asFruitless = fruitless(requests.text, head.isBulk)
  if (!first) return { sort: asFruitless, parts: [await nothingFound(reply, requests)] }
  const sort = mayBeMachine(requests, first, head) ? asFruitless : OUTCOME
  const unread = unreadBlocks(reply, requests)
  const opening = {
    ...withBlocks(first, ...unread),
    isSentApart: first.isSentApart && unread.length === 0,
  }
  return { sort, parts: [opening, ...others] }
}

/** Each game's lines are handled and answered as if they were a reply to that game's own notice. */
async function answerEachGame(
  context: MailContext,
  { token, account, about }: ReplyToken,
  head: Head,
  letter: ReadLetter,
): Promise<Verdict> {
  const sections = letter.sections.map(({ game, requests }) => {
    const ofGame: About = { purpose: 'game', game, turn: about.turns?.[game] }
    return { about: ofGame, requests }
  })
  const opening = countRequests(letter.requests) > 0 ? [{ about, requests: letter.requests }] : []
  const verdicts: Verdict[] = []
  for (const part of [...opening, ...sections]) {
    const content = [token, letter.lines, part.about.game]
    const work = (reply: Reply): Promise<Answer> => answerRequests(reply, part.requests, head)
    verdicts.push(await answerOnce(context, { account, about: part.about }, head, content, work))
  }
  return verdicts.includes('handled') ? 'handled' : 'repeat'
}

async function onOwnReply(
  context: MailContext,
  token: ReplyToken,
  head: Head,
  { raw, isTooLarge }: Incoming,
): Promise<Verdict> {
  const letter = isTooLarge ? null : await readReply(context, token, raw)
  if (letter?.sections.length) return answerEachGame(context, token, head, letter)
  return answerOnce(context, token, head, [token.token, letter?.lines ?? null], async (reply) => {
    if (letter) return answerRequests(reply, letter.requests, head)
    const limits = { megabytes: LETTER_LIMIT_MB, kilobytes: TEXT_LIMIT_KB }
    return { sort: fruitless('', head.isBulk), parts: [partSaying(reply, 'too-large', limits)] }
  })
}

/** Nothing is done, and the account's own address is told. */
function onForeignReply(context: MailContext, token: ReplyToken, head: Head): Promise<Verdict> {
  const figures = {
    address: emailField.safeParse(head.sender).data ?? '?',
    own: token.account.email,
  }
  // The warning answers no letter of the account's own, so it names none.
  const anonymous = { ...head, messageId: undefined }
  return answerOnce(context, token, anonymous, [token.token, head.messageId], async (reply) => {
    return { sort: WARNING, parts: [partSaying(reply, 'foreign', figures)] }
  })
}

/** A From line is easily forged, so with no token nothing is done. The account gets its games. */
function onBareLetter(context: MailContext, account: Account, head: Head): Promise<Verdict> {
  const about = { purpose: 'account' } as const
  return answerOnce(context, { account, about }, head, head.subject, async (reply) => {
    const games = await overviewBlocks(reply)
    return { sort: WARNING, parts: [withBlocks(partSaying(reply, 'no-token'), ...games)] }
  })
}

export async function receive(context: MailContext, incoming: Incoming): Promise<Verdict> {
  const head = await readHead(incoming.raw)
  if (!head || head.isAutomatic || incoming.envelope?.from === '') {
    return (await takeBounce(context, incoming.raw)) ? 'bounce' : 'automatic'
  }
  const recipients = [...(incoming.envelope?.to ?? []), ...head.recipients]
  const toUs = recipients.filter((address) => isOurAddress(address, context.replyAddress ?? ''))
  const token = await findToken(context, [...toUs, head.subject, ...head.parents])
  if (token?.account.blockedAt) return 'stranger'
  const ownAddresses = token ? senderAddresses(token.account).map(plainAddress) : []
  // A token that went to an address which is no longer the account's is as good as none.
  if (token && ownAddresses.includes(plainAddress(token.address))) {
    const isOwn = ownAddresses.includes(head.sender)
    return isOwn ? onOwnReply(context, token, head, incoming) : onForeignReply(context, token, head)
  }
  const sender = emailField.safeParse(head.sender).data
  const account = sender && toUs.length > 0 ? await accountByLogin(context.db, sender) : null
  return account?.confirmedAt && !account.blockedAt
    ? onBareLetter(context, account, head)
    : 'stranger'
}
