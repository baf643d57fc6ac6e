import { expect, test } from 'vitest'
import { describeTurnNote } from '../../src/protocol/engine-notes.js'
import { wordsIn } from '../../src/support/words.js'

const FIRST = {
  turn: 1,
  seat: 1,
  chances: 0.7,
  cost: 0,
  mark: null,
  balance: 0.7,
  best: { en: '+60b', ru: '+60с' },
}

function described(language, changes, turningPoint = null) {
  const note = { ...FIRST, turn: 2, seat: 2, ...changes }
  return describeTurnNote(
    note,
    { turns: [FIRST, note], turningPoint },
    ['Анна', 'Борис'],
    wordsIn(language),
  )
}

test.each([
  [{ chances: 1 }, 'Борис is certain to win.', 'Борис побеждает наверняка.'],
  [{ chances: 0 }, 'Борис can no longer win.', 'Борис уже не может победить.'],
  [{ chances: 0.999 }, 'chances of over 99%.', 'больше 99% шансов'],
  [{ chances: 0.001 }, 'chances of under 1%.', 'меньше 1% шансов'],
  [
    { chances: 1, cost: 1, mark: 'blunder' },
    'no longer win. Better was +60b (100%).',
    'Сильнее было +60с (100%).',
  ],
  [
    { chances: 0.6, cost: 0.2, mark: 'mistake' },
    'A mistake. After this move Борис has chances of about 40%',
    'Ошибка. После',
  ],
])('%j is put in words', (note, english, russian) => {
  expect(described('en', note)).toContain(english)
  expect(described('ru', note)).toContain(russian)
})

test('the turning point names who gained, and is called so only if the lead changed hands', () => {
  expect(described('en', { balance: 0.2 }, 2)).toMatch(
    /The turning point: .* Борис goes from 30% to 80%/,
  )
  expect(described('ru', { balance: 0.9 }, 2)).toMatch(
    /Решающий момент: .* Анна поднимается с 70% до 90%/,
  )
})
