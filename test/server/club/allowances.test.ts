import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DAILY_LIMITS } from '../../../src/accounts/allowances.js'
import { DAY } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'

const club = useClub()
const SAMPLE = readFileSync('templates/sample-game.txt', 'utf8')

async function playerWithOneLeft(kind) {
  const player = await club.enrol()
  const { id: accountId } = await club.db.account.findFirst({ where: { name: player.name } })
  await club.db.spending.createMany({
    data: Array(DAILY_LIMITS[kind] - 1).fill({ accountId, kind, at: club.time }),
  })
  return player
}
const upload = (player) => player.post('/imports', { text: SAMPLE })

test('deleting an import gives nothing back, and the next day does', async () => {
  const player = await playerWithOneLeft('import')
  const { id } = (await upload(player)).body
  expect((await player.send('DELETE', `/imports/${id}`)).status).toBe(200)
  expect(outcome(await upload(player))).toEqual([429, 'too-many-imports'])
  await club.pass(DAY)
  expect((await upload(player)).status).toBe(201)
})

test('nor does deleting a comment', async () => {
  const player = await playerWithOneLeft('comment')
  const path = `/games/${(await upload(player)).body.id}/comments`
  const comment = () => player.post(path, { turn: 1, text: 'Bold.' })
  expect((await player.send('DELETE', `${path}/${(await comment()).body.id}`)).status).toBe(200)
  expect(outcome(await comment())).toEqual([429, 'too-many-comments'])
})

test('nor deleting an analysed game', async () => {
  const player = await playerWithOneLeft('analysis')
  const { id } = (await upload(player)).body
  expect((await player.post(`/games/${id}/analysis`)).status).toBe(202)
  expect((await player.send('DELETE', `/imports/${id}`)).status).toBe(200)
  const path = `/games/${(await upload(player)).body.id}`
  expect(outcome(await player.post(`${path}/analysis`))).toEqual([429, 'too-many-analyses'])
  expect((await player.get(`${path}/analysis`)).body.status).toBe('none')
})
