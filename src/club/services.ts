import type { Thinker } from '../analysis/engine-pool.js'
import type { Lookout } from '../db/database-monitor.js'
import type { PlayContext } from '../play/context.js'
import type { Printer } from '../protocol/render/render-pool.js'
import type { Log } from '../support/log.js'

/** What both doors, HTTP and mail, work with. */
export interface Services extends PlayContext {
  /** Every link is built from this. It has no slash at the end. */
  readonly publicUrl: string
  readonly printer: Printer
  readonly thinker: Thinker
  readonly lookout: Lookout
  readonly log: Log
}
