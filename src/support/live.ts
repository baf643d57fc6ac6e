/** The timing of open pages, on which the server and the pages' script must agree. */
import { MINUTE, SECOND } from './time.js'

/** Proxies commonly drop a connection after a minute of silence. */
export const BETWEEN_PINGS = 20 * SECOND

export const PRESENCE = {
  /** A reader is active for so long after their last touch of a page that is on screen. */
  idleAfter: 3 * MINUTE,
  /** How often the page of an active reader says so. */
  betweenReports: 15 * SECOND,
  /** One report may be lost on a weak signal. */
  lasts: 40 * SECOND,
}
