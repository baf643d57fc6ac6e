/** The turn notice: first all that a move is chosen from, in a narrow column; then the blank so far. */
import { type GameReport, protocolOf } from '../../play/report.js'
import { presenterOf } from '../../protocol/presenters.js'
import { type Block, heading, type Letter, note, text } from '../letter.js'
import { blankSoFar, gameFigures, newsBlocks, pageButton, type Reader } from './parts.js'

export function turnNotice(game: GameReport, reader: Reader): Letter {
  const { words, publicUrl } = reader
  const protocol = protocolOf(game, publicUrl)
  const briefing = presenterOf(game.ruleset).briefing(protocol, words)
  const { stage, prices, holders, hand, remarks, example } = briefing
  const figures = { ...gameFigures(game, words), stage, turn: protocol.game.turn, site: publicUrl }
  const say = (key: string): string => words.say(`letter.turn.${key}`, figures)
  const lesson: Block[] = example
    ? [text(example.lesson), { kind: 'code', label: say('example'), text: example.text }]
    : []
  return {
    subject: say('subject'),
    title: say('title'),
    blocks: [
      ...(protocol.game.steps.length === 0 ? [text(say('first'))] : newsBlocks(briefing, words)),
      heading(say('position')),
      { kind: 'position', prices, holders },
      heading(say('hand')),
      { kind: 'hand', hand },
      heading(say('how')),
      ...remarks.map(text),
      ...lesson,
      note(say('by-api')),
      ...pageButton(game, reader),
      ...blankSoFar(protocol, words),
    ],
  }
}
