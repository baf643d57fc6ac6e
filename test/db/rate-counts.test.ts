import { expect, test } from 'vitest'
import { counterInMemory } from '../../src/db/rate-counts.js'
import { HOUR } from '../../src/support/time.js'

test('a count in memory is of one key, and ends with its window however often it is asked', async () => {
  const count = counterInMemory()
  const counts = [await count('a', HOUR), await count('a', HOUR), await count('b', HOUR)]
  expect(counts.map(({ current }) => current)).toEqual([1, 2, 1])
  expect(counts[1].ttl).toBeLessThanOrEqual(HOUR + 1)
  await count('short', 500)
  await expect.poll(async () => (await count('short', 500)).current).toBe(1)
})
