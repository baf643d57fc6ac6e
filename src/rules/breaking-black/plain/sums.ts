/** The sums that a player says they pay. The notation has none, but a move must agree with them. */
import { certain, doubtful, type Guess } from '../../plain/doubt.js'
import type { Token } from '../../plain/tokens.js'
import { FOUNDING } from '../constants.js'

export function takeSums(tokens: readonly Token[]): { sums: number[]; others: Token[] } {
  const isSum = (token: Token, at: number): boolean =>
    token.kind === 'number' && tokens[at - 1]?.kind === 'paying'
  return {
    sums: tokens.filter(isSum).map(({ value }) => Number(value)),
    others: tokens.filter((token, at) => token.kind !== 'paying' && !isSum(token, at)),
  }
}

function foundingFor(count: number, sums: readonly number[]): Guess<string>[] {
  const costOfMore = count - FOUNDING.shares
  const fitting = [FOUNDING.price, costOfMore, FOUNDING.price + costOfMore]
  if (sums.every((sum) => fitting.includes(sum))) return [certain(`found ${count}`)]
  const paid = sums.reduce((total, sum) => total + sum)
  const paidFor = FOUNDING.shares + paid - FOUNDING.price
  return [doubtful(`found ${paidFor}`, 'guessed'), doubtful(`found ${count}`, 'guessed', 1)]
}

/** `action` is in the notation. Where it has no count, a sum may have been meant to give one. */
export function fittedToSums(action: string, sums: readonly number[]): Guess<string>[] {
  const [verb, count] = action.split(' ')
  if (verb === 'found') return foundingFor(Number(count), sums)
  return [count ? certain(action) : doubtful(action, 'missing-part')]
}
