/** Doing a form's work, and showing the form again if that is refused. */

import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import type { Entered } from '../../../protocol/games/move-form.js'
import { ProtocolError } from '../../../protocol/text/lines.js'
import { Failure } from '../../../support/failure.js'
import type { Words } from '../../../support/words.js'
import { STATUSES } from '../../problem.js'
import { pageWords } from '../site/page-words.js'
import { ACCEPTED_COOKIE } from './accepted.js'
import type { Refused } from './entered.js'
import { enteredIn } from './entered.js'
import { explainCode, explainFields } from './explain.js'

/** Gives `null` for an error that is no fault of the sender. */
export function explainRefusal(
  error: unknown,
  words: Words,
): { status: number; text: string } | null {
  if (error instanceof ProtocolError) return { status: 422, text: error.explain(words) }
  if (error instanceof Failure) {
    const text = explainCode(error.refusal.code, words) ?? words.explain(error.refusal)
    return { status: STATUSES[error.kind], text }
  }
  if (!(error instanceof z.ZodError)) return null
  return { status: 400, text: explainFields(error, words) }
}

interface FormHandler {
  /** Does the work. It gives the address to go to, or else sends an answer of its own. */
  act(entered: Entered): Promise<string | FastifyReply>
  showAgain(refused: Refused, cause: unknown): FastifyReply | Promise<FastifyReply>
}

export async function submitForm(
  reply: FastifyReply,
  { act, showAgain }: FormHandler,
): Promise<FastifyReply> {
  const entered = enteredIn(reply.request.body)
  const [path = ''] = reply.request.url.split('?')
  // It is set beforehand, since `act` may send the answer itself.
  reply.setCookie(ACCEPTED_COOKIE, path, { httpOnly: false })
  try {
    const next = await act(entered)
    return typeof next === 'string' ? reply.redirect(next, 303) : reply
  } catch (error) {
    reply.clearCookie(ACCEPTED_COOKIE)
    const refusal = explainRefusal(error, pageWords(reply.request))
    if (!refusal) throw error
    reply.code(refusal.status)
    return showAgain({ error: refusal.text, entered }, error)
  }
}
