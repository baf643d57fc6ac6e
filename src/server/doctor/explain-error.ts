/** A network error in one line, with what to do about it. */
import type { KeyUnder } from '../../support/sentence-types.js'
import type { Words } from '../../support/words.js'

const REMEDIES: [RegExp, KeyUnder<'doctor.remedy'>][] = [
  [/ENOTFOUND|EAI_AGAIN|EDNS/, 'host'],
  [/wrong version number/i, 'no-tls'],
  [/altnames/i, 'other-name'],
  [/certificate/i, 'certificate'],
  [/ECONNREFUSED/, 'refused'],
  [/time.?out|timed out|greeting/i, 'silent'],
  [/auth|login/i, 'login'],
  [/mailbox|NONEXISTENT/i, 'folder'],
]

export function explainError(error: unknown, words: Words): string {
  const { message, code, responseText, cause } = Object(error)
  if (cause) return explainError(cause, words)
  const text = String(responseText ?? (message || code))
  const line = text.replace(/[\p{C}\s]+/gu, ' ').replace(/[. ]+$/, '')
  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(`${line} ${code}`)) ?? []
  return remedy ? `${line}. ${words.say(`doctor.remedy.${remedy}`)}` : `${line}.`
}
