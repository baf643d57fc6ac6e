/** What all of `mail` works with. */
import { type Account, languageOf } from '../accounts/account.js'
import type { Services } from '../club/services.js'
import { type Words, wordsIn } from '../support/words.js'

export interface Office extends Services {
  /** Unset on a server that takes no replies. */
  readonly replyAddress: string | undefined
  /** How long a mailed move is held, in milliseconds. */
  readonly holdFor: number
}

/** Whom a letter is written for. */
export interface Reader {
  readonly account: Account
  readonly words: Words
  readonly office: Office
  /** A moment, in the reader's time zone. */
  when(moment: Date): string
}

export function readerOf(office: Office, account: Account): Reader {
  const words = wordsIn(languageOf(account))
  return { account, words, office, when: (moment) => words.moment(moment, account.timeZone) }
}
