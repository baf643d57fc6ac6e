/** A bid or a sale as a form. */

import {
  addShares,
  type Bundle,
  COLOUR_INITIALS,
  COLOURS,
  printBundle,
} from '../../../rules/business/bundle.js'
import { BID_STEP, LEAST_BID } from '../../../rules/business/constants.js'
import type { View } from '../../../rules/business/model.js'
import { sharesOverLimit } from '../../../rules/business/move-checks.js'
import { atSeat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import { joinPresent } from '../../lists.js'
import {
  type Choice,
  choice,
  countIn,
  type Entered,
  type MoveForm,
  noneOrAll,
  numberIn,
  type Stepper,
  stepper,
} from '../move-form.js'
import type { SetOffer } from './sellable-sets.js'
import { sellableSets } from './sellable-sets.js'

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
  const bid = stepper(entered, {
    name: 'bid',
    label: say('bid'),
    hint: say('bid-range', { least: LEAST_BID, cash }),
    usual: LEAST_BID,
    min: LEAST_BID,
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

function setField({ set, shares, price, most }: SetOffer, entered: Entered, words: Words): Stepper {
  const say = words.under('business.form')
  const name = `set${set}`
  const shortcuts = noneOrAll(name, most, words.under('stocks.form'))
  const hint = say('set-price', { shares: printBundle(shares, words.language), price })
  return stepper(entered, { name, label: say('set', { set }), hint, usual: 0, shortcuts })
}

function dropFields(held: Bundle, entered: Entered, words: Words): Stepper[] {
  const colours = COLOURS.filter((colour) => (held[colour] ?? 0) > 0)
  return colours.map((colour) => {
    const badge = { paint: colour, letter: COLOUR_INITIALS[words.language][colour].toUpperCase() }
    const label = words.say('stocks.colour.plural', { colour })
    const hint = words.say('business.form.held', { held: held[colour] ?? 0 })
    return stepper(entered, { name: `drop.${colour}`, label, badge, hint, usual: 0 })
  })
}

const isUsed = (field: Stepper): boolean => Number(countIn(field)) !== 0

const clause = (verb: string, items: readonly string[]): string =>
  items.length > 0 ? `${verb} ${items.join(' ')}` : ''

function saleForm(view: View, shares: Bundle, entered: Entered, words: Words): MoveForm {
  const say = words.under('business.form')
  const sales: Stepper[] = []
  const sold: string[] = []
  let left = shares
  for (const offer of sellableSets(view, shares)) {
    const field = setField(offer, entered, words)
    sales.push(field)
    if (isUsed(field)) sold.push(`${countIn(field)}x${offer.set}`)
    left = addShares(left, offer.shares, -numberIn(field))
  }
  const excess = sharesOverLimit(left, view.round)
  const drops = excess > 0 ? dropFields(left, entered, words) : []
  const dropped = drops.filter(isUsed).map((field) => countIn(field) + (field.badge?.letter ?? ''))
  const parts = [
    { title: say('sell'), fields: sales, notes: [] },
    { title: say('drop', { excess }), fields: drops, notes: [] },
  ].filter(({ fields }) => fields.length > 0)
  if (excess > 0 && dropped.length === 0) {
    return { parts, move: { missing: say('missing-drop', { excess }) } }
  }
  const text = joinPresent([clause('sell', sold), clause('drop', dropped)], ' ')
  return { parts, move: { text: text || 'pass' } }
}

export function moveForm(view: View, entered: Entered, words: Words): MoveForm {
  const { shares, cash } = atSeat(view.seats, view.you ?? 1)
  return view.phase === 'bid'
    ? bidForm(view, cash ?? 0, entered, words)
    : saleForm(view, shares, entered, words)
}
