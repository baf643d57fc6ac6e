/** Locks, which Prisma's models cannot take. Each lasts until its transaction ends. */
import type { Tx } from './transaction.js'

export async function lockAccount(tx: Tx, id: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Account" WHERE id = ${id} FOR NO KEY UPDATE`
}

export async function lockSet(tx: Tx, number: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "GameSet" WHERE number = ${number} FOR NO KEY UPDATE`
}

export async function lockGame(tx: Tx, setNumber: number, letter: string): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM "Game"
    WHERE "setNumber" = ${setNumber} AND letter = ${letter} FOR NO KEY UPDATE`
}

export async function lockTournament(tx: Tx, id: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Tournament" WHERE id = ${id} FOR NO KEY UPDATE`
}

export async function lockHeartbeat(tx: Tx, name: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Heartbeat" WHERE name = ${name} FOR UPDATE`
}

/** The number means nothing, but every process on a database must use the same one. */
const RATINGS_LOCK = 1990

/** One game can change any number of ratings, so there is one lock for all of them. */
export async function lockRatings(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${RATINGS_LOCK})`
}

const BOUNCES_LOCK = 1991

/** Bounces are judged together, so each must see those that came just before it. */
export async function lockBounces(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${BOUNCES_LOCK})`
}

const ARCHIVE_LOCK = 1992

/** Copies of one game must be counted once, so each entry must see those made just before it. */
export async function lockArchive(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${ARCHIVE_LOCK})`
}
