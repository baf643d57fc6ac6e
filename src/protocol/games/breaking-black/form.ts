/** A turn as a form: the work of each tier from the top down, and then the shares. */

import { FOUNDING, SHARES, TIERS } from '../../../rules/breaking-black/constants.js'
import {
  findCorporation,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import type { Corporation, View } from '../../../rules/breaking-black/model.js'
import { corporationBeingRun } from '../../../rules/breaking-black/turn.js'
import type { Seat } from '../../../rules/seat.js'
import { atSeat } from '../../../rules/seat.js'
import type { Say } from '../../../support/sentence-types.js'
import type { Words } from '../../../support/words.js'
import { joinPresent, range, sum } from '../../lists.js'
import {
  type Choice,
  choice,
  countIn,
  type Entered,
  type FormPart,
  type MoveForm,
  noneOrAll,
  numberIn,
  type Stepper,
  stepper,
} from '../move-form.js'
import { TIERS_FROM_TOP } from './tiers.js'

/** A part of the form, with the words that it adds to the move. */
interface Piece {
  readonly part: FormPart
  readonly text: string
}

type SayForm = Say<'breaking-black.form'>

/** One tier of the corporation that is being run, and what its fields are made from. */
interface TierForm {
  readonly own: Corporation
  readonly tier: number
  readonly entered: Entered
  readonly say: SayForm
}

interface FieldSpec {
  readonly label: string
  readonly hint: string
  /** If it is above 0, the field has a button that sets it. */
  readonly most?: number
  readonly usual?: number
}

interface Purchase {
  readonly field: Stepper
  /** The other corporation that sells, if one does. */
  readonly seller?: string
}

const isChanged = (field: Stepper): boolean => Number(countIn(field)) !== field.usual

const actionOf = (verb: string, field: Stepper): string =>
  isChanged(field) ? `${verb} ${countIn(field)}` : ''

function purchaseAction({ field, seller }: Purchase): string {
  const action = actionOf('buy', field)
  return action && seller ? `${action} from ${seller}` : action
}

/** What the tier below has refined, which is what this tier can buy. */
const stockBelow = (corporation: Corporation, tier: number): number =>
  tier > 1 ? tierOf(corporation, tier - 1).refined : 0

function tierField({ tier, entered, say }: TierForm, key: string, spec: FieldSpec): Stepper {
  const { label, hint, most = 0, usual = 0 } = spec
  const name = `t${tier}.${key}`
  const shortcuts = most > 0 ? [{ label: say('all'), sets: { [name]: most } }] : []
  return stepper(entered, { name, label, hint, usual, shortcuts })
}

function purchasesOf(form: TierForm, corporations: readonly Corporation[]): Purchase[] {
  const { own, tier, say } = form
  if (tier === 1) {
    return [{ field: tierField(form, 'crude', { label: say('crude'), hint: say('crude-price') }) }]
  }
  const purchases: Purchase[] = []
  const ownStock = stockBelow(own, tier)
  if (ownStock > 0) {
    const hint = say('in-stock', { stock: ownStock, price: 0 })
    purchases.push({ field: tierField(form, 'own', { label: say('own'), hint, most: ownStock }) })
  }
  for (const other of corporations) {
    const { refined: stock, price } = tierOf(other, tier - 1)
    if (other === own || stock === 0 || price === null) continue
    const label = say('buy', { from: other.name })
    const hint = say('in-stock', { stock, price })
    const field = tierField(form, `buy${other.name}`, { label, hint, most: stock })
    purchases.push({ field, seller: other.name })
  }
  return purchases
}

function tierPiece(form: TierForm, corporations: readonly Corporation[]): Piece {
  const { own, tier, say } = form
  const { factories, raw, refined, price } = tierOf(own, tier)
  const build = tierField(form, 'build', { label: say('build'), hint: say('built', { factories }) })
  const purchases = purchasesOf(form, corporations)
  const buys = purchases.map(({ field }) => field)
  const stock = raw + sum(buys.map(numberIn))
  const refine = tierField(form, 'refine', {
    label: say('refine'),
    hint: say(tier === TIERS ? 'retail' : 'stock', { raw: stock, refined }),
    most: Math.min(factories + numberIn(build), stock),
  })
  const fields = [build, ...buys, refine]
  const actions = [
    actionOf('build', build),
    ...purchases.map(purchaseAction),
    actionOf('refine', refine),
  ]
  // The top tier posts no price.
  if (tier < TIERS) {
    const spec = { label: say('price'), hint: say('no-price'), usual: price ?? 0 }
    const posted = tierField(form, 'price', spec)
    fields.push(posted)
    actions.push(actionOf('price', posted))
  }

  const work = joinPresent(actions, ' ')
  const isUnused = !work && factories + raw + refined + stockBelow(own, tier) === 0
  // A corporation that has only cash begins on tier 1, so that tier stays open and has a hint.
  const isStart = tier === 1 && worthOf(own) === own.cash
  const notes = isStart ? [say('first-steps')] : []
  return {
    part: { title: say('tier', { tier }), fields, notes, isFolded: isUnused && !isStart },
    text: work && `tier ${tier} ${work}`,
  }
}

function holdingField(
  corporation: Corporation,
  seat: Seat,
  entered: Entered,
  say: SayForm,
): Stepper {
  const name = `shares.${corporation.name}`
  const held = atSeat(corporation.shares, seat)
  const unsold = unsoldOf(corporation)
  return stepper(entered, {
    name,
    label: say('shares-of', { name: corporation.name }),
    hint: say('share-price', { worth: worthOf(corporation), unsold }),
    usual: held,
    shortcuts: noneOrAll(name, held + unsold, say),
  })
}

function foundingField({ market }: View, entered: Entered, say: SayForm): Choice {
  const sizes = range(FOUNDING.shares, SHARES).map((count) => ({
    value: String(count),
    label: say('founding', { count }),
    detail: say('for', { sum: FOUNDING.price + count - FOUNDING.shares }),
  }))
  const options = [{ value: 'no', label: say('no') }, ...sizes]
  const usual = market.corporations.length > 0 ? 'no' : ''
  return choice(entered, 'found', say('found'), options, usual)
}

function sharesPiece(view: View, entered: Entered, say: SayForm): Piece {
  const seat = view.you ?? 1
  const holdings = view.market.corporations.map((corporation) => {
    const field = holdingField(corporation, seat, entered, say)
    return { name: corporation.name, field, change: Number(countIn(field)) - field.usual }
  })
  const fields: (Stepper | Choice)[] = holdings.map(({ field }) => field)
  // Sales come first, so that their money can be spent.
  const deals = holdings
    .filter(({ change }) => change !== 0)
    .sort((a, b) => a.change - b.change)
    .map(({ name, change }) => `${change < 0 ? 'sell' : 'invest'} ${Math.abs(change)}${name}`)
  const isSelling = holdings.some(({ change }) => change < 0)
  if (isSelling || atSeat(view.market.cash, seat) >= FOUNDING.price) {
    const founding = foundingField(view, entered, say)
    fields.push(founding)
    if (Number(founding.value)) deals.push(`found ${founding.value}`)
  }
  const isFolded = view.phase === 'corporation' && deals.length === 0
  return { part: { title: say('shares'), fields, notes: [], isFolded }, text: deals.join(' ') }
}

function passPiece({ round }: View, entered: Entered, say: SayForm): Piece {
  const spec = { label: say('until'), hint: say('until-hint'), usual: round, min: round }
  const until = stepper(entered, { name: 'until', ...spec })
  return {
    part: { title: say('standing-pass'), fields: [until], notes: [], isFolded: !isChanged(until) },
    text: actionOf('pass until', until),
  }
}

function piecesOf(view: View, entered: Entered, say: SayForm): Piece[] {
  const own = findCorporation(view.market, corporationBeingRun(view))
  const shares = sharesPiece(view, entered, say)
  if (!own) return [shares, passPiece(view, entered, say)]
  const { corporations } = view.market
  const tiers = TIERS_FROM_TOP.map((tier) => tierPiece({ own, tier, entered, say }, corporations))
  return [...tiers, shares]
}

export function moveForm(view: View, entered: Entered, words: Words): MoveForm {
  const say = words.under('breaking-black.form')
  const pieces = piecesOf(view, entered, say)
  const parts = pieces.map(({ part }) => part)
  const texts = pieces.map((piece) => piece.text)
  const text = joinPresent(texts, '; ')
  // The game is over if nobody founds a corporation, so not to found one must be a choice.
  const mustChoose = view.market.corporations.length === 0 && Boolean(parts[0]?.fields.length)
  if (mustChoose && !entered.found && !text)
    return { parts, move: { missing: say('missing-found') } }
  return { parts, move: { text: text || 'pass' } }
}
