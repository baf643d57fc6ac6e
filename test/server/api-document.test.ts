import { readdirSync, readFileSync } from 'node:fs'
import { createConfig, lintFromString } from '@redocly/openapi-core'
import { beforeAll, describe, expect, test } from 'vitest'
import { readCatalogue } from '../../src/http/api/document/operations.js'
import { MINUTE } from '../../src/support/time.js'
import { useClub } from '../support/club.js'
import { enrolQuietly, startEvent } from '../support/events.js'

const club = useClub()

describe('the document', () => {
  let document = {}
  let operations = []
  beforeAll(async () => {
    document = (await club.guest.get('/openapi.json')).body
    operations = Object.values(document.paths).flatMap(Object.values)
  })

  test("passes Redocly's strict rules", async () => {
    const config = await createConfig({
      extends: ['recommended-strict'],
      rules: {
        // Errors are the `default` response, as in release 0.1.0.
        'operation-4xx-response': 'off',
        'info-license': 'off',
      },
    })
    const problems = await lintFromString({ source: JSON.stringify(document), config })
    expect(problems.map(({ message, location }) => `${location[0].pointer}: ${message}`)).toEqual(
      [],
    )
  })

  test('has an example of each body, view and move', () => {
    const lacking = operations.filter(
      ({ requestBody }) => requestBody && !requestBody.content['application/json'].example,
    )
    expect(lacking.map(({ operationId }) => operationId)).toEqual([])
    const { BrokerView, BusinessMoveInput } = document.components.schemas
    expect(BrokerView.examples[0].hand.length).toBeGreaterThan(0)
    expect(BusinessMoveInput.examples).toEqual([{ bid: 35, lots: [3, 1, 2] }])
  })

  test("names each game's shape, and says how to tell them apart and to ask for a 304", () => {
    const { Game, ProposalInput } = document.components.schemas
    expect(Game.discriminator.mapping['breaking-black']).toMatch(/\/BreakingBlackGame$/)
    expect(ProposalInput.discriminator.mapping.broker).toMatch(/\/BrokerProposalInput$/)
    const { parameters, responses } = document.paths['/api/v1/games/{id}/protocol.pdf'].get
    expect(parameters.map(({ name }) => name)).toContain('If-None-Match')
    expect(Object.keys(responses[304])).toEqual(['description', 'headers'])
    expect(responses[200].content['application/pdf'].schema.format).toBe('binary')
  })

  test('has examples of games and protocols that the server takes', async () => {
    const member = await club.enrol()
    const { example } = readCatalogue().operations['POST /imports']
    expect((await member.post('/imports', example)).status).toBe(201)
    expect((await member.post('/games', { game: 'aktsioner', open: true })).status).toBe(201)
  })

  test('gives no operation that is gone, and no code that the manual lacks', () => {
    expect(Object.keys(readCatalogue().operations)).toHaveLength(operations.length)
    const pages = readdirSync('docs').filter((name) => name.endsWith('.md'))
    const manual = pages.map((name) => readFileSync(`docs/${name}`, 'utf8')).join()
    const codes = new Set(operations.flatMap((operation) => operation['x-error-codes']))
    expect([...codes].filter((code) => !manual.includes(`\`${code}\``))).toEqual([])
  })
})

test.each(['', '/protocol.txt', '/protocol.pdf'])(
  'a game%s is 304 until what its reader sees has changed',
  async (ending) => {
    const game = await club.game()
    const [mover] = game.players
    const tagFor = async (reader) => (await reader.get(game.path + ending)).headers.get('etag')
    const ask = (reader, tag) => reader.get(game.path + ending, { 'if-none-match': tag })
    const [publicTag, ownTag] = [await tagFor(club.guest), await tagFor(mover)]
    expect(ownTag).not.toBe(publicTag)

    await mover.send('PUT', `${game.path}/notes`, { text: 'A secret' })
    const unchanged = await ask(club.guest, publicTag)
    expect([unchanged.status, unchanged.bytes.length]).toEqual([304, 0])
    await club.play(game, 1)
    expect((await ask(club.guest, publicTag)).status).toBe(200)
    expect((await ask(mover, ownTag)).status).toBe(200)
  },
)

test("a tournament's files and the kvabs are still 304 some minutes later", async () => {
  const [organiser, ...players] = await enrolQuietly(club, 3)
  const { path } = await startEvent(club, organiser, players, { roundDays: 6 })
  const files = ['calendar.ics', 'table.pdf', 'rounds/1/post.pdf'].map((end) => `${path}/${end}`)
  for (const file of [...files, '/kvabs/table.pdf']) {
    const tag = (await club.guest.get(file)).headers.get('etag')
    await club.pass(MINUTE)
    expect((await club.guest.get(file, { 'if-none-match': tag })).status, file).toBe(304)
  }
})

test('a move object that lacks a field is told what it lacks', async () => {
  const { path, players } = await club.game()
  const refusalOf = async (move) => (await players[0].post(`${path}/moves`, { turn: 1, move })).body
  expect((await refusalOf({ card: '-40y' })).code).toBe('bad-choice')
  expect((await refusalOf({ bid: 35 })).detail).toMatch(/: card\.$/)
})

test("another site's script may read, but neither write nor send a token", async () => {
  const { path } = await club.game()
  const origin = { origin: 'https://forum.example' }
  const allowed = ({ headers }) => headers.get('access-control-allow-origin')
  expect(allowed(await club.guest.get(`${path}/protocol.bbcode`, origin))).toBe('*')
  expect(allowed(await club.guest.get('/games/999-A', origin))).toBe('*')
  expect(allowed(await club.guest.post('/sessions', {}, origin))).toBeNull()
  expect(allowed(await fetch(club.server.url + path, { headers: origin }))).toBeNull()

  const stream = await fetch(`${club.server.url}/api/v1${path}/events`, { headers: origin })
  await stream.body.cancel()
  expect(allowed(stream)).toBe('*')

  const { headers } = await fetch(`${club.server.url}/api/v1${path}`, {
    method: 'OPTIONS',
    headers: { ...origin, 'access-control-request-method': 'GET' },
  })
  expect(headers.get('access-control-allow-methods')).toBe('GET, HEAD')
  expect(headers.get('access-control-allow-headers')).not.toMatch(/authorization/i)
})
