/** The colours of shares, as words and as letters. */
import { type Entry, sign, words } from './lexicon.js'

interface Spelling {
  readonly stem: string
  readonly others: string
  /** Its Latin and Russian letters, and those of the other alphabet that look the same. */
  readonly letters: string
}

const SPELLINGS = {
  blue: { stem: 'син', others: 'blues?, голуб~, синеньк~, синь', letters: 'bсc' },
  red: { stem: 'красн', others: 'reds?, кр, крас, красненьк~', letters: 'rкk' },
  yellow: { stem: 'желт', others: 'yellows?, жел, желтеньк~', letters: 'yжу' },
  green: { stem: 'зелен', others: 'greens?, зел, зелененьк~', letters: 'gз' },
  violet: { stem: 'фиолетов', others: 'violets?, purples?, фиол', letters: 'vф' },
} satisfies Record<string, Spelling>

type Colour = keyof typeof SPELLINGS

const ENDING = '(?:ий|ый|ая|яя|ее|ое|ие|ые|их|ых|ую|юю|ей|ой|им|ым|ими|ыми|его|ого|ему|ому|ем|ом)?'

/** For a lookahead: a colour's word or letter. */
export const ANY_COLOUR = String.raw`(?:син|красн|желт|зелен|фиол|blue|red|yellow|green|violet|[brygvскжзфck](?!\p{L}))`

export function colourWords(colours: readonly Colour[]): Entry<'colour' | 'filler'>[] {
  const allLetters = colours.map((colour) => SPELLINGS[colour].letters).join('')
  // After a figure, letters may be run together, as in `100rbyg` and `:2bx2y`.
  const inRun = String.raw`(?<=[\d*] ?[${allLetters} ]{1,4})(?=[${allLetters}]{0,3}(?:[xх] ?2|(?!\p{L})))`
  return [
    // These letters are prepositions too, where a word follows and no figure stands before.
    words('filler', String.raw`(?<![\d*] ?\p{L}*)[ску](?= \p{L}{3})`),
    ...colours.flatMap((colour) => {
      const { stem, others, letters } = SPELLINGS[colour]
      return [
        words('colour', `${stem}${ENDING}, ${others}`, colour),
        sign('colour', new RegExp(String.raw`[${letters}](?:${inRun}|(?!\p{L}))`, 'u'), colour),
      ]
    }),
  ]
}

/** The forms to which a misspelt colour is mended. */
export function colourSpellings(colours: readonly Colour[]): string[] {
  return colours.flatMap((colour) => {
    const endings =
      colour === 'blue' ? ['их', 'ие', 'юю', 'яя', 'ий'] : ['ых', 'ые', 'ую', 'ая', 'ый']
    return [colour, ...endings.map((ending) => SPELLINGS[colour].stem + ending)]
  })
}

/** Whether a colour's word names one share, as «красную» does. */
export const isSingular = (word: string): boolean => /(?:ую|юю|ая|яя)$/i.test(word)
