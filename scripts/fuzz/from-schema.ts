/** Values for a JSON Schema. Most fit it and name things that exist, to reach the use cases. */
import type { Dice } from './dice.js'

export interface Schema {
  readonly $ref?: string
  readonly type?: string
  readonly const?: unknown
  readonly enum?: readonly unknown[]
  readonly examples?: readonly unknown[]
  readonly default?: unknown
  readonly oneOf?: readonly Schema[]
  readonly anyOf?: readonly Schema[]
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
  readonly items?: Schema
  readonly minItems?: number
  readonly minimum?: number
  readonly maximum?: number
}

export interface Operation {
  readonly parameters?: readonly { name: string; in: string; required?: boolean; schema: Schema }[]
  readonly requestBody?: { content: Record<string, { schema: Schema }> }
}

export interface OpenApi {
  readonly paths: Record<string, Record<string, Operation>>
  readonly components: { schemas: Record<string, Schema> }
}

/** A value of any type, whatever the schema asks for. */
function misfit(dice: Dice): unknown {
  const scalars = [null, true, dice.nasty(), Number(dice.nasty())]
  const containers = [[], [dice.nasty()], {}, { [dice.nasty()]: 1 }]
  return dice.pick([...scalars, ...containers])
}

/** `known` gives real texts for a field of this name. */
export function valuesFor(
  { components }: OpenApi,
  dice: Dice,
  known: (name: string) => readonly string[],
): (schema: Schema, name: string) => unknown {
  return function valueFor(schema: Schema, name: string): unknown {
    if (dice.oneIn(25)) return misfit(dice)
    if (schema.$ref) {
      const target = components.schemas[schema.$ref.replace(/.*\//, '')]
      return valueFor(target ?? {}, name)
    }
    if ('const' in schema) return schema.const
    if (schema.enum) return dice.pick(schema.enum)
    if (schema.examples && dice.oneIn(5)) return dice.pick(schema.examples)
    const branches = schema.oneOf ?? schema.anyOf
    if (branches) return valueFor(dice.pick(branches), name)
    const {
      minimum = 0,
      maximum = 2 ** 31,
      properties = {},
      required = [],
      items = {},
      minItems = 0,
    } = schema
    switch (schema.type) {
      case 'object': {
        const fields = Object.entries(properties).filter(
          ([key]) => required.includes(key) || dice.oneIn(4),
        )
        return Object.fromEntries(fields.map(([key, inner]) => [key, valueFor(inner, key)]))
      }
      case 'array':
        return Array.from({ length: minItems + dice.pick([0, 1, 1, 1, 2, 5]) }, () =>
          valueFor(items, name),
        )
      case 'integer':
      case 'number':
        return dice.oneIn(5)
          ? dice.pick([minimum, minimum - 1, maximum, maximum + 1])
          : 1 + dice.below(dice.pick([1, 4, 30]))
      case 'boolean':
        return dice.oneIn(2)
      case 'null':
        return null
      default: {
        const text = dice.pick(known(name))
        return dice.oneIn(5) ? dice.mutate(text) : text
      }
    }
  }
}
