import { Piscina } from 'piscina'
import { packagePath } from './package-root.js'
import { SECOND } from './time.js'

/**
 * One thread, started when it is needed and ended when it has been idle, to give its memory back.
 * The higher its `niceIncrement`, up to 19, the more it gives way to requests.
 */
export const createWorkerPool = (path: string, niceIncrement: number): Piscina =>
  new Piscina({
    // A worker runs only compiled code, even when its caller runs from source.
    filename: packagePath(`dist/${path}`),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 30 * SECOND,
    niceIncrement,
    // By default each thread sets aside 48 MB for new objects.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  })
