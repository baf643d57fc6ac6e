/**
 * Every kind of job, with its payload. Jobs wait in the database across upgrades, so a kind keeps
 * its name, and a field that is added to a payload must be optional.
 */
import { z } from 'zod'
import type { SentenceKey } from '../support/sentence-types.js'
import { isSentenceKey } from '../support/words.js'
import type { Job as JobRow } from './generated/client.js'

const nothing = z.object({})
/** `isApproved` is for an applicant whom a keeper has just let in. */
const toAddress = z.object({ email: z.string(), isApproved: z.boolean().optional() })
const aboutGame = z.object({ game: z.string() })
/** `events` is how many the game had, so that a late handler can still show that moment. */
const aboutMoment = aboutGame.extend({ turn: z.int(), events: z.int() })
/** Once it has taken over other notices of its match, `along` has the turn of each game. */
const aboutTurn = aboutMoment.extend({ along: z.record(z.string(), z.int()).optional() })
const aboutOffer = aboutMoment.extend({ from: z.int(), offer: z.string() })

const wording = z.object({ ru: z.string(), en: z.string() })
const figure = z.union([z.string(), z.number(), wording])
const refusal = z.object({
  code: z.string(),
  sentence: z.custom<SentenceKey>(isSentenceKey),
  figures: z.record(z.string(), figure),
})

/** Why a move left in advance was not played. Only release 0.1.0 wrote this; it is now in the log. */
const droppedMove = z.union([z.literal('unmet'), z.object({ play: z.string(), refusal })])
export type DroppedMove = z.infer<typeof droppedMove>

const PAYLOADS = {
  // Letters with a link for an account.
  'confirm-address': toAddress,
  'add-address': toAddress,
  'reset-password': toAddress,
  join: toAddress,

  // Notices to one player.
  'player-invited': aboutGame,
  'seat-awaited': aboutTurn.extend({ dropped: droppedMove.optional() }),
  /** The others play on without this player. */
  'seat-out': aboutMoment,
  'time-short': aboutTurn.extend({ isLast: z.boolean() }),
  'condition-met': aboutMoment.extend({ move: z.string() }),
  'offer-made': aboutOffer,
  'offer-declined': aboutOffer,
  'time-given': aboutMoment.extend({ from: z.int() }),
  'remark-made': aboutGame.extend({ turn: z.int(), from: z.int(), text: z.string() }),
  /** The game has gone back to a backup. `held` is the player's move that was dropped. */
  'game-restored': aboutMoment.extend({
    takenAt: z.iso.datetime(),
    held: z.string().optional(),
    hadConditions: z.boolean(),
    hadOffers: z.boolean(),
  }),
  'last-letter': aboutGame,
  'tournament-news': z.object({
    tournament: z.int(),
    what: z.enum([
      'invited',
      'appointed',
      'started',
      'paired',
      'bye',
      'act',
      'champion',
      'reminder',
      'deadline',
      'finished',
      'cancelled',
    ]),
    /** The set's number, the act's, or the round's. */
    about: z.int().optional(),
    /** Further acts that were made at once, and go in the same letter. */
    alongWith: z.array(z.int()).optional(),
  }),
  /** What a keeper has done to an account. `name` is the one that it had before. */
  renamed: z.object({ name: z.string() }),
  announcement: wording,
  /** Sign-ups or reports wait for the keeper who gets it. */
  'desk-waiting': nothing,
  digest: nothing,

  /** `letter` is JSON text, since jsonb refuses some characters that a player's words may hold. */
  answer: z.object({
    letter: z.string(),
    withPdf: z.boolean(),
    /** The games whose annotated PDFs go with it. */
    analyses: z.array(z.string()).optional(),
  }),
  /** The letter to one who asked for an analysis before it was made. */
  'analysis-awaited': aboutGame,
  /** The next puzzle, or with `puzzle` the verdict on the reader's latest answer to that one. */
  'puzzle-letter': z.object({ puzzle: z.int().optional() }),
  alarm: z.object({
    what: z.enum(['backup', 'mail-out', 'mail-address', 'mail-in']),
    since: z.coerce.date(),
    cause: z.string(),
    keeper: z.int(),
  }),

  // Each of these two becomes a last letter for every player.
  'game-finished': aboutGame,
  'game-cancelled': aboutGame,

  /** It becomes an announcement for each member after the account `after`, a batch at a time. */
  'announcement-made': z.object({ occasion: z.string(), text: wording, after: z.int() }),

  // Work that sends no letter.
  /** The deadlines that this player's lists show are out of date. */
  'clocks-moved': z.object({ player: z.int() }),
  'bot-addressed': aboutGame,
  'result-in': aboutGame,
  'tournament-due': z.object({ tournament: z.int() }),
  'analysis-asked': aboutGame,
  'puzzles-to-collect': aboutGame,
  'puzzles-wanted': z.object({ round: z.int() }),
  /** An answer by letter. */
  'puzzle-answered': z.object({ puzzle: z.int(), move: z.string() }),
  'upload-taken': z.object({ upload: z.int() }),
  'archive-changed': aboutGame,
  backup: nothing,
}

export type JobKind = keyof typeof PAYLOADS
export type Payloads = { [Kind in JobKind]: z.infer<(typeof PAYLOADS)[Kind]> }

/** What every job has, whatever its kind. */
export type JobFields = Omit<JobRow, 'payload'>

export type Job<Kind extends JobKind> = JobFields & {
  readonly kind: Kind
  readonly payload: Payloads[Kind]
}

export type NewJob<Kinds extends JobKind = JobKind> = {
  [Kind in Kinds]: {
    readonly kind: Kind
    /** Names the occasion, so that a job is not queued twice for it. */
    readonly key?: string
    /** Whom a letter is for. */
    readonly accountId?: number
    readonly payload: Payloads[Kind]
  }
}[Kinds]

/** All but `done` put the job off, without counting as a failure. */
type Handled = 'done' | 'later' | { readonly waitUntil: Date }

/** Must be safe to run twice. */
export type Handler<Kind extends JobKind> = (job: Job<Kind>) => Promise<Handled>

export type Handlers<Kinds extends JobKind = JobKind> = { readonly [Kind in Kinds]: Handler<Kind> }

const SCHEMAS: { [Kind in JobKind]: z.ZodType<Payloads[Kind]> } = PAYLOADS

export function parseJob<Kind extends JobKind>(kind: Kind, row: JobRow): Job<Kind> {
  return { ...row, kind, payload: SCHEMAS[kind].parse(row.payload) }
}
