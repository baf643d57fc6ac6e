/** A bid or a sale as a form. */

import {
  addShares,
  type Bundle,
  COLOUR_INITIALS,
  COLOURS,
  printBundle,
  timesContained,
} from '../../../rules/business/bundle.js'
import { BID_STEP, LEAST_BID, type View } from '../../../rules/business/model.js'
import { sharesOverLimit } from '../../../rules/business/move-checks.js'
import { atSeat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import {
  type Choice,
  choice,
  countIn,
  type Entered,
  type MoveForm,
  noneOrAll,
  type Stepper,
  stepper,
} from '../move-form.js'

const sayIn =
  (words: Words) =>
  (key: string, figures = {}): string =>
    words.sayUnchecked(`business.form.${key}`, figures)

/** Each choice of a lot opens the next, among those that are left. */
function bidForm(view: View, cash: number, entered: Entered, words: Words): MoveForm {
  const say = sayIn(words)
  const bid = stepper(entered, {
    name: 'bid',
    label: say('bid'),
    hint: say('bid-range', { least: LEAST_BID, cash }),
    usual: LEAST_BID,
    min: LEAST_BID,
    step: BID_STEP,
  })
  const choices: Choice[] = []
  let left = view.lots.map((lot, index) => ({
    value: String(index + 1),
    label: say('lot', { lot: index + 1 }),
    detail: printBundle(lot, words.language),
  }))
  while (left.length > 1 && choices.at(-1)?.value !== '') {
    const next = choice(
      entered,
      `lot${choices.length + 1}`,
      say('rank', { rank: choices.length + 1 }),
      left,
    )
    choices.push(next)
    left = left.filter(({ value }) => value !== next.value)
  }
  return {
    parts: [
      { title: say('bid'), fields: [bid], notes: [] },
      { title: say('lots'), fields: choices, notes: [say('rest')] },
    ],
    move: choices[0]?.value
      ? { text: `bid ${countIn(bid)} lots ${choices.map(({ value }) => value).join(' ')}` }
      : { missing: say('missing-lot') },
  }
}

function saleForm(view: View, shares: Bundle, entered: Entered, words: Words): MoveForm {
  const say = sayIn(words)
  const { sets = [], multiplier = 1 } = view.cards[0] ?? {}
  const offers = sets
    .map((set, index) => ({ ...set, number: index + 1, most: timesContained(shares, set.shares) }))
    .filter(({ most }) => most > 0)
    .map((set) => {
      const name = `set${set.number}`
      const shortcuts = noneOrAll(name, set.most, (key) => words.say(`stocks.form.${key}`))
      const hint = say('set-price', {
        shares: printBundle(set.shares, words.language),
        price: set.price * multiplier,
      })
      return {
        ...set,
        field: stepper(entered, {
          name,
          label: say('set', { set: set.number }),
          hint,
          usual: 0,
          shortcuts,
        }),
      }
    })
  const left = offers.reduce(
    (rest, set) => addShares(rest, set.shares, -(Number(countIn(set.field)) || 0)),
    shares,
  )
  const excess = sharesOverLimit(left, view.round)
  const drops = COLOURS.filter((colour) => excess > 0 && (left[colour] ?? 0) > 0).map((paint) => {
    const badge = { paint, letter: COLOUR_INITIALS[words.language][paint].toUpperCase() }
    return stepper(entered, {
      name: `drop.${paint}`,
      label: words.say('stocks.colour.plural', { colour: paint }),
      badge,
      hint: say('held', { held: left[paint] ?? 0 }),
      usual: 0,
    })
  })
  const isUsed = (field: Stepper): boolean => Number(countIn(field)) !== 0
  const sold = offers
    .filter(({ field }) => isUsed(field))
    .map(({ field, number }) => `${countIn(field)}x${number}`)
  const dropped = drops.filter(isUsed).map((field) => countIn(field) + (field.badge?.letter ?? ''))
  return {
    parts: [
      ...(offers.length > 0
        ? [{ title: say('sell'), fields: offers.map(({ field }) => field), notes: [] }]
        : []),
      ...(drops.length > 0 ? [{ title: say('drop', { excess }), fields: drops, notes: [] }] : []),
    ],
    move:
      dropped.length === 0 && excess > 0
        ? { missing: say('missing-drop', { excess }) }
        : {
            text:
              [
                sold.length > 0 && `sell ${sold.join(' ')}`,
                dropped.length > 0 && `drop ${dropped.join(' ')}`,
              ]
                .filter(Boolean)
                .join(' ') || 'pass',
          },
  }
}

export function moveForm(view: View, entered: Entered, words: Words): MoveForm {
  const { shares, cash } = atSeat(view.seats, view.you ?? 1)
  return view.phase === 'bid'
    ? bidForm(view, cash ?? 0, entered, words)
    : saleForm(view, shares, entered, words)
}
