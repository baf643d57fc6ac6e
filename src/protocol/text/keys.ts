/** The keys of a protocol's header, in both languages. */
import { RULESETS } from '../../rules/catalogue.js'
import type { Ruleset } from '../../rules/ruleset.js'

export type Keys = Ruleset['header']['keys']

/** Each key that all games share, with its other spellings in lower case. */
export const COMMON_KEYS: Keys = {
  Game: ['игра'],
  Rules: ['правила'],
  Id: ['партия', 'номер'],
  Study: ['этюд'],
  Event: ['турнир', 'событие'],
  Clock: ['часы', 'контроль'],
  Started: ['date', 'начало', 'дата'],
  Finished: ['конец', 'окончание'],
  Link: ['ссылка'],
  Forum: ['форум', 'обсуждение'],
  Imported: ['загружена'],
  Overruled: ['решение арбитра'],
  Seat: ['player', 'место', 'игрок'],
  Result: ['результат', 'итог'],
  Scores: ['капиталы'],
  Seal: ['контрольная сумма', 'печать'],
  Seed: ['ключ раздачи', 'зерно'],
  Invitation: ['приглашение'],
  Seating: ['рассадка'],
  Nonce: ['добавка'],
}

export const POSITION_KEYS: Keys = Object.assign(
  {},
  ...RULESETS.map((rules) => rules.positions?.keys),
)

/** `name` is a typed key in lower case, without its seat number. */
interface Typed {
  readonly name: string
  readonly value: string
}

export const keyOf = ({ name }: Typed, keys: Keys): string | undefined =>
  Object.keys(keys).find((key) => key.toLowerCase() === name || keys[key]?.includes(name))

/** A title or a note may hold a colon too, and is told from the header by its unknown key. */
export function isHeaderLine(field: Typed): boolean {
  const keySets = [COMMON_KEYS, ...RULESETS.map(({ header }) => header.keys)]
  return keySets.some((keys) => keyOf(field, keys))
}

/** For the lines above the moves, where a position may come first. */
export const opensHeader = (field: Typed): boolean =>
  isHeaderLine(field) || (keyOf(field, POSITION_KEYS) !== undefined && /^\d/.test(field.value))
