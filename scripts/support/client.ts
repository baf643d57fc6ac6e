/** A small client of the REST API, for the demo and the tests. */
import { EventReader } from './event-reader.js'

export interface Answer {
  readonly status: number
  readonly headers: Headers
  readonly bytes: Buffer
  // biome-ignore lint/suspicious/noExplicitAny: each route has a shape of its own, and callers check what they use.
  readonly body: any
}

/** A stream of events has no end to wait for, so it is closed and counts as empty. */
export async function bytesOf(response: Response): Promise<Buffer> {
  const isStream = response.headers.get('content-type')?.startsWith('text/event-stream')
  if (!isStream) return Buffer.from(await response.arrayBuffer())
  await response.body?.cancel()
  return Buffer.alloc(0)
}

export class Client {
  readonly url: string
  readonly token: string | undefined

  constructor(url: string, token?: string) {
    this.url = url
    this.token = token
  }

  async send(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer> {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...this.#signIn(),
        ...headers,
      },
      body: isRaw ? Buffer.from(body) : JSON.stringify(body),
    })
    const bytes = await bytesOf(response)
    const isJson = response.headers.get('content-type')?.includes('json')
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(`${bytes}`) : `${bytes}`,
    }
  }

  get(path: string, headers?: Record<string, string>): Promise<Answer> {
    return this.send('GET', path, undefined, headers)
  }

  post(path: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> {
    return this.send('POST', path, body, headers)
  }

  follow(path: string, headers?: Record<string, string>): Promise<EventReader> {
    return EventReader.open(`${this.url}/api/v1${path}`, { ...this.#signIn(), ...headers })
  }

  #signIn(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {}
  }
}
