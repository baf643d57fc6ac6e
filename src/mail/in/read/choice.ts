/** Reads the answer to a numbered choice: «да», «2», "the second one, please". */

const NUMBERS = [
  /^(?:1|1-?й|1st|один|перв(?:ый|ое|ая|ую)|one|first)$/,
  /^(?:2|2-?й|2nd|два|втор(?:ой|ое|ая|ую)|two|second)$/,
  /^(?:3|3-?й|3rd|три|трет(?:ий|ье|ья|ью)|three|third)$/,
  /^(?:4|4-?й|4th|четыре|четвертый|four|fourth)$/,
]
const wordsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/))
const AGREEMENT = wordsIn(`
  да ага угу верно правильно точно именно согласен согласна подтверждаю играйте играть ок окей хорошо конечно
  yes yep yeah correct right exactly confirm confirmed agreed ok okay sure play`)
const SMALL_WORDS = wordsIn(`
  вариант ход номер это этот так все я имел имела в виду и выбираю беру давайте пожалуйста спасибо большое
  здравствуйте привет добрый день вечер утро option number move reading that this it is s the i meant mean what
  choose take please thanks thank you hello hi`)

/** Gives the number chosen, from 1, or `yes` for a plain agreement, or `null` for any other line. */
export function choiceIn(line: string): number | 'yes' | null {
  if (line.includes('?')) return null
  const text = line
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/(?<=that|this|first|second|third|fourth) one/g, '')
  const words = text.match(/\d+-?\p{L}*|\p{L}+|[+/*]/gu) ?? []
  const numbers = words.flatMap((word) => NUMBERS.findIndex((form) => form.test(word)) + 1 || [])
  const others = words.filter((word) => AGREEMENT.has(word) || SMALL_WORDS.has(word))
  if (numbers.length + others.length < words.length || new Set(numbers).size > 1) return null
  return numbers[0] ?? (words.some((word) => AGREEMENT.has(word)) ? 'yes' : null)
}
