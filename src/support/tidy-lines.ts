/** Leaves what a database, a page and a protocol can all hold. Joiners stay: emoji need them. */
export const tidyLines = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '')
    .replace(/\n\s*\n/g, '\n\n')
    .trim()
