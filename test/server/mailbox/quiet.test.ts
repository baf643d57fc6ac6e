import { describe, expect, test } from 'vitest'
import { greedyMove } from '../../../scripts/support/greedy-player.js'
import { PRESENCE } from '../../../src/support/live.js'
import { DAY, MINUTE, SECOND } from '../../../src/support/time.js'
import { OPENING } from '../../support/games.js'
import { plain, replyAddressOf, replyTo, titleOf, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub({ MAIL_HOLD_MINUTES: '0' })
const windows = new Map()

/** Does what the page's script does for an active reader. */
async function look(player, { path }) {
  if (!windows.has(player)) windows.set(player, new SiteClient(club, player))
  expect((await windows.get(player).post(`${path}/presence`)).status).toBe(204)
}

/** Gives a function that tells the titles of the player's letters since this call. */
async function watchMail(player) {
  const before = (await club.lettersTo(player)).length
  return async () => (await club.lettersTo(player)).slice(before).map(titleOf)
}

async function stayFor(length, player, game) {
  for (let left = length; left > 0; left -= 30 * SECOND) {
    await look(player, game)
    await club.pass(Math.min(left, 30 * SECOND))
  }
}

/** Anna has moved while Boris is on the page. */
async function gameAwaitingBoris(terms = {}) {
  const game = await club.game(terms)
  const [anna, boris] = game.players
  const mail = await watchMail(boris)
  await look(boris, game)
  await anna.post(`${game.path}/moves`, { turn: 1, move: OPENING })
  const deadline = async () => (await boris.get(game.path)).body.seats[1].deadline
  return { game, anna, boris, mail, deadline }
}

const YOUR_MOVE = expect.stringContaining('Your move')

describe('a notice to one who is on the page', () => {
  test('is dropped by their move, so a pair who talk as they play get only the invitation and the result', async () => {
    const players = await club.enrolMany(2)
    const mails = await Promise.all(players.map(watchMail))
    const game = { ...(await club.invite(players, { options: { format: '3x5' } })), players }
    const bothLook = () => Promise.all(players.map((player) => look(player, game)))
    await bothLook()
    await players[1].post(`${game.path}/accept`)
    for (const player of players) await player.post(`${game.path}/talk`, { text: 'Good luck' })
    do {
      await club.pass(10 * SECOND)
      await bothLook()
    } while ((await club.play(game, 1)).status === 'running')
    await club.pass(PRESENCE.lasts)

    const titles = await Promise.all(mails.map((mail) => mail()))
    const result = expect.stringMatching(/is over|You have won|draw/)
    expect(titles).toEqual([[result], [expect.stringContaining('nvit'), result]])
  })

  test('is dropped if its position is taken back', async () => {
    const { game, anna, boris, mail } = await gameAwaitingBoris()
    await club.server.catchUp()
    for (const player of [anna, boris]) await player.post(`${game.path}/takeback`)
    await anna.post(`${game.path}/moves`, { turn: 3, move: OPENING })
    await club.pass(PRESENCE.lasts)
    expect(await mail()).toEqual([YOUR_MOVE])
  })

  test('goes once they have closed the tab, and their deadline stays as it was', async () => {
    const { mail, deadline } = await gameAwaitingBoris()
    const before = await deadline()
    await club.pass(PRESENCE.lasts - SECOND)
    expect(await mail()).toEqual([])
    await club.pass(SECOND)
    expect([await mail(), await deadline()]).toEqual([[YOUR_MOVE], before])
  })

  test.each([
    ['five minutes', 'P1D', 5 * MINUTE],
    ['a tenth of a short clock', 'PT10M', MINUTE],
  ])('goes after %s if they stay and do not move', async (_, perMove, wait) => {
    const { game, boris, mail, deadline } = await gameAwaitingBoris({ clock: { perMove } })
    const before = await deadline()
    await stayFor(wait - SECOND, boris, game)
    expect(await mail()).toEqual([])
    await stayFor(SECOND, boris, game)
    expect([await mail(), await deadline()]).toEqual([[YOUR_MOVE], before])
  })

  test('does not wait if it is a reminder, or of a game of another set', async () => {
    const { anna, boris, mail } = await gameAwaitingBoris({ clock: { perMove: 'PT1M' } })
    await club.pass(6 * SECOND)
    await club.pass(24 * SECOND)
    expect(await mail()).toEqual([YOUR_MOVE, expect.stringContaining('half')])
    const other = await club.game({ players: [boris, anna] })
    expect((await mail()).at(-1)).toContain(`Your move: ${other.id}`)
  })
})

describe('notices for several games of a match', () => {
  /** Anna is awaited in three of its six games. */
  async function startMatch() {
    const players = await club.enrolMany(2)
    const [anna] = players
    const mail = await watchMail(anna)
    await club.game({ players, hands: null, games: 'match', together: true })
    const awaiting = async () => {
      const { games } = (await anna.get('/me/games')).body
      return games.flatMap(({ id, awaitsYou }) => (awaitsYou ? id : [])).sort()
    }
    const ids = await awaiting()
    const games = await Promise.all(ids.map(async (id) => (await anna.get(`/games/${id}`)).body))
    const moves = games.map(({ view }) => greedyMove(view))
    const letter = await club.lastLetterTo(anna)
    const write = async (words) =>
      club.send(anna, await replyTo(letter, words), { to: replyAddressOf(letter) })
    return { anna, mail, ids, moves, letter, awaiting, write }
  }

  test('go as one letter, and so do their reminders', async () => {
    const { mail, ids } = await startMatch()
    await club.pass(3.5 * DAY)
    await club.pass(2 * SECOND)
    expect(await mail()).toEqual([
      `Your move in games ${ids.join(', ')}`,
      expect.stringContaining(`Games ${ids.join(', ')}: half`),
    ])
  })

  test('can each be answered, by a line with its id or by its button', async () => {
    const { anna, ids, moves, letter, awaiting, write } = await startMatch()
    const answers = await write(`Hello!\n${ids[1]}: ${moves[1]}\n\nGame ${ids[0]}\n${moves[0]}`)
    expect(answers.map(({ subject }) => subject)).toEqual([
      expect.stringContaining(ids[1]),
      expect.stringContaining(ids[0]),
    ])
    expect(await awaiting()).toEqual([ids[2]])

    const to = [...letter.text.matchAll(/mailto:([^?]+)/g)][2][1]
    await club.send(anna, await replyTo(letter, moves[2], { to }), { to })
    expect(await awaiting()).toEqual([])
  })

  test('play nothing where the game of a move is in doubt', async () => {
    const { ids, moves, awaiting, write } = await startMatch()
    const unclear = [
      moves[0],
      `${moves[0]}\n${ids[0]}\n${moves[1]}\n${ids[1]}`,
      `${ids[0]}:\n${ids[0].replace(/[A-Z]/, 'z')}: ${moves[0]}`,
    ]
    for (const words of unclear) {
      const [answer] = await write(words)
      expect(plain(answer), words).toContain('not clear which game')
    }
    await write(`${ids[0]} and ${ids[1]}\n${moves[0]}`)
    expect(await awaiting()).toEqual(ids)
  })

  test('are none of them lost when the letter fails at first', async () => {
    const players = await club.enrolMany(2)
    const { path } = await club.invite(players, { games: 'match', together: true })
    const mail = await watchMail(players[0])
    await club.mail.stop()
    await players[1].post(`${path}/accept`)
    await club.server.catchUp()
    await club.mail.start()
    await club.pass(MINUTE)
    expect(await mail()).toEqual([expect.stringMatching(/^Your move in games \S+, \S+, \S+$/)])
  })
})
