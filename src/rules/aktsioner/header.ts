/** Aktsioner's lines in a protocol's header: `Format`, `Options`, `Hand`, and any position. */

import { type Outcome, ok } from '../../support/outcome.js'
import {
  badField,
  fieldText,
  OPTIONS_KEY,
  optionsField,
  readOptionWords,
  refuseSeatCount,
} from '../header-fields.js'
import type { HeaderField, Setup } from '../ruleset.js'
import { HAND_KEY, readHands, writeHands } from '../stocks/hand-lines.js'
import { FORMAT_NAMES, FORMATS, MIN_SEATS } from './constants.js'
import type { Options } from './model.js'
import { readPosition } from './position/read.js'
import { writePosition } from './position/write.js'
import { type Aktsioner, cardSetupOf } from './state.js'

export const HEADER_KEYS = { Format: ['формат'], ...OPTIONS_KEY, ...HAND_KEY }

const NO_LAST_COMPENSATION = 'no-last-move-compensation'
const AVOID_ZEROING = 'avoid-zeroing'

/** Each thing that an `Options` line can say. */
export const VARIANTS = [
  NO_LAST_COMPENSATION,
  AVOID_ZEROING,
  `${NO_LAST_COMPENSATION} ${AVOID_ZEROING}`,
]

export const seatRange = ({ format }: Options): { min: number; max: number } => ({
  min: MIN_SEATS,
  max: FORMATS[format].maxSeats,
})

export const writeHeader = ({ options, deal }: Setup<Aktsioner>): HeaderField[] => [
  { key: 'Format', value: options.format },
  ...optionsField([
    !options.lastMoveCompensation && NO_LAST_COMPENSATION,
    options.avoidZeroing && AVOID_ZEROING,
  ]),
  ...(deal.start ? writePosition(deal.start, deal.hands) : writeHands(deal)),
]

export function readHeader(
  fields: readonly HeaderField[],
  seatCount: number,
): Outcome<Setup<Aktsioner>> {
  const formatName = fieldText(fields, 'Format').replace(/ ?[xх*] ?/, 'x') || '4x6'
  const format = FORMAT_NAMES.find((name) => name === formatName)
  if (!format) return badField({ key: 'Format' }, 'aktsioner.refusal.format', { text: formatName })
  const words = readOptionWords(fields, [NO_LAST_COMPENSATION, AVOID_ZEROING])
  if (!words.ok) return words
  const options = {
    format,
    lastMoveCompensation: !words.value.includes(NO_LAST_COMPENSATION),
    avoidZeroing: words.value.includes(AVOID_ZEROING),
  }
  const wrongCount = refuseSeatCount(seatCount, seatRange(options))
  if (wrongCount) return wrongCount
  const deal = fields.some(({ key }) => key === 'Position')
    ? readPosition(fields, options, seatCount)
    : readHands(cardSetupOf(options), fields, seatCount)
  return deal.ok ? ok({ options, seatCount, deal: deal.value }) : deal
}
