/** Every error as an RFC 9457 problem: a stable code, and a sentence in the user's language. */

import { STATUS_CODES } from 'node:http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Services } from '../club/services.js'
import { isDatabaseToBlame } from '../db/database-monitor.js'
import { ProtocolError } from '../protocol/text/lines.js'
import { Failure, type FailureKind } from '../support/failure.js'
import type { Words } from '../support/words.js'
import { inputFaults } from './input-faults.js'
import { BODY_LIMIT_KB } from './limits.js'

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable; for programs.'),
    detail: z.string().describe('In the language of the account, or of Accept-Language.'),
    line: z.int().nullish().describe('Where a protocol is at fault.'),
    turn: z.string().nullish(),
    errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
  })
  .meta({ id: 'Problem' })
export type Problem = z.infer<typeof problemSchema>

export const STATUSES: Record<FailureKind, number> = {
  invalid: 400,
  unauthorised: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  refused: 422,
  'too-many': 429,
  unavailable: 503,
}

/** Fastify's own refusals, by their status. */
const FRAMEWORK_CODES: Record<number, 'not-found' | 'too-large' | 'not-json'> = {
  404: 'not-found',
  413: 'too-large',
  415: 'not-json',
}

const problem = (status: number, code: string, detail: string): Problem => ({
  type: 'about:blank',
  title: STATUS_CODES[status] ?? '',
  status,
  code,
  detail,
})

function protocolProblem(error: ProtocolError, words: Words): Problem {
  const { refusal, line, turn } = error
  const status = refusal.code === 'too-large' ? 413 : 422
  return { ...problem(status, refusal.code, error.explain(words)), line, turn }
}

function inputProblem(error: z.ZodError, words: Words): Problem {
  const errors = inputFaults(error, words)
  const details = errors.map(({ field, detail: cause }) =>
    words.say('input.field', { field, cause }),
  )
  return { ...problem(400, 'bad-request', details.join('; ')), errors }
}

function frameworkProblem(status: number, request: FastifyRequest, words: Words): Problem {
  const code = FRAMEWORK_CODES[status] ?? 'bad-request'
  const bodyLimit = request.routeOptions.bodyLimit || BODY_LIMIT_KB * 1024
  const kilobytes = Math.floor(bodyLimit / 1024)
  return problem(status, code, words.say(`error.${code}`, { kilobytes }))
}

export async function problemFrom(
  error: unknown,
  request: FastifyRequest,
  services: Services,
  words: Words,
): Promise<Problem> {
  if (error instanceof Failure) {
    return problem(STATUSES[error.kind], error.refusal.code, words.explain(error.refusal))
  }
  if (error instanceof ProtocolError) return protocolProblem(error, words)
  // Fastify marks the errors of a request's validation. Any other Zod error is a fault of ours.
  if (error instanceof z.ZodError && 'validationContext' in error) return inputProblem(error, words)
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500
  if (status < 500) return frameworkProblem(status, request, words)

  request.log.error({ err: error }, 'A request failed')
  if (await isDatabaseToBlame(services)) {
    return problem(503, 'unavailable', words.say('error.unavailable'))
  }
  return problem(500, 'internal', words.say('error.internal'))
}

export function sendProblem(reply: FastifyReply, body: Problem): FastifyReply {
  if (body.status === 401) reply.header('www-authenticate', 'Bearer')
  return reply
    .code(body.status)
    .type('application/problem+json; charset=utf-8')
    .send(JSON.stringify(body))
}
