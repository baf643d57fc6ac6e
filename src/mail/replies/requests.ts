/** What a player's own lines ask for. Commands are understood in both languages, and each takes a line of its own. */
import type { ConditionalLine, Ruleset } from '../../rules/ruleset.js'

/** Each command's words, and what may follow them. Other lines that start so are just prose. */
const COMMANDS = {
  try: ['try|проба|пробный ход|попробовать', '.*'],
  undo: ['undo|cancel|отмена|отменить|отменяю', '|move|ход|хода'],
  accept: ['(?:i )?accept|принять|принимаю', '|invitation|приглашение'],
  nonce: ['nonce|добавка', '.+'],
  decline: ['(?:i )?decline|withdraw|отказ|отказаться|отказываюсь|отозвать', ''],
  yes: ['yes|да|согласен|согласна|подтверждаю', ''],
  no: ['no|нет', ''],
  resign: ['(?:i )?resign|(?:я )?сдаюсь|сдаться', ''],
  draw: ['draw|offer a draw|ничья|предлагаю ничью', ''],
  annul: ['annul|аннулировать', '|партию'],
  protocol: ['protocol|протокол|бланк', ''],
  say: ['say|сказать|скажи', '.*'],
  games: ['(?:my )?games|(?:мои )?партии', ''],
  invite: ['invite|rematch|пригласить|реванш', '.*'],
  leave: ['leave|отпуск', String.raw`|(?:for |на )?\d{1,4} ?(?:days?|день|дня|дней|дн)?`],
  time: ['time|время', String.raw`\+?\d{1,4} ?(?:days?|день|дня|дней|дн)?`],
  hold: ['hold|задержка', 'on|off|вкл|выкл|да|нет'],
  letters: ['letters|письма', String.raw`each|none|digest(?: \d{1,2})?|сразу|нет|сводка(?: \d{1,2})?`],
  language: ['language|язык', 'ru|en|russian|english|русский|английский'],
  zone: ['zone|time zone|пояс|часовой пояс', String.raw`[a-z_]+(?:/[\w+-]+)+|utc`],
  name: ['name|имя', '.+'],
  help: [String.raw`help|помощь|справка|\?`, ''],
} as const

export type CommandName = keyof typeof COMMANDS
export interface Command {
  readonly name: CommandName
  readonly argument: string
}

export interface Requests {
  readonly moves: readonly string[]
  /** Such as `1.2`, where the player numbered the move. */
  readonly label: string | undefined
  readonly conditions: readonly ConditionalLine[]
  readonly commands: readonly Command[]
}

type Notation = Ruleset['letters']

const PATTERNS = Object.entries(COMMANDS).map(([name, [words, argument]]) => ({
  // The keys of COMMANDS, which Object.entries widens to string.
  name: name as CommandName,
  pattern: new RegExp(
    `^["«“]?(?:${words})(?![\\p{L}\\d])["»”]?[:,]? ?(${argument})${argument.startsWith('.') ? '' : '["»”]?[.!]*'}$`,
    'iu',
  ),
}))
const MOVE_LABEL = /^(?:my move|move|мой ход|ход)(?: is)?(?: ?[:—] | ?:(?!2)| (?=[\d*+-]))/i
const TURN_LABEL = /^(\d{1,2}\.\d)[.:)]? +/
const CONDITION = /^(?:if|если) (.*)$/i
const THEN = /,? (?:then|то|тогда)(?: |$)| ?(?:→|->|=>) ?/i
/** A mail program wraps no line shorter than this. */
const WRAPPED_FROM = 60
/** Stands for a command among the lines that are searched for moves. */
const BREAK = '>'

const unquoted = (line: string): string => line.replace(/^["«“](.*)["»”]\.?$/, '$1').replace(/ ?!+$/, '')

function commandIn(line: string): Command | null {
  for (const { name, pattern } of PATTERNS) {
    const argument = (pattern.exec(line) ?? pattern.exec(line.replace(/^["«“](.*)["»”]\.?$/, '$1')))?.[1]
    if (argument !== undefined) return { name, argument: argument.trim() }
  }
  return null
}

function conditionIn(line: string, notation: Notation): ConditionalLine | null {
  const rest = CONDITION.exec(line)?.[1]
  if (!rest || !(/^(?:[-+−–—:×÷*]|[xх]? ?\d|any|люб|что угодно)/i.test(rest) || notation.isNotation(rest))) return null
  const then = THEN.exec(rest)
  return then
    ? { if: rest.slice(0, then.index), play: rest.slice(then.index + then[0].length) }
    : { if: rest, play: '' }
}

const withoutLabels = (line: string): string => unquoted(unquoted(line).replace(MOVE_LABEL, '').trim())

export const isRequest = (line: string, notation: Notation): boolean =>
  Boolean(commandIn(line) ?? conditionIn(line, notation)) ||
  notation.isNotation(withoutLabels(line).replace(TURN_LABEL, ''))

/** Joins what follows `say` to it, as far as the line was wrapped, or the paragraph goes if the word stood alone. */
function joinRemarks(lines: readonly string[]): string[] {
  const joined: string[] = []
  let open: 'paragraph' | 'wrap' | null = null
  for (const line of lines) {
    if (open === 'paragraph' && line === '' && commandIn(joined.at(-1) ?? '')?.argument === '') continue
    if (open && line !== '' && line !== BREAK) {
      joined.push(`${joined.pop()} ${line}`)
      if (open === 'wrap' && line.length < WRAPPED_FROM) open = null
      continue
    }
    const command = commandIn(line)
    joined.push(line)
    open =
      command?.name !== 'say'
        ? null
        : command.argument === ''
          ? 'paragraph'
          : line.length >= WRAPPED_FROM
            ? 'wrap'
            : null
  }
  return joined
}

export function readRequests(lines: readonly string[], notation: Notation): Requests {
  const commands: Command[] = []
  let label: string | undefined
  // A conditional line owns the first move after its "then", wherever that was wrapped to.
  const sections: { condition?: ConditionalLine; lines: string[] }[] = [{ lines: [] }]
  for (const line of joinRemarks(lines)) {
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
  const found = sections.map(({ condition, lines: own }) => ({ condition, moves: notation.findMoves(own) }))
  return {
    moves: found.flatMap(({ condition, moves }) => moves.slice(condition ? 1 : 0)),
    label,
    conditions: found.flatMap(({ condition, moves }) =>
      condition ? [{ if: condition.if, play: moves[0] ?? condition.play }] : [],
    ),
    commands,
  }
}
