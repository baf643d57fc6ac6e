/** What all of `mail` works with. */

import { type Account, languageOf } from '../accounts/account.js'
import type { Services } from '../club/services.js'
import { type Words, wordsIn } from '../support/words.js'
import type { LetterPool } from './in/read/letter-pool.js'

export interface MailContext extends Services {
  /** Unset on a server that takes no replies. */
  readonly replyAddress: string | undefined
  /** How long a mailed move is held, in milliseconds. */
  readonly holdFor: number
  readonly letterPool: LetterPool
}

/** Whom a letter is written for. */
export interface Recipient {
  readonly account: Account
  readonly words: Words
  readonly context: MailContext
  /** A moment, in the reader's time zone. */
  when(moment: Date): string
}

export function recipientOf(context: MailContext, account: Account): Recipient {
  const words = wordsIn(languageOf(account))
  return { account, words, context, when: (moment) => words.moment(moment, account.timeZone) }
}
