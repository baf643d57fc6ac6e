import type { Language } from './language.js'

/** A value that a sentence prints. Notation is spelt differently in each language. */
export type Figure = string | number | Readonly<Record<Language, string>>
export type Figures = Readonly<Record<string, Figure>>
