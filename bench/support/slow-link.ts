/** A link on loopback that delays every byte, both ways. Chromium's own throttling spares streams. */
import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

function forward(from: Socket, to: Socket, delay: number, opensAt: number): void {
  let queue: Promise<unknown> = Promise.resolve()
  const later = (act: () => unknown): void => {
    const dueAt = Math.max(opensAt, performance.now()) + delay
    queue = queue.then(() => sleep(Math.max(0, dueAt - performance.now()))).then(act)
  }
  from.setNoDelay().on('error', () => {})
  from.on('data', (bytes) => later(() => to.write(bytes)))
  from.on('close', () => later(() => to.end()))
}

/** Gives the address at which the server is `roundTrip` milliseconds away. */
export async function startSlowLink(serverUrl: string, roundTrip: number): Promise<string> {
  const { hostname, port } = new URL(serverUrl)
  const link = createServer((near) => {
    const far = connect(Number(port), hostname)
    // A new connection costs a round trip before its first byte.
    const opensAt = performance.now() + roundTrip
    forward(near, far, roundTrip / 2, opensAt)
    forward(far, near, roundTrip / 2, opensAt)
  })
  await once(link.listen(0, '127.0.0.1').unref(), 'listening')
  // A TCP server's address is never a string.
  return `http://127.0.0.1:${(link.address() as AddressInfo).port}`
}
