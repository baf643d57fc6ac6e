import { FORMATS } from '../../rules/aktsioner/model.js'
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import type { Presenter } from '../presenter.js'
import { briefing } from './briefing.js'
import { describePreview } from './narration.js'
import { sheetBody } from './sheet.js'

export const aktsionerPresenter: Presenter<Aktsioner> = {
  describeOptions: ({ format, lastMoveCompensation }, words) => [
    words.say('aktsioner.format', FORMATS[format]),
    ...(lastMoveCompensation ? [] : [words.say('aktsioner.no-last-compensation')]),
  ],
  standings: ({ view }, words) =>
    view.seats.map(({ capital, out }) => ({ score: capital, out: out && words.say(`aktsioner.out.${out}`) })),
  sheetBody,
  briefing,
  describePreview,
  positionAfter: ({ events }) => events.at(-1)?.position,
  summary: ({ setup, view }) => ({
    format: setup.options.format,
    hands: setup.deal.hands,
    capitals: view.seats.map(({ capital }) => capital),
    bankrupt: view.seats.flatMap(({ out }, index) => (out === 'bankrupt' ? [index + 1] : [])),
  }),
}
