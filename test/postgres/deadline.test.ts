import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { MINUTE } from '../../src/support/time.js'
import { outcome } from '../support/club.js'
import { serveApart } from '../support/command.js'
import { OPENING } from '../support/games.js'
import { BY_SMTP, MailClub, replyAddressOf, replyTo, sendBySmtp, titleOf } from '../support/mail.js'
import { postgresUrl } from '../support/needs.js'

const GAMES = 24
/** The moves are spread from half a second before their deadlines to a while after. */
const offsetOf = (index) => -500 + (index * 2000) / GAMES
/** Long enough for both timekeepers to have looked at a game since its deadline. */
const TWO_TICKS = 2500

async function gamesWithFiveSecondsLeft(club, players) {
  const terms = { players, clock: { bank: 'PT5S', increment: 'PT0S' }, casual: false }
  const games = []
  while (games.length < GAMES) {
    const game = await club.game(terms)
    // The opponent must not run out of time once the move is in.
    await players[0].post(`${game.path}/time`, { add: 'P1D' })
    games.push({ ...game, notice: await club.lastLetterTo(players[0]) })
  }
  return games
}

/** Each of these two gives whether the mover was told that the move is in. */
async function moveByLetter({ server, notice, titlesTo, players: [mover] }) {
  const envelope = { from: mover.email, to: replyAddressOf(notice) }
  await sendBySmtp(server.replyPort, await replyTo(notice, OPENING), envelope)
  await expect.poll(() => titlesTo(mover)).toMatch(/move is in|already over/)
  return titlesTo(mover).includes('move is in')
}

async function moveByApi({ api, path }) {
  const answer = await api.post(`${path}/moves`, { turn: 1, move: OPENING })
  if (answer.status === 201) return true
  expect(outcome(answer)).toEqual([409, 'game-over'])
  return false
}

async function race(club, server, game, index) {
  const { path, notice, players } = game
  const api = new Client(server.url, players[0].token)
  const titlesTo = ({ email }) => {
    const letters = club.mail.to(email).filter(({ subject }) => subject === notice.subject)
    return letters.map(titleOf).join()
  }
  const deadline = new Date((await api.get(path)).body.seats[0].deadline)
  await setTimeout(deadline - Date.now() + offsetOf(index))
  const move = index % 4 > 1 ? moveByLetter : moveByApi
  const isTaken = await move({ ...game, server, api, titlesTo })
  await setTimeout(TWO_TICKS)

  const { status, moves, result } = (await api.get(path)).body
  const expected = isTaken ? ['running', 1, undefined] : ['finished', 0, 'timeout']
  expect([status, moves.length, result?.reason]).toEqual(expected)
  const newsForOpponent = () => titlesTo(players[1]).match(/Your move|You have won/g)
  await expect.poll(newsForOpponent).toEqual([isTaken ? 'Your move' : 'You have won'])
}

test.skipIf(!postgresUrl)(
  'a move that races its deadline across two processes is played or timed out, never both',
  async () => {
    const club = new MailClub()
    // The real processes will take this minute for an outage, and give it back.
    club.time = new Date(Date.now() - MINUTE)
    await club.open({ ...BY_SMTP, MAIL_HOLD_MINUTES: '0' }, true)
    onTestFinished(() => club.close())
    const games = await gamesWithFiveSecondsLeft(club, await club.enrolMany(2))
    await club.server.stop()

    const settings = { ...club.settings, PORT: '0', SMTP_LISTEN: '0' }
    const servers = await Promise.all([serveApart(settings), serveApart(settings)])
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())))
    await Promise.all(games.map((game, index) => race(club, servers[index % 2], game, index)))
  },
)
