/** Says what is wrong with a request's fields, in the user's language. */
import { z } from 'zod'
import { isSentenceKey, type Words } from '../support/words.js'

type Issue = z.core.$ZodIssue

export interface InputFault {
  readonly field: string
  readonly detail: string
}

/** The API names types and values as a program sends them. A page does not. */
type Door = 'api' | 'page'

const MOST_FAULTS = 10
const ZOD_WORDS = { ru: z.locales.ru().localeError, en: z.locales.en().localeError }

/** How far the input is from what a schema wants. A value of another type is furthest. */
function distanceOf(issue: Issue): number {
  if (issue.code === 'unrecognized_keys') return 2 * issue.keys.length
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    return distanceOfAll(closestBranch(issue.errors))
  }
  return issue.code === 'invalid_type' && issue.path.length === 0 ? 1000 : 1
}

const distanceOfAll = (issues: readonly Issue[]): number =>
  issues.reduce((sum, issue) => sum + distanceOf(issue), 0)

/** Of a union's branches, the one that the input was most likely meant for. */
function closestBranch(branches: readonly Issue[][]): Issue[] {
  return branches.toSorted((a, b) => distanceOfAll(a) - distanceOfAll(b))[0] ?? []
}

/** For a string or a number that is out of bounds. */
function describeBound(issue: Issue, words: Words): string | undefined {
  const say = words.under('input')
  if (issue.code === 'too_small') {
    if (issue.origin === 'string') return say('too-short', { count: Number(issue.minimum) })
    if (issue.origin === 'number') return say('at-least', { limit: Number(issue.minimum) })
  }
  if (issue.code === 'too_big') {
    if (issue.origin === 'string') return say('too-long', { count: Number(issue.maximum) })
    if (issue.origin === 'number') return say('at-most', { limit: Number(issue.maximum) })
  }
  return undefined
}

function causeOnPage(issue: Issue, words: Words): string {
  const say = words.under('page.input')
  const isNumber = issue.code === 'invalid_type' && ['number', 'int'].includes(issue.expected)
  if (isNumber) return words.say('input.type', { type: issue.expected })
  if (issue.code === 'invalid_value') return say('from-list')
  if (issue.code === 'too_big' && issue.origin === 'array')
    return say('too-many', { count: Number(issue.maximum) })
  const isDate = issue.code === 'invalid_format' && issue.format === 'date'
  return describeBound(issue, words) ?? say(isDate ? 'date' : 'other')
}

function causeOf(issue: Issue, words: Words, door: Door): string {
  const say = words.under('input')
  const sentence: unknown = issue.code === 'custom' && issue.params?.sentence
  const onPage = `page.${sentence}`
  const key = door === 'page' && isSentenceKey(onPage) ? onPage : sentence
  if (isSentenceKey(key)) return words.explain({ code: issue.code, sentence: key, figures: {} })
  if (issue.input === undefined) return say('missing')
  if (door === 'page') return causeOnPage(issue, words)
  if (issue.code === 'invalid_type') return say('type', { type: issue.expected })
  if (issue.code === 'invalid_value') return say('one-of', { values: issue.values.join(', ') })
  if ('options' in issue && issue.options) {
    return say('one-of', { values: issue.options.join(', ') })
  }
  const bound = describeBound(issue, words)
  if (bound) return bound
  // A finished issue has all the fields of a raw one, once its input is reported.
  const general = ZOD_WORDS[words.language](issue as z.core.$ZodRawIssue)
  return typeof general === 'string' ? general : issue.message
}

function faultsIn(
  issue: Issue,
  above: readonly PropertyKey[],
  words: Words,
  door: Door,
): InputFault[] {
  const path = [...above, ...issue.path]
  const at = (keys: readonly PropertyKey[], detail: string): InputFault => ({
    field: keys.map(String).join('.').slice(0, 80) || 'body',
    detail,
  })
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => at([...path, key], words.say('input.unknown')))
  }
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) {
    return [at(path, causeOf(issue, words, door))]
  }
  return closestBranch(issue.errors).flatMap((inner) => faultsIn(inner, path, words, door))
}

export const inputFaults = (
  { issues }: z.ZodError,
  words: Words,
  door: Door = 'api',
): InputFault[] => issues.flatMap((issue) => faultsIn(issue, [], words, door)).slice(0, MOST_FAULTS)
