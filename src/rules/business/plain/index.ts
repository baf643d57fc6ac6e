import { ok } from '../../../support/outcome.js'
import { certain, refine } from '../../plain/doubt.js'
import type { Ruleset } from '../../ruleset.js'
import type { Business } from '../state.js'
import { bidsMeant } from './bids.js'
import { LEXICON } from './lexicon.js'
import { salesMeant } from './sales.js'

export const plainWords: Ruleset<Business>['plainWords'] = {
  lexicon: LEXICON,
  interpret(view, tokens) {
    const texts = view.phase === 'bid' ? bidsMeant(view, tokens) : salesMeant(view, tokens)
    return refine(texts, (text) => [certain(ok(text))])
  },
}
