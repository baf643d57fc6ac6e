import { businessMove } from '../../../scripts/support/business-player.js'
import { DECK } from '../../../src/rules/aktsioner/deck.js'
import { CARD_SETUP } from '../../../src/rules/broker/constants.js'
import { printMove as printBusinessMove } from '../../../src/rules/business/notation.js'
import { chanceFor, roll } from '../../../src/rules/chance.js'
import { act, awaitedSeats, isOut, playText, startGame } from '../../../src/rules/game.js'
import { seatsUpTo } from '../../../src/rules/seat.js'
import { choicesFor, printPlay } from '../../../src/rules/stocks/card.js'
import { unwrap } from '../../../src/support/outcome.js'

export function picker(seed) {
  let chance = chanceFor('seats', { seed: String(seed), nonces: [] })
  return (items) => {
    const [index, next] = roll(chance, items.length)
    chance = next
    return items[index]
  }
}

function stockTexts(deck, view, pick, { middle = [''], end = [''] }) {
  const card = deck.named(pick(view.hand))
  const play = printPlay(card, pick(choicesFor(card)))
  const trade = () =>
    pick(['-', '0', ...['*', '*', '-*', '+1', '+*'].map((amount) => amount + pick([...'bryg']))])
  const wild = () => `${trade()} / ${play} ${pick(middle)} / ${trade()} ${pick(end)}`
  return [wild(), wild(), `- / ${play} / -`]
}

const keeps = (pick) => [
  'keep 0',
  ...['*', '*', '1', '40'].map((amount) => `keep ${amount}${pick([...'bryg'])}`),
]

/** For each game, texts that a wild player might try. The last one is always legal. */
export const TRIES = {
  aktsioner: (view, pick) =>
    stockTexts(DECK, view, pick, {
      end: view.options.avoidZeroing ? ['', 'top-up', 'cash'] : [''],
    }),
  broker: (view, pick) =>
    view.question
      ? [pick(keeps(pick)), pick(keeps(pick).slice(1)), 'keep 0']
      : stockTexts(CARD_SETUP.deck, view, pick, { middle: ['', pick(keeps(pick))] }),
  business(view, pick) {
    const number = () => pick([1, 2, 3, 4, 5, 6])
    const wild =
      view.phase === 'bid'
        ? `bid ${pick([5, 10, 10, 15, 22, 40, 95])} lots ${number()}`
        : pick([
            'pass',
            'pass',
            `sell ${number()}`,
            `sell 2x${number()} drop 1r`,
            `drop ${number()}${pick([...'rbgyv'])}`,
          ])
    return [
      wild,
      printBusinessMove(view, businessMove({ ...view, cards: view.cards.slice(0, 1) }, 1), 'en'),
    ]
  },
  'breaking-black'(view, pick, isLegal) {
    const name = () => pick([...view.market.corporations.map((each) => each.name), 'X'])
    const count = () => pick([1, 1, 1, 2, 3, 5])
    const work = (tier) =>
      [
        pick(['build 1', 'price none']),
        pick(['buy 1', 'buy 2', `buy * from ${name()}`, `buy 1 from ${name()}`]),
        'refine *',
        `price ${count()}`,
      ].map((action) => `tier ${tier} ${action}`)
    const deal = () =>
      pick([
        `found ${pick([5, 7, 10])}`,
        `invest ${count()}${name()}`,
        `invest ${count()}${name()}`,
        pick([`sell ${count()}${name()}`, 'found 11']),
      ])
    const wishes = [
      ...(view.phase === 'corporation'
        ? [5, 4, 3, 2, 1].flatMap(work).filter(() => pick([0, 1]))
        : []),
      deal(),
      deal(),
    ]
    const legal = wishes.reduce(
      (text, wish) => (isLegal(`${text} ${wish}`) ? `${text} ${wish}` : text),
      '',
    )
    return [
      wishes.join(' '),
      `${legal} ${pick(['', '', '', `pass until ${view.round + 2}`])}`,
      'pass',
    ]
  },
}

export const triesFor = ({ rules, state }, seat, pick) => {
  const view = rules.view(state, seat)
  return TRIES[rules.id](view, pick, (text) => rules.parseMove(view, text).ok)
}

/** A resignation, a time-out or the end of a standing order. Usually there is none. */
function interruption(game, seat, pick, leaving) {
  const stillIn = seatsUpTo(game.setup.seatCount).filter((each) => !isOut(game, each))
  const anyone = pick(stillIn)
  const dice = pick(seatsUpTo(leaving))
  if (dice >= 8) return undefined
  if (dice > 1) return { kind: 'resume', seat: anyone }
  const resignation = { kind: 'resign', seat: anyone }
  const timeout = { kind: 'timeout', seat }
  return pick([resignation, timeout])
}

export function randomStep(game, pick, leaving) {
  const seat = pick(awaitedSeats(game))
  const action = interruption(game, seat, pick, leaving)
  let next = action && act(game, action)
  if (next?.ok) return next.value
  for (const text of triesFor(game, seat, pick)) {
    next = playText(game, seat, text)
    if (next.ok) break
  }
  return unwrap(next)
}

/** Every position of a seeded game. In one step of `leaving`, somebody resigns or is timed out. */
export function randomHistory(rules, given, seatCount, seed, leaving = 150) {
  const pick = picker(seed)
  const options = rules.schemas.options.parse(given)
  const chance = chanceFor('cards', { seed: String(seed), nonces: [] })
  const deal = rules.deal(options, seatCount, chance)
  const history = [startGame(rules, { options, seatCount, deal })]
  while (history.at(-1).status === 'running') {
    history.push(randomStep(history.at(-1), pick, leaving))
  }
  return history
}
