/** What the desk knows of the server itself. The server supplies it, since it alone has the settings. */
import type { Keeper } from '../../accounts/keepers.js'
import type { Words } from '../../support/words.js'

export const FINDING_LEVELS = ['fault', 'advice', 'fine'] as const

export interface Finding {
  readonly level: (typeof FINDING_LEVELS)[number]
  readonly text: string
}

export interface FailingLetter {
  readonly id: string
  readonly name: string
  readonly email: string
  readonly queuedAt: Date
  readonly attempts: number
  /** `null` once it has been given up. */
  readonly nextTryAt: Date | null
  readonly cause: string
}

export interface ServerState {
  readonly lastBackupAt: Date | null
  /** In the last 24 hours, which is how the limit counts. */
  readonly lettersSent: number
  readonly dailyLimit: number | null
  readonly failingCount: number
  /** The newest of them. */
  readonly failing: readonly FailingLetter[]
}

export interface Upkeep {
  /** It signs in to the mail servers, so it may take many seconds. */
  examine(words: Words): Promise<Finding[]>
  state(): Promise<ServerState>
  /** With no `ids`, all that are failing. Gives how many. */
  retryLetters(by: Keeper, ids?: readonly bigint[]): Promise<number>
}
