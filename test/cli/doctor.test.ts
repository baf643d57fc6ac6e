import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { MailCatcher } from '../../scripts/support/mail-catcher.js'
import { gameblank, keeper, serveApart } from '../support/command.js'
import { freshDatabase, scratchFolder } from '../support/scratch.js'

test('a sound server has nothing to fix, and no letter is sent', async () => {
  const mail = await new MailCatcher().start()
  const settings = { ...(await freshDatabase(false)).settings, SMTP_URL: mail.url }
  const server = await serveApart(settings)
  onTestFinished(() => server.stop().then(() => mail.stop()))
  await expect.poll(() => server.output).toContain('The nightly backup is taken')
  const { status, output } = await keeper(
    { ...settings, PORT: new URL(server.url).port, PUBLIC_URL: server.url },
    'doctor',
  )
  expect(output).toMatch(
    /embedded database.* opens.*keeper add.*SMTP_URL.*lets us in.*latest nightly.*site answers.*No fault was found/s,
  )
  expect([status, mail.letters]).toEqual([0, []])
})

test('each thing that is broken is named with its remedy, and no password is shown', async () => {
  const gone = await new MailCatcher().start()
  await gone.stop()
  const at = `club:hunter2@127.0.0.1:${gone.port}`
  const cwd = scratchFolder()
  const settings = {
    PORT: gone.port,
    PUBLIC_URL: `https://127.0.0.1:${gone.port}`,
    DATABASE_URL: `postgres://${at}/club`,
    SMTP_URL: `smtp://${at}`,
    IMAP_URL: `imap://${at}`,
    MAIL_REPLY_ADDRESS: 'club@club.example',
    BACKUP_DIR: join(cwd, '.env', 'backups'),
    SMPT_URL: 'x',
  }
  writeFileSync(
    join(cwd, '.env'),
    Object.entries(settings)
      .map((pair) => pair.join('='))
      .join('\n'),
  )
  const { status, stdout, stderr } = gameblank(['doctor'], { cwd })
  expect(stdout.match(/(?<=^FIX +)\S.*/gm)).toEqual([
    expect.stringContaining('Set TRUST_PROXY'),
    expect.stringMatching(/^DATABASE_URL: cannot connect/),
    expect.stringMatching(/^SMTP_URL.*Nothing listens there/),
    expect.stringMatching(/^IMAP_URL.*Nothing listens there/),
    expect.stringContaining('Set BACKUP_DIR'),
    expect.stringContaining('No server is ready'),
  ])
  expect([status, stderr.trim(), stdout.includes('SMPT_URL'), stdout.includes('hunter2')]).toEqual([
    1,
    '6 things to fix.',
    true,
    false,
  ])
})
