/**
 * The embedded database belongs to one process, so while the server runs it does the keeper's tasks
 * itself. They come through a socket in a folder that only its owner can open: a line of JSON in,
 * and lines of JSON out.
 */
import { once } from 'node:events'
import { chmodSync, mkdirSync, rmSync } from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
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
/** These names cannot change: a new command may talk to a server that is not yet restarted. */
const messageSchema = z.tuple([z.enum(['say', 'progress', 'failed', 'done']), z.string()])

/** A socket's path may take about 100 bytes, and a longer one is silently cut short. */
function socketIn(dataDir: string): string | undefined {
  const path = join(dataDir, 'control', 'socket')
  return [path, relative('.', path)].find((each) => Buffer.byteLength(each) <= 100)
}

export type RunTask = (request: Request, output: Output) => Promise<void>

async function answerRequest(socket: Socket, run: RunTask, log: Log): Promise<void> {
  const send = (...message: z.infer<typeof messageSchema>): void => {
    socket.write(`${JSON.stringify(message)}\n`)
  }
  const output: Output = {
    print: (text) => send('say', text),
    progress: (text) => send('progress', text),
  }
  // The command may hang up at any moment, which must not end the server.
  socket.on('error', () => {})
  try {
    const [line] = await once(createInterface(socket), 'line')
    await run(requestSchema.parse(JSON.parse(line)), output)
    send('done', '')
  } catch (err) {
    if (err instanceof SetupError) {
      send('failed', err.message)
    } else {
      log.error({ err }, "A keeper's task failed")
      send('failed', "It failed; the server's log has the cause.")
    }
  }
  socket.end()
}

/**
 * Gives a function that stops listening. The caller holds the folder's lock, so any socket that is
 * found there was left by a dead process.
 */
export async function takeTasks(dataDir: string, run: RunTask, log: Log): Promise<() => void> {
  const server = createServer((socket) => answerRequest(socket, run, log))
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

/** Has the running server do a task. False if no server is there. */
export async function handOver(
  dataDir: string,
  request: Request,
  output: Output,
): Promise<boolean> {
  const path = socketIn(dataDir)
  if (!path) return false
  const socket = connect(path)
  const isConnected = await once(socket, 'connect').catch(() => false)
  if (!isConnected) return false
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
