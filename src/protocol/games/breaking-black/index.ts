import { payoutOf } from '../../../rules/breaking-black/corporation.js'
import type { BreakingBlack } from '../../../rules/breaking-black/model.js'
import { whyOut } from '../../../rules/seats-out.js'
import type { Words } from '../../../support/words.js'
import type { Panel, Presenter } from '../presenter.js'
import { briefing } from './briefing.js'
import { moveForm } from './form.js'
import { describePreview } from './narration.js'
import { sheetBody } from './sheet.js'
import { TIERS_FROM_TOP } from './tiers.js'

const ROUNDS_IN_SIMULATED_GAMES = 12

/** What each tier takes and gives. */
function chainPanel(words: Words): Panel {
  const say = words.under('breaking-black.chain')
  const rows = TIERS_FROM_TOP.map((tier) => {
    const takes = say('takes', { tier, below: tier - 1 })
    const gives = say('gives', { tier, above: tier + 1 })
    const cells = [String(tier), takes, gives]
    return { cells, text: cells.join(', ') }
  })
  const headings = [words.say('breaking-black.panel.tier'), say('from'), say('to')]
  return { kind: 'table', heading: say('title'), columns: headings.map((text) => ({ text })), rows }
}

export const breakingBlackPresenter: Presenter<BreakingBlack> = {
  describeOptions: (options, words) => [words.say('breaking-black.format', options)],
  standings: ({ view }, words) =>
    payoutOf(view.market).map((score, index) => {
      const out = whyOut(view.exits, index + 1)
      return { score, out: out && words.say(`out.${out}`) }
    }),
  turnsForTwo: ({ maxRounds }) => 2 * (1 + Math.min(maxRounds, ROUNDS_IN_SIMULATED_GAMES)),
  sheetBody,
  briefing,
  describePreview,
  moveForm,
  standingOrder({ passUntil, you }, words) {
    const round = passUntil[(you ?? 0) - 1]
    return round ? words.say('breaking-black.story.pass-until', { round }) : null
  },
  reference: (words) => [chainPanel(words)],
  positionAfter: ({ consequences }) => consequences.at(-1)?.market,
  summary: ({ view }) => ({ capitals: payoutOf(view.market), bankrupt: [] }),
}
