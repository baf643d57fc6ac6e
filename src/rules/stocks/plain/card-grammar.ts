/** The ways to tell what a card does. */
import { listOf, map, oneOf, optional, sequence } from '../../plain/grammar.js'
import { type CardFact, FIGURE_SIZES, type Phrase } from './phrases.js'
import { colour, gap, number, token } from './words.js'

const sign = map(token('plus', 'minus', 'dash'), ({ kind }) => kind === 'plus')
const direction = map(token('up', 'down'), ({ kind }) => kind === 'up')
const size = oneOf(
  sequence([optional(token('by')), number], ([, size]) => size),
  map(token('twice'), () => 2),
)
const factor = map(
  listOf(token('double', 'halve'), 2),
  ([first, second = first]): CardFact | undefined =>
    first?.kind === second?.kind ? { rises: first?.kind === 'double', size: 2 } : undefined,
)
const signedFigure = sequence(
  [optional(token('by')), sign, number],
  ([, rises, size]): CardFact => ({ rises, size }),
)
const figure = oneOf(signedFigure, factor)
const figureInWords = oneOf<CardFact>(
  sequence([direction, size], ([rises, size]) => ({ rises, size })),
  sequence([size, direction], ([size, rises]) => ({ rises, size })),
  sequence([direction, figure], ([rises, fact]) => (rises === fact.rises ? fact : undefined)),
  sequence([token('by'), number], ([, size]) => ({ size })),
  factor,
  map(token('twice'), () => ({ size: 2 })),
)
const between = optional(token('dash', 'pause', 'colon', 'card'))

export const fact = oneOf<CardFact>(
  // «Делю синие на 2», "blue up 50", "50 off blue", "raise blue by 50".
  sequence([factor, colour, token('twice')], ([fact, colour]) => ({ ...fact, colour })),
  sequence([colour, between, figureInWords], ([colour, , fact]) => ({ ...fact, colour })),
  sequence([figureInWords, between, colour], ([fact, , colour]) => ({ ...fact, colour })),
  sequence([direction, colour, size], ([rises, colour, size]) => ({ colour, rises, size })),
  sequence([direction, colour, figure], ([rises, colour, fact]) =>
    rises === fact.rises ? { ...fact, colour } : undefined,
  ),
  sequence([factor, colour, factor], ([first, colour, fact]) =>
    first.rises === fact.rises ? { ...fact, colour } : undefined,
  ),
  // «Синяя карта +50», «+50 будет у синих», «вдвое растут синие».
  sequence([colour, token('card'), signedFigure], ([colour, , fact]) => ({ ...fact, colour })),
  sequence(
    [signedFigure, token('card', 'pause', 'colon', 'dash', 'have'), colour],
    ([fact, , colour]) => ({
      ...fact,
      colour,
    }),
  ),
  sequence([token('twice'), direction, colour], ([, rises, colour]) => ({
    colour,
    rises,
    size: 2,
  })),
  sequence([direction, number, colour], ([rises, size, colour]) => ({ colour, rises, size })),
  // "The others -20 each".
  sequence(
    [token('rest'), optional(token('all')), optional(token('each')), figure],
    ([, , , fact]) => fact,
  ),
)
const plusOrMinus = map(token('plus', 'minus'), ({ kind }) => kind === 'plus')
/** "Blue goes up", with no figure. */
export const vagueFact = oneOf<CardFact>(
  sequence([oneOf(direction, plusOrMinus), gap, colour], ([rises, , colour]) => ({
    colour,
    rises,
  })),
  sequence([colour, gap, direction], ([colour, , rises]) => ({ colour, rises })),
)
/** A figure or a colour alone, which the hand must complete. */
export const loneFact = oneOf<CardFact>(
  map(number, (size) => (FIGURE_SIZES.includes(size) ? { size } : undefined)),
  figure,
  figureInWords,
  map(colour, (colour) => ({ colour })),
)

/** "−10, −20 and −30 on blue, yellow and green", or the other way round. */
export const pairedLists = map(
  oneOf(
    sequence([listOf(signedFigure, 3), gap, listOf(colour, 3)], ([figures, , colours]) => ({
      figures,
      colours,
    })),
    sequence([listOf(colour, 3), gap, listOf(signedFigure, 3)], ([colours, , figures]) => ({
      figures,
      colours,
    })),
  ),
  ({ figures, colours }) => {
    if (figures.length < 2 || figures.length !== colours.length) return undefined
    return figures.map((fact, at): Phrase => ({ type: 'card', ...fact, colour: colours[at] }))
  },
)

/** `3b`, `-40y`, "yellow -40". */
export const term = oneOf<Phrase>(
  sequence([optional(sign), number, colour], ([rises, size, colour]) => ({
    type: 'term',
    colour,
    size,
    rises: rises ?? undefined,
  })),
  sequence([colour, gap, optional(sign), number], ([colour, , rises, size]) => ({
    type: 'term',
    colour,
    size,
    rises: rises ?? undefined,
  })),
)
