import { expect, test } from 'vitest'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { outcome } from '../../support/club.js'
import { BY_SMTP, plain, titleOf, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub(BY_SMTP)
const SLOW = { timeout: 60_000 }

/** Doubling blue and halving red turns the game round, and no other play comes near. */
const MISSED = `Game: aktsioner
Seat 1: a
Seat 2: b
Position: 9.1
Prices: 120b 160r 150y 150g
Shares 1: 50b
Shares 2: 90r
Hand 1: x2b -30g
Hand 2: +40r x2y
9.1 - / -30g +60r / -
`

test('an analysed public game gives a puzzle, and an answer gets its verdict and reason', async () => {
  const anna = await club.enrol()
  const { id: game } = (await anna.post('/imports', { text: MISSED })).body
  await anna.post(`/games/${game}/analysis`)
  await expect.poll(() => club.db.puzzle.count(), SLOW).toBe(1)
  const { puzzle } = (await anna.get('/puzzles/next')).body
  expect([puzzle.isEnginesOwn, readProtocol(puzzle.text).game.setup.deal.hands]).toEqual([
    false,
    [['x2b', '-30g'], null],
  ])
  const answer = (move) => anna.post(`/puzzles/${puzzle.id}/answer`, { move })
  expect(outcome(await answer('- / x2y :2b / -'))).toEqual([422, 'card-not-in-hand'])
  const wrong = (await answer('- / -30g +60r / -')).body
  expect(wrong).toMatchObject({
    isSolved: false,
    best: { en: expect.stringContaining('x2b') },
    reason: { ru: expect.stringMatching(/\d/) },
  })
  expect((await answer(wrong.best.ru)).body).toMatchObject({
    isSolved: true,
    detail: expect.stringMatching(/^Right/),
  })
  const page = await new SiteClient(club, anna).get(`/puzzles/${puzzle.id}?done=move`)
  expect(page.text).toMatch(/Right: .*Next puzzle.*0 of 1/)
})

test("a puzzle comes by letter, and so does the verdict, while the game's own turn stays open", async () => {
  const { path, players } = await club.game()
  const [anna] = players
  const task = await club.reply(anna, 'Задача')
  expect([titleOf(task), plain(task)]).toEqual([
    'Puzzle 1',
    expect.stringContaining('Find the best move for player 1'),
  ])
  expect(titleOf(await club.reply(anna, '- / +60b -30r / -'))).toContain('not taken')
  expect(plain(await club.reply(anna, '- / -30g +60r / -'))).toMatch(/No: .*The best move is/)
  expect((await anna.get(path)).body.moves).toEqual([])
})

test('with none left, the engine makes some from its own games, and says so', {
  timeout: 240_000,
}, async () => {
  await club.db.puzzle.deleteMany()
  const site = new SiteClient(club)
  const waiting = await site.get('/puzzles')
  expect([waiting.text, waiting.headers.get('refresh')]).toEqual([
    expect.stringContaining('playing against itself'),
    '4',
  ])
  await expect.poll(() => club.db.puzzle.count(), { timeout: 220_000 }).toBeGreaterThan(0)
  const { location } = await site.get('/puzzles')
  expect((await site.get(location)).text).toContain('the engine played against itself')
})
