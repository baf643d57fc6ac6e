import { expect, test } from 'vitest'
import { findBot } from '../../../src/analysis/bots/catalogue.js'
import { MINUTE } from '../../../src/support/time.js'
import { outcome } from '../../support/club.js'
import { useMailClub } from '../../support/mail.js'

const club = useMailClub()
const BOTS = ['Bot 1', 'Bot 2', 'Bot 3']

async function afterBots(player, path) {
  await club.server.catchUp()
  return (await player.get(path)).body
}

async function start(player, game, opponents, terms = {}) {
  const answer = await player.post('/games', { game, opponents, ...terms })
  expect(answer.status, answer.body.detail).toBe(201)
  return `/games/${answer.body.id}`
}

async function moveSomehow(player, path, ruleset) {
  const { turn, view } = await afterBots(player, path)
  const move = findBot(ruleset).fallback(view)
  const answer = await player.post(`${path}/moves`, { turn, move })
  expect(answer.status, answer.body.detail).toBe(201)
}

const awaited = ({ seats, awaiting }) => awaiting.map((seat) => seats[seat - 1].name)

test('a letter seats three bots, who all answer a sealed turn and all agree to annul', async () => {
  const anna = await club.enrol({ language: 'ru' })
  await club.reply(anna, 'пригласить Бот 1, Бот 2, Бот 3 бизнес')
  const [{ id }] = (await anna.get('/me/games')).body.games
  const path = `/games/${id}`
  expect(awaited(await afterBots(anna, path))).toEqual([anna.name])
  await moveSomehow(anna, path, 'business')
  expect((await afterBots(anna, path)).turn).toBeGreaterThan(1)
  await anna.post(`${path}/cancel`)
  expect((await afterBots(anna, path)).status).toBe('cancelled')
})

test('bots that are left alone finish the game at once, with no search', async () => {
  const anna = await club.enrol()
  const path = await start(anna, 'broker', ['Bot 2', 'Bot 3'])
  await afterBots(anna, path)
  const levels = await levelsAskedDuring(async () => {
    await anna.post(`${path}/resign`)
    expect((await afterBots(anna, path)).result.reason).toBe('played-out')
  })
  expect(new Set(levels)).toEqual(new Set([1]))
})

/** Puts `choose` in the place of the pool's own for a while. It is given the pool's own too. */
async function withChoice(choose, work) {
  const { enginePool } = club.server.services
  const real = enginePool.choose.bind(enginePool)
  enginePool.choose = (task) => choose(task, real)
  try {
    await work()
  } finally {
    enginePool.choose = real
  }
}

async function levelsAskedDuring(work) {
  const levels = []
  await withChoice((task, real) => {
    levels.push(task.level)
    return real(task)
  }, work)
  return levels
}

test.each([
  ['fails', () => Promise.reject(new Error('The thread has died'))],
  ['gives an illegal move', async () => ({ bid: 7, lots: [] })],
])('a bot whose search %s still moves', async (_, choose) => {
  const anna = await club.enrol()
  await withChoice(choose, async () => {
    const path = await start(anna, 'business', ['Bot 3'])
    expect(awaited(await afterBots(anna, path))).toContain('Bot 3')
    await club.pass(MINUTE)
    expect(awaited(await afterBots(anna, path))).toEqual([anna.name])
  })
})

test('a bot that has agreed to annul plays on while another player has not', async () => {
  const [anna, boris] = await club.enrolMany(2)
  const path = await start(anna, 'business', [boris.name, 'Bot 1'])
  await boris.post(`${path}/accept`)
  await anna.post(`${path}/cancel`)
  await moveSomehow(anna, path, 'business')
  await moveSomehow(boris, path, 'business')
  const game = await afterBots(anna, path)
  expect([game.status, awaited(game).includes('Bot 1')]).toEqual(['running', false])
})

test.each([
  ['Bot 1', 'player-twice'],
  ['Bot 4', 'unknown-player'],
])('one who asks for %s as a fourth bot is told that there are three', async (name, code) => {
  const anna = await club.enrol()
  const answer = await anna.post('/games', { game: 'broker', opponents: [...BOTS, name] })
  expect(outcome(answer)).toEqual([400, code])
  expect(answer.body.detail).toContain('The club has 3 bots')
})
