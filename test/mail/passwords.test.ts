import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished, test } from 'vitest'
import { needsStartTls } from '../../src/mail/encryption.js'
import { createMailer } from '../../src/server/create-mailer.js'
import { checkReplies, checkSending } from '../../src/server/doctor/mail.js'
import { readSettings } from '../../src/server/settings.js'
import { wordsIn } from '../../src/support/words.js'
import { dovecotPath } from '../support/needs.js'
import { Dovecot } from '../support/programs/dovecot.js'

/** It leads to this machine, and is neither a loopback nor a private address. */
const NOT_PRIVATE = '0.0.0.0'
const REFUSED = /^fault .*password was not sent.*MAIL_PASSWORD_IN_CLEAR=on/
const firstOf = ([{ level, text }]) => `${level} ${text}`
const ALLOWED = { MAIL_PASSWORD_IN_CLEAR: 'on' }

test.each([
  ['smtp://a:b@mail.example', true],
  ['imap://a:b@172.32.0.1', true],
  ['smtp://a:b@10.0.0.1.mail.example', true],
  ['smtp://a:b@[2001:db8::1]', true],
  ['smtp://mail.example', false],
  ['imaps://a:b@mail.example', false],
  ['smtp://a:b@LOCALHOST', false],
  ['smtp://a:b@192.168.1.5', false],
  ['imap://a:b@[::1]', false],
])('%s needs STARTTLS: %s', (url, needs) => {
  expect(needsStartTls({ url, allowsClearPassword: false })).toBe(needs)
})

test('an SMTP server with no STARTTLS gets the password only nearby, or by the setting', async () => {
  const passwords = []
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _, done) => done(null, { user: passwords.push(password) }),
  })
  await new Promise((listening) => server.on('error', () => {}).listen(0, '127.0.0.1', listening))
  onTestFinished(() => new Promise((closed) => server.close(closed)))
  const at = (host) => `smtp://club:p%40ss@${host}:${server.server.address().port}`
  const check = async (SMTP_URL, more) =>
    firstOf(await checkSending(readSettings({ SMTP_URL, ...more }), wordsIn('en')))

  expect(await check(at(NOT_PRIVATE))).toMatch(REFUSED)
  expect(await check(`${at(NOT_PRIVATE)}?requireTLS=false&ignoreTLS=true`)).toMatch(REFUSED)
  const { transport } = createMailer(readSettings({ SMTP_URL: at(NOT_PRIVATE) }))
  const sending = transport.send({ from: 'a@club.example', to: 'b@club.example' }, '')
  await expect(sending.finally(transport.close)).rejects.toThrow('MAIL_PASSWORD_IN_CLEAR')
  expect(passwords).toEqual([])
  expect(await check(at(NOT_PRIVATE), ALLOWED)).toContain('lets us in')
  expect(await check(at('127.0.0.1'))).toContain('lets us in')
  expect(passwords).toEqual(['p@ss', 'p@ss'])
})

test.skipIf(!dovecotPath)('and so does an IMAP server', async () => {
  const dovecot = await new Dovecot().open()
  onTestFinished(() => dovecot.close())
  const check = async (host, more) => {
    const IMAP_URL = dovecot.url.replace('127.0.0.1', host)
    const settings = readSettings({ IMAP_URL, MAIL_REPLY_ADDRESS: 'move@club.example', ...more })
    return firstOf(await checkReplies(settings, wordsIn('en')))
  }
  expect(await check(NOT_PRIVATE)).toMatch(REFUSED)
  expect(await check(NOT_PRIVATE, ALLOWED)).toContain('lets us in')
  expect(await check('127.0.0.1')).toContain('lets us in')
})
