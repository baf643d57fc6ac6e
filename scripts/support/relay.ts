/** Stands before PostgreSQL, and can drop bytes without closing either end, as a firewall does. */
import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export interface Relay {
  readonly url: string
  /** Silences the connections that are open. New ones still work. */
  silenceAll(): void
  /** Silences the next connection that carries this text, once the text has passed. */
  silenceAfter(text: string): void
  /** While this is set, new connections are silent from the start. */
  silencesNew: boolean
  stop(): void
}

interface Link {
  readonly sockets: readonly Socket[]
  isSilent: boolean
}

export const atPort = (url: string, port: number): string =>
  Object.assign(new URL(url), { hostname: '127.0.0.1', port }).href

export async function startRelay(databaseUrl: string): Promise<Relay> {
  const { hostname, port } = new URL(databaseUrl)
  const links: Link[] = []
  let fatalText: string | null = null

  function pass(link: Link, from: Socket, to: Socket): void {
    from.setNoDelay().on('error', () => {})
    from.on('close', () => link.isSilent || to.destroy())
    from.on('data', (bytes) => {
      if (link.isSilent) return
      to.write(bytes)
      if (!fatalText || !bytes.includes(fatalText)) return
      link.isSilent = true
      fatalText = null
    })
  }

  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname)
    const link = { sockets: [near, far], isSilent: relay.silencesNew }
    links.push(link)
    pass(link, near, far)
    pass(link, far, near)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const relay: Relay = {
    // A TCP server's address is never a string.
    url: atPort(databaseUrl, (server.address() as AddressInfo).port),
    silencesNew: false,
    silenceAll() {
      for (const link of links) link.isSilent = true
    },
    silenceAfter(text) {
      fatalText = text
    },
    stop() {
      for (const socket of links.flatMap(({ sockets }) => sockets)) socket.destroy()
      server.close()
    },
  }
  return relay
}
