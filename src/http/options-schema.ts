import { z } from 'zod'
import type { Ruleset } from '../rules/ruleset.js'

/**
 * A game's options as JSON Schema. A named schema comes out as a reference to its definition, and
 * then the definition is given.
 */
export function optionsJsonSchema({ schemas }: Ruleset): z.core.JSONSchema.JSONSchema {
  const whole = z.toJSONSchema(schemas.options, { io: 'input' })
  return whole.$defs?.[schemas.options.meta()?.id ?? ''] ?? whole
}
