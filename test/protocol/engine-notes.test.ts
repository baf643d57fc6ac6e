import { expect, test } from 'vitest'
import { describeTurnNote, summarise } from '../../src/protocol/engine-notes.js'
import { wordsIn } from '../../src/support/words.js'
import { leave, newGame, protocolOfGame } from '../support/games.js'

const names = ['Анна', 'Борис']
const pointAt = (first) => ({ chances: [first, 1 - first] })
const best = { en: '+60b', ru: '+60с' }
const FIRST = {
  turn: 1,
  round: 1,
  seat: 1,
  cost: 0,
  costError: 0,
  mark: null,
  after: pointAt(0.7),
  best,
}

function reviewWith(first, note = {}, story = {}) {
  const second = { ...FIRST, turn: 2, seat: 2, after: pointAt(first), ...note }
  const figures = { dealLuck: [0.07, -0.07], losses: [0, second.cost] }
  return {
    start: pointAt(0.5),
    turns: [FIRST, second],
    moments: [],
    decidedAt: null,
    ...figures,
    ...story,
  }
}

const described = (language, review) =>
  describeTurnNote(review.turns[1], review, { names }, wordsIn(language))

test.each([
  [reviewWith(0.625), 'Chances: Анна (62%), Борис (38%).', 'Шансы: Анна (62%), Борис (38%).'],
  [reviewWith(0), 'Анна (0%), Борис (100%)', 'Анна (0%), Борис (100%)'],
  [reviewWith(0.001), 'Анна (under 1%), Борис (over 99%)', 'Анна (меньше 1%), Борис (больше 99%)'],
  [reviewWith(0.5), 'Luck: Борис gains 20 points', 'Везение: Борис получает 20 пунктов'],
  [reviewWith(0.7, { cost: 0.1 }), 'the best move would have given 40%', 'лучший ход дал бы 40%'],
  [reviewWith(0.7, { isOnlyGood: true }), 'The only good move', 'Единственный хороший ход'],
  [
    reviewWith(0.91, { cost: 0.21, mark: 'mistake', reason: { en: 'Why.', ru: 'Почему.' } }),
    'A mistake that gives up 21 points. Better was +60b. Why. Борис goes from 30% to 9%.',
    'Ошибка ценой в 21 пункт. Сильнее было +60с. Почему. Борис: шансы были 30%, стали 9%.',
  ],
  [
    reviewWith(0.2, {}, { moments: [2], turningPoint: 2 }),
    'The turning point: Борис goes from 30% to 80%.',
    'Перелом в партии — Борис',
  ],
  [
    reviewWith(0.96, {}, { moments: [2], turningPoint: 2, decidedAt: 2 }),
    'A deciding moment: Анна goes from 70% to 96%. From here Анна has as good as won',
    'Партия практически решена: Анна выигрывает',
  ],
])('note %# is put in words', (review, english, russian) => {
  expect(described('en', review)).toContain(english)
  expect(described('ru', review)).toContain(russian)
})

test('no better move is named in a game that is decided, or for a cost within its error', () => {
  expect(described('en', reviewWith(0.75, { cost: 0.05 }))).toContain('+60b was better by 5 points')
  expect(described('en', reviewWith(0.75, { cost: 0.05, costError: 0.02 }))).not.toContain('+60b')
  expect(described('en', reviewWith(0.75, { cost: 0.05 }, { decidedAt: 1 }))).not.toContain('+60b')
})

test('the summary gives the deal, the losses and the deciding turns', () => {
  expect(
    summarise(
      reviewWith(0.9, { cost: 0.2 }, { moments: [1, 2] }),
      protocolOfGame(leave(newGame(), 1), { names }),
      wordsIn('ru'),
    ),
  ).toEqual([
    'Везение в раздаче, в пунктах: Анна (+7), Борис (−7).',
    'Потеряно пунктов за все ходы: Анна (0), Борис (20).',
    'Партию решили ходы 1.1 и 1.2.',
  ])
})
