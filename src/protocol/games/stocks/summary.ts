/** Scores, and the parts of `protocol.json`. */
import type { Presenter } from '../presenter.js'
import type { StockTypes } from './style.js'

export const stockSummary: Pick<
  Presenter<StockTypes>,
  'standings' | 'positionAfter' | 'summary'
> = {
  standings: ({ view }, words) =>
    view.seats.map(({ capital, out }) => ({ score: capital, out: out && words.say(`out.${out}`) })),
  positionAfter: ({ consequences }) => consequences.at(-1)?.position,
  summary: ({ setup, view }) => ({
    hands: setup.deal.hands,
    capitals: view.seats.map(({ capital }) => capital),
    bankrupt: view.seats.flatMap(({ out }, index) => (out === 'bankrupt' ? [index + 1] : [])),
  }),
}
