import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { DAY, MINUTE } from '../../../src/support/time.js'
import { OPENING } from '../../support/games.js'
import { offeredIn, plain, replyAddressOf, titleOf, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const SAMPLES = JSON.parse(readFileSync('test/fixtures/letters/expected.json', 'utf8'))
const ONE_BLUE = '1b / -40y +50b / 1b'
const WITHOUT_BLUE = '1r 1y 1g / -40y +50b / 1r 1y 1g'
const HYPHENED = 'My move - 1b / -40y +50b / -'

async function startGame() {
  const game = await club.game()
  const [anna, boris] = game.players
  const look = async (player = anna) => (await player.get(game.path)).body
  const held = async () => (await look()).held?.text
  return { ...game, anna, boris, look, held, notice: await club.lastLetterTo(anna) }
}

test.each(Object.entries(SAMPLES))('the sample %s comes out right', async (file, expected) => {
  const { anna, notice, held } = await startGame()
  const to = replyAddressOf(notice)
  const text = readFileSync(`test/fixtures/letters/${file}`, 'latin1')
    .replaceAll('reply-address@club.example', to)
    .replaceAll('player@mail.example', anna.email)
  const answers = await club.send(anna, Buffer.from(text, 'latin1'), { to })
  expect(answers).toHaveLength(1)
  const isAsked = expected.outcome === 'played-or-asked' && !(await held())
  if (isAsked) await club.reply(anna, 'да', { letter: answers[0] })
  expect(await held()).toBe(expected.move)
})

describe('readings that are offered', () => {
  test('are numbered, told in words, and chosen by number', async () => {
    const { anna, held } = await startGame()
    const offer = await club.reply(anna, HYPHENED)
    expect([offeredIn(offer), await held()]).toEqual([[ONE_BLUE, WITHOUT_BLUE], undefined])
    expect(plain(offer)).toMatch(/READING 1.*sold 1 red.*capital of.*READING 2.*sold 1 blue/is)
    expect(titleOf(await club.reply(anna, 'The second one, please'))).toContain('your move is in')
    expect(await held()).toBe(WITHOUT_BLUE)
  })

  test.each(['3', 'no', 'Yes\nOr maybe not', 'yes, but keep the red', '1\n2', 'Hm'])(
    'are not played by %j',
    async (words) => {
      const { anna, held } = await startGame()
      await club.reply(anna, HYPHENED)
      expect([titleOf(await club.reply(anna, words)), await held()]).toEqual([
        expect.stringMatching(/is this your move|refused/),
        undefined,
      ])
    },
  )

  test('hold for their own letter and turn alone', async () => {
    const { anna, notice, held, ...game } = await startGame()
    const offer = await club.reply(anna, HYPHENED)
    await club.reply(anna, 'yes', { letter: notice })
    await club.reply(anna, 'help', { letter: offer })
    await club.reply(anna, 'yes')
    expect(await held()).toBeUndefined()
    await club.play(game, 2)
    expect(titleOf(await club.reply(anna, 'yes', { letter: offer }))).toContain('old letter')
    expect(await held()).toBeUndefined()
  })
})

test('a move with no legal reading is refused with its cause and an example from the hand', async () => {
  const { anna, look } = await startGame()
  const answer = plain(
    await club.reply(anna, 'I buy 9 blue, play yellow -40 and blue +50, then no trade'),
  )
  expect(answer).toMatch(/refused.*Before the card.*short/s)
  const [, example] = /^For example: (.*)/m.exec(answer)
  expect((await look()).view.hand).toContain(example.split(' / ')[1].split(' ')[0])
})

test('a letter that names another game does nothing in its own', async () => {
  const { anna, id, look } = await startGame()
  const answer = await club.reply(anna, `Game 999-A\n${OPENING}\ndraw`)
  expect(plain(answer)).toMatch(new RegExp(`names game 999-A.*about game ${id}`, 's'))
  const { held, seats } = await look()
  expect([held, seats[0].offer]).toEqual([null, null])
  expect(titleOf(await club.reply(anna, `Game ${id}: ${OPENING}`))).toContain('your move is in')
})

test('a remark never swallows a move, nor plays one that it leads into', async () => {
  const { anna, boris, held } = await startGame()
  await club.reply(anna, `say ${'long '.repeat(13)}what about\n${OPENING}`)
  expect(await held()).toBeUndefined()
  await club.reply(anna, `say Here we go\n${OPENING}`)
  expect(await held()).toBe(OPENING)
  expect(plain(await club.lastLetterTo(boris))).toContain('“Here we go”')
})

test('the answer names the lines that were not understood, but not a greeting or a name', async () => {
  const { anna } = await startGame()
  const answer = plain(
    await club.reply(anna, 'Hello, Boris!\nprotocol\nsend me the score too\nAnna'),
  )
  expect(answer).toContain('“send me the score too”')
})

test('a command that is asked for in a sentence is named in the answer, and not carried out', async () => {
  const { anna, held } = await startGame()
  await club.reply(anna, OPENING)
  const answer = await club.reply(anna, 'Oh dear, could you cancel what I sent this morning')
  expect([plain(answer), await held()]).toEqual([expect.stringContaining('reply “undo”'), OPENING])
  expect(plain(await club.reply(anna, 'Draw?'))).toContain('To offer a draw')
})

describe('letters that ask for nothing', () => {
  async function countAnswers(player, wordsOf, more) {
    let count = 0
    while (await club.reply(player, wordsOf(count), more)) count++
    return count
  }

  test.each([
    ['a person, in new words each time,', (count) => `Hm${'m'.repeat(count)}`, undefined, 20],
    [
      'a machine',
      (count) => `I am away. Ticket ${count}${'0'.repeat(9)} is open for the office.`,
      undefined,
      5,
    ],
    [
      'a machine that marks them as bulk',
      () => 'I am away.',
      { headers: { Precedence: 'bulk' } },
      1,
    ],
  ])('from %s get a last word, and moves are still answered', async (_, wordsOf, more, count) => {
    const { anna, held } = await startGame()
    expect(await countAnswers(anna, wordsOf, more)).toBe(count)
    expect(titleOf(await club.lastLetterTo(anna))).toContain('our last answer')
    expect(titleOf(await club.reply(anna, OPENING, more))).toContain('your move is in')
    expect(await held()).toBe(OPENING)
    await club.pass(DAY + MINUTE)
    expect(await club.reply(anna, wordsOf(0), more)).toBeDefined()
  })
})

test('the box on the page reads plain words too, while the API keeps to the notation', async () => {
  const { anna, path } = await startGame()
  const site = new SiteClient(club, anna)
  const pageFor = async (typed) =>
    (await site.get(`${path}?${new URLSearchParams({ turn: 1, typed })}`)).html
  const words = 'all in blue / yellow -40, blue +50 / no trade'
  expect(await pageFor(words)).toContain('4b / -40y +50b / 4b')
  expect(await pageFor(HYPHENED)).toMatch(/Which move did you mean.*>1b \/ -40y \+50b \/ 1b</s)
  expect((await anna.post(`${path}/moves`, { turn: 1, move: words })).body.code).toBe(
    'bad-notation',
  )
})
