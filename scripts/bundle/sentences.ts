/** Picks the sentences that a script can say, so that a page need not carry the rest. */

/** A key or the start of one, such as `stocks.form`, at the start of a string. */
const DOTTED_NAME = /["'`]([a-z][\w-]*\.[\w.-]*)/g
/** A start of one word is too like any other string, unless it is handed to `under`. */
const SINGLE_NAME = /\.under\(["'`]([\w-]+)["'`]/g

export function sentencesUsedIn(code: string, all: Map<string, string>): [string, string][] {
  const dotted = [...code.matchAll(DOTTED_NAME)].map(([, name = '']) => name)
  const single = [...code.matchAll(SINGLE_NAME)].map(([, name]) => `${name}.`)
  const starts = [...new Set([...dotted, ...single])]
  return [...all].filter(([key]) => starts.some((start) => key.startsWith(start)))
}
