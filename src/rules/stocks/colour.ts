import type { Language } from '../../support/language.js'

export const COLOURS = ['blue', 'red', 'yellow', 'green'] as const
export type Colour = (typeof COLOURS)[number]

export type ByColour<T = number> = Readonly<Record<Colour, T>>

export const COLOUR_INITIALS: Readonly<Record<Language, ByColour<string>>> = {
  en: { blue: 'b', red: 'r', yellow: 'y', green: 'g' },
  ru: { blue: 'с', red: 'к', yellow: 'ж', green: 'з' },
}

export const byColour = <T>(of: (colour: Colour) => T): ByColour<T> => ({
  blue: of('blue'),
  red: of('red'),
  yellow: of('yellow'),
  green: of('green'),
})

export const sumOver = (of: (colour: Colour) => number): number =>
  of('blue') + of('red') + of('yellow') + of('green')
