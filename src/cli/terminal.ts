import type { Output } from '../server/control-socket.js'
import { SECOND } from '../support/time.js'

/** In a pipe or a log, a line this often. */
const QUIET_FOR = 5 * SECOND

let shownAt = performance.now()

/** One line on a terminal, written over itself. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`)
  else if (text && performance.now() - shownAt > QUIET_FOR) {
    shownAt = performance.now()
    console.error(text)
  }
}

export const TERMINAL: Output = {
  print(line) {
    showProgress('')
    console.log(line)
  },
  progress: showProgress,
}
