/** How long Breaking Black lasts when players share the chain of tiers and trade at set prices. */

import { findCorporation, tierOf, worthOf } from '../src/rules/breaking-black/corporation.js'
import { breakingBlack } from '../src/rules/breaking-black/index.js'
import type { View } from '../src/rules/breaking-black/model.js'
import { awaitedSeats, playText, startGame } from '../src/rules/game.js'
import { unwrap } from '../src/support/outcome.js'

/** Each seat's tiers, from the top. The sixth player only manages. */
const CHAINS = [
  [
    [5, 2, 1],
    [4, 3],
  ],
  [[2, 1], [4, 3], [5]],
  [[2, 1], [3], [4], [5]],
  [[1], [2], [3], [4], [5]],
  [[1], [2], [3], [4], [5], []],
]
const PRICES = [3, 6, 10, 14]

function moveOf(view: View, chain: number[][], factories: number): string {
  const tiers = chain[(view.you ?? 1) - 1] ?? []
  if (view.phase === 'opening' && tiers.length > 0) return 'found 10'
  if (view.phase !== 'corporation') return 'pass'
  const holderOf = (tier: number): ReturnType<typeof findCorporation> =>
    view.market.corporations[chain.findIndex((own) => own.includes(tier))]
  let text = ''
  const wish = (tier: number, action: string): void => {
    const longer = `${text} tier ${tier} ${action}`
    if (breakingBlack.parseMove(view, longer).ok) text = longer
  }
  for (const tier of tiers) {
    const own = findCorporation(view.market, view.corporation)
    if (!own) break
    const [supplier, buyer] = [holderOf(tier - 1), holderOf(tier + 1)]
    const built = tierOf(own, tier).factories
    const isSupplied = !supplier || tierOf(supplier, tier - 1).refined > 0
    const canAffordMore = built < factories && own.cash >= 20
    const grows = built === 0 ? isSupplied : canAffordMore
    if (grows) wish(tier, 'build 1')
    const purchase = supplier ? `buy 1 from ${supplier.name}` : 'buy 1'
    for (let raw = tierOf(own, tier).raw; raw < built + Number(grows); raw++) wish(tier, purchase)
    wish(tier, 'refine *')
    if (!buyer || buyer === own) continue
    // At the start a buyer must be left the money for its own factories.
    const buyersTiers = chain[buyer.runner - 1] ?? []
    const unbuilt = buyersTiers.filter((each) => tierOf(buyer, each).factories === 0).length
    const spare = buyer.cash - 5 * unbuilt - Number(unbuilt > 0)
    const price = Math.min(PRICES[tier - 1] ?? 1, spare)
    wish(tier, `price ${Math.max(1, price)}`)
  }
  return text || 'pass'
}

for (const chain of CHAINS) {
  const cells = [1, 2, 3].map((factories) => {
    let game = startGame(breakingBlack, {
      options: { maxRounds: 40 },
      seatCount: chain.length,
      deal: {},
    })
    for (let [seat] = awaitedSeats(game); seat; [seat] = awaitedSeats(game)) {
      const text = moveOf(breakingBlack.view(game.state, seat), chain, factories)
      game = unwrap(playText(game, seat, text))
    }
    const { round, market } = game.state
    const worth = Math.max(...market.corporations.map(worthOf))
    return `up to ${factories} a tier: round ${round}, worth ${worth}`
  })
  console.log(`${chain.length} players   ${cells.join('   ')}`)
}
