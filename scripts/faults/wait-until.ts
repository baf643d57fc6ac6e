import { setTimeout as sleep } from 'node:timers/promises'
import { MINUTE } from '../../src/support/time.js'

/** Longer than any fault and the recovery from it. */
const PATIENCE = 4 * MINUTE

/** False if it never came true. */
export async function waitUntil(isTrue: () => boolean | Promise<boolean>): Promise<boolean> {
  const end = performance.now() + PATIENCE
  while (!(await isTrue()) && performance.now() < end) await sleep(50)
  return isTrue()
}
