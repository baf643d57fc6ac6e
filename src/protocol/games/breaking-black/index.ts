import { payoutOf } from '../../../rules/breaking-black/corporation.js'
import { type BreakingBlack, TIERS } from '../../../rules/breaking-black/model.js'
import { seatsUpTo } from '../../../rules/seat.js'
import { whyOut } from '../../../rules/seats-out.js'
import type { Presenter } from '../presenter.js'
import { briefing } from './briefing.js'
import { moveForm } from './form.js'
import { describePreview } from './narration.js'
import { sheetBody } from './sheet.js'

export const breakingBlackPresenter: Presenter<BreakingBlack> = {
  describeOptions: (options, words) => [words.say('breaking-black.format', options)],
  standings: ({ view }, words) =>
    payoutOf(view.market).map((score, index) => {
      const out = whyOut(view.exits, index + 1)
      return { score, out: out && words.say(`out.${out}`) }
    }),
  // Simulated games take about twelve rounds.
  turnsForTwo: ({ maxRounds }) => 2 * (1 + Math.min(maxRounds, 12)),
  sheetBody,
  briefing,
  describePreview,
  moveForm,
  standingOrder({ passUntil, you }, words) {
    const round = passUntil[(you ?? 0) - 1]
    return round ? words.say('breaking-black.story.pass-until', { round }) : null
  },
  reference(words) {
    const say = (key: string, figures = {}): string =>
      words.sayUnchecked(`breaking-black.chain.${key}`, figures)
    const rows = seatsUpTo(TIERS)
      .reverse()
      .map((tier) => [
        String(tier),
        say('takes', { tier, below: tier - 1 }),
        say('gives', { tier, above: tier + 1 }),
      ])
    const columns = [words.say('breaking-black.panel.tier'), say('from'), say('to')].map(
      (text) => ({ text }),
    )
    return [
      {
        kind: 'table',
        heading: say('title'),
        columns,
        rows: rows.map((cells) => ({ cells, text: cells.join(', ') })),
      },
    ]
  },
  positionAfter: ({ consequences }) => consequences.at(-1)?.market,
  summary: ({ view }) => ({ capitals: payoutOf(view.market), bankrupt: [] }),
}
