/** Turns a letter's HTML into the text that its writer saw and meant. */
import { convert, type SelectorDefinition } from 'html-to-text'

const DEEPEST = 200
const MOST_STRUCK_CLASSES = 50
/** These may go unclosed, so they are not counted. */
const UNCLOSED = /^(?:br|hr|img|meta|link|col|input|wbr|p|li|t[dhr]|w:.*)$/i

const LINES = ['table', 'tr', 'td', 'th', 'h1', 'h2', 'h3']
const UNSEEN = [
  'img',
  'head',
  'title',
  '[hidden]',
  '[style*="display:none" i]',
  '[style*="display: none" i]',
]
/** What is struck out was taken back. */
const STRUCK_OUT = ['s', 'del', 'strike', '[style*="line-through" i]']
const QUOTATIONS = ['.yahoo_quoted', '.protonmail_quote', '.zmail_extra']
/** An editor indents with a blockquote that has no border, while a quotation has one. */
const INDENTS = ['none', ' none', '0', ' 0'].map(
  (value) => `blockquote[style*="border:${value}" i]`,
)
/** These outweigh an indent's selector, since some programs write a quotation's border so too. */
const STYLED_QUOTATIONS = ['[type=cite]', '[class*=quote]', '[style*=solid]'].map(
  (mark) => `blockquote[style]${mark}`,
)

const formatted = (
  format: string,
  selectors: readonly string[],
  options = {},
): SelectorDefinition[] => selectors.map((selector) => ({ selector, format, options }))

const ONE_BREAK = { leadingLineBreaks: 1, trailingLineBreaks: 1 }
const SELECTORS = [
  ...formatted('block', [...LINES, ...INDENTS], ONE_BREAK),
  ...formatted('blockquote', [...QUOTATIONS, ...STYLED_QUOTATIONS]),
  ...formatted('skip', [...UNSEEN, ...STRUCK_OUT]),
  { selector: 'a', options: { ignoreHref: true } },
  // Word turns a line that starts with a minus into a list, so a bullet may stand for one.
  { selector: 'ul', options: { itemPrefix: '• ' } },
]

/** The classes that the letter's own style sheet strikes out, as Apple Mail writes them. */
function struckClasses(html: string): string[] {
  const rules = html.split('}').map((piece) => piece.slice(-500).split('{').slice(-2))
  const striking = rules.filter(([, style]) => style && /line-through/i.test(style))
  const classes = striking.flatMap(
    ([selectors = '']) => selectors.match(/\.[a-z_][\w-]*(?=\s*(?:,|$))/gi) ?? [],
  )
  return [...new Set(classes)].slice(0, MOST_STRUCK_CLASSES)
}

/** Counted before parsing, which takes time by the square of the depth. */
function isTooDeep(html: string): boolean {
  let depth = 0
  for (const [, closes, name = ''] of html.matchAll(/<(\/?)([a-z][\w:-]*)/gi)) {
    if (!UNCLOSED.test(name)) depth = Math.max(0, depth + (closes ? -1 : 1))
    if (depth > DEEPEST) return true
  }
  return false
}

export function textOfHtml(html: string): string {
  if (isTooDeep(html)) throw new RangeError('The HTML is nested too deeply')
  return convert(html, {
    wordwrap: false,
    // The whole document is read, since a quotation may bring the only <body> with it.
    baseElements: { selectors: [], returnDomByDefault: true },
    // Unclosed tags can nest deeper than the count shows. This ellipsis spoils any move that it cuts.
    limits: { maxDepth: 2 * DEEPEST, ellipsis: ' / 0b / ' },
    selectors: [...SELECTORS, ...formatted('skip', struckClasses(html))],
  })
}
