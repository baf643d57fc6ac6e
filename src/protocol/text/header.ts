/** The header of a protocol: which game, who plays, and the deal with its proof. */
import { findRuleset, RULESET_IDS } from '../../rules/catalogue.js'
import { chanceFor, drawSeats, sealOf } from '../../rules/chance.js'
import type { HeaderField, Ruleset, Setup } from '../../rules/ruleset.js'
import { type Seat, seatsUpTo } from '../../rules/seat.js'
import { FACT_KEYS, type Facts, type Protocol, type Reveal } from '../protocol.js'
import { COMMON_KEYS, type Keys, keyOf } from './keys.js'
import { type FieldLine, faultAt, type Lines, ProtocolError } from './lines.js'

const MAX_VALUE_LENGTH = 2000
const MAX_FIELDS = 200

type Field = HeaderField & { readonly line: number }

class Fields {
  readonly known: Field[] = []
  readonly extras: [string, string][] = []

  constructor(lines: readonly FieldLine[], keys: Keys) {
    for (const typed of lines) {
      const { line, seat, value, typedKey } = typed
      const key = keyOf(typed, keys)
      const earlier = key && this.find(key, seat)
      const count = this.known.length + this.extras.length
      if (value.length > MAX_VALUE_LENGTH || count >= MAX_FIELDS) {
        const limits = { length: MAX_VALUE_LENGTH, lines: MAX_FIELDS }
        throw faultAt(line, 'too-large', 'protocol.header-too-large', limits)
      }
      if (earlier) {
        const figures = { key: typedKey, line: earlier.line }
        throw faultAt(line, 'bad-header', 'protocol.key-twice', figures)
      }
      if (key) this.known.push({ key, seat, value, line })
      else this.extras.push([typedKey, value])
    }
  }

  find(key: string, seat?: Seat): Field | undefined {
    return this.known.find((field) => field.key === key && field.seat === seat)
  }
}

function readRuleset(lines: readonly FieldLine[]): Ruleset {
  const game = lines.find((field) => keyOf(field, COMMON_KEYS) === 'Game')
  if (!game) throw faultAt(lines[0]?.line ?? 1, 'bad-header', 'protocol.no-game')
  const name = game.value.replace(/["«».]/g, '')
  if (!findRuleset(name)) {
    const figures = { text: name.slice(0, 40), games: RULESET_IDS.join(', ') }
    throw faultAt(game.line, 'bad-header', 'refusal.unknown-game', figures)
  }
  const version = lines.find((field) => keyOf(field, COMMON_KEYS) === 'Rules')
  const rules = findRuleset(name, version && Number(version.value))
  if (rules) return rules
  const text = version?.value.slice(0, 40) ?? ''
  throw faultAt(version?.line ?? null, 'bad-header', 'protocol.unknown-version', { text })
}

function readNames(fields: Fields): string[] {
  const seats = fields.known.filter(({ key }) => key === 'Seat')
  const nearest = seats.at(-1) ?? fields.known[0]
  return seatsUpTo(Math.max(2, seats.length)).map((seat) => {
    const field = fields.find('Seat', seat)
    if (!field) throw faultAt(nearest?.line ?? 1, 'bad-header', 'protocol.no-seat', { seat })
    return field.value
  })
}

function readNonce(field: Field | undefined): string {
  try {
    return decodeURIComponent(field?.value ?? '')
  } catch {
    throw faultAt(field?.line ?? null, 'bad-deal', 'protocol.bad-nonce')
  }
}

/** Rotated seats follow from an earlier game, so here they need only be all there. */
function hasRightSeats(reveal: Reveal, seatCount: number): boolean {
  const { invitation, isRotated } = reveal
  if (invitation.length !== seatCount) return false
  if (isRotated) return invitation.toSorted().join() === seatsUpTo(seatCount).join()
  return invitation.join() === drawSeats(reveal).join()
}

function readReveal(fields: Fields, seedField: Field, seatCount: number): Reveal {
  const seed = seedField.value.toLowerCase()
  const seal = fields.find('Seal')
  if (sealOf(seed) !== seal?.value.toLowerCase()) {
    throw faultAt((seal ?? seedField).line, 'bad-deal', 'protocol.broken-seal')
  }
  const order = fields.find('Invitation')
  const invitation = order?.value.split(/[ ,]+/).map(Number) ?? []
  const nonces = invitation.map((seat) => readNonce(fields.find('Nonce', seat)))
  const isRotated = fields.find('Seating')?.value.toLowerCase() === 'rotated'
  const reveal = { seed, nonces, invitation, ...(isRotated && { isRotated }) }
  if (!hasRightSeats(reveal, seatCount)) {
    throw faultAt((order ?? seedField).line, 'bad-deal', 'protocol.other-seats')
  }
  return reveal
}

/** A revealed seed gives the whole deal again, so a header that has one may leave the hands out. */
function checkDeal(fields: Fields, rules: Ruleset, setup: Setup): Pick<Header, 'reveal' | 'setup'> {
  const seed = fields.find('Seed')
  if (!seed) return { reveal: null, setup }
  const reveal = readReveal(fields, seed, setup.seatCount)
  const fromSeed = rules.deal(setup.options, setup.seatCount, chanceFor('cards', reveal))
  const deal = rules.header.merge(setup.deal, fromSeed)
  if (!deal) throw faultAt(seed.line, 'bad-deal', 'protocol.other-deal')
  return { reveal, setup: { ...setup, deal } }
}

export interface Header extends Pick<Protocol, 'names' | 'facts' | 'extras' | 'reveal'> {
  readonly rules: Ruleset
  readonly setup: Setup
  /** What the header claims; the moves must bear it out. */
  readonly scores: Field | undefined
  readonly result: Field | undefined
}

/**
 * Release 0.1.0 kept a position's keys as notes, and wrote a `Rules` line in every file. So a file
 * with that line starts from a position only if it names the position's turn.
 */
function startsFromPosition(lines: readonly FieldLine[], { positions }: Ruleset): boolean {
  if (!positions) return false
  const isTyped = lines.every((line) => keyOf(line, COMMON_KEYS) !== 'Rules')
  return lines.some((line) => {
    const key = keyOf(line, positions.keys)
    if (key === 'Position' && /^\d+ ?[.,] ?\d\.?$/.test(line.value)) return true
    return isTyped && key !== undefined && positions.isImpliedBy({ ...line, key })
  })
}

function readFields({ fields: lines, steps }: Lines, rules: Ruleset): Fields {
  const hasPosition = startsFromPosition(lines, rules)
  const ofPosition = hasPosition ? rules.positions?.keys : {}
  const fields = new Fields(lines, { ...COMMON_KEYS, ...rules.header.keys, ...ofPosition })
  if (hasPosition && !fields.find('Position')) {
    const [{ label = null, line = 1 } = {}] = steps
    fields.known.push({ key: 'Position', value: `${label?.round ?? 1}.${label?.seat ?? 1}`, line })
  }
  return fields
}

export function readHeader(lines: Lines): Header {
  const rules = readRuleset(lines.fields)
  const fields = readFields(lines, rules)
  const names = readNames(fields)
  const read = rules.header.read(fields.known, names.length)
  if (!read.ok) {
    const { key, seat } = read.refusal.figures
    const atFault =
      fields.known.find((field) => field.key === key && field.seat === seat) ?? fields.known[0]
    throw new ProtocolError(read.refusal, atFault?.line ?? null)
  }
  const facts: Facts = {}
  for (const key of FACT_KEYS) {
    const value = fields.find(key)?.value
    if (value) facts[key] = value
  }
  const claims = { scores: fields.find('Scores'), result: fields.find('Result') }
  return {
    rules,
    names,
    facts,
    extras: fields.extras,
    ...claims,
    ...checkDeal(fields, rules, read.value),
  }
}
