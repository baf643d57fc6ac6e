import { Deck, type Figure } from '../stocks/card.js'

const small = (figure: Figure, free: Figure) =>
  ({ size: 'small', figure, free: [free], copies: 1 }) as const

export const DECK = new Deck([
  { size: 'big', figure: '+100', free: ['-10', '-20', '-30'], copies: 3 },
  { size: 'big', figure: 'x2', free: [':2'], copies: 1 },
  { size: 'big', figure: ':2', free: ['x2'], copies: 1 },
  small('+30', '-60'),
  small('+40', '-50'),
  small('+50', '-40'),
  small('+60', '-30'),
  small('-60', '+30'),
  small('-50', '+40'),
  small('-40', '+50'),
  small('-30', '+60'),
])
