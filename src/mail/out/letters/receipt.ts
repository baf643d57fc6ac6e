/** A move shown back to its player: in words, and as its row of the blank. */

import { type GameReport, protocolOf } from '../../../play/read/report.js'
import { type Trial, tryOnView } from '../../../play/turns/trial.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { previewRow } from '../../../protocol/sheet/preview-row.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import type { Ruleset } from '../../../rules/ruleset.js'
import { type Outcome, unwrap } from '../../../support/outcome.js'
import type { Recipient } from '../../context.js'
import { type Block, code, heading, type Letter, list } from '../letter.js'
import { briefingOn, gameLetter, newsBlocks } from './parts.js'

export const rulesIn = ({ ruleset, seen }: GameReport): Ruleset =>
  rulesetOf(ruleset, seen?.rulesVersion)

/** Tries a move of the reader's without making it. `game` is the report from before the move. */
export const tryIn = (game: GameReport, move: string): Outcome<Trial> =>
  tryOnView(rulesIn(game), game.seen?.view, move)

export function moveBlocks(
  game: GameReport,
  { move, text, preview }: Trial,
  { words, context }: Recipient,
  label: string,
): Block[] {
  const protocol = protocolOf(game, context.publicUrl)
  return [
    code(label, text[words.language]),
    list(presenterOf(game.ruleset).describePreview(preview, protocol.names, words)),
    {
      kind: 'blank',
      grid: previewRow(
        presenterOf(game.ruleset),
        protocol,
        game.reader?.seat ?? 0,
        move,
        preview,
        words,
      ),
    },
  ]
}

export function conditionMetLetter(game: GameReport, move: string, recipient: Recipient): Letter {
  const say = recipient.words.under('letter.condition', { id: game.id })
  const trial = unwrap(tryIn(game, move))
  const blocks = [
    ...newsBlocks(briefingOn(game, recipient), recipient.words),
    heading(say('answer')),
    ...moveBlocks(game, trial, recipient, say('label')),
  ]
  return gameLetter(game, recipient, say('met'), blocks, { turn: game.seen?.turn })
}
