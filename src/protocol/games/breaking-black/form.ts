/** A turn as a form: the tiers from the top down, each in the order build, buy, refine, price; then the shares. */
import {
  findCorporation,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import {
  type Corporation,
  FOUNDING,
  SHARES,
  TIERS,
  type View,
} from '../../../rules/breaking-black/model.js'
import { corporationBeingRun } from '../../../rules/breaking-black/turn.js'
import { atSeat, seatsUpTo } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import {
  choice,
  countIn,
  type Entered,
  type FormPart,
  type MoveForm,
  noneOrAll,
  type Stepper,
  stepper,
} from '../move-form.js'

/** A part of the form, with the words that it adds to the move. */
interface Piece {
  readonly part: FormPart
  readonly text: string
}

type Say = (key: string, figures?: Record<string, string | number>) => string

const isChanged = (field: Stepper): boolean => Number(countIn(field)) !== field.usual

function tierPiece(
  { market }: View,
  own: Corporation,
  tier: number,
  entered: Entered,
  say: Say,
): Piece {
  const { factories, raw, refined, price } = tierOf(own, tier)
  const field = (key: string, hint: string, most = 0, usual = 0, from = ''): Stepper => {
    const name = `t${tier}.${key}${from}`
    return stepper(entered, {
      name,
      label: say(key, { from }),
      hint,
      usual,
      shortcuts: most > 0 ? [{ label: say('all'), sets: { [name]: most } }] : [],
    })
  }
  const below = (corporation: Corporation): number =>
    tier > 1 ? tierOf(corporation, tier - 1).refined : 0
  const sellers = market.corporations.filter(
    (other) => other !== own && below(other) > 0 && tierOf(other, tier - 1).price !== null,
  )
  const build = field('build', say('built', { factories }))
  const buys = [
    ...(tier === 1
      ? [{ from: '', field: field('crude', say('crude-price')) }]
      : below(own) > 0
        ? [
            {
              from: '',
              field: field('own', say('in-stock', { stock: below(own), price: 0 }), below(own)),
            },
          ]
        : []),
    ...sellers.map((seller) => ({
      from: ` from ${seller.name}`,
      field: field(
        'buy',
        say('in-stock', { stock: below(seller), price: tierOf(seller, tier - 1).price ?? 0 }),
        below(seller),
        0,
        seller.name,
      ),
    })),
  ]
  const figure = (each: Stepper): number => Number(countIn(each)) || 0
  const stock = buys.reduce((sum, each) => sum + figure(each.field), raw)
  const refine = field(
    'refine',
    say(tier === TIERS ? 'retail' : 'stock', { raw: stock, refined }),
    Math.min(factories + figure(build), stock),
  )
  const posted = tier === TIERS ? [] : [field('price', say('no-price'), 0, price ?? 0)]
  const actions = [
    ...(isChanged(build) ? [`build ${countIn(build)}`] : []),
    ...buys
      .filter((each) => isChanged(each.field))
      .map((each) => `buy ${countIn(each.field)}${each.from}`),
    ...(isChanged(refine) ? [`refine ${countIn(refine)}`] : []),
    ...posted.filter(isChanged).map((each) => `price ${countIn(each)}`),
  ]
  const isIdle =
    factories + raw + refined + below(own) + actions.length === 0 &&
    (tier > 1 || worthOf(own) > own.cash)
  return {
    part: {
      title: say('tier', { tier }),
      fields: [build, ...buys.map((each) => each.field), refine, ...posted],
      notes: tier === 1 && worthOf(own) === own.cash ? [say('first-steps')] : [],
      isFolded: isIdle,
    },
    text: actions.length > 0 ? `tier ${tier} ${actions.join(' ')}` : '',
  }
}

/** Sales come first, so that their money can be spent. */
function sharesPiece({ market, you, phase }: View, entered: Entered, say: Say): Piece {
  const holdings = market.corporations.map((corporation) => {
    const { name } = corporation
    const held = atSeat(corporation.shares, you ?? 1)
    const shortcuts = noneOrAll(`shares.${name}`, held + unsoldOf(corporation), say)
    const field = stepper(entered, {
      name: `shares.${name}`,
      label: say('shares-of', { name }),
      hint: say('share-price', { worth: worthOf(corporation), unsold: unsoldOf(corporation) }),
      usual: held,
      shortcuts,
    })
    return { name, field, change: Number(countIn(field)) - held }
  })
  const counts = seatsUpTo(SHARES).slice(FOUNDING.shares - 1)
  const options = counts.map((count) => ({
    value: String(count),
    label: say('founding', { count }),
    detail: say('for', { sum: FOUNDING.price + count - FOUNDING.shares }),
  }))
  const found = choice(
    entered,
    'found',
    say('found'),
    [{ value: 'no', label: say('no') }, ...options],
    holdings.length > 0 ? 'no' : '',
  )
  const canFound =
    atSeat(market.cash, you ?? 1) >= FOUNDING.price || holdings.some(({ change }) => change < 0)
  const deals = holdings
    .filter(({ change }) => change !== 0)
    .sort((a, b) => a.change - b.change)
    .map(({ name, change }) => `${change < 0 ? 'sell' : 'invest'} ${Math.abs(change)}${name}`)
  const text = [
    ...deals,
    ...(canFound && Number(found.value) ? [`found ${found.value}`] : []),
  ].join(' ')
  return {
    part: {
      title: say('shares'),
      fields: [...holdings.map(({ field }) => field), ...(canFound ? [found] : [])],
      notes: [],
      isFolded: phase === 'corporation' && text === '',
    },
    text,
  }
}

function passPiece({ round }: View, entered: Entered, say: Say): Piece {
  const until = stepper(entered, {
    name: 'until',
    label: say('until'),
    hint: say('until-hint'),
    usual: round,
    min: round,
  })
  return {
    part: { title: say('standing-pass'), fields: [until], notes: [], isFolded: !isChanged(until) },
    text: isChanged(until) ? `pass until ${countIn(until)}` : '',
  }
}

export function moveForm(view: View, entered: Entered, words: Words): MoveForm {
  const say: Say = (key, figures) => words.sayUnchecked(`breaking-black.form.${key}`, figures)
  const own = findCorporation(view.market, corporationBeingRun(view))
  const tiers = own
    ? seatsUpTo(TIERS)
        .reverse()
        .map((tier) => tierPiece(view, own, tier, entered, say))
    : []
  const pieces = [
    ...tiers,
    sharesPiece(view, entered, say),
    ...(own ? [] : [passPiece(view, entered, say)]),
  ]
  const parts = pieces.map(({ part }) => part)
  // If nobody founds a corporation the game is over, so that must be chosen and not left to a default.
  const isUndecided =
    view.market.corporations.length === 0 && !entered.found && pieces.every(({ text }) => !text)
  if (isUndecided && parts[0]?.fields.length)
    return { parts, move: { missing: say('missing-found') } }
  return {
    parts,
    move: {
      text:
        pieces
          .map(({ text }) => text)
          .filter(Boolean)
          .join('; ') || 'pass',
    },
  }
}
