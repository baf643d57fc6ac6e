/** A bid or a sale as a form. */

import {
  addShares,
  type Bundle,
  COLOUR_INITIALS,
  COLOURS,
  type Colour,
  printBundle,
  timesContained,
} from '../../../rules/business/bundle.js'
import { BID_STEP, LEAST_BID } from '../../../rules/business/constants.js'
import type { View } from '../../../rules/business/model.js'
import { sharesOverLimit } from '../../../rules/business/move-checks.js'
import { atSeat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import { joinPresent, sum } from '../../lists.js'
import {
  type Choice,
  checkedForm,
  choice,
  clamp,
  countIn,
  type Entered,
  type MoveForm,
  noneOrAll,
  type Stepper,
  stepper,
  wantedIn,
} from '../move-form.js'
import type { SetOffer } from './sellable-sets.js'
import { sellableSets } from './sellable-sets.js'

interface SetField {
  readonly offer: SetOffer
  readonly field: Stepper
}

/** Each choice of a lot opens the next, among those that are left. */
function lotChoices(view: View, entered: Entered, words: Words): Choice[] {
  const say = words.under('business.form')
  const choices: Choice[] = []
  let left = view.lots.map((lot, index) => ({
    value: String(index + 1),
    label: say('lot', { lot: index + 1 }),
    detail: printBundle(lot, words.language),
  }))
  while (left.length > 1) {
    const rank = choices.length + 1
    const next = choice(entered, `lot${rank}`, say('rank', { rank }), left)
    choices.push(next)
    if (next.value === '') break
    left = left.filter(({ value }) => value !== next.value)
  }
  return choices
}

function bidForm(view: View, cash: number, entered: Entered, words: Words): MoveForm {
  const say = words.under('business.form')
  const most = cash - (cash % BID_STEP)
  const bid = stepper(entered, {
    name: 'bid',
    label: say('bid'),
    hint: say('bid-range', { least: LEAST_BID, cash: most }),
    usual: LEAST_BID,
    min: LEAST_BID,
    max: most,
    step: BID_STEP,
  })
  const choices = lotChoices(view, entered, words)
  const parts = [
    { title: say('bid'), fields: [bid], notes: [] },
    { title: say('lots'), fields: choices, notes: [say('rest')] },
  ]
  const lots = choices.map(({ value }) => value)
  if (!lots[0]) return { parts, move: { missing: say('missing-lot') } }
  return { parts, move: { text: `bid ${countIn(bid)} lots ${lots.join(' ')}` } }
}

/** Sets compete for the same shares, so each can be sold only from what the others leave. */
function setFields(view: View, held: Bundle, entered: Entered, words: Words): SetField[] {
  const say = words.under('business.form')
  let left = held
  const sales = sellableSets(view, held).map((offer) => {
    const name = `set${offer.set}`
    const times = Math.min(wantedIn(entered, name), timesContained(left, offer.shares))
    left = addShares(left, offer.shares, -times)
    return { offer, name, times }
  })
  return sales.map(({ offer, name, times }) => {
    const max = times + timesContained(left, offer.shares)
    const shares = printBundle(offer.shares, words.language)
    const field = stepper(entered, {
      name,
      label: say('set', { set: offer.set }),
      hint: say('set-price', { shares, price: offer.price }),
      usual: 0,
      max,
      shortcuts: noneOrAll(name, max, say),
    })
    return { offer, field }
  })
}

function dropFields(held: Bundle, excess: number, entered: Entered, words: Words): Stepper[] {
  const heldOf = (colour: Colour): number => held[colour] ?? 0
  const wanted = (colour: Colour): number =>
    Math.min(heldOf(colour), wantedIn(entered, `drop.${colour}`))
  const colours = COLOURS.filter((colour) => heldOf(colour) > 0)
  return colours.map((colour) => {
    const others = sum(colours.map(wanted)) - wanted(colour)
    return stepper(entered, {
      name: `drop.${colour}`,
      label: words.say('stocks.colour.plural', { colour }),
      badge: { paint: colour, letter: COLOUR_INITIALS[words.language][colour].toUpperCase() },
      hint: words.say('business.form.held', { held: heldOf(colour) }),
      usual: 0,
      max: clamp(excess - others, 0, heldOf(colour)),
    })
  })
}

const isUsed = (field: Stepper): boolean => countIn(field) > 0

const clause = (verb: string, items: readonly string[]): string =>
  items.length > 0 ? `${verb} ${items.join(' ')}` : ''

function saleForm(view: View, shares: Bundle, entered: Entered, words: Words): MoveForm {
  const say = words.under('business.form')
  const sets = setFields(view, shares, entered, words)
  const sales = sets.filter(({ field }) => isUsed(field))
  let left = shares
  for (const { offer, field } of sales) left = addShares(left, offer.shares, -countIn(field))
  const excess = sharesOverLimit(left, view.round)
  const drops = excess > 0 ? dropFields(left, excess, entered, words) : []
  const leftNote = say('left', { shares: printBundle(left, words.language) })
  const parts = [
    { title: say('sell'), fields: sets.map(({ field }) => field), notes: [leftNote] },
    { title: say('drop', { excess }), fields: drops, notes: [] },
  ].filter(({ fields }) => fields.length > 0)
  const undecided = excess - sum(drops.map(countIn))
  if (undecided > 0) return { parts, move: { missing: say('missing-drop', { excess: undecided }) } }

  const sold = sales.map(({ offer, field }) => `${countIn(field)}x${offer.set}`)
  const dropped = drops.filter(isUsed).map((field) => countIn(field) + (field.badge?.letter ?? ''))
  const text = joinPresent([clause('sell', sold), clause('drop', dropped)], ' ')
  return { parts, move: { text: text || 'pass' } }
}

export function moveForm(view: View, entered: Entered, words: Words): MoveForm {
  const { shares, cash } = atSeat(view.seats, view.you ?? 1)
  const form =
    view.phase === 'bid'
      ? bidForm(view, cash ?? 0, entered, words)
      : saleForm(view, shares, entered, words)
  return checkedForm(form, words)
}
