/**
 * Names for opening positions and moves. The deck is the same in every colour, so each is named in
 * whichever of the 24 orders of the colours sorts first.
 */

import { DECK } from '../../../rules/aktsioner/deck.js'
import { VARIANTS } from '../../../rules/aktsioner/header.js'
import type { Move, View } from '../../../rules/aktsioner/model.js'
import type { Aktsioner } from '../../../rules/aktsioner/state.js'
import { printChange, printPlay } from '../../../rules/stocks/card.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import { withoutZeros } from '../../../rules/stocks/market.js'
import type { Trade } from '../../../rules/stocks/model.js'
import { unique } from '../../lists.js'
import type { OpeningMove, Openings } from '../library.js'
import { withoutColour } from '../stocks/library.js'
import { typeset } from '../stocks/signs.js'

type Order = readonly Colour[]

const ordersOf = (colours: Order): Order[] =>
  colours.length === 0
    ? [[]]
    : colours.flatMap((first, at) =>
        ordersOf(colours.toSpliced(at, 1)).map((rest) => [first, ...rest]),
      )

const ORDERS = ordersOf(COLOURS)

function nameCard(name: string, order: Order): string {
  const { figure, colour } = DECK.named(name)
  return `${figure}/${order.indexOf(colour)}`
}

function namePosition({ options, prices, seats }: View, order: Order): string {
  const ofSeats = seats.map(({ shares, cash, played, out }) => {
    const cards = played.map((name) => nameCard(name, order)).sort()
    return [order.map((colour) => shares[colour]), cash, cards, out].join(' ')
  })
  const terms = [options.format, options.lastMoveCompensation, options.avoidZeroing]
  return [terms, order.map((colour) => prices[colour]), ...ofSeats].join(';')
}

/** The position's name, and every order of the colours that gives it. */
function firstNaming(view: View): { name: string; orders: Order[] } {
  const names = ORDERS.map((order) => namePosition(view, order))
  const [name = ''] = names.toSorted()
  return { name, orders: ORDERS.filter((_, at) => names[at] === name) }
}

function nameMove(view: View, { card, choose, before, after }: Move): OpeningMove {
  const { name, orders } = firstNaming(view)
  const names = orders.map((order) => {
    const play = `${nameCard(card, order)}/${choose.map((colour) => order.indexOf(colour))}`
    const trades = [before, after].map((trade) => order.map((colour) => trade[colour] ?? 0))
    return [play, ...trades].join(' ')
  })
  const [move = ''] = names.sort()
  const [play = ''] = move.split(' ')
  return { position: name, play, move }
}

function moveNamed(view: View, name: string): Move {
  const [order = COLOURS] = firstNaming(view).orders
  const colourAt = (place: string | number): Colour => order[Number(place)] ?? 'blue'
  const tradeOf = (counts = ''): Trade => {
    const entries = counts.split(',').map((count, place) => [colourAt(place), Number(count)])
    return withoutZeros(Object.fromEntries(entries))
  }
  const [play = '', before, after] = name.split(' ')
  const [figure = '', own = '', chosen = ''] = play.split('/')
  return {
    before: tradeOf(before),
    card: printChange({ figure, colour: colourAt(own) }),
    choose: chosen.split(',').map(colourAt),
    after: tradeOf(after),
  }
}

export const openings: Openings<Aktsioner> = {
  rounds: 3,
  variants: VARIANTS,
  cards: unique([...DECK.pile('big'), ...DECK.pile('small')].map(withoutColour)),
  keyOf: (view) => firstNaming(view).name,
  nameMove,
  moveNamed,
  printPlay: ({ card, choose }, words) =>
    typeset(printPlay(DECK.named(card), choose, words.language)),
}
