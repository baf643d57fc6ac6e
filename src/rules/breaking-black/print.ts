/** A move as canonical text: `tier 2: buy 3 from A, refine 3; tier 1: build 1; invest 2A`. */
import type { Language } from '../../support/language.js'
import { type Refused, refuseUnchecked } from '../../support/outcome.js'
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

export function printActions({ actions, passUntil }: Move, language: Language): string {
  const words = WORDS[language]
  const tierAt = (index: number): number | null => {
    const action = actions[index]
    return action && 'tier' in action ? action.tier : null
  }
  const text = actions.map((action, index) => {
    const tier = tierAt(index)
    const lead =
      tier !== null && tier === tierAt(index - 1)
        ? ', '
        : `${index > 0 ? '; ' : ''}${tier ? `${words.tier} ${tier}: ` : ''}`
    return lead + printAction(action, language)
  })
  return (
    [text.join(''), passUntil && `${words.pass} ${words.until} ${passUntil}`]
      .filter(Boolean)
      .join('; ') || words.pass
  )
}

/** Says which action failed. Each cause's sentence begins by naming it from these figures. */
export function blame({ refusal }: Refused, action: Action, index: number): Refused {
  const move = { actions: [action] }
  return refuseUnchecked(refusal.code, refusal.sentence, {
    ...refusal.figures,
    number: index + 1,
    action: { en: printActions(move, 'en'), ru: printActions(move, 'ru') },
  })
}
