import { expect, test } from 'vitest'
import { DAY, HOUR } from '../../../src/support/time.js'
import { outcome } from '../../support/club.js'
import {
  enrolQuietly,
  playOut,
  runningGames,
  scoreByHand,
  startEvent,
  totalOf,
} from '../../support/events.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const LONG = { timeout: 400_000 }

/** Game A is played out. Game B is resigned by one or the other, which is quicker. */
async function playRound(event, players) {
  for (const { id, seats, set } of await runningGames(club, event)) {
    const loser = players.find(({ name }) => name === seats[set.number % 3 === 0 ? 0 : 1].name)
    if (id.endsWith('A')) await playOut(players, id)
    else await loser.post(`/games/${id}/resign`)
  }
  await club.server.catchUp()
}

test(
  'a Swiss of seven over five rounds, with a withdrawal and a late entry, gives the table worked out by hand',
  LONG,
  async () => {
    const players = await enrolQuietly(club, 8)
    const [organiser, leaver, late] = [players[0], players[2], players[7]]
    const event = await startEvent(club, organiser, players.slice(0, 7), {
      kind: 'swiss',
      rounds: 5,
      scoring: { cap: 20_000 },
    })
    for (let round = 1; round <= 5; round++) {
      if (round === 2) await leaver.post(`${event.path}/withdraw`)
      if (round === 3) expect((await late.post(`${event.path}/enter`)).status).toBe(200)
      await playRound(event, players)
    }
    const { status, matches, table } = await event.read()
    const roundsOf = ({ name }) =>
      matches.filter((match) => match.players.includes(name)).map(({ round }) => round)
    expect([status, roundsOf(leaver), roundsOf(late), roundsOf(organiser)]).toEqual([
      'finished',
      [1, 2],
      [4, 5],
      [1, 2, 3, 4, 5],
    ])
    expect(new Set(matches.map((match) => match.players.toSorted().join())).size).toBe(
      matches.length,
    )

    const scores = []
    for (const match of matches) {
      const [one, other] = match.players
      scores.push(
        other
          ? await scoreByHand(club, match, { cap: 20_000 })
          : { [one]: { points: 1, difference: 0 } },
      )
    }
    const byHand = players.map(({ name }) => {
      const opponents = scores
        .filter((score) => score[name])
        .flatMap(Object.keys)
        .filter((other) => other !== name)
      return {
        name,
        points: totalOf(scores, name, 'points'),
        buchholz: opponents.reduce((sum, other) => sum + totalOf(scores, other, 'points'), 0),
        difference: totalOf(scores, name, 'difference'),
      }
    })
    byHand.sort(
      (a, b) => b.points - a.points || b.buchholz - a.buchholz || b.difference - a.difference,
    )
    expect(table).toMatchObject(byHand.map((row, at) => ({ ...row, place: at + 1 })))

    const winner = table[0].name
    const wins = matches.filter((match) => match.set && match.winner === winner).length
    expect((await club.guest.get(`/players/${winner}`)).body.kvabs.total).toBe(wins + 3)
    const post = (await club.guest.get(`${event.path}/rounds/1/post.bbcode?lang=en`)).body
    expect(post).toMatch(/Cup · Round 1.*has a bye.*Buchholz/s)
    expect(post).not.toContain('Round 2')
    expect(outcome(await (await club.enrol()).post(`${event.path}/enter`))).toEqual([
      409,
      'entry-closed',
    ])
  },
)

test(
  'a round robin with deadlines and two matches a round gives the table worked out by hand',
  LONG,
  async () => {
    await club.pass(Date.parse('2026-10-28T21:00Z') - club.time)
    const [organiser, arbiter, ...players] = await club.enrolMany(7)
    for (const quiet of players.slice(1)) await quiet.send('PATCH', '/me', { notices: 'none' })
    const terms = {
      clock: null,
      matchesPerRound: 2,
      roundDays: 3,
      skippedWeekdays: [7],
      timeZone: 'Europe/Moscow',
    }
    const event = await startEvent(club, organiser, players, {
      ...terms,
      arbiter: arbiter.name,
      startsAt: '2026-10-30',
    })
    const deadlines = async () =>
      (await event.read()).calendar.map(({ deadline }) => deadline.slice(5, 16))
    // It starts on a Friday.
    expect(await deadlines()).toEqual(['11-02T20:59', '11-05T20:59', '11-09T20:59'])
    expect(await runningGames(club, event)).toHaveLength(8)
    await playRound(event, players)
    expect(await deadlines()).toEqual(['11-02T20:59', '11-05T20:59', '11-09T20:59'])

    await club.pass(6 * DAY + HOUR)
    expect(plain(await club.lastLetterTo(players[0]))).toMatch(
      /Round 2 .* ends soon.*5 November at 20:59/s,
    )
    await club.pass(DAY)
    const letter = plain(await club.lastLetterTo(arbiter))
    expect(letter.match(/Time used: .*6 days.*Proposed: \w+ wins/g)).toHaveLength(8)
    expect(letter).toContain(`${event.path}/rounds/2`)

    await arbiter.post(`${event.path}/extend-round`, { round: 2, days: 3, reason: 'Holidays' })
    expect(await deadlines()).toEqual(['11-02T20:59', '11-09T20:59', '11-12T20:59'])
    expect(plain(await club.lastLetterTo(players[0]))).toMatch(
      /extends round 2 until 9 November at 23:59.*Holidays/,
    )
    const ics = (await club.guest.get(`${event.path}/calendar.ics`)).body
    expect(ics).toMatch(/UID:tournament-\d+-round-2@club.example.*?DTSTART:20261109T205959Z/s)
    const lettersBefore = (await club.lettersTo(arbiter)).length
    await club.pass(4 * DAY)
    expect(await club.lettersTo(arbiter)).toHaveLength(lettersBefore + 1)

    const { games } = (await arbiter.get(`${event.path}/rounds/2/unfinished`)).body
    for (const { game, winner } of games) {
      const { seats, awaiting } = (await club.guest.get(`/games/${game}`)).body
      expect(winner).toBe(seats.find(({ seat }) => !awaiting.includes(seat)).name)
    }
    const site = new SiteClient(club, arbiter)
    expect((await site.get(`${event.path}/rounds/2`)).html.match(/<select/g)).toHaveLength(8)
    const choices = games.map(({ game }, at) => [`ruling.${game}`, at % 3 ? '0' : 'draw'])
    for (const form of [{ round: '@' }, { round: 2, [choices[0][0]]: '' }]) {
      expect((await site.post(`${event.path}/rule-unfinished`, form)).status).toBe(400)
    }
    const preview = await site.post(`${event.path}/rule-unfinished`, {
      round: 2,
      ...Object.fromEntries(choices),
    })
    expect([
      preview.text.includes('These matches begin'),
      (await runningGames(club, event)).length,
    ]).toEqual([true, 8])
    expect((await site.confirm(preview)).status).toBe(303)
    const decisions = (await club.lettersTo(players[0])).filter(({ text }) =>
      text.startsWith('A decision'),
    )
    expect(plain(decisions.at(-1)).match(/ rules (that|game) /g)).toHaveLength(4)
    await playRound(event, players)

    const { status, matches, table } = await event.read()
    const scores = await Promise.all(matches.map((match) => scoreByHand(club, match)))
    const byHand = players
      .map(({ name }) => ({
        name,
        points: totalOf(scores, name, 'points'),
        difference: totalOf(scores, name, 'difference'),
      }))
      .sort((a, b) => b.points - a.points || b.difference - a.difference)
    expect([status, matches.length]).toEqual(['finished', 10])
    expect(table).toMatchObject(byHand)
  },
)

test('where games go one after another, ruling on the unfinished closes the match', async () => {
  const [organiser, anna, boris] = await enrolQuietly(club, 3)
  const event = await startEvent(club, organiser, [anna, boris], {
    sets: 2,
    together: false,
    roundDays: 2,
  })
  const [first] = await runningGames(club, event)
  await anna.post(`/games/${first.id}/resign`)
  const path = `${event.path}/rule-unfinished`
  expect(
    outcome(await organiser.post(path, { rulings: [{ game: first.id, winner: null }] })),
  ).toEqual([409, 'ended-meanwhile'])
  const [second] = await runningGames(club, event)
  const { body } = await organiser.post(path, { rulings: [{ game: second.id, winner: anna.name }] })
  expect([body.status, body.matches[0].winner, body.acts.length]).toEqual([
    'finished',
    anna.name,
    3,
  ])
})
