/** Writes a protocol's text. Reading it back gives the same protocol. */
import { rulesetOf } from '../../rules/catalogue.js'
import type { Result, Step } from '../../rules/game.js'
import type { HeaderField } from '../../rules/ruleset.js'
import type { Facts, Protocol, Reveal } from '../protocol.js'

type Line = readonly [key: string, value: string]

export const labelOf = ({ round, action }: Step): string | null =>
  'seat' in action ? `${round}.${action.seat}` : null

export const printResult = ({ winners, reason }: Result): string =>
  `${winners.length === 1 ? `seat ${winners[0]} wins` : `seats ${winners.join(', ')} draw`} (${reason})`

const resultLines = (result: Result): Line[] => [
  ['Result', printResult(result)],
  ['Scores', result.scores.join(' : ')],
]

function revealLines({ seed, invitation, nonces, isRotated }: Reveal): Line[] {
  // Escaped, so that a nonce survives any editor and encoding byte for byte.
  const given = nonces.flatMap((nonce, index): Line[] =>
    nonce ? [[`Nonce ${invitation[index]}`, encodeURIComponent(nonce)]] : [],
  )
  if (isRotated) given.unshift(['Seating', 'rotated'])
  return [['Seed', seed], ['Invitation', invitation.join(' ')], ...given]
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
    ...factLines('Id', 'Event', 'Clock', 'Started', 'Finished', 'Link', 'Forum', 'Imported'),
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
  return [labelOf(step), step.text].filter(Boolean).join(' ')
}

export function writeProtocol(protocol: Protocol): string {
  const commentsAfter = (count: number): string[] =>
    protocol.comments
      .filter(({ after }) => after === count)
      .map(({ text }) => `{${text.replace(/[\\{}]/g, '\\$&')}}`)
  const header = headerLines(protocol).map(([key, value]) => `${key}: ${value}`.trimEnd())
  const steps = protocol.game.steps.map((step, index) =>
    [stepLine(step), ...commentsAfter(index + 1)].join(' '),
  )
  return `${[...header, '', ...commentsAfter(0), ...steps].join('\n').trimEnd()}\n`
}
