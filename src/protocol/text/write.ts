/** Writes a protocol's text. Reading it back gives the same protocol. */

import { rulesetOf } from '../../rules/catalogue.js'
import type { Result, Step } from '../../rules/game.js'
import type { HeaderField } from '../../rules/ruleset.js'
import { joinPresent } from '../lists.js'
import type { Facts, Protocol, Reveal } from '../protocol.js'
import { commentsAfter, FACT_KEYS } from '../protocol.js'

type Line = readonly [key: string, value: string]

export const labelOf = ({ round, action }: Step): string | null =>
  'seat' in action ? `${round}.${action.seat}` : null

export function printResult({ winners, reason }: Result): string {
  const who = winners.length === 1 ? `seat ${winners[0]} wins` : `seats ${winners.join(', ')} draw`
  return `${who} (${reason})`
}

const resultLines = (result: Result): Line[] => [
  ['Result', printResult(result)],
  ['Scores', result.scores.join(' : ')],
]

function revealLines({ seed, invitation, nonces, isRotated }: Reveal): Line[] {
  const lines: Line[] = [
    ['Seed', seed],
    ['Invitation', invitation.join(' ')],
  ]
  if (isRotated) lines.push(['Seating', 'rotated'])
  for (const [index, nonce] of nonces.entries()) {
    // A nonce is escaped, so that it survives any editor and encoding byte for byte.
    if (nonce) lines.push([`Nonce ${invitation[index]}`, encodeURIComponent(nonce)])
  }
  return lines
}

export function headerLines({ game, names, facts, extras, reveal }: Protocol): Line[] {
  const factLines = (...keys: (keyof Facts)[]): Line[] =>
    keys.flatMap((key): Line[] => (facts[key] ? [[key, facts[key]]] : []))
  const own = rulesetOf(game.ruleset, game.rulesVersion).header.write(game.setup)
  const asLine = ({ key, seat, value }: HeaderField): Line => [seat ? `${key} ${seat}` : key, value]
  return [
    ['Game', game.ruleset],
    ['Rules', String(game.rulesVersion)],
    ...own.filter(({ seat }) => !seat).map(asLine),
    ...factLines(...FACT_KEYS.filter((key) => key !== 'Seal')),
    ...names.map((name, index): Line => [`Seat ${index + 1}`, name]),
    ...own.filter(({ seat }) => seat).map(asLine),
    ...(game.result ? resultLines(game.result) : []),
    ...factLines('Seal'),
    ...(reveal ? revealLines(reveal) : []),
    ...extras,
  ]
}

function stepLine(step: Step): string {
  const { action } = step
  if (action.kind === 'ruling') return `ruling ${action.winners.join(' ')}`
  return joinPresent([labelOf(step), step.text], ' ')
}

const inBraces = (comment: string): string => `{${comment.replace(/[\\{}]/g, '\\$&')}}`

/** The steps at the places in `outside` are marked as no part of the excerpt that is written. */
export function writeProtocol(protocol: Protocol, outside: readonly number[] = []): string {
  const comments = (stepCount: number): string[] => commentsAfter(protocol, stepCount).map(inBraces)
  const header = headerLines(protocol).map(([key, value]) => `${key}: ${value}`.trimEnd())
  const steps = protocol.game.steps.map((step, at) =>
    outside.includes(at) ? `> ${stepLine(step)}` : [stepLine(step), ...comments(at + 1)].join(' '),
  )
  const lines = [...header, '', ...comments(0), ...steps]
  return `${lines.join('\n').trimEnd()}\n`
}
