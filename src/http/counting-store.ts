/** A store for @fastify/rate-limit that keeps its counts in a `Counter`. */
import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit'
import { z } from 'zod'
import type { Counter, RateCount } from '../db/rate-counts.js'

/** What `child` is really given. The library's types wrongly say that it is the route itself. */
const childOptions = z.object({
  routeInfo: z.object({ method: z.coerce.string(), url: z.string() }),
})

export const countingStore = (count: Counter): FastifyRateLimitStoreCtor =>
  class Store implements FastifyRateLimitStore {
    #route = ''

    incr(key: string, done: (error: Error | null, result?: RateCount) => void, window = 0): void {
      const routeKey = `${this.#route} ${key}`.slice(0, 500)
      count(routeKey, window).then((result) => done(null, result), done)
    }

    child(options: unknown): Store {
      const { method = '', url = '' } = childOptions.safeParse(options).data?.routeInfo ?? {}
      const child = new Store()
      child.#route = `${method.replace('HEAD', 'GET')} ${url}`
      return child
    }
  }
