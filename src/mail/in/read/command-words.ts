/** The words of the commands. Each is understood in both languages, and takes a line of its own. */
import { GAME_NAME } from '../commands/game-names.js'

const DAYS = String.raw`\d{1,4} ?(?:days?|день|дня|дней|дн)?`
const TOURNAMENT = String.raw`(?:№|no\.|#)? ?\d{1,9}`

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
  position: ['position|позиция', ''],
  rules: ['rules|правила', `|(?:of |for |игры (?:в )?)?${GAME_NAME}`],
  analysis: [
    'analysis|analy[sz]e|анализ|разбор',
    String.raw`|(?:(?:of )?game |of |партии )?(?:\d{1,9}-\p{L}|old-\d{1,9})`,
  ],
  say: ['say|сказать|скажи', '.*'],
  games: ['(?:my )?games|(?:мои )?партии', ''],
  invite: ['invite|rematch|пригласить|реванш', '.*'],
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
const COURTESY =
  /^(?:please|пожалуйста|да(?=, )|yes(?=, )|нет(?=, отказ)|no(?=, i decline)),? |,? (?:please|thanks|thank you|пожалуйста|спасибо)[.!]*$/gi

export function commandIn(line: string): Command | null {
  // Quotes around the whole line come off first, or a name or a remark would keep the closing one.
  for (const form of [
    line.replace(/^["«“]([^"»”]*)["»”][.!]*$/, '$1'),
    line.replace(COURTESY, ''),
  ]) {
    for (const { name, pattern } of PATTERNS) {
      const argument = pattern.exec(form)?.[1]
      if (argument !== undefined) return { name, argument: argument.trim() }
    }
  }
  return null
}
