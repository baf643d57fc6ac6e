/** Notices a reverse proxy that TRUST_PROXY does not name. */
import { BlockList, isIPv6 } from 'node:net'
import type { FastifyInstance } from 'fastify'
import type { Services } from '../club/services.js'
import { forgetProxies, noteProxy } from '../db/seen-proxy.js'
import { wordsIn } from '../support/words.js'

const PROXY_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded']

/** Anyone can send those headers, and the keeper must not be told to trust a stranger. */
const NEARBY = new BlockList()
NEARBY.addSubnet('127.0.0.0', 8)
NEARBY.addSubnet('10.0.0.0', 8)
NEARBY.addSubnet('172.16.0.0', 12)
NEARBY.addSubnet('192.168.0.0', 16)
NEARBY.addAddress('::1', 'ipv6')
NEARBY.addSubnet('fc00::', 7, 'ipv6')

export async function warnOfProxy(app: FastifyInstance, { db, log }: Services): Promise<void> {
  await forgetProxies(db)
  let hasWarned = false
  app.addHook('onRequest', async ({ headers, socket }) => {
    if (hasWarned || !PROXY_HEADERS.some((name) => name in headers)) return
    const address = socket.remoteAddress?.replace(/^::ffff:/, '') ?? ''
    if (!NEARBY.check(address, isIPv6(address) ? 'ipv6' : 'ipv4')) return
    hasWarned = true
    log.warn(wordsIn('en').say('doctor.settings.seen-proxy', { address }))
    // The request need not fail with the note.
    await noteProxy(db, address).catch(() => {})
  })
}
