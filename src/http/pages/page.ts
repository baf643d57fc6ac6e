import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { languageField } from '../../accounts/fields.js'
import * as palette from '../../protocol/palette.js'
import { renderHtml } from '../../text/templates.js'
import { type Words, wordsIn } from '../../text/words.js'
import { languageFor } from '../language.js'
import type { Problem } from '../problem.js'

const chosenLanguage = z.object({ lang: languageField })

export const pageWords = (request: FastifyRequest): Words =>
  wordsIn(chosenLanguage.safeParse(request.query).data?.lang ?? languageFor(request, 'ru'))

export function sendPage(
  reply: FastifyReply,
  template: string,
  words: Words,
  data: { title: string; [more: string]: unknown },
): FastifyReply {
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(renderHtml(`pages/${template}`, { ...palette, ...data, words }))
}

export const sendProblemPage = (reply: FastifyReply, { status, detail }: Problem, words: Words): FastifyReply =>
  sendPage(reply.code(status), 'message', words, { title: words.say('page.problem'), text: detail })
