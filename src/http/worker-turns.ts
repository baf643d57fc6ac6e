/**
 * Shares the worker threads fairly. A client's requests that need one go one after another, so a
 * thread's queue holds at most one task of each client, and nobody waits for another's whole batch.
 */
import type { FastifyInstance } from 'fastify'
import { failure } from '../support/failure.js'
import { MOST_WAITING } from './limits.js'

declare module 'fastify' {
  interface FastifyRequest {
    endTurn?(): void
  }
}

interface Queue {
  length: number
  /** Resolves when the latest request in it, and all before, have been answered. */
  end: Promise<unknown>
}

export function shareWorkers(app: FastifyInstance): void {
  const queues = new Map<number | string, Queue>()
  let waiting = 0

  app.addHook('preHandler', async (request, reply) => {
    if (!request.routeOptions.config.needsWorker?.(request)) return
    const client = request.account?.id ?? request.ip
    const queue = queues.get(client) ?? { length: 0, end: Promise.resolve() }
    if (queue.length >= MOST_WAITING.ofClient || waiting >= MOST_WAITING.ofProcess) {
      throw failure('unavailable', 'busy')
    }
    const turn = queue.end
    // The turn lasts until there is an answer, even if its client has hung up meanwhile.
    const answered = new Promise<void>((resolve) => {
      request.endTurn = resolve
    })
    queues.set(client, queue)
    queue.length++
    waiting++
    queue.end = answered.then(() => {
      waiting--
      if (--queue.length === 0) queues.delete(client)
    })
    await turn
    if (reply.raw.destroyed) throw failure('unavailable', 'busy')
  })

  app.addHook('onSend', async (request) => request.endTurn?.())
}
