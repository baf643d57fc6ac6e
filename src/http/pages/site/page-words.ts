/** The language that a page speaks. */

import { fastifyCookie } from '@fastify/cookie'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { languageField } from '../../../accounts/fields.js'
import type { Language } from '../../../support/language.js'
import { type Words, wordsIn } from '../../../support/words.js'
import { languageFor } from '../../language.js'

export const LANGUAGE_COOKIE = 'lang'

const languageQuery = z.object({ lang: languageField })

export const languageInAddress = ({ query }: FastifyRequest): Language | undefined =>
  languageQuery.safeParse(query).data?.lang

/** The address's language, then the account's, then the one last chosen, then the browser's. */
export function pageWords(request: FastifyRequest): Words {
  // An error can come before the cookies are parsed, or outside the routes that parse them.
  const cookies = request.cookies ?? fastifyCookie.parse(request.headers.cookie ?? '')
  const cookie = request.account ? undefined : cookies[LANGUAGE_COOKIE]
  const lastChosen = languageField.safeParse(cookie).data
  return wordsIn(languageInAddress(request) ?? lastChosen ?? languageFor(request, 'ru'))
}
