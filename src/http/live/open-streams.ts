/** All the streams that this process holds: their limits, their pings and their end. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Services } from '../../club/services.js'
import { TOPICS } from '../../db/changes/log.js'
import { ChangeWatcher } from '../../db/changes/watcher.js'
import { failure } from '../../support/failure.js'
import { BETWEEN_PINGS } from '../../support/live.js'
import { MOST_STREAMS } from '../limits.js'
import { accountWithAnyToken, termsOfToken } from '../sign-in.js'
import { EventStream } from './event-stream.js'
import type { Source } from './source.js'

declare module 'fastify' {
  interface FastifyInstance {
    streams: OpenStreams
  }
}

/** For a stream's route. An answer to HEAD would have no body to end. */
export const STREAM_ROUTE = { exposeHeadRoute: false, compress: false } as const

interface Holder {
  /** An account, or else an address. */
  readonly key: string
  readonly mostStreams: number
  /** When the token runs out, by the machine's clock, as the token's own check goes. */
  readonly expiresAt: number
}

function holderOf({ account, ip }: FastifyRequest, expiresAt: number): Holder {
  if (!account) return { key: ip, mostStreams: MOST_STREAMS.ofAddress, expiresAt }
  return { key: `account ${account.id}`, mostStreams: MOST_STREAMS.ofAccount, expiresAt }
}

export class OpenStreams {
  readonly #services: Services
  readonly #watcher: ChangeWatcher
  readonly #streams = new Map<EventStream, Holder>()
  /** One timer for all, so that a ping's moment says nothing of any game. */
  readonly #pings = setInterval(() => this.#ping(), BETWEEN_PINGS)
  #isClosed = false

  constructor(services: Services) {
    this.#services = services
    this.#watcher = new ChangeWatcher(services.db, services.databaseMonitor, services.log)
  }

  /** `token` is the one that signed the request in, if any did. */
  async open(
    reply: FastifyReply,
    sources: readonly Source[],
    token: string,
  ): Promise<FastifyReply> {
    const { request } = reply
    const { hash, expiresAt } = termsOfToken(reply.server, token)
    const holder = holderOf(request, request.account ? expiresAt : Number.POSITIVE_INFINITY)
    this.#requireRoom(holder)
    // The reader may have hung up already, and then no event would tell of it.
    if (reply.raw.destroyed) return reply.hijack()

    const signIn = this.#signInSource(request, token, hash)
    const stream = new EventStream(reply, [signIn, ...sources])
    this.#streams.set(stream, holder)
    for (const listener of stream.listeners) this.#watcher.add(listener)
    reply.raw.once('close', () => this.#forget(stream))
    await stream.start()
    return reply
  }

  async close(): Promise<void> {
    this.#isClosed = true
    clearInterval(this.#pings)
    for (const stream of this.#streams.keys()) stream.end()
    await this.#watcher.close()
  }

  #requireRoom({ key, mostStreams }: Holder): void {
    if (this.#isClosed || this.#streams.size >= MOST_STREAMS.ofProcess) {
      throw failure('unavailable', 'streams-full')
    }
    if (!this.#services.limitsRate) return
    const held = [...this.#streams.values()].filter((holder) => holder.key === key)
    if (held.length >= mostStreams) {
      throw failure('too-many', 'too-many-streams', { count: mostStreams })
    }
  }

  /** It sends nothing, and ends the stream once its token no longer works. */
  #signInSource({ account, server }: FastifyRequest, token: string, hash: string): Source {
    return {
      topics: account ? [TOPICS.account(account.id), TOPICS.token(hash)] : [],
      read: async () => {
        const isRevoked = account && !(await accountWithAnyToken(server, this.#services, token))
        if (isRevoked) throw failure('unauthorised', 'bad-token')
        return null
      },
    }
  }

  #forget(stream: EventStream): void {
    this.#streams.delete(stream)
    for (const listener of stream.listeners) this.#watcher.remove(listener)
  }

  #ping(): void {
    for (const [stream, { expiresAt }] of this.#streams) {
      if (expiresAt <= Date.now()) stream.end('bad-token')
      else stream.ping()
    }
  }
}

export function useStreams(app: FastifyInstance, services: Services): void {
  const streams = new OpenStreams(services)
  app.decorate('streams', streams)
  app.addHook('preClose', () => streams.close())
}
