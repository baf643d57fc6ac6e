import { describe, expect, test } from 'vitest'
import { RULESETS } from '../../src/rules/catalogue.js'
import { LANGUAGES } from '../../src/support/language.js'
import { picker, randomHistory } from '../support/random/play.js'
import { runs } from '../support/random/runs.js'
import { speakMove } from '../support/random/spoken-moves.js'
import { rawLetter, readingOf } from '../support/reader.js'

const GAMES = runs(3, 60)
const MOVES_OF_A_GAME = 40

const asHtml = (html) => rawLetter(html, 'text/html; charset=utf-8')
const divs = (text) => text.replace(/^.*$/gm, '<div>$&</div>')
const wrapped = (text, width) => text.replace(new RegExp(`(.{${width},}?) `, 'g'), '$1\n')
const quoted = (text) => text.replace(/^/gm, '> ')

/** What people and their mail programs put around a move. `other` is another legal move. */
const DECORATIONS = [
  (move) => move,
  (move) => `Здравствуйте, Борис!\n\n${move}\n\nС уважением, Анна`,
  (move) => `Hello! My move: ${move}\nGood luck!`,
  (move) => `Мой ход - ${move}`,
  (move) => `Мой ход от 14.09.2026 09:12:\n${move}`,
  (move) => `«${move}»`,
  (move) => `1. ${move}`,
  (move) => `${move}Отправлено с iPhone`,
  (move) => `сказать Удачи!\n${move}`,
  (move) => wrapped(move, 30),
  (move) => move.replaceAll('\n', '\n\n'),
  (move, other) => `${move}\n\nClub <c@club.example> wrote:\n${quoted(other)}`,
  (move, other) => `Клуб пишет:\n${move}\n\n${quoted(other)}`,
  (move, other) => asHtml(`<div style="text-decoration: line-through">${other}</div>${divs(move)}`),
  (move, other) => asHtml(`${divs(move)}<blockquote type="cite">${other}</blockquote>`),
  (move) => asHtml(`<ul>${move.replace(/^.*$/gm, '<li>$&</li>')}</ul>`),
  (move) => asHtml(`<blockquote style="margin:0 0 0 40px;border:none">${divs(move)}</blockquote>`),
]

/** Ways to speak of a move without making it. */
const NOT_MEANT = [
  (move) => `А что если так: ${move}`,
  (move) => `${move}\n\nТак можно?`,
  (move) => `Я не буду ходить так:\n${move}`,
  (move) => `Сосед советует: ${move}`,
  (move) => `${move}\nХотя нет, подумаю ещё.`,
  (move) => `В прошлый раз я ходил так. ${move}`,
  (move) => `Как вам такой ход\n${move}`,
  (move) => `Внук придумал такой ход.\n${move}`,
  (move) => `сказать Анна, вот мой план на потом:\n${move}`,
  (move) => `Here is what I played in our last game.\n${move}`,
  (move) => `Would this be legal?\n${move}`,
  (move) => `I was going to play ${move} but I changed my mind.`,
  (move) => `Suppose I played\n${move}`,
  (move) => `${move}\n\nThis is not my move yet.`,
]

function* movesOf(rules) {
  for (let seed = 0; seed < GAMES; seed++) {
    const options = rules.id === 'aktsioner' ? { avoidZeroing: seed % 3 === 2 } : {}
    const history = randomHistory(rules, options, 2 + (seed % 3), seed).slice(0, MOVES_OF_A_GAME)
    let other = 'pass'
    for (const [at, game] of history.slice(1).entries()) {
      const { action, text } = game.steps.at(-1)
      if (action.kind !== 'move') continue
      yield { view: rules.view(history[at].state, action.seat), move: action.move, text, other }
      other = text
    }
  }
}

describe.each(RULESETS.map((rules) => [rules.id, rules]))('in %s', (_, rules) => {
  const pick = picker(12)
  const moves = [...movesOf(rules)]
  const told = ({ view, move }, language) =>
    pick([0, 1, 2])
      ? speakMove(rules, view, move, language, pick)
      : rules.printMove(view, move, language)

  test('a legal move, however told and wrapped, is played as itself or offered back', async () => {
    let played = 0
    for (const each of moves) {
      for (const language of LANGUAGES) {
        const letter = pick(DECORATIONS)(told(each, language), each.other)
        const reading = await readingOf(letter, { rules, view: each.view })
        expect(reading.readings, `${letter}\n${JSON.stringify(reading)}`).toContain(each.text)
        if (reading.outcome === 'played') played++
      }
    }
    // A reader that only ever offered would be safe, and of no use.
    expect(played / (2 * moves.length)).toBeGreaterThan(2 / 3)
  })

  test('a move that is asked about, denied or supposed is never played', async () => {
    for (const each of moves) {
      const letter = pick(NOT_MEANT)(told(each, pick(LANGUAGES)))
      const { outcome } = await readingOf(letter, { rules, view: each.view })
      expect(outcome, letter).not.toBe('played')
    }
  })
})
