import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test } from 'vitest'
import { Client } from '../../../scripts/support/client.js'
import { greedyMove } from '../../../scripts/support/greedy-player.js'
import { protocolJson } from '../../../src/protocol/json.js'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { SETTING_NAMES } from '../../../src/server/settings.js'
import { VERSION } from '../../../src/support/package-root.js'
import { HOUR } from '../../../src/support/time.js'
import { PASSWORD } from '../../support/club.js'
import { keeper } from '../../support/command.js'
import { useMailClub } from '../../support/mail.js'
import { breaksBetween } from '../../support/openapi.js'
import { freezeRelease } from '../../support/release.js'

const RELEASES = resolve('test/fixtures/releases')

if (process.env.RUN_MODE === 'freeze') {
  const club = useMailClub()
  test(
    `release ${VERSION} is frozen`,
    () => freezeRelease(club, resolve(RELEASES, VERSION)),
    600_000,
  )
}

describe.each(readdirSync(RELEASES))('release %s', (version) => {
  const fileOf = (name) => resolve(RELEASES, version, name)
  const { token, reply, answers, protocols, openApi, settings } = JSON.parse(
    gunzipSync(readFileSync(fileOf('expected.json.gz'))),
  )
  const club = useMailClub()

  beforeAll(async () => {
    await club.server.stop()
    expect(await keeper(club.settings, 'restore', fileOf('backup.jsonl.gz'))).toMatchObject({
      status: 0,
    })
    await club.start()
  })

  test('its backup gives the same answers, and every game replays', async () => {
    for (const [path, body] of Object.entries(answers))
      expect((await new Client(club.server.url, token).get(path)).body, path).toMatchObject(body)
    expect((await keeper(club.settings, 'verify')).output).toContain('all agree')
  })

  test('each of its games has a feed with all its moves', async () => {
    const reader = new Client(club.server.url, token)
    const games = Object.entries(answers).filter(([, body]) => body.moves?.length > 0)
    expect(games.length).toBeGreaterThan(1)
    for (const [path, { moves, status }] of games) {
      const { feed } = (await reader.get(`${path}/feed`)).body
      const kinds = feed.filter(({ takenBack }) => !takenBack).map(({ kind }) => kind)
      expect(kinds.filter((kind) => kind === 'move')).toHaveLength(moves.length)
      expect(kinds.includes(status)).toBe(status !== 'running')
    }
  })

  test('its passwords work, and a reply to its last notice is a move', async () => {
    const player = new Client(
      club.server.url,
      (await club.guest.post('/sessions', { login: reply.name, password: PASSWORD })).body.token,
    )
    const { view, turn } = (await player.get(reply.game)).body
    await club.deliver(
      `From: ${reply.from}\r\nTo: ${reply.to}\r\n\r\n${greedyMove(view)}\r\n`,
      reply,
    )
    await club.pass(HOUR)
    expect((await player.get(reply.game)).body.turn).toBe(turn + 1)
  })

  test.each(Object.keys(protocols))('its protocol file %s.txt reads as it did', (name) => {
    expect(
      JSON.parse(JSON.stringify(protocolJson(readProtocol(readFileSync(fileOf(`${name}.txt`)))))),
    ).toMatchObject(protocols[name])
  })

  test('no route, field or setting of it is lost', async () => {
    expect(breaksBetween(openApi, (await club.guest.get('/openapi.json')).body)).toEqual([])
    expect(SETTING_NAMES).toEqual(expect.arrayContaining(settings))
  })

  test('a lost route or field, or a new demand, would be seen', () => {
    const changed = structuredClone(openApi)
    delete changed.paths['/api/v1/me/leave'].delete
    delete changed.components.schemas.Account.properties.email
    changed.paths['/api/v1/sessions'].post.requestBody.content[
      'application/json'
    ].schema.required.push('code')
    expect(breaksBetween(openApi, changed)).toEqual(
      expect.arrayContaining([
        'lost: delete /api/v1/me/leave',
        'lost: get /api/v1/me 200.email',
        'new: post /api/v1/sessions body.code is always there',
      ]),
    )
  })
})
