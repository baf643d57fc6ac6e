/** Refusals in the words of a page, whose reader knows no field names, headers or JSON. */

import type { z } from 'zod'
import type { Words } from '../../../support/words.js'
import { inputFaults } from '../../input-faults.js'

/** The label of a field, by its dotted path in a schema. */
function fieldLabel(path: string, words: Words): string | undefined {
  for (const name of path.split('.')) {
    // The names in the sign-in form begin with an underscore.
    const key = `page.field.${name.replace(/^_/, '')}` as const
    if (words.has(key)) return words.say(key)
  }
  return undefined
}

export function explainFields(error: z.ZodError, words: Words): string {
  const sentences = inputFaults(error, words, 'page').map(({ field, detail }) => {
    const label = fieldLabel(field, words)
    return label ? `${label}: ${detail}.` : words.say('page.bad-field', { cause: detail })
  })
  return [...new Set(sentences)].join(' ')
}

/** The page's own sentence for a code, where the API's speaks to a programmer. */
export function explainCode(code: string, words: Words): string | undefined {
  const key = `page.error.${code}` as const
  return words.has(key) ? words.say(key) : undefined
}
