import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { scratchFolder } from './places.js'

const MAIN = resolve('dist/cli/main.js')
const environment = (env) => ({ PATH: process.env.PATH, LANG: 'en_GB.UTF-8', ...env })

export const gameblank = (args, { env = {}, ...options } = {}) =>
  spawnSync(process.execPath, [MAIN, ...args], {
    encoding: 'utf8',
    env: environment(env),
    cwd: scratchFolder(),
    ...options,
  })

/** A server in a process of its own, once it has said where it is. */
export async function serveApart(env, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [MAIN, 'serve'], { env: environment({ PORT: '0', ...env }), cwd })
  const exit = once(child, 'exit')
  const server = { output: '', stop: (signal = 'SIGTERM') => child.kill(signal) && exit }
  await new Promise((ready, fail) => {
    const hear = (chunk) => {
      server.output += chunk
      if (server.output.includes('Moves:')) ready()
    }
    child.stdout.on('data', hear)
    child.stderr.on('data', hear)
    exit.then(() => fail(new Error(server.output)))
  })
  return Object.assign(server, { url: /http:\/\/127\.0\.0\.1:\d+/.exec(server.output)[0] })
}
