/** All that a page tells its script, so that the script can draw the move form by itself. */

import type { Entered } from '../../../protocol/games/move-form.js'
import type { Protocol } from '../../../protocol/protocol.js'
import type { Language } from '../../../support/language.js'
import type { TypedMove } from './judge.js'
import type { Fields } from './query.js'

/** What the server made its own draft from. */
export interface MoveSource {
  /** It comes from `seenBy`, so it holds no secret but the reader's own. */
  readonly position: Protocol
  readonly query: Entered
  readonly read: TypedMove | null
}

export interface MoveFrame {
  readonly title: string
  readonly remarks: readonly string[]
  /** The query of the variation that the move is added to, if it is no move of the game itself. */
  readonly variationQuery?: Fields
}

export interface MoveSetup extends MoveSource {
  readonly frame: MoveFrame
  readonly path: string
  readonly language: Language
  readonly csrfToken: string
}
