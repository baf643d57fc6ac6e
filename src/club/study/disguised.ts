/** A record as it is shown to those who must not yet see its names, or its answer. */
import { type Excerpt, withoutMoves, withoutNames } from '../../protocol/excerpt.js'
import type { Words } from '../../support/words.js'
import type { GameRecord } from './records.js'

export function unsolved(record: GameRecord): GameRecord {
  const protocol = withoutMoves(record.protocol)
  return { ...record, protocol, lastTurn: 0, after: async () => protocol }
}

function nameless(record: GameRecord, words: Words): GameRecord {
  return {
    ...record,
    protocol: withoutNames(record.protocol, words),
    after: async (turn) => withoutNames(await record.after(turn), words),
  }
}

export function disguised(
  record: GameRecord,
  { names, answer }: Excerpt,
  words: Words,
): GameRecord {
  const asked = answer === 'hide' ? unsolved(record) : record
  return names === 'hide' ? nameless(asked, words) : asked
}
