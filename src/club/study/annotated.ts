/** A protocol with the club's comments and the engine's marks in it. */
import { engineComments, stepsUpTo, withComments } from '../../protocol/engine-notes.js'
import type { Protocol } from '../../protocol/protocol.js'
import { playVariation } from '../../protocol/variation.js'
import { unwrap } from '../../support/outcome.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'
import { analysisOf } from './analyses.js'
import { commentsOn } from './comments.js'
import type { GameRecord } from './records.js'

export async function withEngineNotes(
  services: Services,
  record: GameRecord,
  protocol: Protocol,
  words: Words,
): Promise<Protocol> {
  const analysis = await analysisOf(services, record)
  return analysis.status === 'done'
    ? withComments(protocol, engineComments(protocol, analysis.review, words))
    : protocol
}

export async function annotated(
  services: Services,
  record: GameRecord,
  words: Words,
): Promise<Protocol> {
  const { protocol } = record
  const said = (await commentsOn(services, record)).map(({ turn, name, text, variation }) => {
    const moves =
      variation.length > 0 &&
      unwrap(playVariation(protocol, turn, variation))
        .lines(words)
        .join('; ')
    const parts = [text, moves && words.say('sheet.variation', { moves })].filter(Boolean)
    return { after: stepsUpTo(protocol, turn), text: `${name}: ${parts.join('\n')}` }
  })
  return withComments(await withEngineNotes(services, record, protocol, words), said)
}
