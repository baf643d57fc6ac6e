import { Piscina } from 'piscina'
import { packagePath } from './package-root.js'
import { MINUTE } from './rules/time-control.js'

/** One thread, started when it is needed, which the system runs only when requests leave it time. */
export const workerFor = (path: string): Piscina =>
  new Piscina({
    // A worker runs only compiled code, even when its caller runs from source.
    filename: packagePath(`dist/${path}`),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10 * MINUTE,
    niceIncrement: 19,
  })
