/** Numbers written as words. */
import { type Entry, words } from './lexicon.js'

const CARDINALS: Readonly<Record<number, string>> = {
  0: 'ноль, нуль, zero',
  1: 'один, одн(?:а|у|о|ой|ому|ого), единственн~, one, single',
  2: 'дв(?:а|е|ух|ум), пар[ауе], парочку, two, a couple of, a pair of',
  3: 'три, трех, three',
  4: 'четыре, четырех, four',
  5: 'пят[ьи], five',
  6: 'шест[ьи], six',
  7: 'сем[ьи], seven',
  8: 'восемь, восьми, eight',
  9: 'девят[ьи], nine',
  10: 'десят[ьи], десятк[ау], ten',
  11: 'одиннадцат[ьи], eleven',
  12: 'двенадцат[ьи], twelve',
  13: 'тринадцат[ьи], thirteen',
  14: 'четырнадцат[ьи], fourteen',
  15: 'пятнадцат[ьи], fifteen',
  16: 'шестнадцат[ьи], sixteen',
  17: 'семнадцат[ьи], seventeen',
  18: 'восемнадцат[ьи], eighteen',
  19: 'девятнадцат[ьи], nineteen',
  20: 'двадцат[ьи], двадцатк[ау], twenty',
  30: 'тридцат[ьи], тридцатк[ау], thirty',
  40: 'сорока?, сороковник, forty',
  50: 'пятьдесят, пятидесяти, полтинник, fifty',
  60: 'шестьдесят, шестидесяти, sixty',
  70: 'семьдесят, seventy',
  80: 'восемьдесят, eighty',
  90: 'девяносто, ninety',
  100: 'сто, ста, сот(?:ня|ню|ней|ка|ку|кой), (?:a |one )?hundred',
  200: 'двести, two hundred',
  300: 'триста, three hundred',
  400: 'четыреста, four hundred',
  500: 'пятьсот, five hundred',
}

const ENDING = '(?:ый|ой|ая|ое|ую|ого|ому|ом|ым|ых)'
const ORDINALS: Readonly<Record<number, string>> = {
  1: `перв${ENDING}, first`,
  2: `втор${ENDING}, second`,
  3: 'трет(?:ий|ья|ье|ью|ьего|ьему|ьем|ьим|ьих|ьей), third',
  4: `четверт${ENDING}, fourth`,
  5: `пят${ENDING}, fifth`,
  6: `шест${ENDING}, sixth`,
}

export const NUMBER_WORDS: readonly Entry<'number-word' | 'ordinal'>[] = [
  ...Object.entries(CARDINALS).map(([value, list]) => words('number-word', list, Number(value))),
  ...Object.entries(ORDINALS).map(([value, list]) => words('ordinal', list, Number(value))),
  words('ordinal', String.raw`(\d{1,2})(?:-?(?:й|ый|ой|ий|я|ю|го|м|ом|ем)|st|nd|rd|th)`),
]
