import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { plainLine } from '../accounts/fields.js'
import type { Services } from '../club/services.js'

export type Routes = FastifyPluginAsyncZod<{ services: Services }>

export const gameParams = z.object({ id: z.string().meta({ examples: ['1-A'] }) })

/** The body of an answer that only says that the request was taken. */
export const acknowledgement = z.object({})

function fileSchema(mediaType: string): z.ZodType {
  if (mediaType.startsWith('application/json')) return z.unknown()
  return mediaType.startsWith('text/') ? z.string() : z.string().meta({ format: 'binary' })
}

/** The answer of a route that gives a file. */
export const fileResponse = (description: string, mediaType: string): object => ({
  200: {
    description,
    content: { [mediaType.replace(/;.*/, '')]: { schema: fileSchema(mediaType) } },
  },
})

/** For a page, whose lists have lengths of their own. */
export const cursorQuery = z.object({ cursor: z.string().optional() })

export const paging = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  cursor: z.string().optional(),
})

/** A number in a path, which a database column can hold. */
export const rowNumber = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1)

export const numberParams = z.object({ id: rowNumber })

export const roundParams = numberParams.extend({ round: rowNumber.min(1) })

/** A request that is sent again with the same key is carried out once. */
export const keyedHeaders = z.looseObject({ 'idempotency-key': plainLine(200).optional() })
