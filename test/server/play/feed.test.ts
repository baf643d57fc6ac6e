import { describe, expect, test } from 'vitest'
import { greedyMove } from '../../../scripts/support/greedy-player.js'
import { transaction } from '../../../src/db/transaction.js'
import { verifyGames } from '../../../src/play/store/verify.js'
import { submitMove } from '../../../src/play/turns/moves.js'
import { offer } from '../../../src/play/turns/offers.js'
import { rulesetOf } from '../../../src/rules/catalogue.js'
import { DAY, HOUR } from '../../../src/support/time.js'
import { outcome } from '../../support/club.js'
import { runningGames, startEvent } from '../../support/events.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { plain, titleOf, useMailClub } from '../../support/mail.js'
import { pdfText } from '../../support/pdf.js'
import { randomHistory } from '../../support/random/play.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const QUIET = '- / +40r y / -'

const feedOf = async (reader, path) => (await reader.get(`${path}/feed`)).body.feed
const kindsOf = async (reader, path) => (await feedOf(reader, path)).map(({ kind }) => kind)
const lastText = async (player) => plain(await club.lastLetterTo(player))
const pageOf = (player, path) => new SiteClient(club, player).get(path)

async function recentOn(player, path) {
  const { html } = await pageOf(player, path)
  return /<div id="recent".*?<\/div>/s.exec(html)[0].replaceAll('\u00a0', ' ')
}

async function afterOpening(terms = {}) {
  const game = await club.game(terms)
  const [anna, boris, vera] = game.players
  const move = (player, turn, text) => player.post(`${game.path}/moves`, { turn, move: text })
  const leave = (player, card, play) =>
    player.send('PUT', `${game.path}/conditions`, { lines: [{ if: card, play }] })
  await move(anna, 1, OPENING)
  return { ...game, anna, boris, vera, move, leave }
}

async function againstBot() {
  const anna = await club.enrol()
  const { body } = await anna.post('/games', { game: 'aktsioner', opponents: ['Bot 1'] })
  await club.server.catchUp()
  return { anna, path: `/games/${body.id}` }
}

describe('the feed', () => {
  test('tells the page, the API and the letters what became of each offer', async () => {
    const { path, anna, boris, move } = await afterOpening()
    await anna.post(`${path}/draw`)
    await club.server.catchUp()
    await boris.send('DELETE', `${path}/draw`)
    const declined = `${boris.name} does not agree to a draw.`
    expect(await recentOn(anna, path)).toContain(declined)
    expect(await lastText(anna)).toContain(declined)

    await anna.post(`${path}/draw`)
    const titles = (await club.lettersTo(boris)).map(titleOf)
    expect(titles.filter((title) => title.includes('a draw is offered'))).toHaveLength(2)
    await move(boris, 2, ANSWER)
    const lapsed = `The offer of a draw has lapsed: ${boris.name} has moved.`
    expect(await recentOn(anna, path)).toContain(lapsed)
    expect(await lastText(anna)).toContain(lapsed)
    expect((await feedOf(anna, path)).slice(2)).toMatchObject([
      { kind: 'offer-made', seat: 1, turn: 2, offer: 'draw' },
      { kind: 'offer-declined', seat: 2, text: declined },
      { kind: 'offer-made' },
      { kind: 'move', move: ANSWER },
      { kind: 'offer-lapsed', text: lapsed },
    ])
    expect(await kindsOf(club.guest, path)).toEqual(['started', 'move', 'move'])

    await move(anna, 3, QUIET)
    expect(await recentOn(anna, path)).not.toContain('draw')
    for (let count = 0; count < 5; count++) {
      await anna.post(`${path}/cancel`)
      await anna.send('DELETE', `${path}/cancel`)
    }
    expect(outcome(await anna.post(`${path}/draw`))).toEqual([429, 'too-many-offers'])
  })

  test('tells that the bot has declined, each time', async () => {
    const { anna, path } = await againstBot()
    for (const _ of ['first', 'again']) {
      await anna.post(`${path}/draw`)
      await club.server.catchUp()
    }
    expect((await recentOn(anna, path)).match(/does not agree to a draw/g)).toHaveLength(2)
  })

  test.each([
    ['any', QUIET, 'Your conditional move was played'],
    ['x2r', QUIET, 'None of your conditions was met'],
    ['any', '9r / +60r y / -', 'is not legal now'],
  ])('tells its owner alone of “if %s then %s”', async (card, play, told) => {
    const { path, anna, boris, move, leave } = await afterOpening()
    await leave(anna, card, play)
    await move(boris, 2, ANSWER)
    expect(await recentOn(anna, path)).toContain(told)

    // The same moves made by hand look the same to everyone else.
    const twin = await afterOpening({ players: [anna, boris] })
    await twin.move(boris, 2, ANSWER)
    if (told.includes('was played')) await twin.move(anna, 3, play)
    for (const reader of [boris, club.guest]) {
      expect(await feedOf(reader, path)).toEqual(await feedOf(reader, twin.path))
    }
  })

  test('tells of gifts, exits, the places and the margin', async () => {
    const { path, anna, boris, vera, leave } = await afterOpening({
      players: await club.enrolMany(3),
      casual: false,
    })
    await anna.post(`${path}/time`, { add: 'P2D' })
    expect(await recentOn(boris, path)).toContain(`${anna.name} gives you 2 days more.`)
    await leave(anna, 'any', QUIET)
    await vera.post(`${path}/resign`)
    await club.pass(10 * DAY)
    expect(await kindsOf(club.guest, path)).toEqual(
      'started move time resign timeout finished'.split(' '),
    )
    expect(await lastText(anna)).toContain('Your conditional moves were not played')
    const places = new RegExp(`1st place: ${anna.name}.*2nd place: ${boris.name}.*3rd place`, 's')
    expect((await feedOf(vera, path)).at(-1).text).toMatch(places)
    expect(await lastText(vera)).toMatch(places)
    const pdf = await pdfText((await anna.get(`${path}/protocol.pdf`)).bytes)
    for (const text of [pdf, (await pageOf(undefined, path)).text]) {
      expect(text).toMatch(/1st place.*2nd place.*3rd place/s)
    }

    const pair = await afterOpening({ players: [anna, boris] })
    const { scores } = (await boris.post(`${pair.path}/resign`)).body.result
    const margin = scores[0] - scores[1]
    expect((await feedOf(anna, pair.path)).at(-1)).toMatchObject({ margin })
    expect(await lastText(boris)).toContain(`The margin is ${margin}.`)
  })

  test('shows a sealed answer to its player alone, who can take it back unseen', async () => {
    const { path, players } = await club.game({ game: 'business', hands: null })
    const [anna, boris] = players
    await anna.post(`${path}/moves`, { turn: 1, move: 'bid 35' })
    expect(await recentOn(anna, path)).toMatch(/Your answer is sealed .*bid 35/)
    expect(plain(await club.reply(anna, 'position'))).toMatch(/Your answer is sealed .*bid 35/)
    expect(await kindsOf(boris, path)).toEqual(['started'])

    await anna.post(`${path}/takeback`)
    expect((await boris.post(`${path}/takeback`)).body).toMatchObject({ turn: 2, awaiting: [1, 2] })
    const shown = [await lastText(boris), (await pageOf(boris, path)).text]
    for (const route of ['', '/feed', '/protocol.txt', '/protocol.json']) {
      shown.push(JSON.stringify((await boris.get(path + route)).body))
    }
    expect(shown[0]).toContain('takes a move back by agreement')
    expect(shown.join()).not.toMatch(/bid"?:? ?35/)

    for (const player of players) await player.post(`${path}/moves`, { turn: 2, move: 'bid 10' })
    expect((await boris.post(`${path}/takeback`)).body.detail).toContain('sealed answer')
  })
})

describe('a take-back', () => {
  test('needs everyone, drops all plans, and leaves nothing old to act', async () => {
    const players = await club.enrolMany(3)
    const { path, anna, boris, vera, move, leave } = await afterOpening({ players })
    const oldNotice = await club.lastLetterTo(boris)
    await leave(vera, 'any', '- / +30b r / -')
    expect(outcome(await boris.post(`${path}/takeback`))).toEqual([409, 'no-takeback'])
    await anna.post(`${path}/takeback`, { turn: 1 })
    expect(await lastText(boris)).toContain(`${anna.name} asks to take their last move back`)
    expect(titleOf(await club.reply(boris, 'yes'))).toContain('awaits consent')
    await club.reply(boris, ANSWER, { letter: oldNotice })

    const site = new SiteClient(club, vera)
    expect((await site.get(path)).text).toContain(`Agreed so far: ${anna.name} and ${boris.name}`)
    for (const _ of ['first', 'again']) {
      expect((await site.post(`${path}/offer`, { offer: 'takeback', turn: 1 })).status).toBe(303)
    }
    await club.pass(HOUR)
    const { body } = await anna.get(path)
    expect(body).toMatchObject({ turn: 3, awaiting: [1], moves: [] })
    expect(body.view.hand).toContain('-40y')
    expect(await lastText(anna)).toContain(`Move 1.1 taken back: ${OPENING}.`)
    expect(await recentOn(boris, path)).toContain('Your mailed move was not played')
    expect(await recentOn(vera, path)).toContain('Your conditional moves were not played')
    expect(await pdfText((await anna.get(`${path}/protocol.pdf`)).bytes)).toContain('taken back')

    expect(outcome(await move(anna, 1, OPENING))).toEqual([409, 'stale-turn'])
    expect((await move(anna, 3, OPENING)).status).toBe(201)
    expect((await move(anna, 3, OPENING)).status).toBe(200)
    expect(titleOf(await club.reply(boris, ANSWER, { letter: oldNotice }))).toContain('old letter')
    expect((await anna.post(`${path}/takeback`, { turn: 1 })).body.seats[0].offer).toBeNull()
    expect((await pageOf(undefined, `${path}?after=2`)).text).toContain('takes a move back')
  })

  test('lapses with the next move, and is refused after it and after the end', async () => {
    const { path, anna, boris, move } = await afterOpening()
    expect(plain(await club.reply(anna, 'undo'))).toContain('reply with the word “takeback”')
    await club.reply(anna, 'ход назад')
    const request = await club.lastLetterTo(boris)
    await move(boris, 2, ANSWER)
    expect(await recentOn(anna, path)).toContain('The request for a take-back has lapsed')
    expect((await anna.post(`${path}/takeback`)).body.detail).toContain('the next one has been')
    await boris.post(`${path}/takeback`)
    expect(outcome(await anna.post(`${path}/takeback`, { turn: 1 }))).toEqual([409, 'stale-turn'])
    expect(titleOf(await club.reply(boris, 'yes', { letter: request }))).toContain('old letter')
    await anna.post(`${path}/resign`)
    expect(outcome(await boris.post(`${path}/takeback`))).toEqual([409, 'game-over'])
  })

  test('leaves the time spent, and earns no increment', async () => {
    const { path, players } = await club.game({ clock: { bank: 'P10D', increment: 'P1D' } })
    await club.pass(2 * DAY)
    await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
    await club.pass(DAY)
    for (const player of players) await player.post(`${path}/takeback`)
    expect((await players[0].get(path)).body.seats).toMatchObject([
      {
        bank: (8 * DAY) / 1000,
        deadline: new Date(+club.time + 8 * DAY).toISOString().replace('.000', ''),
      },
      { bank: (10 * DAY) / 1000, deadline: null },
    ])
  })

  test("is granted by the bot at once, with the bot's answer, and only once", async () => {
    const { anna, path } = await againstBot()
    const playOne = async () => {
      const { turn, view } = (await anna.get(path)).body
      await anna.post(`${path}/moves`, { turn, move: greedyMove(view) })
      await club.server.catchUp()
      return (await anna.get(path)).body
    }
    const before = await playOne()
    await playOne()
    for (const _ of ['first', 'again']) {
      const { view, moves } = (await anna.post(`${path}/takeback`)).body
      expect({ view, moves }).toEqual({ view: before.view, moves: before.moves })
    }
    const { view } = await playOne()
    const letter = await club.lastLetterTo(anna)
    const answer = await club.reply(anna, `takeback\n${greedyMove(view)}`, { letter })
    expect(plain(answer)).toMatch(/is not played.*the take-back is agreed/is)
    expect(titleOf(await club.reply(anna, 'takeback', { letter }))).toContain('old letter')
    expect((await anna.get(path)).body).toMatchObject({ view: before.view, held: null })
    const faults = {}
    for await (const game of verifyGames(club.server.services)) faults[game.id] = game.faults
    expect(faults[path.split('/').at(-1)]).toEqual([])
  })

  test("outlives a bot's move while a person has yet to answer", async () => {
    const [anna, boris] = await club.enrolMany(2)
    const dealt = randomHistory(rulesetOf('broker'), {}, 3, 1, 100_000)
    club.hands = dealt[0].setup.deal.hands
    const { id, path } = await club.invite([anna, { name: 'Bot 1' }, boris], { game: 'broker' })
    await boris.post(`${path}/accept`)
    club.hands = null
    // In one transaction, the request is made before the bot can move.
    const asker = await club.db.account.findFirstOrThrow({ where: { name: anna.name } })
    await transaction(club.db, async (db) => {
      const context = { ...club.server.services, db }
      await submitMove(context, asker.id, id, { turn: 1, move: dealt[1].steps[0].text })
      await offer(context, asker.id, id, 'takeback')
    })
    await club.server.catchUp()
    expect((await boris.get(path)).body.moves).toHaveLength(2)
    expect((await boris.post(`${path}/takeback`)).body).toMatchObject({ moves: [], awaiting: [1] })
  })

  test('is refused in a tournament', async () => {
    const players = await club.enrolMany(2)
    const [game] = await runningGames(club, await startEvent(club, players[0], players, {}))
    const { status, body } = await players[0].post(`/games/${game.id}/takeback`)
    expect([status, body.detail]).toEqual([409, expect.stringContaining('tournament')])
  })
})
