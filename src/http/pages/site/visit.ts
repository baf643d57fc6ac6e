/** What every part of a page may know about its reader, without being handed it. */

import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Account } from '../../../accounts/account.js'
import type { Words } from '../../../support/words.js'

export interface Visit {
  readonly words: Words
  readonly account: Account | null
  /** The page's own address, or the home page's if it answers a form. */
  readonly address: string
  /** The keeper's, for the top of every page. */
  readonly announcement?: string | undefined
  readonly csrfToken: string
  /** It is new on each page, so that the server knows a form that is sent twice. */
  readonly idempotencyKey: string
}

export const VisitContext = createContext<Visit | null>(null)

export function useVisit(): Visit {
  const visit = useContext(VisitContext)
  if (!visit) throw new Error('A page must be drawn by renderPage')
  return visit
}

export const useWords = (): Words => useVisit().words

/** A date and time in the reader's own zone. */
export const localTime = (moment: Date, { words, account }: Visit): string =>
  words.moment(moment, account?.timeZone ?? 'UTC')
