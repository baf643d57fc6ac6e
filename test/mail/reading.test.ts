import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readLines } from '../../src/mail/in/read/body.js'
import { readHead } from '../../src/mail/in/read/head.js'
import { OPENING } from '../support/games.js'
import { runs } from '../support/random/runs.js'
import { rawLetter as raw, readingOf, requestsIn as requests } from '../support/reader.js'

const OTHER = '4r / +40r -50g / 4r'
const NOTICE = `A notice.\n\n${OTHER}\n\nresign\n`
const RUSSIAN = '3с / -40ж +50с / 2с 2ж 1з'

/** A letter's first command, or the canonical move that it plays, or why it plays none. */
async function outcomeOf(letter) {
  const { outcome, readings, commands } = await readingOf(letter)
  return commands[0] ?? (outcome === 'played' ? readings[0] : outcome)
}

const QUOTES = {
  'Outlook in German': `________________________________\nVon: Club <c@club.example>\nGesendet: Montag\n\n${NOTICE}`,
  'Outlook with no address': `From: Club\nSent: 14 September 2026 08:01\nTo: Anna\nSubject: Game\n\n${NOTICE}`,
  'Outlook, double-spaced and bold': `*От:* Клуб\n\n*Отправлено:* 14 сентября 8:01\n\n*Кому:* Анна\n\n${NOTICE}`,
  Samsung: `-------- Исходное сообщение --------\n${NOTICE}`,
  Yandex: `14.09.2026, 08:01, "Клуб" <c@club.example>:\n${NOTICE}`,
  'Mail.ru': `Понедельник, 14 сентября 2026, 8:01 +03:00 от Клуб:\n\n${NOTICE}`,
  Polish: `W dniu 14/09/2026 r. o 08:01, Klub pisze:\n${NOTICE}`,
  Japanese: `2026年9月14日(月) 8:01 Club <c@club.example>:\n${NOTICE}`,
  'a wrapped attribution': `Le lun. 14 sept. 2026, Club <\nc@club.example> a écrit :\n\n${NOTICE}`,
  'a bare attribution': `Club wrote:\n\n${NOTICE}`,
  'The Bat!': NOTICE.replace(/^/gm, 'КЛ> '),
  bars: NOTICE.replace(/^/gm, '| '),
  'our own title': `Your move: 1-A, round 1 of 10\n\n${NOTICE}`,
}

describe.each(Object.entries(QUOTES))('a quotation as in %s', (_, quote) => {
  test('is never read, alone or under a move', async () => {
    expect(await outcomeOf(raw(quote))).toBe('nothing')
    expect(await outcomeOf(raw(`${OPENING}\n\n${quote}`))).toBe(OPENING)
  })
})

test.each(
  Object.entries({
    'a quotation wrapped again': `> For instance\n${OTHER}\n> and so on`,
    'a signature': `--\nAnna\n${OTHER}`,
    'a rule': `Hello\n-----------\n${OTHER}`,
    'an attribution with no marked quotation': `Club wrote:\n${OTHER}`,
  }),
)(
  'a move that may be part of %s is only offered, and yields to the player’s own',
  async (_, text) => {
    expect(await readingOf(text)).toMatchObject({
      readings: [OTHER],
      doubts: [{ kind: 'maybe-quoted' }],
    })
    expect(await outcomeOf(`${OPENING}\n\n${text}`)).toBe(OPENING)
  },
)

test.each(
  Object.entries({
    'a label': `Мой ход: ${RUSSIAN}`,
    'a label with a dash': `Ход — ${RUSSIAN}!`,
    quotes: `«${RUSSIAN}»`,
    'three lines, double-spaced': '3b\n\n-40y +50b\n\n2b 2y 1g',
    'three lines with strokes': '3b /\n-40y +50b /\n2b 2y 1g',
    'three lines in words': '3 синих\n-40 жёлтые +50 синие\n2 синих, 2 жёлтых, 1 зелёная',
    'an initial below': `${RUSSIAN}\n\nС.`,
    'a dash below': `${OPENING}\n-\nAnna`,
    'talk about cards': [
      'I hope you do not hold the +100r, that would hurt.',
      OPENING,
      'Call me on +7 912 345-67-89',
    ].join('\n\n'),
    'a place below the quotation': [
      'On Monday, 08:01, Club <c@club.example> wrote:',
      `> ${OTHER}`,
      OPENING,
      '-- \nAnna',
    ].join('\n\n'),
    'old Mac line ends': `Hello\r${OPENING}\rAnna`,
  }),
)('a move with %s is read', async (_, text) => {
  expect(await outcomeOf(raw(text))).toBe(OPENING)
})

test.each(
  Object.entries({
    Outlook: [
      '<p class=MsoNormal>3b</p><p class=MsoNormal>-40y +50b</p><p>2b 2y 1g<o:p></o:p></p>',
      `<hr><div id="divRplyFwdMsg"><b>From:</b> Club</div><div>${OTHER}</div>`,
    ].join(''),
    Yahoo: `<div>${OPENING}</div><div class="yahoo_quoted"><div>${OTHER}</div></div>`,
    'styles within the move': [
      '<html><head><style>p{}</style></head>',
      '<b>3b</b> / <i>&minus;40y</i>&nbsp;+50b / 2b <span>2y</span> 1g',
    ].join(''),
    'a move struck out': `<div><s>${OTHER}</s></div><div>${OPENING}</div>`,
    'a quoted document': `<div>${OPENING}</div><blockquote><html><body>${OTHER}</body></html></blockquote>`,
    'a picture': `<div>${OPENING}</div><img src="data:image/png;base64,${'A'.repeat(900_000)}">`,
  }),
)('HTML with %s is read', async (_, html) => {
  expect(await outcomeOf(raw(html, 'text/html; charset=utf-8'))).toBe(OPENING)
})

test.each([
  ['windows-1251', 'text/plain'],
  ['koi8-r', 'text/plain; charset=us-ascii'],
  ['windows-1251', 'text/html; charset="UTF-8"'],
  ['koi8-r', 'text/plain; charset=koi8-r'],
  ['windows-1251', 'text/plain; charset=windows-1251'],
])('%s sent as %s is read', async (encoding, type) => {
  expect(await outcomeOf(raw(iconv.encode(RUSSIAN, encoding), type))).toBe(OPENING)
})

test.each([
  ['windows-1251', 'iso-8859-1'],
  ['koi8-r', 'windows-1251'],
  ['windows-1251', 'koi8-r'],
  ['utf-8', 'iso-8859-1'],
])('%s that claims to be %s is not misread', async (encoding, charset) => {
  const letter = raw(iconv.encode(RUSSIAN, encoding), `text/plain; charset=${charset}`)
  expect((await readingOf(letter)).readings).toEqual([])
})

test.each([
  '-40y +50b',
  '3b / -40y +50b',
  '3b / -40y +50b /',
  '/ -40y +50b / -',
  '3b\n-40y +50b',
  `${OPENING}, I think`,
  `Not ${OPENING}`,
  '3b / -40y +50b / 2b 2y\n1q 1g',
  '3с / -40ж +50с / 2с 2ж\n\n1э',
  '1 жолтая\n2с / -40ж +50с / -',
])('%j is offered back, and not played', async (text) => {
  expect(await outcomeOf(raw(text))).toBe('offered')
})

test.each(['--\n×2b :2r\n--', '—\n×2b :2r\n—', '-\n\n×2b ÷2r\n\n-'])(
  '%j is a card with no trades',
  async (text) => {
    expect(await outcomeOf(raw(text))).toBe('1b 1r 1y 1g / x2b :2r / 1b 1r 1y 1g')
  },
)

test('a move wrapped anywhere, with or without words around it, is played whole or not at all', async () => {
  const forms = [
    OPENING,
    RUSSIAN,
    '3 blue | -40 yellow b | 2 blue 2 yellow 1 green',
    '-1r -1y -1g +2b / -40y b / -1b +2y +1g',
    '- 1 r - 1 y - 1 g + 2 b; - 40 y b; - 1 b + 2 y + 1 g',
  ]
  const wrapping = fc.record({
    form: fc.constantFrom(...forms),
    before: fc.constantFrom('', '', 'Here is what I have decided at last '),
    after: fc.constantFrom('', '', ' and good luck to you'),
    breaks: fc.array(fc.nat(30), { maxLength: 3 }),
  })
  await fc.assert(
    fc.asyncProperty(wrapping, async ({ form, before, after, breaks }) => {
      const words = `${before}${form}${after}`.split(' ')
      const text = words.map((word, index) => word + (breaks.includes(index) ? '\n' : ' ')).join('')
      const result = await outcomeOf(raw(text))
      const isPlain = !before && !after && (form === OPENING || form === RUSSIAN)
      expect(isPlain ? [OPENING] : [OPENING, 'offered', 'refused']).toContain(result)
    }),
    { numRuns: runs(200, 2000) },
  )
})

test.each([
  ['ОТМЕНА.', [['undo', '']]],
  ['«Отпуск 14»', [['leave', '14']]],
  ['отпуск на 14 дней', [['leave', 'на 14 дней']]],
  [
    'сказать Привет! Как\nздоровье?\nничья',
    [
      ['say', 'Привет! Как здоровье?'],
      ['draw', ''],
    ],
  ],
  [
    'Да, принимаю\nПротокол, пожалуйста\nNo, thanks',
    [
      ['accept', ''],
      ['protocol', ''],
      ['no', ''],
    ],
  ],
  ['Say: well played!\nSent from my phone', [['say', 'well played!']]],
  ['сказать\n\nпервая строка\nвторая\n\nАнна', [['say', 'первая строка вторая']]],
  ['«имя Анна»', [['name', 'Анна']]],
  ['“invite Boris”.', [['invite', 'Boris']]],
  ['«сказать» «Удачи!»', [['say', '«Удачи!»']]],
  ['«пояс Europe/Moscow»', [['zone', 'Europe/Moscow']]],
  ['Zone Europe/London.', [['zone', 'Europe/London']]],
  ['Добрый день! Принимаю. Спасибо.', [['accept', '']]],
  ['Try to beat that!\nSay, what a game!\nInvite me again some day\nName your price', []],
  ['Сказать по правде, не ожидал\nРеванш за мной!\nПопробовать стоит\nСкажи, как дела?', []],
  [`${'Well, '.repeat(9)}I am sure that it ends in a\ndraw.`, []],
  ['Stop!\nI need to think.\nHold on!', []],
  ['Leave it to me\nI will never resign\nDraw your own conclusions\nПробка на дороге', []],
])('%j gives its commands', async (text, expected) => {
  const { commands, move } = await requests(raw(text))
  expect([commands.map(({ name, argument }) => [name, argument]), move]).toEqual([expected, null])
})

test('a conditional line owns its move, however it is wrapped', async () => {
  const text = `If you like, then we talk.\n${OPENING}\nif +60g -30b then\n${OTHER}\nЕсли любая, то *к / +60к с /\n*ж`
  expect(await requests(raw(text))).toMatchObject({
    moveLines: [OPENING],
    conditions: [
      { if: '+60g -30b', play: OTHER },
      { if: 'любая', play: '*к / +60к с / *ж' },
    ],
  })
})

test.each([
  'Auto-Submitted: auto-generated',
  'Precedence: auto_reply',
  'X-Autoreply: yes',
  'Return-Path: <>',
  'Subject: Automatic reply: Game',
  'Content-Type: multipart/report; boundary=x',
])('%s marks a machine', async (header) => {
  expect(
    (await readHead(Buffer.from(`From: a@mail.example\r\n${header}\r\n\r\n${OPENING}`)))
      .isAutomatic,
  ).toBe(true)
  expect(
    (await readHead(Buffer.from(`From: a@mail.example\r\nAuto-Submitted: no\r\n\r\n${header}`)))
      .isAutomatic,
  ).toBe(false)
})

test('a letter past the limits of text or nesting is not read', async () => {
  const nested = Array.from(
    { length: 30 },
    (_, depth) => `--b${depth}\nContent-Type: multipart/mixed; boundary=b${depth + 1}\n\n`,
  ).join('')
  expect(await readLines(raw(nested, 'multipart/mixed; boundary=b0'))).toBeNull()
  expect(await readLines(raw('a '.repeat(300_000)))).toBeNull()
  expect(await readLines(raw('<div>'.repeat(90_000), 'text/html'))).toBeNull()
})

test('random letters never crash the reader', async () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom('\n', '> ', '/', ' 2b', 'if ', ' then ', 'say', '<blockquote>', ':', '-- \n'),
  )
  await fc.assert(
    fc.asyncProperty(
      fc.array(scrap, { maxLength: 30 }),
      fc.constantFrom('text/plain', 'text/html'),
      async (scraps, type) => {
        await readHead(Buffer.from(scraps.join('')))
        expect(await outcomeOf(raw(scraps.join(''), type))).toBeTypeOf('string')
      },
    ),
    { numRuns: runs(200, 2000) },
  )
})
