/** A move that is being entered lives in the address, so Back and reload lose nothing. */

import type { Entered } from '../../../protocol/games/move-form.js'

export type Fields = Readonly<Record<string, string>>

/** The names in a game's address that are no part of a move. */
const OTHER_PARAMETERS = [
  'set',
  'review',
  'lang',
  'done',
  'after',
  'line',
  'vary',
  'comment',
  'answer',
]

/** The fields as they stood before the last tap. */
export function fieldsBeforeTap(query: Entered): Fields {
  const fields: [string, string][] = []
  for (const [name, value] of Object.entries(query)) {
    if (value && !OTHER_PARAMETERS.includes(name)) fields.push([name, value])
  }
  return Object.fromEntries(fields)
}

/** A tap sends `set`, which is itself a query of the fields that it changes. */
export const changesIn = ({ set }: Entered): Fields => Object.fromEntries(new URLSearchParams(set))

export function fieldsAfterTap(query: Entered): Fields {
  // Going back to the controls gives up the typed text, which would override them.
  const typed = query.set ? '' : query.typed
  return fieldsBeforeTap({ ...query, typed, ...changesIn(query), turn: query.turn })
}

export const asQuery = (fields: Fields): string => String(new URLSearchParams(fields))
