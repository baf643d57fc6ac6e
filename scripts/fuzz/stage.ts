/** Fresh players with games, imports, tournaments and a study, for a few thousand inputs to wreck. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readProtocol } from '../../src/protocol/text/read.js'
import { RULESET_IDS } from '../../src/rules/catalogue.js'
import { packagePath } from '../../src/support/package-root.js'
import { DAY } from '../../src/support/time.js'
import { Client } from '../support/client.js'
import { itemAt, MEMBERS_PASSWORD, type Member } from '../support/members.js'

export function filesIn(folder: string, ending: string): Buffer[] {
  const names = readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
  return names.flatMap((name) =>
    name.endsWith(ending) ? readFileSync(join(packagePath(folder), name)) : [],
  )
}

export const PROTOCOLS = filesIn('test/fixtures/releases', '.txt').map((file) => {
  const { ruleset, steps, status } = readProtocol(file).game
  return { text: String(file), ruleset, steps, status }
})

export interface Stage {
  readonly members: readonly Member[]
  /** The first two members play these. */
  readonly running: readonly { id: string; ruleset: string }[]
  readonly imports: readonly { id: string; steps: readonly { turn: number; text: string }[] }[]
  readonly keeper: Member
  /** By the part of a route that names their kind. */
  readonly numbers: Readonly<Record<string, readonly string[]>>
  known(field: string): readonly string[]
}

export async function setStage(
  url: string,
  members: readonly Member[],
  keeper: Member,
): Promise<Stage> {
  const post = async (who: number, path: string, body: object = {}): Promise<string> => {
    const answer = await new Client(url, itemAt(members, who).token).post(path, body)
    if (answer.status >= 400) throw new Error(`${path}: ${answer.body.detail}`)
    return String((answer.body.study ?? answer.body).id)
  }
  const names = members.map(({ name }) => name)
  const propose = (game: string): Promise<string> =>
    post(0, '/games', { game, opponents: [names[1]] })
  const start = async (game: string): Promise<string> =>
    post(1, `/games/${await propose(game)}/accept`)
  const running: { id: string; ruleset: string }[] = []
  const imports: Stage['imports'][number][] = []
  for (const { text, steps, status } of PROTOCOLS) {
    if (status === 'finished') imports.push({ id: await post(0, '/imports', { text }), steps })
  }
  for (const ruleset of RULESET_IDS) running.push({ id: await start(ruleset), ruleset })
  const first = itemAt(RULESET_IDS, 0)
  const spare = [
    await propose(first),
    await start(first),
    await post(0, `/games/${await start(first)}/resign`),
  ]
  const startsAt = new Date(Date.now() + DAY).toISOString()
  const tournaments: string[] = []
  for (const terms of [{}, { kind: 'swiss', rounds: 2, roundDays: 3, sets: 1 }]) {
    const id = await post(0, '/tournaments', { name: 'Cup', game: first, startsAt, ...terms })
    for (const who of members.keys()) await post(who, `/tournaments/${id}/enter`)
    tournaments.push(id)
  }
  await post(0, `/tournaments/${tournaments.at(-1)}/start`)
  const chapter = { from: { game: itemAt(imports, 0).id, after: 2 } }
  const study = await post(0, '/studies', { title: 'Study', chapter })
  const numbers = {
    '/tournaments/': tournaments,
    '/studies/': [study],
    // The first two must stay, since the other inputs need them.
    '/keeper/members/': [String(itemAt(members, 2).id)],
  }

  // The last is a game of a tournament.
  const ids = [
    ...[...running, ...imports].map(({ id }) => id),
    ...spare,
    `study-${study}-1`,
    `${Number.parseInt(itemAt(spare, 2), 10) + 1}-A`,
  ]
  const moves = PROTOCOLS.flatMap(({ steps }) => steps.slice(0, 6).map(({ text }) => text))
  const byField: [RegExp, readonly string[]][] = [
    [/^(id|game)$/, [...ids, ...RULESET_IDS]],
    [/^(name|login|_login|opponents|player|winner|team|arbiter)$/, [...names, 'Bot 1']],
    [/email/i, [...members.map(({ email }) => email), 'new@mail.example']],
    [/password/i, [...Array<string>(40).fill('not the password'), MEMBERS_PASSWORD]],
    [/^(moves?|variation|if|play)$/, moves],
    [/^(forum|url)$/, ['https://forum.example/showthread.php?tid=12']],
    [/^(startsAt|from|to)$/, [startsAt, startsAt.slice(0, 10), '2', '3.1']],
    [/^(add|perMove|bank|increment|cap)$/, ['P1D', 'PT1H', 'P7D']],
    [/^timeZone$/, ['UTC', 'Asia/Kathmandu']],
  ]
  const forAnyField = ['Слово', 'a word', '1', '0.5', 'true', '4x6']
  const known = (field: string): readonly string[] =>
    byField.find(([pattern]) => pattern.test(field))?.[1] ?? forAnyField
  return { members, running, imports, keeper, numbers, known }
}
