import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY } from '../../../src/support/time.js'
import { useClub } from '../../support/club.js'
import { playOut, startEvent } from '../../support/events.js'
import { plain } from '../../support/mail.js'
import { pdfText } from '../../support/pdf.js'
import { runs } from '../../support/random/runs.js'
import { SiteClient } from '../../support/site.js'

const club = useClub()
const CAP = 5000

/** A game that is played again keeps its seats, and so the parity of its letter. */
const slotOf = (id) => `${Number.parseInt(id, 10)}:${id.charCodeAt(id.length - 1) % 2}`

/** The table from a history in which the withdrawn rulings were never made. It shares no code with the server. */
function tableByHand(matches, history) {
  const results = new Map()
  const slotsOf = ({ set }) => [`${set}:0`, `${set}:1`]
  for (const { slot, result, isRuling, leaver, isWithdrawn } of history) {
    if (isWithdrawn) continue
    if (slot && (isRuling || !results.has(slot))) results.set(slot, result)
    for (const match of matches.filter(({ players }) => players.includes(leaver))) {
      const winner = match.players.find((name) => name !== leaver)
      for (const open of slotsOf(match).filter((each) => !results.has(each)))
        results.set(open, { winner, margin: CAP })
    }
  }
  const table = {}
  for (const match of matches) {
    const ended = slotsOf(match).flatMap((slot) => results.get(slot) ?? [])
    for (const name of match.players) {
      const sum = (figureOf) =>
        ended.reduce(
          (total, each) =>
            total + (each.winner === name ? 1 : -1) * (each.winner ? figureOf(each) : 0),
          0,
        )
      const lead = Math.sign(sum(() => 1) || sum(({ margin }) => margin))
      table[name] ??= { points: 0, difference: 0 }
      table[name].points += ended.length === 2 ? (1 + lead) / 2 : 0
      table[name].difference += sum(({ margin }) => Math.min(CAP, margin))
    }
  }
  return table
}

/** Does one thing that can be done now, and notes it. */
async function step({ event, arbiter, players, history }, [kind, which, side]) {
  const { matches, acts, status } = await event.read()
  const all = await Promise.all(
    matches
      .flatMap(({ games }) => games)
      .map(async (id) => (await club.guest.get(`/games/${id}`)).body),
  )
  const pick = (items) => items[which % items.length]
  const running = pick(all.filter((game) => game.status === 'running'))
  if (running && (kind === 'resign' || kind === 'play')) {
    const loser = players.find(({ name }) => name === running.seats[side % 2].name)
    if (kind === 'play') await playOut(players, running.id)
    else await loser.post(`/games/${running.id}/resign`)
    const { winners, scores } = (await club.guest.get(`/games/${running.id}`)).body.result
    const winner = winners.length === 1 ? running.seats[winners[0] - 1].name : null
    history.push({
      slot: slotOf(running.id),
      result: { winner, margin: kind === 'play' ? Math.abs(scores[0] - scores[1]) : CAP },
    })
  }
  if (kind === 'rule') {
    const game = pick(all.filter(({ ruling }) => ruling !== 'void'))
    const winner = game.seats[side]?.name ?? null
    const request = { game: game.id, winner, reason: `Ruling ${history.length}` }
    const foretold = await arbiter.post(`${event.path}/rule?preview=true`, request)
    const made = await arbiter.post(`${event.path}/rule`, request)
    expect(foretold.body.table).toEqual(made.body.table)
    if (made.status === 200) {
      history.push({
        id: made.body.acts.at(-1).id,
        slot: slotOf(game.id),
        isRuling: true,
        result: { winner, margin: CAP },
      })
    }
  }
  const ruling = pick(history.filter(({ isRuling, isWithdrawn }) => isRuling && !isWithdrawn))
  if (kind === 'retract' && ruling) {
    const answer = await arbiter.post(`${event.path}/retract`, { act: ruling.id })
    ruling.isWithdrawn = answer.status === 200
    expect(answer.body.code ?? answer.body.acts.length).toBeOneOf([
      'too-late-to-rule',
      acts.length + 1,
    ])
  }
  if (kind === 'withdraw' && status === 'running') {
    const leaver = pick(players)
    await (side ? arbiter : leaver).post(`${event.path}/withdraw`, { player: leaver.name })
    history.push({ leaver: leaver.name })
  }
  await club.server.catchUp()
}

const SENTENCES = {
  won: (winner) => `${winner} wins.`,
  'on-capital': (winner) => `${winner} wins on total capital.`,
  'on-seed': (winner) => `${winner} goes on as the higher seed.`,
  walkover: (winner) => `${winner} goes on, since`,
}

async function expectAgreement(event, match) {
  const { set, score, verdict, winner, players, games, round } = match
  const ending = SENTENCES[verdict]?.(winner)
  const close = verdict === 'drawn' ? ', a draw.' : `. ${ending ?? ''}`
  const sentence = `${players.join(' – ')}: ${score.join(':')}${close}`.trim()
  const site = new SiteClient(club)
  const file = (path) => club.guest.get(`${path}?lang=en`)
  const json = (await club.guest.get(`/sets/${set}`)).body
  expect([json.verdict, json.winner, json.over, json.scores.map(({ points }) => points)]).toEqual([
    verdict,
    winner,
    match.over,
    score,
  ])
  for (const path of [`/sets/${set}`, `/games/${games[0]}`])
    expect((await site.get(path)).text).toContain(sentence)
  expect((await file(`/sets/${set}/protocol.bbcode`)).body.replaceAll('\u2060', '')).toContain(
    sentence,
  )
  expect(await pdfText((await file(`/sets/${set}/protocol.pdf`)).bytes)).toContain(sentence)

  const cell = score
    .map(
      (points, side) => points + (verdict === 'on-capital' && players[side] === winner ? '*' : ''),
    )
    .join(':')
  expect((await site.get(event.path)).html).toContain(`/sets/${set}">${cell}`)
  expect(await pdfText((await file(`${event.path}/table.pdf`)).bytes)).toContain(cell)
  const lineWithSet = new RegExp(
    `${cell.replace('*', '[*]')}[^,]* https://club.example/sets/${set}\\b`,
  )
  for (const path of ['table.csv', `rounds/${round}/post.csv`])
    expect((await file(`${event.path}/${path}`)).body).toMatch(lineWithSet)
  return sentence
}

const kinds = fc.constantFrom(
  'resign',
  'resign',
  'play',
  'rule',
  'rule',
  'rule',
  'rule',
  'retract',
  'retract',
  'retract',
  'withdraw',
)
const steps = fc.array(fc.tuple(kinds, fc.nat(99), fc.nat(2)), { minLength: 14, maxLength: 14 })

test.each([
  ['round-robin', 3, { allAtOnce: true }, runs(3, 40)],
  ['knock-out', 4, {}, runs(1, 20)],
  ['swiss', 4, { rounds: 2 }, runs(1, 20)],
])(
  'in a %s, whatever happens, all agree on each match',
  { timeout: 1_800_000 },
  async (kind, count, terms, numRuns) => {
    const [arbiter, ...players] = await club.enrolMany(count + 1)
    const [reader] = players
    for (const quiet of [arbiter, ...players.slice(1)])
      await quiet.send('PATCH', '/me', { notices: 'none' })
    // A reader of digests gets the arbiter's letters, and none for each game.
    await reader.send('PATCH', '/me', { notices: 'digest' })
    const property = fc.asyncProperty(steps, async (plan) => {
      const event = await startEvent(club, arbiter, players, {
        kind,
        ...terms,
        clock: null,
        scoring: { cap: CAP },
      })
      const stage = { event, arbiter, players, history: [] }
      for (const each of plan) {
        const lettersBefore = (await club.lettersTo(reader)).length
        await step(stage, each)
        const { matches, table } = await event.read()
        if (kind === 'round-robin') {
          const actual = Object.fromEntries(
            table.map(({ name, points, difference }) => [name, { points, difference }]),
          )
          expect(actual).toEqual(tableByHand(matches, stage.history))
        }
        const letters = (await club.lettersTo(reader)).slice(lettersBefore).map(plain)
        const game = /^A decision.*?game (\d+-[A-Z])/s.exec(
          letters.find((text) => text.startsWith('A decision')) ?? '',
        )?.[1]
        const ruled = matches.find(({ games }) => games.includes(game))
        if (ruled) expect(letters.join()).toContain(await expectAgreement(event, ruled))
      }
      for (const match of (await event.read()).matches.filter(({ set }) => set))
        await expectAgreement(event, match)
      await club.pass(DAY)
    })
    await fc.assert(property, { seed: 17, numRuns, endOnFailure: true })
  },
)
