import { expect, test } from 'vitest'
import { Outbox } from '../../../src/db/outbox.js'
import { MOST_WAITING } from '../../../src/http/limits.js'
import { DAY, HOUR } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'

const club = useClub()

test('a letter that someone waits for goes before a backlog, and an announcement after it', async () => {
  const { id: accountId } = await club.db.account.findFirstOrThrow()
  await club.server.catchUp()
  // They are due only by this outbox's own clock.
  const later = club.time.getTime() + DAY
  const jobs = [
    ['announcement-made', { occasion: 'one', text: { ru: 'Да', en: 'Yes' }, after: 0 }],
    ['digest', {}],
    ['digest', {}],
    ['confirm-address', { email: 'new@mail.example' }],
  ].map(([kind, payload], at) => {
    const runAt = new Date(later + at)
    return { kind, payload, key: `${at}`, token: `${at}`, accountId, createdAt: runAt, runAt }
  })
  await club.db.job.createMany({ data: jobs })
  const order = []
  const handlers = jobs.map(({ kind }) => [kind, async () => order.push(kind) && 'done'])
  const context = { db: club.db, now: () => new Date(later + HOUR) }
  const outbox = new Outbox(context, Object.fromEntries(handlers), club.server.services.log)
  for (const _ of jobs) await outbox.runNext()
  expect(order).toEqual(['confirm-address', 'digest', 'digest', 'announcement-made'])
})

test("one player's flood of drawings is cut short, and another's does not wait for its end", async () => {
  const { path, players } = await club.game()
  const [greedy, other] = players
  const { renderer } = club.server.services
  const { svg } = renderer
  let release = () => {}
  const released = new Promise((resolve) => {
    release = resolve
  })
  renderer.svg = (picture) => released.then(() => svg(picture))

  const flood = Array.from({ length: MOST_WAITING.ofClient + 1 }, () =>
    greedy.get(`${path}/protocol.svg`),
  )
  const refused = await Promise.race(flood)
  expect([...outcome(refused), refused.headers.get('retry-after')]).toEqual([503, 'busy', '5'])
  expect((await other.get(`${path}/protocol.png`)).status).toBe(200)
  release()
  const drawn = (await Promise.all(flood)).filter(({ status }) => status === 200)
  expect(drawn).toHaveLength(MOST_WAITING.ofClient)
})
