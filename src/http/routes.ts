import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod'
import { z } from 'zod'
import type { Services } from '../services.js'

export type Routes = FastifyPluginAsyncZod<{ services: Services }>

export const gameParams = z.object({ id: z.string().meta({ examples: ['1-A'] }) })

/** The body of an answer that only says that the request was taken. */
export const acknowledgement = z.object({})
