/**
 * Reads names and addresses with commas between them. A name may itself hold a comma or any other
 * sign, so the list is read against the names that the club has.
 */
import type { Db } from '../db/transaction.js'
import { excerptOf } from '../rules/typed-text.js'
import { failure } from '../support/failure.js'
import { nameKeysOf } from './account.js'
import { botLevelIn } from './bot-names.js'
import { nameField } from './fields.js'

/** An entry is cut here, at the length of the longest address. */
const LONGEST_ENTRY = 254
/** A name, with its quotes and the spaces around it. */
const LONGEST_JOINED = 50
/** Well past what the largest tournament needs. */
const MOST_COMMAS = 300

const QUOTED = /^(?:«(.+)»|"(.+)"|“(.+)”|„(.+)[“”])$/
/** As a mail program writes it: `"Petrov, Ivan" <ivan@example.org>`. */
const BRACKETED_ADDRESS = /(?:"[^"@]{0,80}" ?)?<(?:mailto:)?([^<>@]*@[^<>]*)>/g
const ADDRESS = /(?<!\S)[^\s@]+@\S*[^\s.]/

export interface NameList {
  readonly names: readonly string[]
  /** How many of them are nobody's name. */
  readonly unknownCount: number
  /** Another list of known names is written in the same way. */
  readonly isAmbiguous: boolean
}

/** One part of the list, or several with the commas between them. */
interface Span {
  readonly text: string
  /** The index of its first part. */
  readonly from: number
  readonly isJoined: boolean
}

const EMPTY: NameList = { names: [], unknownCount: 0, isAmbiguous: false }

/** A name as it must be written in a list, whoever else joins the club. */
export const asListEntry = (name: string): string =>
  /[,;]/.test(name) || QUOTED.test(name) ? `«${name}»` : name

const withoutStop = (text: string): string => text.replace(/[.!]$/, '')

const insideQuotes = (text: string): string | undefined =>
  QUOTED.exec(withoutStop(text))?.slice(1).find(Boolean)?.trim()

/** The names that a text may stand for, the likeliest first. */
function namesMeantBy(text: string): string[] {
  const meanings = [insideQuotes(text), text, withoutStop(text)]
  return meanings.flatMap((meaning) => nameField.safeParse(meaning).data ?? [])
}

/** For each part, the spans that end with it. */
function spansOf(list: string): Span[][] {
  // Each part begins with its separator, and so the first is given one.
  const parts = `,${list.replace(BRACKETED_ADDRESS, ' $1')}`.split(/(?=[,;])/)
  if (parts.length - 1 > MOST_COMMAS) throw failure('invalid', 'long-list', { count: MOST_COMMAS })
  return parts.map((_, last) => {
    const spans: Span[] = []
    for (let from = last; from >= 0; from--) {
      const written = parts.slice(from, last + 1).join('')
      const text = written.slice(1).trim().slice(0, LONGEST_ENTRY)
      const isJoined = from < last
      if (isJoined && text.length > LONGEST_JOINED) break
      spans.push({ text, from, isJoined })
    }
    return spans
  })
}

async function knownAmong(db: Db, names: readonly string[]): Promise<Set<string>> {
  const where = { nameKey: { in: [...new Set(names.flatMap(nameKeysOf))] } }
  const accounts = await db.account.findMany({ where, select: { nameKey: true } })
  const keys = new Set(accounts.map(({ nameKey }) => nameKey))
  return new Set(names.filter((name) => nameKeysOf(name).some((key) => keys.has(key))))
}

/** `null` where several parts make no name together. */
function withSpan(list: NameList, span: Span, known: ReadonlySet<string>): NameList | null {
  const { text, isJoined } = span
  if (text === '') return list
  const bare = insideQuotes(text) ?? withoutStop(text)
  const name = namesMeantBy(text).find((each) => known.has(each))
  if (name) return { ...list, names: [...list.names, name] }
  if (isJoined && !insideQuotes(text)) return null
  const address = ADDRESS.exec(bare)?.[0]
  const isUnknown = isJoined || (!address && botLevelIn(bare) === null)
  const unknownCount = list.unknownCount + Number(isUnknown)
  return { ...list, names: [...list.names, address ?? bare], unknownCount }
}

/** Of several ways to read a text, the first with the fewest unknown names. */
export function likeliestOf<List extends NameList>(first: List, ...others: readonly List[]): List {
  const all = [first, ...others]
  const [best = first, next] = all.toSorted((a, b) => a.unknownCount - b.unknownCount)
  return { ...best, isAmbiguous: best.isAmbiguous || next?.unknownCount === 0 }
}

export async function readNameList(db: Db, text: string): Promise<NameList> {
  const spans = spansOf(text)
  const meanings = spans.flat().flatMap((span) => namesMeantBy(span.text))
  const known = await knownAmong(db, meanings)
  // Each item is the best reading of as many parts as its index.
  const readings = [EMPTY]
  for (const endingHere of spans) {
    const [first = EMPTY, ...others] = endingHere.flatMap(
      (span) => withSpan(readings[span.from] ?? EMPTY, span, known) ?? [],
    )
    readings.push(likeliestOf(first, ...others))
  }
  return readings.at(-1) ?? EMPTY
}

/** Nobody is invited on a guess. */
export function requireCertain({ isAmbiguous, unknownCount }: NameList, text: string): void {
  if (!isAmbiguous || unknownCount > 0) return
  throw failure('invalid', 'ambiguous-names', { text: excerptOf(text) })
}

/** An unknown name is kept, so that its refusal can quote it. */
export async function namesIn(db: Db, text: string): Promise<readonly string[]> {
  const list = await readNameList(db, text)
  requireCertain(list, text)
  return list.names
}
