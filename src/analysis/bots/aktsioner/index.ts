/** Aktsioner's bot is its engine, at an effort for each level. */
import { DECK } from '../../../rules/aktsioner/deck.js'
import type { Aktsioner } from '../../../rules/aktsioner/state.js'
import { aktsionerEngine } from '../../aktsioner/index.js'
import { FULL_EFFORT } from '../../engine.js'
import type { Bot, Level } from '../bot.js'
import { playFirstCard } from '../first-card.js'

const SAMPLES: Readonly<Record<Level, number>> = { 1: 1, 2: 8, 3: FULL_EFFORT.samples }

export const aktsionerBot: Bot<Aktsioner> = {
  playsAt: (seatCount) => seatCount === aktsionerEngine.seatCount,
  choose: ({ view }, level, seed) =>
    aktsionerEngine.choose(view, { samples: SAMPLES[level], seed }).move,
  fallback: (view) => playFirstCard(DECK, view),
}
