/** The events of a game's log that are not actions of the rules, and so change no position. */
import { z } from 'zod'

export const offerSchema = z.enum(['draw', 'cancel', 'takeback'])
export type Offer = z.infer<typeof offerSchema>

/** It is stored in words, since a sentence's key may not outlive an upgrade. */
const wording = z.object({ en: z.string(), ru: z.string() })

/** Its seat is the one that got the time. */
const gift = z.object({
  kind: z.literal('time'),
  /** The giver's seat, or 0 for a tournament's organiser. */
  from: z.int(),
  seconds: z.int(),
  /** Set by a form, so that sending it twice gives the time once. */
  key: z.string().optional(),
})

/** Its seat is the one that acted. An offer that a move did not end lapses with no seat. */
const aboutOffer = z.object({
  kind: z.enum(['offer-made', 'offer-agreed', 'offer-declined', 'offer-withdrawn', 'offer-lapsed']),
  offer: offerSchema,
})

// A plan is a held move or conditional moves. Only its own seat may ever learn of these three.
const planPlayed = z.object({ kind: z.literal('plan-played'), move: wording })
const planIllegal = z.object({ kind: z.literal('plan-illegal'), play: z.string(), cause: wording })
const planDropped = z.object({
  kind: z.literal('plan-dropped'),
  plan: z.enum(['held', 'conditions']),
  why: z.enum(['unmet', 'takeback', 'out']),
})

const restored = z.object({ kind: z.literal('restored') })

export const incidentSchema = z.discriminatedUnion('kind', [
  gift,
  aboutOffer,
  planPlayed,
  planIllegal,
  planDropped,
  restored,
])
export type Incident = z.infer<typeof incidentSchema>
export type Gift = z.infer<typeof gift>

type Audience = 'anyone' | 'players' | 'own-seat'

export const AUDIENCES: Readonly<Record<Incident['kind'], Audience>> = {
  time: 'anyone',
  restored: 'anyone',
  'offer-made': 'players',
  'offer-agreed': 'players',
  'offer-declined': 'players',
  'offer-withdrawn': 'players',
  'offer-lapsed': 'players',
  'plan-played': 'own-seat',
  'plan-illegal': 'own-seat',
  'plan-dropped': 'own-seat',
}
