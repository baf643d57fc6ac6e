/** The built `gameblank` command, run with none of the test's own environment. */
import { spawnSync } from 'node:child_process'
import { environment, MAIN, run, startServerProcess } from '../../scripts/support/server-process.js'
import { scratchFolder } from './scratch.js'

/** A short command ends before V8's optimising of the embedded database can pay off. */
const SHORT_LIVED = ['--liftoff-only']

/** Runs a command to its end. It blocks this process meanwhile. */
export function gameblank(args, { env = {}, ...options } = {}) {
  return spawnSync(process.execPath, [...SHORT_LIVED, MAIN, ...args], {
    encoding: 'utf8',
    env: environment(env),
    cwd: scratchFolder(),
    ...options,
  })
}

/** A keeper's command with these settings. It does not block a server in this process. */
export async function keeper(settings, ...args) {
  const command = run(args, settings, scratchFolder(), { nodeFlags: SHORT_LIVED })
  const [status] = await command.exit
  return { status, output: command.output }
}

/** A server in a process of its own, which goes by the real clock. */
export const serveApart = (env, cwd = scratchFolder()) => startServerProcess(env, cwd)
