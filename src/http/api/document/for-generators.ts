/** What client generators need of the document, and Zod's schemas cannot say. */

import type { Catalogue } from './operations.js'

interface Schema {
  readonly oneOf?: readonly { readonly $ref?: string }[]
  readonly properties?: { readonly game?: { readonly const?: string } }
  discriminator?: object
}

interface Operation {
  readonly operationId: string
  readonly requestBody?: { readonly content: Record<string, { example?: unknown }> }
  parameters?: object[]
  readonly responses: Record<string, { content?: object; headers?: object }>
}

interface Document {
  readonly paths: Record<string, Record<string, Operation>>
  readonly components: { schemas: Record<string, Schema> }
}

const REFERENCE = /#\/components\/schemas\/(\w+)/g
const TEXT = { type: 'string' }

const namesIn = (part: unknown): string[] =>
  [...JSON.stringify(part).matchAll(REFERENCE)].map(([, name = '']) => name)

/** Each named schema is written twice, for input and for output, and most are used one way. */
function dropUnusedSchemas({ paths, components }: Document): void {
  const used = new Set(namesIn(paths))
  // A set's loop also visits what is added during it.
  for (const name of used) for (const inner of namesIn(components.schemas[name])) used.add(inner)
  const kept = Object.entries(components.schemas).filter(([name]) => used.has(name))
  components.schemas = Object.fromEntries(kept)
}

/** Says of each union of the games' shapes that the field `game` tells which one it is. */
function addDiscriminators({ components: { schemas } }: Document): void {
  const gameOf = (branch: object): string | undefined =>
    schemas[namesIn(branch)[0] ?? '']?.properties?.game?.const
  for (const schema of Object.values(schemas)) {
    if (!schema.oneOf?.every(gameOf)) continue
    const mapping = Object.fromEntries(schema.oneOf.map((branch) => [gameOf(branch), branch.$ref]))
    schema.discriminator = { propertyName: 'game', mapping }
  }
}

function describeEntityTag(operation: Operation): void {
  const { 200: whole, 304: unchanged } = operation.responses
  if (!whole || !unchanged) return
  delete unchanged.content
  for (const answer of [whole, unchanged]) answer.headers = { ETag: { schema: TEXT } }
  const description = 'The `ETag` of an earlier answer.'
  const condition = { name: 'If-None-Match', in: 'header', description, schema: TEXT }
  operation.parameters = [...(operation.parameters ?? []), condition]
}

function addExample({ operationId, requestBody }: Operation, { operations }: Catalogue): void {
  const body = requestBody?.content['application/json']
  if (body) body.example = Object.values(operations).find(({ id }) => id === operationId)?.example
}

export function fitForGenerators(document: Document, catalogue: Catalogue): void {
  dropUnusedSchemas(document)
  addDiscriminators(document)
  const operations = Object.values(document.paths).flatMap((methods) => Object.values(methods))
  for (const operation of operations) {
    describeEntityTag(operation)
    addExample(operation, catalogue)
  }
}
