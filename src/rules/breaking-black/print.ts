/** A move as canonical text: `tier 2: buy 3 from A, refine 3; tier 1: build 1; invest 2A`. */
import type { Language } from '../../support/language.js'
import type { Action, Move } from './model.js'

const WORDS = {
  en: {
    tier: 'tier',
    build: 'build',
    buy: 'buy',
    from: 'from',
    refine: 'refine',
    price: 'price',
    none: 'none',
    invest: 'invest',
    sell: 'sell',
    found: 'found',
    pass: 'pass',
    until: 'until',
  },
  ru: {
    tier: 'уровень',
    build: 'строить',
    buy: 'купить',
    from: 'у',
    refine: 'переработать',
    price: 'цена',
    none: 'нет',
    invest: 'вложить',
    sell: 'продать',
    found: 'основать',
    pass: 'пас',
    until: 'до',
  },
}

function printAction(action: Action, language: Language): string {
  const words = WORDS[language]
  if (action.do === 'price') return `${words.price} ${action.price ?? words.none}`
  const start = `${words[action.do]} ${action.count}`
  if ('corporation' in action) return start + action.corporation
  return action.do === 'buy' && action.from ? `${start} ${words.from} ${action.from}` : start
}

const tierOfAction = (action: Action | undefined): number | null =>
  action && 'tier' in action ? action.tier : null

/** Actions in one tier make one clause, and any other action is a clause of its own. */
export function printActions({ actions, passUntil }: Move, language: Language): string {
  const words = WORDS[language]
  const clauses: string[][] = []
  for (const [index, action] of actions.entries()) {
    const text = printAction(action, language)
    const tier = tierOfAction(action)
    if (tier === null) clauses.push([text])
    else if (tier === tierOfAction(actions[index - 1])) clauses.at(-1)?.push(text)
    else clauses.push([`${words.tier} ${tier}: ${text}`])
  }
  if (passUntil) clauses.push([`${words.pass} ${words.until} ${passUntil}`])
  return clauses.map((clause) => clause.join(', ')).join('; ') || words.pass
}
