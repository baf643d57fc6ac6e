// Loaded into a server that is being measured. On SIGUSR2 it prints the longest that its main thread
// was held since the last time, in milliseconds.
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  const delay = monitorEventLoopDelay({ resolution: 2 })
  delay.enable()
  process.on('SIGUSR2', () => {
    console.log(`held ${Math.round(delay.max / 1e6)}`)
    delay.reset()
  })
}
