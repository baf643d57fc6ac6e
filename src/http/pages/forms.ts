/** Plain forms: their fields, what was entered, and why it was refused. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Entered } from '../../protocol/games/move-form.js'
import { ProtocolError } from '../../protocol/text/lines.js'
import { Failure } from '../../support/failure.js'
import { inputFaults } from '../input-faults.js'
import { STATUSES } from '../problem.js'
import { pageWords, sayOn } from './page.js'

/** Its label is the sentence `page.field.NAME`, unless it brings its own. */
export interface Field {
  readonly name: string
  readonly type:
    | 'text'
    | 'email'
    | 'password'
    | 'number'
    | 'date'
    | 'checkbox'
    | 'select'
    | 'lines'
    | 'hidden'
  readonly label?: string
  readonly hint?: string
  readonly step?: number
  readonly value?: string
  readonly autocomplete?: string
  readonly isOptional?: boolean
  readonly options?: readonly { readonly value: string; readonly label: string }[]
}

export interface Form {
  readonly heading?: string
  readonly action?: string
  readonly texts?: readonly string[]
  readonly fields: readonly Field[]
  readonly button: string
  readonly error?: string | undefined
}

/** Of a field that comes twice, the last counts. */
export const enteredIn = (source: unknown): Entered =>
  Object.fromEntries(
    Object.entries(source ?? {}).map(([name, value]) => [name, String([value].flat().at(-1))]),
  )

/** A password is never sent back. */
export const refilled = (fields: readonly Field[], entered: Entered): Field[] =>
  fields.map((field) =>
    field.type === 'password'
      ? field
      : { ...field, value: entered[field.name] ?? (field.type === 'checkbox' ? '' : field.value) },
  )

export const read = <T extends z.ZodRawShape>(
  shape: T,
  entered: Entered,
): z.infer<z.ZodObject<T>> => z.object(shape).parse(entered, { reportInput: true })

export const ticked = z.string().optional().transform(Boolean)

export const passwordInput = (name: string, isNew: boolean, request: FastifyRequest): Field => ({
  name,
  type: 'password',
  autocomplete: isNew ? 'new-password' : 'current-password',
  ...(isNew && { hint: sayOn(request)('field.password-hint') }),
})

/** Does a form's work and goes to the page that it names; if that is refused, shows the form again with the cause. */
export async function submit(
  reply: FastifyReply,
  work: (
    entered: Entered,
  ) => Promise<string | { path: string; repeats: boolean } | { send(): Promise<FastifyReply> }>,
  again: (error: string, entered: Entered) => FastifyReply | Promise<FastifyReply>,
): Promise<FastifyReply> {
  const { request } = reply
  const entered = enteredIn(request.body)
  const words = pageWords(request)
  try {
    const next = await work(entered)
    if (typeof next !== 'string' && 'send' in next) return next.send()
    // 307 has the browser send the same fields on.
    return typeof next === 'string'
      ? reply.redirect(next, 303)
      : reply.redirect(next.path, next.repeats ? 307 : 303)
  } catch (error) {
    if (error instanceof ProtocolError) {
      reply.code(422)
      return again(error.explain(words), entered)
    }
    if (!(error instanceof Failure || error instanceof z.ZodError)) throw error
    reply.code(error instanceof Failure ? STATUSES[error.kind] : 400)
    if (error instanceof Failure) return again(words.explain(error.refusal), entered)
    const label = (field: string): string =>
      field
        .split('.')
        .flatMap((name) =>
          words.has(`page.field.${name}`) ? words.sayUnchecked(`page.field.${name}`) : [],
        )[0] ?? field
    return again(
      inputFaults(error, words)
        .map(({ field, detail }) => `${label(field)}: ${detail}.`)
        .join(' '),
      entered,
    )
  }
}
