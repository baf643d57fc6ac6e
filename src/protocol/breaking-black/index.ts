import { payoutOf } from '../../rules/breaking-black/corporation.js'
import type { BreakingBlack } from '../../rules/breaking-black/model.js'
import { exitOf } from '../../rules/exits.js'
import type { Presenter } from '../presenter.js'
import { briefing } from './briefing.js'
import { describePreview } from './narration.js'
import { sheetBody } from './sheet.js'

export const breakingBlackPresenter: Presenter<BreakingBlack> = {
  describeOptions: (options, words) => [words.say('breaking-black.format', options)],
  standings: ({ view }, words) =>
    payoutOf(view.market).map((score, index) => {
      const out = exitOf(view.exits, index + 1)
      return { score, out: out && words.say(`out.${out}`) }
    }),
  sheetBody,
  briefing,
  describePreview,
  positionAfter: ({ events }) => events.at(-1)?.market,
  summary: ({ view }) => ({ capitals: payoutOf(view.market), bankrupt: [] }),
}
