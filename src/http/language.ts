import type { FastifyRequest } from 'fastify'
import Negotiator from 'negotiator'
import { languageOf } from '../accounts/account.js'
import { LANGUAGES, type Language } from '../support/language.js'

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
