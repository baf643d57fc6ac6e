/**
 * The embedded database belongs to one process, so while the server runs it does the keeper's tasks itself.
 * They come through a socket in a folder that only its owner can open: a line of JSON in, and lines of JSON out.
 */
import { once } from 'node:events'
import { chmodSync, mkdirSync, rmSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { dirname, join, relative } from 'node:path'
import { createInterface } from 'node:readline'
import { z } from 'zod'
import { SetupError } from '../support/failure.js'
import type { Log } from '../support/log.js'

export interface Output {
  print(line: string): void
  progress(text: string): void
}

const requestSchema = z.object({ task: z.string(), args: z.array(z.string()) })
export type Request = z.infer<typeof requestSchema>
/** These names cannot change, since a new command may talk to a server that is not yet restarted. */
const messageSchema = z.tuple([z.enum(['say', 'progress', 'failed', 'done']), z.string()])

/** A socket's path may take about 100 bytes, and a longer one is cut short without a word. */
function socketIn(dataDir: string): string | undefined {
  const path = join(dataDir, 'control', 'socket')
  return [path, relative('.', path)].find((each) => Buffer.byteLength(each) <= 100)
}

/** Gives how to stop listening. The caller holds the folder's lock, so a socket found there is a dead one. */
export async function takeTasks(
  dataDir: string,
  run: (request: Request, output: Output) => Promise<void>,
  log: Log,
): Promise<() => void> {
  const server = createServer(async (socket) => {
    const send = (...message: z.infer<typeof messageSchema>): void =>
      void socket.write(`${JSON.stringify(message)}\n`)
    socket.on('error', () => {})
    try {
      const [line] = await once(createInterface(socket), 'line')
      await run(requestSchema.parse(JSON.parse(line)), {
        print: (text) => send('say', text),
        progress: (text) => send('progress', text),
      })
      send('done', '')
    } catch (err) {
      if (!(err instanceof SetupError)) log.error({ err }, "A keeper's task failed")
      send(
        'failed',
        err instanceof SetupError ? err.message : "It failed; the server's log has the cause.",
      )
    }
    socket.end()
  })
  try {
    const path = socketIn(dataDir)
    if (!path) throw new Error('The path of DATA_DIR is too long for a socket')
    mkdirSync(dirname(path), { recursive: true })
    chmodSync(dirname(path), 0o700)
    rmSync(path, { force: true })
    await once(server.listen(path), 'listening')
    chmodSync(path, 0o600)
  } catch (err) {
    log.warn({ err }, "The keeper's commands will work only while the server is stopped")
  }
  return () => void server.close()
}

/** False if no server is there. */
export async function handOver(
  dataDir: string,
  request: Request,
  output: Output,
): Promise<boolean> {
  const path = socketIn(dataDir)
  const socket = path && connect(path)
  if (!socket || !(await once(socket, 'connect').catch(() => false))) return false
  socket.write(`${JSON.stringify(request)}\n`)
  for await (const line of createInterface(socket)) {
    const [kind, text] = messageSchema.parse(JSON.parse(line))
    if (kind === 'done') return true
    if (kind === 'failed') throw new SetupError(text)
    if (kind === 'say') output.print(text)
    else output.progress(text)
  }
  throw new SetupError('The server stopped before it had finished.')
}
