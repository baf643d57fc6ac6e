import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { outcome, PASSWORD, useClub } from '../support/club.js'

describe('any request', () => {
  const club = useClub()

  test.each([
    ['broken JSON', '/sessions', '{"login":', {}, 400, 'bad-json'],
    ['a poisoned prototype', '/sessions', '{"__proto__":{"a":1}}', {}, 400, 'bad-json'],
    ['deep nesting', '/sessions', '['.repeat(8000) + ']'.repeat(8000), {}, 400, 'bad-request'],
    [
      'a form',
      '/sessions',
      'login=a',
      { 'content-type': 'application/x-www-form-urlencoded' },
      415,
      'not-json',
    ],
    ['a large body', '/sessions', { login: 'a'.repeat(20_000) }, {}, 413, 'too-large'],
    ['a NUL', '/sessions', { login: 'a\u0000', password: 'x' }, {}, 400, 'bad-request'],
    ['a broken path', '/games/%zz/accept', {}, {}, 400, 'bad-request'],
    ['an unknown path', '/nothing', {}, {}, 404, 'not-found'],
  ])('with %s gets a problem', async (_, path, body, headers, status, code) => {
    const answer = await club.guest.post(path, body, headers)
    expect(answer.headers.get('content-type')).toContain('application/problem+json')
    expect([answer.status, answer.body]).toMatchObject([
      status,
      { status, code, detail: expect.stringMatching(/\w+ \w+/) },
    ])
  })

  test('may have a body in Windows-1251, or an empty one', async () => {
    const players = [await club.enrol({ name: 'Василий' }), await club.enrol()]
    const body = iconv.encode(
      JSON.stringify({ login: 'Василий', password: PASSWORD }),
      'windows-1251',
    )
    expect((await club.guest.post('/sessions', body)).status).toBe(200)
    expect((await players[1].post(`${(await club.invite(players)).path}/accept`, '')).status).toBe(
      200,
    )
  })
})

describe('with rate limits on', () => {
  const club = useClub({ RATE_LIMIT: 'on', TRUST_PROXY: '127.0.0.1' })

  test('the 21st sign-in of a minute is refused, for that client alone', async () => {
    const guess = (client) =>
      club.guest.post('/sessions', { login: 'a', password: 'b' }, { 'x-forwarded-for': client })
    for (let count = 0; count < 20; count++) expect((await guess('192.0.2.1')).status).toBe(401)
    const refused = await guess('192.0.2.1')
    expect([...outcome(refused), refused.headers.has('retry-after')]).toEqual([
      429,
      'rate-limited',
      true,
    ])
    expect((await guess('192.0.2.2')).status).toBe(401)
    expect((await fetch(`${club.server.url}/health`)).status).toBe(200)
  })
})
