/** A stored game as `load.ts` gets it, in JSON. The compiler holds it to Prisma's types. */
import { z } from 'zod'
import type { Prisma } from '../../db/generated/client.js'
import type { StoredGame } from './stored-game.js'

const moment = z.coerce.date()
const json = z.custom<Prisma.JsonValue>()

const invitation = z.object({
  setNumber: z.number(),
  accountId: z.number(),
  position: z.number(),
  answer: z.string(),
  nonce: z.string().nullable(),
  byAddress: z.boolean(),
  address: z.string().nullable(),
  account: z.object({
    name: z.string(),
    leaveUntil: moment.nullable(),
    botLevel: z.number().nullable(),
    isDeleted: z.boolean(),
  }),
})

const set = z.object({
  number: z.number(),
  ruleset: z.string(),
  options: json,
  timeControl: json,
  isPrivate: z.boolean(),
  isCasual: z.boolean(),
  gameCount: z.number(),
  isParallel: z.boolean(),
  isStopped: z.boolean(),
  later: json,
  isRated: z.boolean(),
  rematchOf: z.number().nullable(),
  start: json,
  tournamentId: z.number().nullable(),
  tournamentName: z.string().nullable(),
  isOpen: z.boolean(),
  creatorId: z.number(),
  idempotencyKey: z.string().nullable(),
  requestHash: z.string().nullable(),
  createdAt: moment,
  invitations: z.array(invitation),
})

const player = z.object({
  gameId: z.number(),
  accountId: z.number(),
  seat: z.number().nullable(),
  urgency: z.number(),
  deadline: moment.nullable(),
  bank: z.number().nullable(),
  reminders: z.number(),
  offer: z.string().nullable(),
  held: json,
  conditions: json,
  isBankrupt: z.boolean(),
  notes: z.string(),
})

const event = z.object({
  gameId: z.number(),
  index: z.number(),
  kind: z.string(),
  seat: z.number().nullable(),
  turn: z.number().nullable(),
  data: json,
  at: moment,
  madeAt: moment.nullable(),
})

const pause = z.object({ accountId: z.number().nullable(), from: moment, to: moment })

export const storedGameSchema: z.ZodType<StoredGame> = z.object({
  id: z.number(),
  setNumber: z.number(),
  letter: z.string(),
  rulesVersion: z.number(),
  status: z.string(),
  seed: z.string(),
  deal: json,
  turn: z.number(),
  result: json,
  startedAt: moment.nullable(),
  endedAt: moment.nullable(),
  cancelReason: z.string().nullable(),
  checkAt: moment.nullable(),
  forum: z.string().nullable(),
  forumKey: z.string().nullable(),
  ruling: z.string().nullable(),
  version: z.string(),
  set,
  players: z.array(player),
  events: z.array(event),
  pauses: z.array(pause),
})
