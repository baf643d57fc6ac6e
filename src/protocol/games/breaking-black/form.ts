/** A turn as a form: the work of each tier from the top down, and then the shares. */

import {
  FACTORY_PRICE,
  FOUNDING,
  LARGEST_FIGURE,
  SHARES,
  TIERS,
} from '../../../rules/breaking-black/constants.js'
import {
  findCorporation,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import type { Action, Corporation, Market, View } from '../../../rules/breaking-black/model.js'
import { printActions } from '../../../rules/breaking-black/print.js'
import { atSeat } from '../../../rules/seat.js'
import type { Say } from '../../../support/sentence-types.js'
import type { Words } from '../../../support/words.js'
import { range, sum } from '../../lists.js'
import {
  type Choice,
  checkedForm,
  choice,
  countIn,
  type Entered,
  type FormPart,
  type MoveForm,
  noneOrAll,
  type Stepper,
  stepper,
  wantedIn,
} from '../move-form.js'
import {
  actionsIn,
  type Counts,
  heldOf,
  isLegal,
  ledgerAfter,
  mostOf,
  nearestLegal,
  type Plan,
  runningIn,
  type Source,
  sharesName,
  sourcesOf,
  tierName,
} from './plan.js'
import { TIERS_FROM_TOP } from './tiers.js'

const FOUNDING_SIZES = range(FOUNDING.shares, SHARES)

const foundingName = (index: number): string => (index === 0 ? 'found' : `found${index + 1}`)

/** The counts of a turn in which nothing is done. */
function usualCounts(view: View): Counts {
  const counts: Record<string, number> = {}
  const own = runningIn(view)
  for (const tier of TIERS_FROM_TOP) {
    if (!own) break
    counts[tierName(tier, 'build')] = 0
    for (const { name } of sourcesOf(view, own, tier)) counts[name] = 0
    counts[tierName(tier, 'refine')] = 0
    if (tier < TIERS) counts[tierName(tier, 'price')] = tierOf(own, tier).price ?? 0
  }
  for (const each of view.market.corporations) counts[sharesName(each)] = heldOf(view, each)
  return counts
}

/** The legal plan that is nearest to what was entered. */
function readPlan(view: View, usual: Counts, entered: Entered): Plan {
  const wanted: Record<string, number> = {}
  const lowered: Record<string, number> = {}
  for (const [name, count] of Object.entries(usual)) {
    wanted[name] = Math.min(LARGEST_FIGURE, wantedIn(entered, name, count))
    lowered[name] = Math.min(count, wanted[name])
  }
  let plan: Plan = { counts: wanted, foundings: [] }
  // To sell shares or lower a price is always legal, so the search starts from there.
  if (!isLegal(view, plan)) plan = nearestLegal(view, { ...plan, counts: lowered }, wanted)
  for (;;) {
    const size = Number(entered[foundingName(plan.foundings.length)])
    const next = { ...plan, foundings: [...plan.foundings, size] }
    if (!FOUNDING_SIZES.includes(size) || !isLegal(view, next)) return plan
    plan = next
  }
}

class TurnForm {
  readonly #view: View
  readonly #entered: Entered
  readonly #say: Say<'breaking-black.form'>
  readonly #usual: Counts
  readonly #plan: Plan
  readonly #actions: Action[]

  constructor(view: View, entered: Entered, words: Words) {
    this.#view = view
    this.#entered = entered
    this.#say = words.under('breaking-black.form')
    this.#usual = usualCounts(view)
    this.#plan = readPlan(view, this.#usual, entered)
    this.#actions = actionsIn(view, this.#plan)
  }

  build(): MoveForm {
    const own = runningIn(this.#view)
    const tiers = own ? TIERS_FROM_TOP.map((tier) => this.#tierPart(own, tier)) : []
    const foundings = this.#foundingFields()
    const until = this.#untilField()
    const passUntil = countIn(until) > until.usual ? countIn(until) : undefined
    const pass = { title: this.#say('standing-pass'), fields: [until], notes: [] }
    const parts = [...tiers, this.#sharesPart(foundings), { ...pass, isFolded: !passUntil }]
    const open = foundings.find(({ value }) => value === '')
    if (open) {
      const missing = this.#say(this.#entered[open.name] ? 'found-again' : 'missing-found')
      return { parts, move: { missing } }
    }
    return { parts, move: { text: printActions({ actions: this.#actions, passUntil }, 'en') } }
  }

  /** The market after those of the turn's actions that are done in this tier and above it. */
  #marketAfter(tier: number): Market {
    const done = this.#actions.filter((action) => 'tier' in action && action.tier >= tier)
    return (ledgerAfter(this.#view, done) ?? this.#view).market
  }

  #countField(name: string, label: string, hint: string): Stepper {
    const max = mostOf(this.#view, this.#plan, name, LARGEST_FIGURE)
    return stepper(this.#entered, { name, label, hint, usual: this.#usual[name] ?? 0, max })
  }

  #withAllButton(field: Stepper): Stepper {
    const all = { label: this.#say('all'), sets: { [field.name]: field.max } }
    return field.max > 0 ? { ...field, shortcuts: [all] } : field
  }

  #purchaseField({ name, kind, from = '', stock, price }: Source): Stepper {
    const say = this.#say
    if (kind === 'crude') return this.#countField(name, say('crude'), say('crude-price'))
    const label = kind === 'own' ? say('own') : say('buy', { from })
    return this.#withAllButton(this.#countField(name, label, say('in-stock', { stock, price })))
  }

  #priceField(tier: number): Stepper {
    const name = tierName(tier, 'price')
    const spec = { name, label: this.#say('price'), hint: this.#say('no-price') }
    return stepper(this.#entered, { ...spec, usual: this.#usual[name] ?? 0, max: LARGEST_FIGURE })
  }

  #tierPart(own: Corporation, tier: number): FormPart {
    const say = this.#say
    const { factories, raw, refined } = tierOf(own, tier)
    const build = this.#countField(
      tierName(tier, 'build'),
      say('build'),
      say('built', { factories }),
    )
    const purchases = sourcesOf(this.#view, own, tier).map((each) => this.#purchaseField(each))
    const stock = raw + sum(purchases.map(countIn))
    const hint = say(tier === TIERS ? 'retail' : 'stock', { raw: stock, refined })
    const refine = this.#countField(tierName(tier, 'refine'), say('refine'), hint)
    // The top tier posts no price.
    const prices = tier < TIERS ? [this.#priceField(tier)] : []
    const fields = [build, ...purchases, this.#withAllButton(refine), ...prices]

    const hasWork = this.#actions.some((action) => 'tier' in action && action.tier === tier)
    const isNextInChain = tier > 1 && tierOf(own, tier - 1).factories > 0
    const isInUse = factories + raw + refined > 0 || purchases.length > 0
    const isStart = tier === 1 && worthOf(own) === own.cash
    const { cash } = findCorporation(this.#marketAfter(tier), own.name) ?? own
    const notes = [...(isStart ? [say('first-steps')] : []), say('corporation-cash', { cash })]
    const isFolded = !(hasWork || isNextInChain || isInUse)
    return { title: say('tier', { tier }), fields, notes, isFolded }
  }

  #holdingField(corporation: Corporation): Stepper {
    const say = this.#say
    const label = say('shares-of', { name: corporation.name })
    const hint = say('share-price', { worth: worthOf(corporation), unsold: unsoldOf(corporation) })
    const field = this.#countField(sharesName(corporation), label, hint)
    return { ...field, shortcuts: noneOrAll(field.name, field.max, say) }
  }

  /** Its value is empty while the player has still to choose. */
  #foundingField(index: number): Choice {
    const say = this.#say
    const { counts, foundings } = this.#plan
    const canFound = (count: number): boolean => {
      const changed = foundings.toSpliced(index, 1, count)
      return isLegal(this.#view, { counts, foundings: changed })
    }
    const sizes = FOUNDING_SIZES.filter(canFound).map((count) => ({
      value: String(count),
      label: say('founding', { count }),
      detail: say('for', { sum: FOUNDING.price + count - FOUNDING.shares }),
    }))
    const name = foundingName(index)
    // The game is over if nobody founds a corporation, so not to found one must be a choice.
    const isFirstOfAll = index === 0 && this.#view.market.corporations.length === 0
    const wasChosen = FOUNDING_SIZES.includes(Number(this.#entered[name]))
    const usual = isFirstOfAll || wasChosen ? '' : 'no'
    const label = say(index === 0 ? 'found' : 'found-another')
    return choice(this.#entered, name, label, [{ value: 'no', label: say('no') }, ...sizes], usual)
  }

  /** Each founding opens the next, while the money lasts. */
  #foundingFields(): Choice[] {
    const fields = range(0, this.#plan.foundings.length).map((index) => this.#foundingField(index))
    return fields.filter(({ options, value }) => options.length > 1 || value === '')
  }

  #sharesPart(foundings: readonly Choice[]): FormPart {
    const holdings = this.#marketAfter(1).corporations.map((each) => this.#holdingField(each))
    const { market } = ledgerAfter(this.#view, this.#actions) ?? this.#view
    const cash = atSeat(market.cash, this.#view.you ?? 1)
    const hasDeals = this.#actions.some((action) => !('tier' in action))
    const isChoosing = foundings.some(({ value }) => value === '')
    // A corporation that cannot pay for a factory may need its owners' money.
    const hasFunds = (runningIn(this.#view)?.cash ?? 0) >= FACTORY_PRICE
    return {
      title: this.#say('shares'),
      fields: [...holdings, ...foundings],
      notes: [this.#say('own-cash', { cash })],
      isFolded: hasFunds && !hasDeals && !isChoosing,
    }
  }

  #untilField(): Stepper {
    const { round, options } = this.#view
    const spec = { name: 'until', label: this.#say('until'), hint: this.#say('until-hint') }
    return stepper(this.#entered, { ...spec, usual: round, min: round, max: options.maxRounds + 1 })
  }
}

export const moveForm = (view: View, entered: Entered, words: Words): MoveForm =>
  checkedForm(new TurnForm(view, entered, words).build(), words)
