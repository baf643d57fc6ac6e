/** Sorts a player's own lines into commands, conditional moves and the rest. */
import type { Doubt } from '../../../rules/plain/doubt.js'
import { findMove } from '../../../rules/plain/find.js'
import type { Lexicon } from '../../../rules/plain/lexicon.js'
import {
  hasSecondThoughts,
  isCourtesy,
  isMoveLine,
  isNotation,
} from '../../../rules/plain/lines.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import { type Command, commandIn } from './command-words.js'
import { conditionIn, continuesMove, withWrappedLines } from './conditions.js'
import { WRAPPED_FROM } from './quotes.js'

/** Well past what a remark may take, so that a long one is refused and not cut. */
const LONGEST_REMARK = 5000
const SIGN_OFF = /^(?:с уважением|best regards|kind regards|regards)/i

/** "Try" begins many a sentence, so it is a command only alone or before a move. */
function commandOfLine(line: string, lexicon: Lexicon): Command | null {
  const command = commandIn(line)
  const isProse =
    command?.name === 'try' && command.argument !== '' && !findMove(lexicon, [command.argument])
  if (command) return isProse ? null : command
  // «Здравствуйте! Принимаю.» is a command among courtesies.
  const sentences = line.length < 200 ? line.split(/(?<=[.!]) /) : []
  const own = sentences.filter((sentence) => commandIn(sentence) ?? !isCourtesy(lexicon, sentence))
  const amid = own.length === 1 && sentences.length > 1 ? commandIn(own[0] ?? '') : null
  return amid?.argument === '' && amid.name !== 'say' ? amid : null
}

export const isRequest = (line: string, lexicon: Lexicon): boolean =>
  Boolean(commandOfLine(line, lexicon) ?? conditionIn(line)) || isMoveLine(lexicon, line)

/** The last words of a long sentence may be wrapped to a line of their own. */
const isWrappedEnd = (above: string | undefined, line: string): boolean =>
  above !== undefined &&
  above.length >= WRAPPED_FROM &&
  /[\p{L},]$/u.test(above) &&
  /^\p{Ll}/u.test(line)

/** A remark runs to the end of its paragraph, or to a move or a command. */
function remarkEnd(
  lines: readonly string[],
  from: number,
  isEmpty: boolean,
  lexicon: Lexicon,
): number {
  let at = from
  while (isEmpty && lines[at] === '') at++
  for (let length = 0; at < lines.length && length < LONGEST_REMARK; at++) {
    const line = lines[at] ?? ''
    if (line === '' || SIGN_OFF.test(line) || isMoveLine(lexicon, line)) break
    const isFirstLine = isEmpty && length === 0
    if (!isFirstLine && !isWrappedEnd(lines[at - 1], line) && isRequest(line, lexicon)) break
    length += line.length
  }
  return at
}

function conditionEnd(
  lines: readonly string[],
  from: number,
  first: ConditionalLine,
  lexicon: Lexicon,
): number {
  let condition = first
  let at = from
  while (first.play === '' && lines[at] === '') at++
  for (; at < lines.length; at++) {
    const line = lines[at] ?? ''
    if (!isNotation(lexicon, line) || !continuesMove(condition, line)) break
    condition = { ...condition, play: `${condition.play} ${line}` }
  }
  return at
}

interface Sorted {
  readonly commands: Command[]
  readonly conditions: ConditionalLine[]
  /** The other lines, with a blank one wherever a command was. */
  readonly rest: string[]
  readonly doubts: Doubt[]
}

export function sortLines(lines: readonly string[], lexicon: Lexicon): Sorted {
  const sorted: Sorted = { commands: [], conditions: [], rest: [], doubts: [] }
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] ?? ''
    const endsProse =
      isWrappedEnd(sorted.rest.at(-1), line) && !isMoveLine(lexicon, sorted.rest.at(-1) ?? '')
    const condition = conditionIn(line)
    const command = condition || endsProse ? null : commandOfLine(line, lexicon)
    let end = at + 1
    if (condition) {
      end = conditionEnd(lines, end, condition, lexicon)
      sorted.conditions.push(withWrappedLines(condition, lines.slice(at + 1, end)))
    } else if (command?.name === 'say') {
      end = remarkEnd(lines, end, command.argument === '', lexicon)
      const argument = [command.argument, ...lines.slice(at + 1, end)].filter(Boolean).join(' ')
      sorted.commands.push({ name: 'say', argument })
      // A remark that breaks off at "what about" or at a colon leads into the move below it.
      const lastClause = argument.split(/[.,!?;]/).at(-1) ?? ''
      const endsInColon = lines[end - 1]?.endsWith(':') === true
      if (endsInColon || (lines[end] && hasSecondThoughts(lexicon, [lastClause])))
        sorted.doubts.push({ kind: 'supposed', text: lastClause.slice(-40).trim() || line })
    } else if (command) {
      sorted.commands.push(command)
    }
    if (condition ?? command) sorted.rest.push('')
    else sorted.rest.push(line)
    if (command?.name === 'try') sorted.rest.push(command.argument)
    at = end
  }
  return sorted
}
