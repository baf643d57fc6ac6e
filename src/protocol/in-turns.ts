import { setImmediate } from 'node:timers/promises'

/** Like `map`, but lets other requests be served before each item. */
export async function mapInTurns<T, U>(items: readonly T[], work: (item: T) => U): Promise<U[]> {
  const results: U[] = []
  for (const item of items) {
    await setImmediate()
    results.push(work(item))
  }
  return results
}
