import { describe, expect, test } from 'vitest'
import { rulebookOf } from '../../../src/protocol/rulebook.js'
import { RULESET_IDS } from '../../../src/rules/catalogue.js'
import { DAY, MINUTE } from '../../../src/support/time.js'
import { wordsIn } from '../../../src/support/words.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { plain, titleOf, useMailClub } from '../../support/mail.js'
import { pdfText } from '../../support/pdf.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const pair = async (language) => [await club.enrol({ language }), await club.enrol({ language })]
const look = async ({ path, players }) => (await players[0].get(path)).body

async function finishedGame(language = 'en') {
  const game = await club.game({ players: await pair(language) })
  await game.players[0].post(`${game.path}/moves`, { turn: 1, move: OPENING })
  await game.players[1].post(`${game.path}/resign`)
  return game
}

/** The engine is not waited for: its row is made here, with no job to work on it. */
async function analysisUnderWay({ id }) {
  await club.db.analysis.create({ data: { game: id, askedBy: 0, at: club.time } })
}

describe.each([
  { language: 'en', rules: 'Rules', position: 'position', say: 'say', help: 'help' },
  { language: 'ru', rules: 'Правила', position: 'Позиция!', say: 'сказать', help: 'помощь' },
] as const)('in $language', ({ language, ...typed }) => {
  const words = wordsIn(language)

  test('the letter and the page have the same whole rules of each game', async () => {
    const anna = await club.enrol({ language })
    for (const id of RULESET_IDS) {
      const letter = await club.reply(anna, `${typed.rules} ${words.say(`${id}.name`)}`)
      const page = await new SiteClient(club).get(`/rules/${id}?lang=${language}`)
      const { sections, panels } = rulebookOf(id, words)
      const lines = sections.flatMap((section) => section.lines)
      expect(lines.length).toBeGreaterThan(15)
      expect(lines.filter((line) => !plain(letter).includes(line))).toEqual([])
      expect(lines.filter((line) => !page.text.includes(line))).toEqual([])
      expect(letter.html).toContain(panels.at(-1).heading)
      // Gmail cuts a longer letter.
      expect(Buffer.byteLength(letter.html)).toBeLessThan(100_000)
    }
  })

  test('the position is the notice for one player, and no request to move for the other', async () => {
    const game = await club.game({ players: await pair(language) })
    const [anna, boris] = game.players
    const invitation = await club.lastLetterTo(boris)
    const notice = await club.lastLetterTo(anna)
    expect(plain(notice)).toContain(plain(await club.reply(anna, typed.position)).trim())

    const waiting = await club.reply(boris, typed.position)
    expect(titleOf(waiting)).toBe(words.say('reply.position.title', { id: game.id }))
    expect(plain(waiting)).toMatch(/\+60[gз]/)
    expect(plain(waiting)).not.toMatch(/\+60[rк]/)

    await anna.post(`${game.path}/moves`, { turn: 1, move: OPENING })
    const again = await club.reply(boris, typed.position, { letter: invitation })
    await club.reply(boris, ANSWER, { letter: again })
    expect(plain(await club.reply(boris, typed.position))).toMatch(/3[gз] \/ \+60/)
    await club.pass(10 * MINUTE)
    expect((await look(game)).turn).toBe(3)
  })

  test('two remarks make one letter', async () => {
    const { players } = await club.game({ players: await pair(language) })
    const before = (await club.lettersTo(players[1])).length
    await club.reply(players[0], `${typed.say} Good luck\n${typed.say} No hurry!`)
    const letters = (await club.lettersTo(players[1])).slice(before)
    expect(letters.map(plain)).toEqual([expect.stringContaining('Good luck. No hurry!')])
  })

  test('the help names the commands', async () => {
    const help = plain(await club.reply(await club.enrol({ language }), typed.help))
    for (const key of ['position', 'whole-rules', 'analysis', 'announce'] as const) {
      expect(help).toContain(words.say(`reply.help.${key}`))
    }
  })
})

test("the bare word gives the rules of the letter's game, and a name those of another", async () => {
  const { players } = await club.game({ players: await pair('ru'), game: 'broker', hands: null })
  for (const [line, title] of [
    ['правила', 'Брокер: правила'],
    ['Правила игры «Бизнес»', 'Бизнес: правила'],
    ['правила Акционера, пожалуйста', 'Акционер: правила'],
  ]) {
    expect(titleOf(await club.reply(players[0], line))).toBe(title)
  }
  expect(titleOf(await club.reply(players[0], 'Правила простые.'))).not.toContain(': правила')
})

test('each stock game teaches its own rule on selling after the card', async () => {
  const firstNotice = async (game) => {
    const { players } = await club.game({ game, hands: null })
    return (await Promise.all(players.map((each) => club.lastLetterTo(each)))).map(plain).join()
  }
  const [aktsioner, broker] = [await firstNotice('aktsioner'), await firstNotice('broker')]
  const rulesIn = (text) => [/whichever way their price goes/.test(text), /raise/.test(text)]
  expect([rulesIn(aktsioner), rulesIn(broker)]).toEqual([
    [true, false],
    [false, true],
  ])
})

test('the position before the start is the invitation, and after the end the result', async () => {
  const players = await pair('en')
  const { path } = await club.invite(players)
  await club.reply(players[1], 'position')
  await club.reply(players[1], 'yes')
  expect((await look({ path, players })).status).toBe('running')
  const [winner] = (await finishedGame()).players
  expect(plain(await club.reply(winner, 'position'))).toContain(`${winner.name} wins`)
})

describe('analysis', () => {
  test('comes when it is ready, once, and at once after that', async () => {
    const { id, players } = await finishedGame('ru')
    const [anna, boris] = players
    await club.reply(anna, 'письма нет')
    expect(titleOf(await club.reply(anna, 'анализ\nразбор'))).toBe(`Заказан разбор партии ${id}`)
    const withPdf = async () =>
      (await club.lettersTo(anna)).filter((letter) => titleOf(letter).startsWith('Готов разбор'))
    await expect.poll(withPdf, { timeout: 100_000 }).toHaveLength(1)
    const [{ attachments }] = await withPdf()
    expect(await pdfText(Buffer.from(attachments[0].content))).toContain('лишь оценки')

    const answer = await club.reply(boris, 'Анализ\nпротокол')
    expect(new Set(answer.attachments.map(({ filename }) => filename)).size).toBe(2)
    const onlooker = await club.reply(await club.enrol(), `analysis ${id}`)
    expect(await pdfText(Buffer.from(onlooker.attachments[0].content))).toContain('are estimates')
  })

  test('says why there can be none', async () => {
    const { id, path, players } = await club.game({
      game: 'broker',
      hands: null,
      visibility: 'private',
    })
    const say = wordsIn('en').under('error')
    expect(plain(await club.reply(players[0], 'analysis'))).toContain(say('game-running'))
    await players[1].post(`${path}/resign`)
    expect(plain(await club.reply(players[0], 'analysis'))).toContain(say('no-engine'))
    const stranger = await club.enrol()
    expect(plain(await club.reply(stranger, `analysis ${id}`))).toContain(say('game-not-found'))
    expect(plain(await club.reply(stranger, 'analysis'))).toContain(say('which-game'))
  })

  test("shares the page's daily limit", async () => {
    const { players } = await finishedGame()
    const { id: accountId } = await club.db.account.findFirst({ where: { name: players[0].name } })
    const data = Array(30).fill({ accountId, kind: 'analysis', at: club.time })
    await club.db.spending.createMany({ data })
    expect(plain(await club.reply(players[0], 'analysis'))).toContain(
      wordsIn('en').say('error.too-many-analyses', { count: 30 }),
    )
  })

  test('that never comes is not waited for in silence, and stops no clock', async () => {
    const game = await finishedGame()
    await analysisUnderWay(game)
    await club.reply(game.players[0], 'analysis')
    await club.pass(DAY + MINUTE)
    expect(plain(await club.lastLetterTo(game.players[0]))).toContain('has not finished in a day')
    const paused = { kind: 'analysis-awaited', pause: { isNot: null } }
    expect(await club.db.job.count({ where: paused })).toBe(0)
  })
})

test('every letter sent above about a game links to its page once', async () => {
  const { players } = await club.game()
  await club.reply(players[0], 'position\ngames\ndraw\ntime 1')
  await club.server.catchUp()
  const aboutGames = club.mail.letters.filter(({ references }) => references?.includes('<game.'))
  expect(aboutGames.length).toBeGreaterThan(40)
  for (const letter of aboutGames) {
    const [, id] = /<game\.(\d+-\w)/.exec(letter.references)
    const url = `https://club.example/games/${id}`
    const counts = [letter.text, letter.html].map((body) => body.split(url).length - 1)
    expect([titleOf(letter), counts]).toEqual([titleOf(letter), [1, 1]])
  }
})
