import { spawnSync } from 'node:child_process'
import { environment, MAIN, run, startServerProcess } from '../../scripts/support/server-process.js'
import { scratchFolder } from './scratch.js'

export const gameblank = (args, { env = {}, ...options } = {}) =>
  spawnSync(process.execPath, [MAIN, ...args], {
    encoding: 'utf8',
    env: environment(env),
    cwd: scratchFolder(),
    ...options,
  })

/** A keeper's command with these settings. It does not block a server in this process. */
export async function keeper(settings, ...args) {
  const command = run(args, settings, scratchFolder())
  const [status] = await command.exit
  return { status, output: command.output }
}

export const serveApart = (env, cwd = scratchFolder()) => startServerProcess(env, cwd)
