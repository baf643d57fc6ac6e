import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { readSettings } from '../../src/server/settings.js'
import { gameblank, serveApart } from '../support/command.js'
import { scratchFolder } from '../support/scratch.js'

test('with no settings it keeps data and letters in a folder, locks it, and loses nothing to a kill', async () => {
  const cwd = scratchFolder()
  const first = await serveApart({}, cwd)
  onTestFinished(() => first.stop())
  expect(first.output).toMatch(/embedded PostgreSQL in .*data.*power cut/s)
  const guest = new Client(first.url)
  await guest.post('/accounts', {
    name: 'anna',
    email: 'anna@mail.example',
    password: 'long enough',
  })
  const { token } = (await guest.post('/sessions', { login: 'anna', password: 'long enough' })).body
  await expect.poll(() => first.output).toContain(`${first.url}/confirm?lang=ru&token=`)
  expect(readdirSync(join(cwd, 'data/mail'))).toEqual([
    expect.stringMatching(/^\d{6}-confirm-address\.eml$/),
  ])

  const rival = gameblank(['serve'], { cwd, env: { PORT: '0' } })
  expect([rival.status, rival.stderr]).toEqual([
    1,
    expect.stringContaining('Another Gameblank is using'),
  ])

  await first.stop('SIGKILL')
  const second = await serveApart({}, cwd)
  onTestFinished(() => second.stop())
  expect((await new Client(second.url, token).get('/me')).body.name).toBe('anna')
  expect(await second.stop()).toEqual([0, null])
})

test('a bad setting in a .env saved by Notepad stops it, by name', () => {
  const cwd = scratchFolder()
  writeFileSync(join(cwd, '.env'), '\ufeffPORT=eighty\r\n \r\nSMTP_URL=user:hunter2@host\r\n')
  const { status, stderr } = gameblank(['serve'], { cwd })
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^PORT must be a port number.*\nSMTP_URL must be a URL/),
  ])
  expect(stderr).not.toContain('hunter2')
})

test('a DATA_DIR that is a file stops it, by name', () => {
  const { status, stderr } = gameblank(['serve'], { env: { DATA_DIR: process.execPath } })
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^DATA_DIR must be a folder.*\n$/)])
})

test.each([
  ['PUBLIC_URL', 'club.example'],
  ['PUBLIC_URL', 'https://club.example/games'],
  ['DATABASE_URL', 'mysql://host/db'],
  ['JWT_SECRET', 'short'],
  ['MAIL_FROM', 'Club'],
  ['MAIL_REPLY_ADDRESS', `${'m'.repeat(32)}@club.example`],
  ['MAIL_REPLY_ADDRESS', 'move+x@club.example'],
  ['SMTP_LISTEN', 'localhost'],
  ['IMAP_URL', 'imaps://imap.example.org'],
  ['IMAP_URL', 'user:password@host'],
  ['MAIL_HOLD_MINUTES', '-1'],
  ['DKIM_KEY', 'package.json'],
  ['RATE_LIMIT', 'maybe'],
  ['TRUST_PROXY', 'nginx'],
  ['TRUST_PROXY', '10.0.0.0/99'],
])('%s=%s is refused', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must be`)
})

test('a door for replies needs an address for them', () => {
  expect(() => readSettings({ SMTP_LISTEN: '[::]:25' })).toThrow(
    'MAIL_REPLY_ADDRESS must be set too',
  )
})

test('an empty setting is no setting', () => {
  expect(
    readSettings({ PORT: '', SMTP_URL: ' ', PUBLIC_URL: 'https://club.example/' }),
  ).toMatchObject({
    PORT: 3000,
    PUBLIC_URL: 'https://club.example',
  })
})
