/** The built `gameblank` command, in processes of its own. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { packagePath } from '../../src/support/package-root.js'

export const MAIN = packagePath('dist/cli/main.js')

export type Variables = Readonly<Record<string, string>>

/** None of the caller's own settings gets through. */
export const environment = (variables: Variables): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  LANG: 'en_GB.UTF-8',
  ...variables,
})

export interface Running {
  readonly pid: number
  /** Both of its streams. */
  output: string
  readonly exit: Promise<unknown[]>
  /** Gives its exit code and signal. */
  stop(signal?: NodeJS.Signals): Promise<unknown[]>
}

interface RunOptions {
  readonly nodeFlags?: readonly string[]
  onOutput?(): void
}

export function run(
  args: readonly string[],
  variables: Variables,
  cwd: string,
  { nodeFlags = [], onOutput }: RunOptions = {},
): Running {
  const env = environment(variables)
  const child = spawn(process.execPath, [...nodeFlags, MAIN, ...args], { env, cwd })
  const kill = (): boolean => child.kill('SIGKILL')
  process.once('exit', kill)
  const exit = once(child, 'close').finally(() => process.off('exit', kill))
  const running: Running = {
    pid: child.pid ?? 0,
    output: '',
    exit,
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return exit
    },
  }
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      running.output += text
      onOutput?.()
    })
  }
  return running
}

export interface ServerProcess extends Running {
  readonly url: string
  readonly replyPort: number
}

/** Resolves once it has said where it is. */
export async function startServerProcess(
  variables: Variables,
  cwd: string,
): Promise<ServerProcess> {
  let onOutput: (() => void) | undefined
  const server = run(['serve'], { PORT: '0', ...variables }, cwd, { onOutput: () => onOutput?.() })
  await new Promise<void>((ready, fail) => {
    onOutput = () => server.output.includes('Moves:') && ready()
    server.exit.then(() => fail(new Error(server.output)))
  })
  onOutput = undefined
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(server.output)?.[0] ?? ''
  const replyPort = Number(/SMTP on [\d.]+:(\d+)/.exec(server.output)?.[1])
  return Object.assign(server, { url, replyPort })
}
