/** Aktsioner's bot is its engine, held back at the lower levels. */
import { DECK } from '../../../rules/aktsioner/deck.js'
import type { Aktsioner } from '../../../rules/aktsioner/state.js'
import { aktsionerEngine } from '../../aktsioner/index.js'
import { FULL_EFFORT } from '../../engine.js'
import type { Bot } from '../bot.js'
import { playFirstCard } from '../first-card.js'
import { carelessMove } from './careless.js'

/** The weaker levels look at only so many of their cards. */
const CARDS_LOOKED_AT = { 1: 1, 2: 4 }

export const aktsionerBot: Bot<Aktsioner> = {
  choose(seen, level, seed) {
    if (level === 3) return aktsionerEngine.choose(seen, { ...FULL_EFFORT, seed })
    return carelessMove(seen.view, CARDS_LOOKED_AT[level], seed)
  },
  fallback: (view) => playFirstCard(DECK, view),
}
