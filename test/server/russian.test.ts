import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { RULESET_IDS } from '../../src/rules/catalogue.js'
import { DAY } from '../../src/support/time.js'
import { useMailClub } from '../support/mail.js'
import { pdfText } from '../support/pdf.js'
import { SiteClient } from '../support/site.js'

const club = useMailClub()
const RUSSIAN = { headers: { 'accept-language': 'ru' } }

/** Names of things, of file formats and of the other language, which Russian writes as they are. */
const NAMES =
  /Gameblank|Breaking\sBlack|English|BBCode|Markdown|\b(?:PDF|TXT|JSON|CSV|PNG|SVG|ZIP|HTML|MD|API)\b/gi
/** Addresses, seals and the ids of imported games. */
const NOT_WORDS = /(?:https?:|mailto:)\S*|\S+@\S+|club\.example|old-\d+|\b[\da-f]{8,}\b|&\w+;/g
const SPOKEN_ATTRIBUTES = /\s(?:title|alt|placeholder|aria-label|label|data-offline)="([^"]*)"/g

function englishIn(text) {
  const rest = text.replace(NOT_WORDS, ' ').replace(NAMES, ' ')
  return [...new Set(rest.match(/[a-z]{2,}/gi))]
}

/** A box of text is left out, since it holds markup that is there to be copied. */
function wordsOn(html) {
  const attributes = [...html.matchAll(SPOKEN_ATTRIBUTES)].map(([, value]) => value)
  const text = html.replace(/<(textarea|script)[\s\S]*?<\/\1>|<[^>]*>/g, ' ')
  return [text, ...attributes].join(' ')
}

const faultsAmong = (texts) =>
  texts.flatMap(([place, text]) => {
    const words = englishIn(text)
    return words.length > 0 ? `${place}: ${words.join(' ')}` : []
  })

const players = []
const gamePaths = []

beforeAll(async () => {
  for (const name of ['Анна', 'Борис', 'Вера'])
    players.push(await club.enrol({ name, language: 'ru' }))
  const [anna, boris] = players
  for (const game of RULESET_IDS) {
    const { path } = await club.game({ game, players, hands: null })
    await boris.post(`${path}/resign`)
    gamePaths.push(path)
  }
  const withBot = await club.invite([anna, { name: 'бот' }], { games: 'set' })
  await club.server.catchUp()
  await club.play({ path: withBot.path, players: [anna] }, 1)
  await club.server.catchUp()
  await anna.post(`${withBot.path}/resign`)
  const englishHost = await club.enrol({ name: 'Джон' })
  const withGuest = await club.invite([englishHost, anna, { name: 'friend@mail.example' }])
  await club.invite([anna, { name: 'drug@mail.example' }])
  gamePaths.push(withBot.path, withGuest.path)

  const startsAt = new Date(club.time.getTime() + DAY).toISOString()
  const terms = { name: 'Кубок', game: 'aktsioner', startsAt, sets: 1 }
  expect((await anna.post('/tournaments', terms)).status).toBe(201)
  for (const player of [anna, boris]) await player.post('/tournaments/1/enter')
  await anna.send('PATCH', '/me', { notices: 'digest' })
  await club.pass(DAY)
  await anna.send('PATCH', '/me', { notices: 'each' })
  // Her page shows a move that is held.
  await club.game({ game: 'business', players: [anna, boris], hands: null })
  expect((await club.reply(anna, 'ставка 10 лоты 2 1')).text).toContain('отмена')
  const sample = readFileSync('templates/sample-game.txt', 'utf8')
  expect(
    (await anna.post('/imports', { text: sample.replace(/^(Seat \d): .*/gm, '$1: Игрок') })).status,
  ).toBe(201)
})

/** Follows every link to a page, and each query of an address only once. */
async function walk(site, starts) {
  const pages = new Map()
  const seen = new Set()
  const queue = [...starts]
  for (const address of queue) {
    const url = new URL(address, club.server.url)
    const kind = `${url.pathname}?${[...url.searchParams.keys()]}`
    const isPage = !/\.\w+$|^\/api\//.test(url.pathname) && !address.includes('lang=en')
    if (!isPage || seen.has(kind)) continue
    seen.add(kind)
    const { html } = await site.send(address, RUSSIAN)
    pages.set(address, html)
    for (const [, href] of html.matchAll(/<a [^>]*href="([/?][^"#]*)/g)) {
      const next = new URL(href.replaceAll('&amp;', '&'), url)
      queue.push(next.pathname + next.search)
    }
  }
  return [...pages].map(([address, html]) => [address, wordsOn(html)])
}

test('the check knows an English word', () => {
  const html = '<p class="lead" title="Seat">Ход Bot 1, до 06:00 UTC: PDF</p>'
  expect(englishIn(wordsOn(html))).toEqual(['Bot', 'UTC', 'Seat'])
})

test('no page that a Russian player or a visitor can reach has English on it', async () => {
  const [join] = /\/join\S+/.exec((await club.lastLetterTo({ email: 'drug@mail.example' })).text)
  const wrong = [
    '/nowhere',
    '/games/99-A',
    '/archive?from=1&game=2',
    '/archive?cursor=1',
    '/sets/я',
    '/reset',
  ]
  const pages = [
    ...(await walk(new SiteClient(club, players[0]), ['/', ...wrong])),
    ...(await walk(new SiteClient(club), ['/', join, '/confirm', '/unsubscribe'])),
  ]
  expect(pages.length).toBeGreaterThan(50)
  expect(faultsAmong(pages)).toEqual([])
})

test('nor has a refusal, whatever language the browser prefers', async () => {
  const site = new SiteClient(club, players[0])
  const fields =
    'name email timeZone language notices digestHour days game clock sets kind turn offer forum'
  const nonsense = Object.fromEntries(fields.split(' ').map((name) => [name, 'ы']))
  const inGame = ['move', 'offer', 'time', 'talk', 'condition', 'thread', 'comment']
  const forms = [
    ...['/sign-up', '/sign-in', '/new', '/tokens', '/tournaments/new', '/tournaments/1/extend'],
    ...['preferences', 'leave', 'email', 'password'].map((form) => `/settings/${form}`),
    ...inGame.map((form) => `${gamePaths[0]}/${form}`),
  ]
  const answers = []
  for (const form of forms) answers.push([form, await site.post(form, nonsense)])
  answers.push(
    ['forged', await site.post('/new', { _csrf: '' })],
    ['lost', await site.get('/nowhere')],
  )
  expect(answers.filter(([, { status }]) => status < 400 || status >= 500)).toEqual([])
  expect(faultsAmong(answers.map(([form, { html }]) => [form, wordsOn(html)]))).toEqual([])
})

test('nor has a letter or a PDF', async () => {
  const [anna] = players
  await club.reply(anna, 'помощь\nпартии\nрейтинг\nтаблица 1\nписьма сводка 9\nпояс Марс')
  const texts = []
  for (const player of [...players, { email: 'drug@mail.example' }])
    for (const { subject, text, attachments } of await club.lettersTo(player))
      texts.push([
        subject,
        [subject, text, ...attachments.map(({ filename }) => filename)].join(' '),
      ])
  for (const path of gamePaths.slice(0, -1)) {
    const response = await fetch(`${club.server.url}${path}/protocol.pdf?lang=ru`)
    texts.push([path, await pdfText(await response.arrayBuffer())])
  }
  expect(faultsAmong(texts)).toEqual([])
  expect(texts.at(-1)[1]).toContain('Бот 1')
})
