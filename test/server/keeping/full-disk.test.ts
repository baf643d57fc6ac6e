import { expect, test } from 'vitest'
import { DAY } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'
import { keeper } from '../../support/command.js'
import { OPENING } from '../../support/games.js'

const club = useClub()

/** As on a real full disk, what needs new space fails, while the heartbeat still fits. */
const FILL = [
  ...['trigger', 'event_trigger'].map(
    (kind) => `CREATE FUNCTION full_${kind}() RETURNS ${kind} LANGUAGE plpgsql AS
      $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file'; END $$`,
  ),
  'CREATE TRIGGER disk BEFORE INSERT ON "GameEvent" FOR EACH ROW EXECUTE FUNCTION full_trigger()',
  `CREATE EVENT TRIGGER disk ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')
    EXECUTE FUNCTION full_event_trigger()`,
]

test('a full disk is an outage: it is named, and costs nobody their time', async () => {
  const { path, players } = await club.game({ clock: { perMove: 'P1D' }, casual: false })
  const move = () => players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  const health = async () => (await fetch(`${club.server.url}/health`)).status
  await club.server.catchUp()
  for (const sql of FILL) await club.db.$executeRawUnsafe(sql)

  expect([outcome(await move()), await health()]).toEqual([[503, 'unavailable'], 503])
  expect(JSON.stringify(club.log)).toMatch(/its disk is full.*SQLSTATE 53100/)
  await club.server.catchUp()
  club.time = new Date(club.time.getTime() + 2 * DAY)
  const { output } = await keeper(club.settings, 'doctor')
  expect(output).toContain('FIX   The database cannot be written to: its disk is full.')
  expect(await health()).toBe(503)

  await club.db.$executeRawUnsafe('DROP FUNCTION full_trigger, full_event_trigger CASCADE')
  await expect.poll(health).toBe(200)
  await club.server.catchUp()
  const { seats } = (await players[0].get(path)).body
  expect(new Date(seats[0].deadline) - club.time).toBe(DAY)
  expect((await move()).status).toBe(201)
})
