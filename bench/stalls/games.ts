/** The longest games and matches, and the most muddled moves. */
import { setTimeout as sleep } from 'node:timers/promises'
import { createTransport } from 'nodemailer'
import { withToken } from '../../src/mail/tokens.js'
import { RULESET_IDS } from '../../src/rules/catalogue.js'
import { bodyOf } from '../support/club.js'
import { quantile } from '../support/statistics.js'
import { awaitedIn, type Bench } from './measure.js'

const MUDDLE = 'sell 10 blue 2 red 1 hm, lot 2 tier 1 buy 3, '.repeat(5)

async function longestGame(bench: Bench): Promise<void> {
  const players = bench.players.slice(0, 6)
  const path = await bench.start(players, { game: 'breaking-black', options: { maxRounds: 99 } })
  const times: number[] = []
  await bench.measure('Breaking Black for six over 99 rounds', async () => {
    for (let game = await bodyOf(bench.host.get(path)); game.status === 'running'; ) {
      const { phase, round, market } = game.view
      const opening = market.corporations.length < players.length ? 'found 10' : 'pass'
      const move = phase === 'corporation' ? `tier 1 price ${1 + (round % 9)}` : opening
      const began = performance.now()
      game = await bodyOf(awaitedIn(game, players).post(`${path}/moves`, { turn: game.turn, move }))
      times.push(performance.now() - began)
      if (times.length === 600) await bench.page(path)
    }
  })
  const [early, late] = [times.slice(50, 100), times.slice(-50)].map((each) =>
    quantile(each, 0.5).toFixed(1),
  )
  console.log(
    `Of its ${times.length} moves, an early one takes ${early} ms, and a last one ${late} ms`,
  )
  const files = ['txt', 'json', 'md', 'bbcode', 'pdf', 'png'].map(
    (ending) => `${path}/protocol.${ending}`,
  )
  await bench.measurePages('That game', [
    path,
    `${path}?after=900`,
    `/api/v1${path}/feed`,
    ...files,
  ])
}

async function largestMatch(bench: Bench): Promise<void> {
  const players = bench.players.slice(0, 5)
  const path = await bench.start(players, { options: { format: '3x5' }, sets: 4, together: true })
  const set = `/sets/${Number.parseInt(path.slice('/games/'.length), 10)}`
  for (const { id } of (await bodyOf(bench.host.get(set))).games)
    await bench.playOut(players, `/games/${id}`)
  await bench.measurePages('A match of 20 games', [
    set,
    `${set}/protocol.bbcode`,
    `${set}/protocol.pdf`,
  ])
}

export async function longGames(bench: Bench): Promise<void> {
  await longestGame(bench)
  await largestMatch(bench)
}

export async function muddledMoves(bench: Bench): Promise<void> {
  const players = bench.players.slice(0, 2)
  const smtp = createTransport({ host: '127.0.0.1', port: bench.server.replyPort })
  await bench.db.account.updateMany({
    where: { id: { in: players.map(({ id }) => id) } },
    data: { notices: 'each' },
  })
  for (const game of RULESET_IDS) {
    const path = await bench.start(players, { game })
    const mover = awaitedIn(await bodyOf(bench.host.get(path)), players)
    await bench.idle()
    const where = { accountId: mover.id, game: path.slice('/games/'.length), purpose: 'game' }
    const { token } = await bench.db.replyToken.findFirstOrThrow({ where })
    await bench.measure(`A muddled move of ${game}, by letter and on the page`, async () => {
      await smtp.sendMail({
        from: mover.email,
        to: withToken('move@club.example', token),
        text: MUDDLE,
      })
      const page = `${bench.server.url}${path}?turn=1&typed=${encodeURIComponent(MUDDLE)}`
      await (await fetch(page, { headers: { cookie: `session=${mover.token}` } })).text()
      await sleep(500)
    })
  }
  await bench.db.account.updateMany({ data: { notices: 'none' } })
}
