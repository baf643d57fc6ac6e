import { readLetter } from '../../src/mail/in/read/letter-worker.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { sureMove, understand } from '../../src/rules/plain/understand.js'
import { newGame } from './games.js'

export const rawLetter = (body, type = 'text/plain; charset=utf-8') =>
  Buffer.concat([Buffer.from(`From: a@mail.example\nContent-Type: ${type}\n\n`), Buffer.from(body)])

/** Turn 1.1 of the game in which `OPENING` can be played. */
export const FIRST_TURN = { rules: aktsioner, view: aktsioner.view(newGame().state, 1) }

export async function requestsIn(letter, { rules } = FIRST_TURN, offersChoice = false) {
  const raw = typeof letter === 'string' ? rawLetter(letter) : letter
  const ourLines = ['Your move: 1-A, round 1 of 10']
  return (await readLetter({ raw, ruleset: rules.id, ourLines, offersChoice })).requests
}

/** What the server would do with a letter's move: play it, offer readings, refuse, or find none. */
export async function readingOf(letter, position = FIRST_TURN) {
  const { move, commands } = await requestsIn(letter, position)
  const names = commands.map(({ name }) => name)
  if (!move) return { outcome: 'nothing', readings: [], commands: names }
  const understanding = understand(position.rules, position.view, move)
  const notPlayed = understanding.readings.length > 0 ? 'offered' : 'refused'
  const isPlayed = sureMove(understanding) && !names.includes('try')
  return { ...understanding, outcome: isPlayed ? 'played' : notPlayed, commands: names }
}
