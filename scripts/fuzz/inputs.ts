/** The kinds of input. Each gives one request or letter. */
import { zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { itemAt, type Member } from '../support/members.js'
import type { Dice } from './dice.js'
import { type OpenApi, valuesFor } from './from-schema.js'
import { filesIn, PROTOCOLS, type Stage } from './stage.js'

export interface HttpInput {
  readonly method: string
  readonly path: string
  readonly headers: Record<string, string>
  readonly body?: string | Buffer
}
export type Input = HttpInput | { readonly from: string; readonly to: string; readonly raw: Buffer }

export interface World {
  readonly dice: Dice
  readonly stage: Stage
  readonly document: OpenApi
  /** By the reader's address: where our latest letters ask for replies. */
  readonly replyAddresses: ReadonlyMap<string, readonly string[]>
}

export const escaped = (value: unknown): string =>
  encodeURIComponent(Buffer.from(String(value)).toString())

export const jsonAs = ({ token }: Member, path: string, body: unknown): HttpInput => ({
  method: 'POST',
  path: `/api/v1${path}`,
  headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
  body: typeof body === 'string' ? body : JSON.stringify(body),
})

const HEADERS = ['authorization', 'accept', 'accept-language', 'content-type', 'cookie']

export function request({ dice, stage, document }: World): Input {
  const [route, methods] = dice.pick(Object.entries(document.paths))
  const [method, { parameters = [], requestBody }] = dice.pick(Object.entries(methods))
  const valueFor = valuesFor(document, dice, stage.known)
  const member = itemAt(stage.members, dice.pick([0, 0, 0, 1, 1, 2]))
  const { headers } = jsonAs(route.includes('/keeper') ? stage.keeper : member, '', '')
  const query: string[] = []
  const [, ids] = Object.entries(stage.numbers).find(([kind]) => route.includes(kind)) ?? []
  let path = ids && !dice.oneIn(5) ? route.replace('{id}', dice.pick(ids)) : route
  for (const { name, in: place, required, schema } of parameters) {
    if (!required && !dice.oneIn(3)) continue
    const value = escaped(valueFor(schema, name))
    if (place === 'path') path = path.replace(`{${name}}`, value)
    else if (place === 'query') query.push(`${name}=${value}`)
    else headers[name] = value
  }
  if (dice.oneIn(20)) headers[dice.pick(HEADERS)] = escaped(dice.nasty())
  const bodySchema = requestBody?.content['application/json']?.schema ?? {}
  const json = requestBody && JSON.stringify(valueFor(bodySchema, ''))
  const body = json && dice.oneIn(20) ? dice.mutate(json) : json
  return { method: method.toUpperCase(), path: `${path}?${query.join('&')}`, headers, body }
}

const PAPER_ROWS = [
  '1.1 3с / 150с 60ж / 2с 2ж 1з\n1.2 3з / 120с 160з / 1с 2ж 2з',
  '1.1;3;;;;150;100;60;100;2;;2;1\n1.2;;;;3;120;100;60;160;1;;2;2',
]
const SITE_REPORTS = filesIn('test/fixtures', 'site-report.json').map(String)

/** A protocol, a paper blank or the site's report. */
function gameFile(dice: Dice): Buffer {
  const { text } = dice.pick(PROTOCOLS)
  const beginning = text.slice(0, text.indexOf('\n', 1200) + 1 || undefined)
  const whole = dice.pick([text, beginning, dice.pick(PAPER_ROWS), dice.pick(SITE_REPORTS)])
  const encoding = dice.pick(['utf-8', 'utf-8', 'windows-1251', 'utf-16'])
  return iconv.encode(dice.mutate(whole), encoding)
}

export function protocol({ dice, stage }: World): Input {
  const zipped = (): Buffer =>
    Buffer.from(zipSync({ 'a.txt': gameFile(dice), 'b.csv': gameFile(dice) }))
  const saved = dice.oneIn(10) ? zipped() : gameFile(dice)
  // A keeper has no daily limit, which would refuse most files unread.
  const input = jsonAs(dice.oneIn(2) ? stage.keeper : itemAt(stage.members, 2), '/imports', '')
  const body = dice.oneIn(10) ? dice.mutateBytes(saved) : saved
  return { ...input, headers: { ...input.headers, 'content-type': 'text/plain' }, body }
}

/** In a running game, or as a variation, where the move before its damage was legal. */
export function move({ dice, stage }: World): Input {
  const player = itemAt(stage.members, dice.below(2))
  if (dice.oneIn(2)) {
    const { id, steps } = dice.pick(stage.imports)
    const { turn, text } = dice.pick(steps)
    return jsonAs(player, `/games/${id}/comments`, { turn, variation: [dice.mutate(text)] })
  }
  const { id, ruleset } = dice.pick(stage.running)
  const { text } = dice.pick(dice.pick(PROTOCOLS.filter((each) => each.ruleset === ruleset)).steps)
  return jsonAs(player, `/games/${id}/moves/preview`, { turn: 1, move: dice.mutate(text) })
}

const LETTERS = filesIn('test/fixtures/mail', '.eml').map((file) => file.toString('latin1'))
const COMMANDS = [
  'try',
  'проба',
  'undo',
  'accept',
  'отказ',
  'draw',
  'say',
  'партии',
  'invite',
  'отпуск',
  'help',
  'if',
  'rematch',
  'takeback',
  'time',
  'задача',
  'announce',
  '',
]

export function letter({ dice, stage, replyAddresses }: World): Input {
  const { email: from } = itemAt(stage.members, dice.below(2))
  const to = dice.pick(replyAddresses.get(from) ?? ['move@club.example'])
  const head = `From: ${from}\r\nTo: ${to}\r\nMessage-ID: <${dice.below(1e9)}@mail.example>\r\n`
  if (dice.oneIn(2)) {
    const rest = dice.pick(LETTERS).replace(/^(From|To|Message-ID):.*\r?\n/gim, '')
    return { from, to, raw: dice.mutateBytes(Buffer.from(head + rest, 'latin1')) }
  }
  const command = dice.pick(COMMANDS)
  const field = dice.pick(['move', 'move', 'name', 'id', 'text'])
  const words = `${command} ${dice.pick(stage.known(field))}`
  const type = `Content-Type: text/${dice.pick(['plain', 'html'])}; charset=utf-8`
  return { from, to, raw: Buffer.from(`${head}${type}\r\n\r\n${dice.mutate(words)}`) }
}
