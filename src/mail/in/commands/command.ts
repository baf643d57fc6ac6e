import type { Part } from '../answer.js'
import type { Requests } from '../read/requests.js'
import type { Reply } from '../reply.js'

/**
 * `argument` is what followed the command's word, and `requests` is all that its letter asks.
 * A handler throws a `Failure` to refuse, which undoes its own command alone.
 */
export type CommandHandler = (
  reply: Reply,
  argument: string,
  requests: Requests,
) => Promise<Part | null>

export const numberIn = (argument: string): number | undefined =>
  /\d/.test(argument) ? Number(argument.replace(/\D/g, '')) : undefined
