/** What a player's own lines ask for. */

import type { ConditionalLine, Ruleset } from '../../../rules/ruleset.js'
import type { Command, CommandName } from './command-words.js'
import { commandIn } from './command-words.js'

export interface Requests {
  readonly moves: readonly string[]
  /** Such as `1.2`, where the player numbered the move. */
  readonly label: string | undefined
  readonly conditions: readonly ConditionalLine[]
  readonly commands: readonly Command[]
}

type Notation = Ruleset['letters']

const MOVE_LABEL = /^(?:my move|move|мой ход|ход)(?: is)?(?: ?[:—] | ?:(?!2)| (?=[\d*+-]))/i
const TURN_LABEL = /^(\d{1,2}\.\d)[.:)]? +/
const CONDITION = /^(?:if|если) (.*)$/i
const THEN = /,? (?:then|то|тогда)(?: |$)| ?(?:→|->|=>) ?/i
/** A mail program wraps no line shorter than this. */
const WRAPPED_FROM = 60
/** Well past what a remark may take, so that a long one is refused and not cut. */
const LONGEST_JOINED = 5000
const PHONE_SIGNATURE = /^(?:sent (?:from|with|via)|get outlook|отправлено (?:с|из)|с уважением)/i
/** Stands for a command among the lines that are searched for moves. */
const BREAK = '>'

const unquoted = (line: string): string =>
  line.replace(/^["«“](.*)["»”]\.?$/, '$1').replace(/ ?!+$/, '')

function conditionIn(line: string, notation: Notation): ConditionalLine | null {
  const rest = CONDITION.exec(line)?.[1]
  if (
    !rest ||
    !(/^(?:[-+−–—:×÷*]|[xх]? ?\d|any|люб|что угодно)/i.test(rest) || notation.isNotation(rest))
  )
    return null
  const then = THEN.exec(rest)
  return then
    ? { if: rest.slice(0, then.index), play: rest.slice(then.index + then[0].length) }
    : { if: rest, play: '' }
}

const withoutLabels = (line: string): string =>
  unquoted(unquoted(line).replace(MOVE_LABEL, '').trim())

export const isRequest = (line: string, notation: Notation): boolean =>
  Boolean(commandIn(line) ?? conditionIn(line, notation)) ||
  notation.isNotation(withoutLabels(line).replace(TURN_LABEL, ''))

/** A remark runs to the end of its paragraph, or to a request that is not just the wrapped end of a long line. */
function joinRemarks(lines: readonly string[], notation: Notation): string[] {
  const joined: string[] = []
  let remark: string | null = null
  for (const [index, line] of lines.entries()) {
    if (remark === '' && line === '') continue
    const isWrapped = (lines[index - 1]?.length ?? 0) >= WRAPPED_FROM
    const ends =
      line === '' ||
      line === BREAK ||
      PHONE_SIGNATURE.test(line) ||
      (remark !== '' && !isWrapped && isRequest(line, notation))
    joined.push(remark === null || ends ? line : `${joined.pop()} ${line}`)
    const command = commandIn(joined.at(-1) ?? '')
    remark =
      command?.name === 'say' && command.argument.length < LONGEST_JOINED ? command.argument : null
  }
  return joined
}

export function readRequests(lines: readonly string[], notation: Notation): Requests {
  const commands: Command[] = []
  let label: string | undefined
  // A conditional line owns the first move after its "then", wherever that was wrapped to.
  const sections: { condition?: ConditionalLine; lines: string[] }[] = [{ lines: [] }]
  for (const line of joinRemarks(lines, notation)) {
    const condition = conditionIn(line, notation)
    const command = condition ? null : commandIn(line)
    if (condition) sections.push({ condition, lines: [] })
    if (command) commands.push(command)
    const typed = withoutLabels(
      condition?.play ?? (command ? (command.name === 'try' ? command.argument : BREAK) : line),
    )
    const move = typed.replace(TURN_LABEL, '')
    const isNumbered = move !== typed && notation.isNotation(move)
    if (isNumbered) label ??= TURN_LABEL.exec(typed)?.[1]
    sections.at(-1)?.lines.push(...(command ? [BREAK] : []), isNumbered ? move : typed)
  }
  const found = sections.map(({ condition, lines: own }) => ({
    condition,
    moves: notation.findMoves(own),
  }))
  return {
    moves: found.flatMap(({ condition, moves }) => moves.slice(condition ? 1 : 0)),
    label,
    conditions: found.flatMap(({ condition, moves }) =>
      condition ? [{ if: condition.if, play: moves[0] ?? condition.play }] : [],
    ),
    commands,
  }
}

export const hasCommand = ({ commands }: Requests, wanted: CommandName): boolean =>
  commands.some(({ name }) => name === wanted)

export const hasMove = ({ moves }: Requests): boolean => moves.length > 0

export const countRequests = (requests: Requests): number =>
  requests.commands.length + Number(hasMove(requests))
