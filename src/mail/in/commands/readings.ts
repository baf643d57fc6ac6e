/** The answers to a move that is not played as it was written: a choice of readings, or a refusal. */
import { type GameReport, protocolOf } from '../../../play/read/report.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { unwrap } from '../../../support/outcome.js'
import { type Block, code, heading, list, text } from '../../out/letter.js'
import { briefingOn } from '../../out/letters/parts.js'
import { tryIn } from '../../out/letters/receipt.js'
import { deadlineBlocks, exampleBlocks } from '../../out/letters/turn.js'
import type { Part } from '../answer.js'
import type { Reply } from '../reply.js'
import { stillHeld } from './out-of-turn.js'

export const LONGEST_ECHO = 200

export const echo = (lines: readonly string[], { say }: Reply): Block =>
  code(
    say('you-wrote'),
    lines
      .slice(0, 20)
      .join(' ')
      .slice(0, 2 * LONGEST_ECHO),
  )

function readingBlocks(game: GameReport, reading: string, reply: Reply): Block[] {
  const { words, context, say } = reply
  const { text: notation, preview } = unwrap(tryIn(game, reading))
  const { names } = protocolOf(game, context.publicUrl)
  const story = presenterOf(game.ruleset).describePreview(preview, names, words)
  return [list(story), code(say('choice.notation'), notation[words.language])]
}

const whatStands = (game: GameReport, reply: Reply): Block[] =>
  game.held ? stillHeld(game, reply) : deadlineBlocks(game, reply)

/** `reasons` say why nothing is played yet. A reply of "yes" or a number plays one of `readings`. */
export function choicePart(
  reply: Reply,
  game: GameReport,
  readings: readonly string[],
  reasons: readonly Block[],
): Part {
  const { say } = reply
  const count = readings.length
  const options = readings.flatMap((reading, at) => [
    heading(say('choice.option', { number: at + 1, count })),
    ...readingBlocks(game, reading, reply),
  ])
  return {
    title: say('choice.title'),
    blocks: [
      text(say('choice.lead', { count })),
      ...reasons,
      ...options,
      text(say('choice.how', { count })),
      ...whatStands(game, reply),
    ],
    about: { purpose: 'choice', turn: game.turn, choices: readings },
  }
}

export function refusedPart(reply: Reply, game: GameReport, reasons: readonly Block[]): Part {
  const example = exampleBlocks(briefingOn(game, reply), reply)
  const next = game.held ? [] : [text(reply.say('refused.text')), ...example]
  return {
    title: reply.say('refused.title'),
    blocks: [...reasons, ...next, ...whatStands(game, reply)],
  }
}
