/** The words of the commands. Each is understood in both languages, and takes a line of its own. */
import { GAME_NAME } from '../commands/game-names.js'

const DAYS = String.raw`\d{1,4} ?(?:days?|день|дня|дней|дн)?`
const TOURNAMENT = String.raw`(?:№|no\.|#)? ?\d{1,9}`

/** Each command's words, and what may follow them. Other lines that start so are just prose. */
const COMMANDS = {
  try: ['try|проба|пробный ход|попробовать', '.*'],
  undo: [
    'undo|cancel|отмена|отменить|отмените|отменяю',
    '|(?:my |that |the )?move|(?:мой )?ход|хода',
  ],
  accept: ['(?:i )?accept|принять|принимаю', '|invitation|приглашение'],
  nonce: ['nonce|добавка', '.+'],
  decline: ['(?:i )?decline|withdraw|отказ|отказаться|отказываюсь|отозвать', ''],
  yes: ['yes|да|согласен|согласна|подтверждаю', ''],
  no: ['no|нет', ''],
  resign: ['(?:i )?resign|(?:я )?сдаюсь|сдаться', ''],
  draw: ['draw|offer a draw|ничь[яю]|предлагаю ничью', ''],
  annul: ['annul|аннулировать', '|партию'],
  takeback: [
    'take[- ]?back|take (?:my |the )?move back|(?:взять |беру |прошу )?ход назад|вернуть ход|возврат|переходить',
    '|(?:my |the )?move|хода',
  ],
  protocol: ['protocol|протокол|бланк', ''],
  position: ['position|позици[яю]', ''],
  rules: ['rules|правила', `|(?:of |for |игры (?:в )?)?${GAME_NAME}`],
  analysis: [
    'analysis|analy[sz]e|анализ|разбор',
    String.raw`|(?:(?:of )?game |of |партии )?(?:\d{1,9}-\p{L}|old-\d{1,9}|study-\d{1,9}-\d{1,9})`,
  ],
  say: ['say|сказать|скажи', '.*'],
  games: ['(?:my )?games|(?:мои )?партии', ''],
  invite: ['invite|пригласить', '.*'],
  rematch: ['rematch|реванш', '.*'],
  leave: ['leave|отпуск', `|(?:for |на )?${DAYS}`],
  time: ['time|время', String.raw`\+?${DAYS}`],
  hold: ['hold|задержка', 'on|off|вкл|выкл|да|нет'],
  letters: [
    'letters|письма',
    String.raw`each|none|digest(?: \d{1,2})?|сразу|нет|сводка(?: \d{1,2})?`,
  ],
  unsubscribe: ['unsubscribe|stop|отписаться|отписка', ''],
  resume: ['resume|вернуться', ''],
  language: ['language|язык', 'ru|en|russian|english|русский|английский'],
  zone: ['zone|time zone|пояс|часовой пояс', String.raw`\S+?`],
  name: ['name|имя', '.+'],
  tournaments: ['tournaments|турниры', ''],
  enter: ['enter|участвую|записаться', `${TOURNAMENT}(?:[ ,:].*)?`],
  unenter: ['unenter|не участвую', TOURNAMENT],
  table: ['table|таблица', TOURNAMENT],
  announce: ['announce (?:a )?(?:new )?tournament|(?:объявить|объявляю) (?:новый )?турнир', '.*'],
  'announce-help': ['announce|(?:new )?tournament|объявить|(?:новый )?турнир', ''],
  'call-off': ['(?:cancel|call off) tournament|отменить турнир', TOURNAMENT],
  puzzle: ['(?:next |another |a )?puzzle|(?:ещ[её] |следующ(?:ая|ую) )?задач[ау]', ''],
  rating: ['rating|рейтинг', ''],
  help: ['help|помощь|справка', ''],
} as const

export type CommandName = keyof typeof COMMANDS
export interface Command {
  readonly name: CommandName
  readonly argument: string
}

const PATTERNS = Object.entries(COMMANDS).map(([name, [words, argument]]) => ({
  // The keys of COMMANDS, which Object.entries widens to string.
  name: name as CommandName,
  pattern: new RegExp(
    `^["«“]?(?:${words})(?![\\p{L}\\d])["»”]?[:,]? ?(${argument})${argument.startsWith('.') ? '' : '["»”]?[.!]*'}$`,
    'iu',
  ),
}))
const POLITE_START =
  /^(?:please|пожалуйста|да(?=, )|yes(?=, )|нет(?=, отказ)|no(?=, i decline)),? /i
const POLITE_END = /,? (?:please|thanks|thank you|пожалуйста|спасибо)[.!]*$/i

/** After a command's word these begin a sentence, unless written as in "The King" or «В Петров». */
const SMALL_WORD = [
  'me|you|us|him|her|them|it|a|the|your|my|next|later|soon|some|anytime',
  'меня|мне|вас|вам|тебя|нас|его|ее|её|за|в|на|у|не|бы|ли|будет|потом|как|это',
].join('|')
const SMALL_WORDS = `${SMALL_WORD}|(?:${SMALL_WORD.toUpperCase()})(?!.*\\p{Ll})`
const BEFORE_SMALL_WORD = new RegExp(`^\\p{L}+,? (?:${SMALL_WORDS})[ ,]`, 'u')
const QUESTION = /^\p{L}+,? \S+ .*\?$/u

/** Lines that begin with a command's word, and are sentences all the same. */
const PROSE: Partial<Record<CommandName, readonly RegExp[]>> = {
  say: [
    /^(?:say|скажи),/i,
    /^say (?:hello to|hi to|what you|no more|when)/i,
    /^скажи (?:честно|лучше|на милость)/i,
    /^сказать (?:по правде|честно|нечего|прямо|откровенно|трудно|сложно|могу|не могу|нельзя)/i,
  ],
  unsubscribe: [/^stop!/i],
  hold: [/^hold (?:on|off)[.!]/i],
  invite: [BEFORE_SMALL_WORD, QUESTION],
  rematch: [BEFORE_SMALL_WORD, QUESTION],
  name: [BEFORE_SMALL_WORD, /[?!]$/],
}

function match(line: string): Command | null {
  for (const { name, pattern } of PATTERNS) {
    const argument = pattern.exec(line)?.[1]
    if (argument === undefined || PROSE[name]?.some((prose) => prose.test(line))) continue
    return { name, argument: argument.trim() }
  }
  return null
}

export function commandIn(line: string): Command | null {
  // Quotes around the whole line come off first, or a name or a remark would keep the closing one.
  const unquoted = line.replace(/^["«“]([^"»”]*)["»”][.!]*$/, '$1')
  return match(unquoted) ?? match(line.replace(POLITE_START, '').replace(POLITE_END, ''))
}

/** The commands that people ask for in a sentence, which is never taken for the command itself. */
const HINTED = [
  'undo',
  'takeback',
  'draw',
  'resign',
  'position',
  'rules',
  'protocol',
  'analysis',
] as const
export type HintedCommand = (typeof HINTED)[number]

export function commandMentionedIn(text: string): HintedCommand | undefined {
  const names = (text.match(/\p{L}+/gu) ?? []).map((word) => match(word)?.name)
  return HINTED.find((name) => names.includes(name))
}
