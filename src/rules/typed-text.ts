/** One spelling for each sign, whatever a phone or a word processor made of it. */
export function normalise(text: string): string {
  // Superscripts are spoilt first, or NFKC would turn them into digits of a count.
  return text
    .replace(/[²³¹]/g, '?')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Pd}−➖]/gu, '-')
    .replace(/[×✕✖]/g, 'x')
    .replace(/[÷∶]/g, ':')
    .replace(/[ёë]/g, 'е')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The first keyword that `word` is a spelling of. */
export function keywordIn<Keyword extends string>(
  spellings: Readonly<Record<Keyword, RegExp>>,
  word: string,
): Keyword | undefined {
  for (const keyword in spellings) if (spellings[keyword].test(word)) return keyword
  return undefined
}

/** As much of what was typed as a refusal quotes. */
export const excerptOf = (text: string): string => text.slice(0, 40)
