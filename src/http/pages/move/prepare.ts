/** The server's share of a move form: it picks the game's code, and reads a move typed in words. */

import type { Services } from '../../../club/services.js'
import { explainDoubts } from '../../../protocol/doubts.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { moveTask } from '../../../protocol/sources/move-task.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import { findMove } from '../../../rules/plain/find.js'
import { sureMove } from '../../../rules/plain/understand.js'
import type { Ruleset } from '../../../rules/ruleset.js'
import type { Words } from '../../../support/words.js'
import type { MoveDraft } from './draft.js'
import { draftMove, queryForTurn } from './draft.js'
import type { TypedMove } from './judge.js'
import { fieldsAfterTap } from './query.js'
import type { MoveSource } from './setup.js'

const LONGEST_IN_WORDS = 2000

export interface PreparedMove extends MoveDraft {
  readonly source: MoveSource
}

async function readTyped(
  { sourcePool }: Services,
  rules: Ruleset,
  view: unknown,
  typed: string,
  words: Words,
): Promise<TypedMove> {
  const isInWords = typed.length <= LONGEST_IN_WORDS && !rules.parseMove(view, typed).ok
  const found = isInWords && findMove(rules.plainWords.lexicon, typed.split('\n'))
  if (!found) return { typed, sure: typed }
  const understanding = await sourcePool.understand(moveTask(rules, view, found))
  const sure = sureMove(understanding)
  if (sure) return { typed, sure }
  const doubts = explainDoubts(understanding, words).join(' ')
  return { typed, doubts, readings: understanding.readings }
}

/** The form needs no past, so the page stays as small at the last turn as at the first. */
function positionIn({ game, names }: Protocol): Protocol {
  return { game: { ...game, steps: [] }, names, facts: {}, extras: [], reveal: null, comments: [] }
}

export async function prepareMove(
  services: Services,
  protocol: Protocol,
  address: Entered,
  words: Words,
): Promise<PreparedMove> {
  const { ruleset, rulesVersion, view, turn } = protocol.game
  const rules = rulesetOf(ruleset, rulesVersion)
  const position = positionIn(protocol)
  const query = queryForTurn(address, turn)
  const typed = fieldsAfterTap(query).typed?.trim()
  const read = typed ? await readTyped(services, rules, view, typed, words) : null
  const draft = draftMove({ rules, presenter: presenterOf(ruleset), position, words }, query, read)
  return { ...draft, source: { position, query, read } }
}
