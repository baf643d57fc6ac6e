/** Starts a server and a mail catcher of its own, and plays one game through the REST API. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fairDealer } from '../src/play/context.js'
import { sealOf } from '../src/rules/chance.js'
import { readSettings } from '../src/server/settings.js'
import { startServer } from '../src/server/start-server.js'
import { MailCatcher, tokenIn } from './support/mail-catcher.js'
import { playSampleGame } from './support/sample-game.js'

const OUTPUT = resolve('demo-output')

function saveLetters({ letters }: MailCatcher): void {
  for (const [index, { recipient, raw, html = '' }] of letters.entries()) {
    const number = String(index + 1).padStart(2, '0')
    const [reader] = recipient.split('@')
    const path = join(OUTPUT, 'letters', `${number}-to-${reader}`)
    writeFileSync(`${path}.eml`, raw)
    writeFileSync(`${path}.html`, html)
  }
}

console.log('Starting a server on a temporary database…')
rmSync(OUTPUT, { recursive: true, force: true })
mkdirSync(join(OUTPUT, 'letters'), { recursive: true })
const dataDir = mkdtempSync(join(tmpdir(), 'gameblank-demo-'))
const mail = await new MailCatcher().start()
const settings = readSettings({
  PORT: '0',
  DATA_DIR: dataDir,
  SMTP_URL: mail.url,
  PUBLIC_URL: 'https://club.example',
  LOG_LEVEL: 'warn',
})
// One seed, so that the demo is the same game every time.
const server = await startServer(settings, {
  dealer: { ...fairDealer, newSeed: () => sealOf('demo 66') },
})
try {
  const tokenSentTo = (email: string): Promise<string> =>
    server.catchUp().then(() => tokenIn(mail.to(email)[0]))
  await playSampleGame({ url: server.url, folder: OUTPUT, tokenSentTo })
  await server.catchUp()
  saveLetters(mail)
  console.log(`
The blank:     ${join(OUTPUT, 'blank-en.pdf')} (and blank-ru.pdf)
The protocol:  ${join(OUTPUT, 'protocol.txt')}
The letters:   ${join(OUTPUT, 'letters')}
               All ${mail.letters.length} came over SMTP. Open .html in a browser, or .eml in a mail program.`)
} finally {
  await server.stop()
  await mail.stop()
  rmSync(dataDir, { recursive: true })
}
