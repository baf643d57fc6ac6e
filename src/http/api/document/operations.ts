/** Each operation's id, error codes and example, from `templates/api-operations.yaml`. */
import { readFileSync } from 'node:fs'
import type { RouteOptions } from 'fastify'
import { parse } from 'yaml'
import { z } from 'zod'
import { unique } from '../../../protocol/lists.js'
import { packagePath } from '../../../support/package-root.js'
import { KEEPERS_ONLY, SIGNED_IN } from '../../sign-in.js'

const operationSchema = z.strictObject({
  id: z.string(),
  errors: z.string().default(''),
  example: z.unknown().optional(),
})
const catalogueSchema = z.strictObject({
  groups: z.record(z.string(), z.string()),
  operations: z.record(z.string(), operationSchema),
  moves: z.record(z.string(), z.unknown()),
})
export type Catalogue = z.infer<typeof catalogueSchema>

export const readCatalogue = (): Catalogue =>
  catalogueSchema.parse(parse(readFileSync(packagePath('templates/api-operations.yaml'), 'utf8')))

/** `$name` stands for the codes of that group. */
export function codesIn(list: string, catalogue: Catalogue): string[] {
  const words = list.split(' ').filter(Boolean)
  return words.flatMap((word) => {
    const group = catalogue.groups[word.slice(1)]
    return word.startsWith('$') && group ? codesIn(group, catalogue) : word
  })
}

/** Those that follow from a route's form, whatever it does. */
function commonCodes({ method, schema = {}, config }: RouteOptions): string[] {
  const { security } = schema
  const cases: [boolean, string[]][] = [
    [true, ['bad-request', 'rate-limited', 'unavailable', 'internal']],
    [method !== 'GET', ['bad-json', 'not-json', 'too-large']],
    [security !== undefined, ['bad-token']],
    [security === SIGNED_IN || security === KEEPERS_ONLY, ['sign-in-required']],
    [security === KEEPERS_ONLY, ['not-a-keeper']],
    [config?.needsWorker !== undefined, ['busy']],
  ]
  return cases.flatMap(([isSo, codes]) => (isSo ? codes : []))
}

export interface Operation {
  readonly id: string
  readonly codes: readonly string[]
}

export function operationOf(route: RouteOptions, prefix: string, catalogue: Catalogue): Operation {
  const name = `${route.method} ${route.url.slice(prefix.length)}`
  const entry = catalogue.operations[name]
  if (!entry) throw new Error(`templates/api-operations.yaml lacks ${name}`)
  const codes = unique([...codesIn(entry.errors, catalogue), ...commonCodes(route)])
  return { id: entry.id, codes }
}
