/** A turn's actions, one at a time. */

import { type Outcome, ok } from '../../support/outcome.js'
import { takeCorporateAction } from './corporate-actions.js'
import { settle } from './corporation.js'
import type { Ledger } from './ledger.js'
import { blameAction } from './ledger.js'
import type { Action } from './model.js'
import { takeShareAction } from './share-actions.js'

export function takeAction(ledger: Ledger, action: Action): Outcome<Ledger> {
  const taken =
    'tier' in action ? takeCorporateAction(ledger, action) : takeShareAction(ledger, action)
  if (!taken.ok) return blameAction(taken, action, ledger.results.length)
  const { market, result } = taken.value
  const results = [...ledger.results, { action, ...result }]
  return ok({ ...ledger, market: settle(market), results })
}
