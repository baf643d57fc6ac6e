/** Reading what was entered in a form. */

import { z } from 'zod'
import type { Entered } from '../../../protocol/games/move-form.js'

/** A form that was sent and refused, to be shown again with the cause. */
export interface Refused {
  readonly error: string
  readonly entered: Entered
}

/** For a page with several forms, which are told apart by their actions. */
export interface RefusedAction<Action extends string> extends Refused {
  readonly action: Action
}

export function refusedAt<Action extends string>(
  refused: RefusedAction<Action> | undefined,
  action: NoInfer<Action>,
): Refused | undefined {
  return refused?.action === action ? refused : undefined
}

/** The fields of a parsed body or query. Of a field that comes twice, the last counts. */
export function enteredIn(source: unknown): Entered {
  const lastOf = (value: unknown): string => String(Array.isArray(value) ? value.at(-1) : value)
  const fields = Object.entries(source ?? {}).map(([name, value]) => [name, lastOf(value)])
  return Object.fromEntries(fields)
}

/** Throws a `ZodError`, which `submitForm` explains beside the form. */
export function parseFields<Shape extends z.ZodRawShape>(
  shape: Shape,
  entered: Entered,
): z.infer<z.ZodObject<Shape>> {
  const { data, error } = z.object(shape).safeParse(entered, { reportInput: true })
  // It gets Fastify's mark of bad input, or outside `submitForm` it would count as our fault.
  if (error) throw Object.assign(error, { validationContext: 'body' })
  return data
}

/** A browser sends a checkbox only if it is ticked. */
export const checkboxField = z.string().optional().transform(Boolean)

/** The fields of a parsed query that are not empty, as text for another address. */
export function filledFields(query: object): Record<string, string> {
  const filled = Object.entries(query).filter(([, value]) => value)
  return Object.fromEntries(filled.map(([name, value]) => [name, String(value)]))
}
