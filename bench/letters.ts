/** How long a large or awkward letter holds the main thread. docs/figures.md has the method. */
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { readHead } from '../src/mail/in/read/head.js'
import { LetterPool } from '../src/mail/in/read/letter-pool.js'
import { moveTask } from '../src/protocol/sources/move-task.js'
import { RULESETS } from '../src/rules/catalogue.js'
import { chanceFor } from '../src/rules/chance.js'
import type { Ruleset } from '../src/rules/ruleset.js'

const SIZE = 495_000
const MOVE = '4с / -40ж +50с / 4с\n\n'

const filled = (piece: string, size = SIZE): string => piece.repeat(Math.floor(size / piece.length))

/** By name: the type of the text, and the text. The last two are as long as a move may be. */
const LETTERS: Readonly<Record<string, readonly [string, string]>> = {
  prose: ['plain', MOVE + filled('It was a long and quiet winter in our town.\n')],
  'a quotation': ['plain', MOVE + filled('> 3b / -40y +50b / 3b\n')],
  'one line': ['plain', filled('word ')],
  moves: ['plain', filled('3b / -40y +50b / 3b\n')],
  figures: ['plain', filled('1 2b ')],
  HTML: ['html', filled('<div><b>sell</b> 2 red, <i>bid</i> 35</div>')],
  'a long muddle': ['plain', filled('sell 10 blue 2 red 1 hm, lot 2 tier 1 buy 3, ', 1100)],
  'a short muddle': ['plain', filled('sell 10 blue 2 red 1 hm, lot 2 tier 1 buy 3, ', 260)],
}

function firstView(rules: Ruleset): unknown {
  const [options] = rules.presets
  const deal = rules.deal(options, 2, chanceFor('cards', { seed: 'letters', nonces: [] }))
  return rules.view(rules.setup({ options, seatCount: 2, deal }), 1)
}

const pool = new LetterPool()

/** Does what `receive` does with a letter, apart from the database. */
async function read(rules: Ruleset, raw: Buffer): Promise<void> {
  await readHead(raw)
  const letter = await pool.read({ raw, ruleset: rules.id, ourLines: [], offersChoice: false })
  JSON.stringify(letter?.lines)
  const move = letter?.requests.move
  if (move) await pool.understand(moveTask(rules, firstView(rules), move))
}

for (const [name, [type, text]] of Object.entries(LETTERS)) {
  const raw = Buffer.from(
    `From: a@mail.example\nContent-Type: text/${type}; charset=utf-8\n\n${text}`,
  )
  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  let slowest = 0
  for (const rules of RULESETS) {
    await sleep(5)
    const began = performance.now()
    await read(rules, raw)
    slowest = Math.max(slowest, performance.now() - began)
    await sleep(5)
  }
  delay.disable()
  const held = Math.round(delay.max / 1e6)
  const size = `${(text.length / 1000).toFixed(1)} kB`
  console.log(
    `${name}, ${size}: holds the main thread ${held} ms; read in ${Math.round(slowest)} ms`,
  )
}
await pool.close()
