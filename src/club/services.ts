import type { EnginePool } from '../analysis/engine-pool.js'
import type { DatabaseMonitor } from '../db/database-monitor.js'
import type { PlayContext } from '../play/context.js'
import type { RenderPool } from '../protocol/render/render-pool.js'
import type { SourcePool } from '../protocol/sources/source-pool.js'
import type { Log } from '../support/log.js'
import type { Upkeep } from './desk/upkeep.js'

/** What routes, pages, letters and jobs work with. */
export interface Services extends PlayContext {
  /** Every link is built from this. It has no slash at the end. */
  readonly publicUrl: string
  readonly renderer: RenderPool
  readonly sourcePool: SourcePool
  readonly enginePool: EnginePool
  readonly databaseMonitor: DatabaseMonitor
  readonly upkeep: Upkeep
  readonly log: Log
}
