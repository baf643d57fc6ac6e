import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { businessMove } from '../../../scripts/support/business-player.js'
import { readLines } from '../../../src/mail/in/read/body.js'
import { commandIn } from '../../../src/mail/in/read/command-words.js'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { rulesetOf } from '../../../src/rules/catalogue.js'
import { unwrap } from '../../../src/support/outcome.js'
import { DAY, MINUTE } from '../../../src/support/time.js'
import { outcome } from '../../support/club.js'
import { offeredIn, plain, titleOf, useMailClub } from '../../support/mail.js'
import { pdfText } from '../../support/pdf.js'
import { picker, TRIES } from '../../support/random/play.js'
import { speakMove } from '../../support/random/spoken-moves.js'

const club = useMailClub()
const three = async () => [
  await club.enrol({ language: 'ru' }),
  await club.enrol(),
  await club.enrol(),
]
const look = async (player, path) => (await player.get(path)).body

async function inSeatOrder({ path, players }) {
  const seats = await Promise.all(players.map(async (player) => (await look(player, path)).you))
  return players.toSorted((a, b) => seats[players.indexOf(a)] - seats[players.indexOf(b)])
}

function wildPlayer(rules) {
  const pick = picker(3)
  const legal = (view) => (text) => {
    const move = rules.parseMove(view, text)
    return move.ok && rules.preview(view, move.value).ok
  }
  return (view) => unwrap(rules.parseMove(view, TRIES[rules.id](view, pick).find(legal(view))))
}

const VERBS = [
  'keep|оставить|bid|ставка|sell|продать|drop|сброс',
  'tier \\d:|уровень \\d:|found|основать|invest|вложить',
].join('|')
const VERB_WITH_FIGURES = new RegExp(`^(?:${VERBS}) \\d[^,.]*$`, 'i')
const looksLikeMove = (text) => VERB_WITH_FIGURES.test(text) || /^(?:pass|пас)$/i.test(text)

const script = readProtocol(readFileSync('test/fixtures/breaking-black.txt')).game.steps.filter(
  ({ action }) => action.kind === 'move',
)

test.each([
  ['aktsioner 3x5 avoid-zeroing', wildPlayer(rulesetOf('aktsioner')), /consolidated/],
  ['брокер', wildPlayer(rulesetOf('broker')), /shares to keep/],
  ['business designer-payouts', (view) => businessMove(view, 0.3), /The auction of March/],
  ['Breaking Black', () => script.shift().action.move, /now runs B/],
])(
  '"%s" is invited to and played out by letter in plain words, and its protocol and PDF agree',
  async (terms, choose, highlight) => {
    const players = await three()
    const sent = club.mail.letters.length
    const id = /\d+-A/.exec(
      titleOf(
        await club.reply(players[0], `пригласить ${players[1].name}, ${players[2].name} ${terms}`),
      ),
    )[0]
    const path = `/games/${id}`
    for (const player of players.slice(1)) await club.reply(player, 'accept')
    const seated = await inSeatOrder({ path, players })
    let game = await look(players[0], path)
    const rules = rulesetOf(game.game)
    const pick = picker(5)
    while (game.status === 'running') {
      for (const seat of game.awaiting) {
        const player = seated[seat - 1]
        const { view } = await look(player, path)
        const letter = (await club.lettersTo(player)).findLast((each) =>
          /^Your move: |, ваш /.test(titleOf(each)),
        )
        const move = choose(view)
        const text = rules.printMove(view, move, player.language)
        let answer = await club.reply(player, speakMove(rules, view, move, player.language, pick), {
          letter,
        })
        const offered = offeredIn(answer).indexOf(text)
        if (offered >= 0) answer = await club.reply(player, String(offered + 1), { letter: answer })
        expect(plain(answer)).toMatch(/your move is in|ход принят/)
        expect(plain(answer)).toContain(`: ${text}\n`)
      }
      await club.pass(10 * MINUTE)
      game = await look(players[0], path)
    }
    const { game: replayed, reveal } = readProtocol(
      (await club.guest.get(`${path}/protocol.txt`)).bytes,
    )
    expect([game.result.reason, replayed.result, reveal]).toEqual([
      'played-out',
      game.result,
      game.reveal,
    ])
    expect((await club.guest.get(`${path}/protocol.json`)).body.capitals).toEqual(
      game.result.scores,
    )
    const pdf = await pdfText(
      Buffer.from((await club.lastLetterTo(players[1])).attachments[0].content),
    )
    for (const score of game.result.scores) expect(pdf).toContain(score.toLocaleString('en'))

    const letters = club.mail.letters.slice(sent)
    expect(letters.map(plain).join()).toMatch(highlight)
    expect(Math.max(...letters.map(({ html }) => Buffer.byteLength(html)))).toBeLessThan(100_000)
    const lines = new Set(
      (
        await Promise.all(
          letters.map(async ({ text, raw }) => [...text.split('\n'), ...(await readLines(raw))]),
        )
      ).flat(),
    )
    for (const line of lines) {
      expect([line, commandIn(line.trim()), looksLikeMove(line.trim())]).toEqual([
        line,
        null,
        false,
      ])
    }
  },
)

test('the games are listed with their options and player counts, and options are checked', async () => {
  const { rulesets } = (await club.guest.get('/rulesets', { 'accept-language': 'ru' })).body
  expect(
    rulesets.map(({ id, name, players, options }) => [
      id,
      name,
      players,
      Object.keys(options.properties),
    ]),
  ).toEqual([
    [
      'aktsioner',
      'Акционер',
      { min: 2, max: 6 },
      ['format', 'lastMoveCompensation', 'avoidZeroing'],
    ],
    ['broker', 'Брокер', { min: 2, max: 6 }, []],
    ['business', 'Бизнес', { min: 2, max: 6 }, ['payouts', 'deck']],
    ['breaking-black', 'Breaking Black', { min: 2, max: 6 }, ['maxRounds']],
  ])
  const [anna, boris] = await three()
  const invite = async (game, options) =>
    (await boris.post('/games', { game, options, opponents: [anna.name] })).body
  const deck = JSON.parse(readFileSync('src/rules/business/deck.json', 'utf8'))
  expect((await invite('business', { deck })).options.deck).toEqual(deck)
  expect(
    (await invite('business', { deck: { ...deck, bag: { ...deck.bag, red: 21 } } })).detail,
  ).toContain('at least 84 shares')
  expect([
    (await invite('broker', { format: '4x6' })).code,
    (await invite('breaking-black', { maxRounds: 0 })).code,
  ]).toEqual(['bad-request', 'bad-request'])
})

test.each([
  ['broker', ({ hand }) => ({ before: { red: 3 }, card: hand[0] }), /^3r \/ \+100. \/ 3r$/, 'bank'],
  ['business', () => ({ bid: 15, lots: [2] }), /^bid 15 lots 2 1 3$/, 'lots'],
  ['breaking-black', () => ({ actions: [{ do: 'found', count: 7 }] }), /^found 7$/, 'market'],
])(
  '%s takes a move as JSON, previews it, and takes it again safely',
  async (game, moveIn, text, field) => {
    const { path, players } = await club.game({ game, players: await three(), hands: null })
    const [first] = await inSeatOrder({ path, players })
    const submission = { turn: 1, move: moveIn((await look(first, path)).view) }
    const preview = (await first.post(`${path}/moves/preview`, submission)).body
    expect([preview.text, field in preview.view, preview.summary.length > 0]).toEqual([
      expect.stringMatching(text),
      true,
      true,
    ])
    const answers = [
      await first.post(`${path}/moves`, submission),
      await first.post(`${path}/moves`, { turn: 1, move: preview.text }),
    ]
    expect(
      answers.map(({ status, body }) => [status, body.moves.length, field in body.view]),
    ).toEqual([
      [201, 1, true],
      [200, 1, true],
    ])
    expect(await (await fetch(`${club.server.url}${path}`)).text()).toContain('<table')
    expect((await club.guest.get(`${path}/protocol.pdf`)).status).toBe(200)
  },
)

test('in Business each bidder has a clock, and a time-out settles the auction without that bid', async () => {
  const game = await club.game({
    game: 'business',
    players: await three(),
    hands: null,
    casual: false,
  })
  const seated = await inSeatOrder(game)
  await club.pass(DAY)
  for (const player of seated.slice(0, 2))
    await player.post(`${game.path}/moves`, { turn: 1, move: 'bid 10' })
  expect(
    (await look(seated[0], game.path)).seats.map(
      ({ deadline }) => deadline && new Date(deadline) - club.time,
    ),
  ).toEqual([null, null, 6 * DAY])
  await club.pass(6 * DAY)
  expect(await look(seated[0], game.path)).toMatchObject({
    status: 'running',
    turn: 2,
    view: { seats: [{ cash: 95 }, { cash: null }, { out: 'timeout' }] },
  })
})

test('in Breaking Black a letter ends a standing pass, and a spoilt held move is dropped', async () => {
  const game = await club.game({
    game: 'breaking-black',
    players: [await club.enrol(), await club.enrol(), await club.enrol()],
    hands: null,
  })
  const [anna, boris, vera] = await inSeatOrder(game)
  for (const [index, move] of ['found', 'found', 'pass until 9'].entries())
    await [anna, boris, vera][index].post(`${game.path}/moves`, { turn: index + 1, move })
  expect(titleOf(await club.reply(vera, 'resume'))).toContain('withdrawn')
  expect(outcome(await vera.post(`${game.path}/resume`))).toEqual([422, 'no-standing-order'])
  await club.reply(anna, 'invest 1B')
  await boris.post(`${game.path}/resign`)
  await club.pass(10 * MINUTE)
  expect([plain(await club.lastLetterTo(anna)), (await look(anna, game.path)).awaitsYou]).toEqual([
    expect.stringContaining('there is no corporation B'),
    true,
  ])
})
