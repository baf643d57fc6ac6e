/** The types by which the compiler checks keys and figures against `templates/words`. */

import type { Figures } from './figures.js'
import type { SentenceFigures } from './generated/sentences.js'

export type SentenceKey = keyof SentenceFigures

/** Of a union of boxes `[A] | [B]`, what is both `A` and `B`. */
type Common<Boxes> = (Boxes extends [infer Each] ? (each: Each) => void : never) extends (
  each: infer All,
) => void
  ? All
  : never

/** For a union of keys, the figures that serve whichever is chosen. */
export type FiguresOf<Key> = Common<Key extends SentenceKey ? [SentenceFigures[Key]] : never>

type Lacking<Needed, Given> = {
  [Name in keyof Needed as Given extends Pick<Needed, Name> ? never : Name]: Needed[Name]
}

/** The last argument of a call that names a sentence. `Given` are the figures known already. */
export type FiguresArgument<Key, Given = unknown> = keyof Lacking<
  FiguresOf<Key>,
  Given
> extends never
  ? [figures?: Figures]
  : [figures: Lacking<FiguresOf<Key>, Given> & Figures]

type Endings<Key, Prefix extends string> = Key extends `${Prefix}.${infer Rest}` ? Rest : never

/** The keys below a prefix, without it. For a union of prefixes, those that all of them have. */
export type KeyUnder<Prefix extends string> = Common<
  Prefix extends string ? [Endings<SentenceKey, Prefix>] : never
> &
  string

/** Says the sentences below one prefix. */
export type Say<Prefix extends string, Given = unknown> = <Key extends KeyUnder<Prefix>>(
  key: Key,
  ...figures: FiguresArgument<`${Prefix}.${Key}`, Given>
) => string

/** The keys of the sentences that need no figures. */
export type PlainKey = {
  [Key in SentenceKey]: keyof SentenceFigures[Key] extends never ? Key : never
}[SentenceKey]

/** Of keys such as `broker.name`, the beginnings of those that end in `Last`. */
export type PrefixOf<Key, Last extends string> = Key extends `${infer Prefix}.${Last}`
  ? Prefix
  : never
