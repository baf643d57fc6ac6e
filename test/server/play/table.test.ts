import { describe, expect, test } from 'vitest'
import { outcome, useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { plain, titleOf } from '../../support/mail.js'

const club = useClub()

async function afterOpening() {
  const game = await club.game()
  const [anna, boris] = game.players
  await anna.post(`${game.path}/moves`, { turn: 1, move: OPENING })
  const leave = (player, ...lines) =>
    player.send('PUT', `${game.path}/conditions`, {
      lines: lines.map(([card, play]) => ({ if: card, play })),
    })
  const answer = async () =>
    (await boris.post(`${game.path}/moves`, { turn: 2, move: ANSWER })).body
  return { ...game, anna, boris, leave, answer }
}

describe('conditional moves', () => {
  test('are secret, and the first that fits is played with its stars worked out', async () => {
    const { path, anna, boris, leave, answer } = await afterOpening()
    const before = (await boris.get(path)).body
    const lines = [
      ['+60g -30y', '- / +30y b / -'],
      ['+60з с', '*r / +60r y / *y'],
      ['any', '- / +30y b / -'],
    ]
    expect((await leave(anna, ...lines)).body.conditions).toHaveLength(3)
    expect((await boris.get(path)).body).toEqual(before)
    expect(await answer()).toMatchObject({
      turn: 4,
      awaiting: [2],
      moves: [{}, {}, { text: '5r / +60r -30y / 5r 1y' }],
    })
    expect([
      (await anna.get(path)).body.conditions,
      titleOf(await club.lastLetterTo(anna)),
    ]).toEqual([[], expect.stringContaining('conditional move was played')])
    expect(plain(await club.lastLetterTo(boris))).toContain('round 2: 5r')
  })

  test.each([
    [['+60g', '9r / +60r y / -'], /“9r \/ \+60r y \/ -”, is not legal now.*350 short/],
    [['x2r', '- / +60r y / -'], /None of your conditions/],
  ])('%j is dropped, and the ordinary notice says why', async (line, why) => {
    const { path, anna, leave, answer } = await afterOpening()
    await leave(anna, line)
    expect((await answer()).awaiting).toEqual([1])
    expect(plain(await club.lastLetterTo(anna))).toMatch(why)
    expect([
      titleOf(await club.lastLetterTo(anna)),
      (await anna.get(path)).body.conditions,
    ]).toEqual([expect.stringContaining('Your move'), []])
  })

  test("are checked at once, as far as they can be without the opponent's hand", async () => {
    const { anna, boris, leave } = await afterOpening()
    expect(outcome(await leave(boris, ['any', ANSWER]))).toEqual([409, 'your-turn'])
    expect(outcome(await leave(anna, ['any', '- / -40y b / -']))).toEqual([422, 'card-not-in-hand'])
    expect(outcome(await leave(anna, ['+60g g', '- / +30y b / -']))).toEqual([422, 'bad-choice'])
    expect(outcome(await leave(anna, [ANSWER, '- / +30y b / -']))).toEqual([422, 'bad-notation'])
    expect(outcome(await leave(anna, ...Array(21).fill(['any', '- / +30y b / -'])))).toEqual([
      400,
      'too-many-conditions',
    ])
    expect((await leave(anna, ['+40y', '- / +30y b / -'])).status).toBe(200)
  })
})

describe('an offer', () => {
  test('needs all who are still in, and can be repeated', async () => {
    const { path, players } = await club.game({
      players: [await club.enrol(), await club.enrol(), await club.enrol()],
    })
    for (const player of [players[0], players[0], players[1]])
      expect((await player.post(`${path}/draw`)).body.status).toBe('running')
    expect(
      (await club.lettersTo(players[2])).filter((letter) => titleOf(letter).includes('draw')),
    ).toHaveLength(1)
    expect((await players[2].get(path)).body.seats[0].offer).toBe('draw')
    expect((await club.guest.get(path)).body.seats[0].offer).toBeNull()
    for (const _ of ['first', 'again'])
      expect((await players[2].post(`${path}/draw`)).body.result).toMatchObject({
        winners: [1, 2, 3],
      })
  })

  test('ends when it is withdrawn or an opponent moves on, and a draw is no answer to cancelling', async () => {
    const { path, anna, boris, answer } = await afterOpening()
    const offers = ({ seats }) => seats.map(({ offer }) => offer)
    await anna.post(`${path}/cancel`)
    expect(offers((await boris.post(`${path}/draw`)).body)).toEqual(['cancel', 'draw'])
    expect(offers((await boris.send('DELETE', `${path}/draw`)).body)).toEqual(['cancel', null])
    expect(offers(await answer())).toEqual([null, null])
  })
})

test('table talk is for the players alone, stays text, and is limited', async () => {
  const { path, anna, boris } = await afterOpening()
  const say = (text) => anna.post(`${path}/talk`, { text })
  expect((await say('<b>Ну</b> {и}\nход!')).status).toBe(201)
  expect((await boris.get(`${path}/talk`)).body.remarks).toMatchObject([
    { name: anna.name, text: '<b>Ну</b> {и} ход!' },
  ])
  expect((await club.lastLetterTo(boris)).html).toContain('&lt;b&gt;Ну&lt;/b&gt; {и}')
  expect(outcome(await (await club.enrol()).get(`${path}/talk`))).toEqual([403, 'not-a-player'])
  expect(outcome(await say('x'.repeat(501)))).toEqual([400, 'bad-remark'])
  for (let count = 1; count < 30; count++) await say('more')
  expect(outcome(await say('more'))).toEqual([429, 'too-many-remarks'])
})
