/** Lets the server stop without waiting for its clients to hang up. */
import type { Socket } from 'node:net'
import type { FastifyInstance } from 'fastify'

export function closeConnectionsOnStop(app: FastifyInstance): void {
  const sockets = new Set<Socket>()
  let isStopping = false

  app.server.on('connection', (socket: Socket) => {
    if (isStopping) socket.destroy()
    sockets.add(socket)
    socket.once('close', () => sockets.delete(socket))
  })
  // Clients open spare connections, and Node does not count one that was never used as idle.
  app.addHook('preClose', async () => {
    isStopping = true
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy()
  })
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (isStopping) reply.header('connection', 'close')
    done()
  })
}
