/** What a player's own lines ask for: a move, conditional moves, and commands. */

import type { Doubt } from '../../../rules/plain/doubt.js'
import { type FoundMove, findMove, withDoubt } from '../../../rules/plain/find.js'
import type { Lexicon } from '../../../rules/plain/lexicon.js'
import { hasSecondThoughts, isCourtesy } from '../../../rules/plain/lines.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import { choiceIn } from './choice.js'
import type { Command, CommandName } from './command-words.js'
import { gamesNamedIn } from './game-names.js'
import type { OwnText } from './quotes.js'
import { sortLines } from './sort-lines.js'

export interface Requests {
  /** All of the player's own words. */
  readonly text: string
  readonly move: FoundMove | null
  /** The lines that hold the move, as they were typed. */
  readonly moveLines: readonly string[]
  /** Which of the readings that we offered is chosen, from 1. */
  readonly choice: number | null
  readonly conditions: readonly ConditionalLine[]
  readonly commands: readonly Command[]
  /** The lines that ask for nothing that we know, greetings and names aside. */
  readonly unread: readonly string[]
  /** The letter was too long to be read to its end. */
  readonly isCut: boolean
  /** The ids of the games that the lines name, such as `3-A`, or only their numbers. */
  readonly gamesNamed: readonly string[]
}

const MAYBE_QUOTED: Doubt = { kind: 'maybe-quoted' }

/** A choice counts only where no other line takes it back, and no two are made. */
function takeChoice(
  lines: readonly string[],
  lexicon: Lexicon,
): { choice: number | null; others: string[] } {
  const choices = lines.flatMap((line) => choiceIn(line) ?? [])
  const others = lines.filter((line) => choiceIn(line) === null)
  const numbers = new Set(choices.filter((choice) => choice !== 'yes'))
  const isClear = choices.length > 0 && numbers.size <= 1 && !hasSecondThoughts(lexicon, others)
  const [number = 1] = numbers
  return { choice: isClear ? number : null, others }
}

/** `offersChoice` is set where the letter that is replied to offered readings of a move. */
export function readRequests(text: OwnText, lexicon: Lexicon, offersChoice: boolean): Requests {
  const { choice, others } = offersChoice
    ? takeChoice(text.lines, lexicon)
    : { choice: null, others: text.lines }
  const { commands, conditions, rest, doubts } = sortLines(others, lexicon)
  const own = findMove(lexicon, rest)
  const quoted = own || choice ? null : findMove(lexicon, text.doubtful)
  const move = own ? doubts.reduce(withDoubt, own) : quoted && withDoubt(quoted, MAYBE_QUOTED)
  const quotedLines = quoted ? text.doubtful : []
  const ownLines = new Set(own?.lines)
  const unread = rest.filter(
    (line, at) => line !== '' && !ownLines.has(at) && !isCourtesy(lexicon, line),
  )
  return {
    text: text.lines.join('\n'),
    move,
    moveLines: own ? rest.filter((_, at) => ownLines.has(at)) : quotedLines,
    // Words of a move beside a "yes" may change what is agreed to.
    choice: own ? null : choice,
    conditions,
    commands,
    unread: move ? unread : [...unread, ...text.doubtful],
    isCut: text.isCut,
    gamesNamed: gamesNamedIn(rest),
  }
}

export const hasCommand = ({ commands }: Requests, wanted: CommandName): boolean =>
  commands.some(({ name }) => name === wanted)

export const hasMove = ({ move, choice }: Requests): boolean => move !== null || choice !== null

export const countRequests = (requests: Requests): number =>
  requests.commands.length + Number(hasMove(requests))
