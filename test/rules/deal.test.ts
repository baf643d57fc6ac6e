import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { chanceFor, drawSeats } from '../../src/rules/chance.js'

const sha256 = (text) => createHash('sha256').update(text).digest('hex')

/** docs/deal.md, followed word for word and sharing no code with the server. */
function dealByTheManual(seed, nonces) {
  const hat = (purpose) => {
    const key = sha256([purpose, seed, ...nonces].join('\n'))
    let draws = 0
    return (items) =>
      [...items].map(
        () =>
          items.splice(
            Number(BigInt(`0x${sha256(`${key}:${draws++}`)}`) % BigInt(items.length)),
            1,
          )[0],
      )
  }
  const deck = (figures) =>
    figures.flatMap((figure) =>
      [...'bryg'].flatMap((colour) => Array(figure === '+100' ? 3 : 1).fill(figure + colour)),
    )
  const shuffle = hat('cards')
  const big = shuffle(deck(['+100', 'x2', ':2']))
  const small = shuffle(deck(['+30', '+40', '+50', '+60', '-60', '-50', '-40', '-30']))
  return {
    seats: hat('seats')(nonces.map((_, index) => index + 1)),
    hands: nonces.map(() => [...big.splice(0, 4), ...small.splice(0, 6)].sort()),
  }
}

test.each([[['', '']], [['', 'удачи!', 'x']], [['a', 'b', 'c', 'd', 'e']]])(
  'the deal with nonces %j is the one in the manual',
  (nonces) => {
    const entropy = { seed: sha256('any'), nonces }
    const { hands } = aktsioner.deal({ format: '4x6' }, nonces.length, chanceFor('cards', entropy))
    expect({ seats: drawSeats(entropy), hands: hands.map((hand) => hand.toSorted()) }).toEqual(
      dealByTheManual(entropy.seed, nonces),
    )
  },
)
