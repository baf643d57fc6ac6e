import type { FastifyRequest } from 'fastify'
import Negotiator from 'negotiator'
import { languageOf } from '../accounts/account.js'
import { LANGUAGES, type Language } from '../support/language.js'
import { type Words, wordsIn } from '../support/words.js'

/** The account's language, then the browser's, then `otherwise`. */
export function languageFor(
  { account, headers }: Pick<FastifyRequest, 'account' | 'headers'>,
  otherwise: Language,
): Language {
  if (account) return languageOf(account)
  const offered = [otherwise, ...LANGUAGES]
  const preferred = new Negotiator({ headers }).language(offered)
  return offered.find((language) => language === preferred) ?? otherwise
}

/** A file is in the language that its request names, or else in the reader's, or in Russian. */
export const wordsForFile = (request: FastifyRequest, asked: Language | undefined): Words =>
  wordsIn(asked ?? languageFor(request, 'ru'))
