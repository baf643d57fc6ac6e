/** For .ci/installs: plays a game on a running server, and waits for its last letter. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import PostalMime, { type Email } from 'postal-mime'
import { tokenIn } from './support/mail-catcher.js'
import { playSampleGame } from './support/sample-game.js'

const [url = '', mailFolder = ''] = process.argv.slice(2)

async function lettersInFolder(): Promise<Email[]> {
  if (!existsSync(mailFolder)) return []
  const names = readdirSync(mailFolder).filter((name) => name.endsWith('.eml'))
  const files = names.map((name) => readFileSync(join(mailFolder, name)))
  return Promise.all(files.map((file) => PostalMime.parse(file)))
}

async function letterTo(address: string, fits: (letter: Email) => boolean): Promise<Email> {
  for (let tries = 0; tries < 100; tries++) {
    const letters = await lettersInFolder()
    const found = letters.find((letter) => letter.to?.[0]?.address === address && fits(letter))
    if (found) return found
    await setTimeout(300)
  }
  throw new Error(`The letter to ${address} never came`)
}

await playSampleGame({
  url,
  folder: '.',
  tokenSentTo: async (email) => tokenIn(await letterTo(email, () => true)),
})
await letterTo(
  'anna@example.org',
  ({ attachments }) => attachments[0]?.mimeType === 'application/pdf',
)
