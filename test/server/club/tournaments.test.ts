import { describe, expect, test } from 'vitest'
import { rebuildRatings } from '../../../src/club/ratings/ratings.js'
import { DAY } from '../../../src/support/time.js'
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
import { pdfText } from '../../support/pdf.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const LONG = { timeout: 400_000 }

const enrol = (count, names) => enrolQuietly(club, count, names)

/** Plays until the end. Games that a staller holds up run out of time. */
async function finish(event, players, { stalls = undefined, before = async () => {} } = {}) {
  for (let wave = 1; (await event.read()).status === 'running'; wave++) {
    await before(wave)
    for (const { id } of await runningGames(club, event)) await playOut(players, id, stalls)
    if ((await runningGames(club, event)).some(({ turn }) => turn > 1)) await club.pass(8 * DAY)
  }
  return event.read()
}

test(
  'a round robin of seven, with a time-out and a withdrawal, gives the table worked out by hand',
  LONG,
  async () => {
    const players = await enrol(7, ['=1+1', '[b]Анна', '007'])
    const [organiser, sleeper, leaver] = [players[0], players[3], players[5]]
    const cap = 20_000
    const event = await startEvent(club, organiser, players, {
      scoring: { cap },
      forum: 'https://forum.example/t/cup/5',
    })
    const first = await runningGames(club, event)
    expect([first.length, first[0].forum]).toEqual([6, 'https://forum.example/t/cup/5'])
    const overslept = []
    const { matches, table, acts, status } = await finish(event, players, {
      stalls(mover, { id, turn, set }) {
        if (mover === sleeper && turn > 4 && set.number > first[0].set.number) overslept.push(id)
        return mover === sleeper && id === overslept[0]
      },
      before: (wave) =>
        wave === 5 &&
        organiser.post(`${event.path}/withdraw`, { player: leaver.name, reason: 'Away' }),
    })
    expect([status, (await club.guest.get(`/games/${overslept[0]}`)).body.result.reason]).toEqual([
      'finished',
      'timeout',
    ])
    expect(new Set(matches.map(({ players: pair }) => pair.toSorted().join())).size).toBe(21)
    for (let round = 1; round <= 7; round++)
      expect(
        new Set(matches.filter((match) => match.round === round).flatMap((match) => match.players))
          .size,
      ).toBe(6)
    expect(acts).toMatchObject([
      { kind: 'withdrawal', by: organiser.name, player: leaver.name, reason: 'Away' },
    ])

    const scores = await Promise.all(
      matches.map((match) => scoreByHand(club, match, { cap, gone: leaver.name })),
    )
    const byHand = players
      .map(({ name }) => ({
        name,
        points: totalOf(scores, name, 'points'),
        difference: totalOf(scores, name, 'difference'),
      }))
      .sort((a, b) => b.points - a.points || b.difference - a.difference)
    expect(table).toMatchObject(byHand.map((row, at) => ({ ...row, place: at + 1 })))

    const file = async (end) => club.guest.get(`${event.path}/table.${end}`)
    const csv = (await file('csv')).body
    expect([
      /,'=1\+1,/.test(csv),
      /,'007,/.test(csv),
      /,\d\*?:\d\*? https:..club.example.sets.\d+,/.test(csv),
    ]).toEqual([true, true, true])
    for (const dialect of ['table', 'stock']) {
      const text = (await file(`bbcode?dialect=${dialect}`)).body
      expect([text.includes('［b］Анна'), new Set(text.match(/sets\/\d+/g)).size]).toEqual([
        true,
        matches.filter(({ set }) => set).length,
      ])
    }
    expect(await pdfText((await file('pdf?lang=en')).bytes)).toContain('The reason: Away')
  },
)

test('a knock-out of six is seeded by rating, with byes for the best two', LONG, async () => {
  const players = await enrol(6)
  for (const [winner, loser] of [
    [4, 0],
    [4, 1],
    [5, 0],
  ]) {
    const { path } = await club.game({ players: [players[winner], players[loser]] })
    await players[loser].post(`${path}/resign`)
  }
  const event = await startEvent(club, players[2], players, { kind: 'knock-out', together: false })
  const names = (...indexes) => indexes.map((index) => players[index]?.name ?? null)
  const drawn = await event.read()
  expect(drawn.entrants.map(({ name }) => name)).toEqual(names(4, 5, 2, 3, 1, 0))
  expect(drawn.matches.slice(0, 4).map((match) => match.players)).toEqual([
    names(4, -1),
    names(3, 1),
    names(5, -1),
    names(2, 0),
  ])

  const { matches, table } = await finish(event, players, {
    before: (wave) => wave === 3 && players[5].post(`${event.path}/withdraw`),
  })
  const winners = []
  for (const [at, match] of matches.entries()) {
    const [one, other] = at < 4 ? match.players : winners.slice(2 * at - 8, 2 * at - 6)
    expect(match.players).toEqual([one, other])
    const score = other && (await scoreByHand(club, match, { gone: players[5].name }))
    winners.push(!other || score[one].points === 1 ? one : other)
  }
  expect(matches.map(({ winner }) => winner)).toEqual(winners)
  expect([table[0].name, table.map(({ place }) => place)]).toEqual([winners[6], [1, 2, 3, 3, 5, 5]])
  const late = await players[2].post(`${event.path}/rule`, {
    game: matches[1].games[0],
    winner: null,
  })
  expect(outcome(late)).toEqual([409, 'too-late-to-rule'])
})

test('four teams of two give the table worked out by hand', LONG, async () => {
  const players = await enrol(8)
  const TEAMS = ['Bulls', 'Bears', 'Wolves', 'Sheep']
  const teamOf = (name) => TEAMS[players.findIndex((player) => player.name === name) % 4]
  const typed = (player) =>
    players.indexOf(player) < 4 ? teamOf(player.name) : teamOf(player.name).toUpperCase()
  const event = await startEvent(
    club,
    players[0],
    players,
    { kind: 'teams', allAtOnce: true },
    typed,
  )
  expect(await runningGames(club, event)).toHaveLength(48)
  const { matches, teams } = await finish(event, players)
  const scores = await Promise.all(matches.map((match) => scoreByHand(club, match)))
  const sumFor = (team, key, among = scores) =>
    players
      .filter(({ name }) => teamOf(name) === team)
      .reduce((sum, { name }) => sum + totalOf(among, name, key), 0)
  const meeting = (team, other) => {
    const between = scores.filter(
      (score) => Object.keys(score).map(teamOf).sort().join() === [team, other].sort().join(),
    )
    expect(between).toHaveLength(team === other ? 0 : 4)
    return team === other ? 0 : 1 + Math.sign(sumFor(team, 'points', between) - 2)
  }
  const rows = TEAMS.map((team) => ({
    team,
    points: TEAMS.reduce((sum, other) => sum + meeting(team, other), 0),
    difference: sumFor(team, 'difference'),
  }))
  const among = (row) =>
    rows
      .filter(({ points }) => points === row.points)
      .reduce((sum, { team }) => sum + meeting(row.team, team), 0)
  const byHand = rows.toSorted(
    (a, b) => b.points - a.points || among(b) - among(a) || b.difference - a.difference,
  )
  expect(teams).toEqual(byHand.map((row, at) => ({ ...row, place: at + 1 })))
})

test('ratings rebuilt from the results are the same', async () => {
  const stored = () =>
    Promise.all([
      club.db.rating.findMany({ orderBy: { accountId: 'asc' } }),
      club.db.ratingChange.findMany({ orderBy: [{ gameId: 'asc' }, { accountId: 'asc' }] }),
    ])
  const players = await enrol(3)
  // They end at one moment, the last begun first.
  const games = [
    await club.game({ players }),
    await club.game({ players: players.slice(1) }),
    await club.game({ players: players.slice(0, 2) }),
  ]
  for (const game of games.toReversed()) {
    await club.play(game)
    await club.server.catchUp()
  }
  const before = await stored()
  await club.db.rating.updateMany({ data: { points: 0 } })
  await club.db.ratingChange.updateMany({ data: { mu: 0 } })
  await rebuildRatings(club.server.services)
  expect([await stored(), before[1].length >= 7]).toEqual([before, true])
})

test("the organiser's acts are on the record, reach the players, and are nobody else's to make", async () => {
  const [organiser, anna, boris] = [await club.enrol(), await club.enrol(), await club.enrol()]
  const event = await startEvent(club, organiser, [anna, boris], {
    entry: 'invited',
    invite: [{ name: anna.name }, { name: boris.name }],
  })
  const [a, b] = (await event.read()).matches[0].games
  const deadline = async () =>
    Math.max(
      ...(await anna.get(`/games/${a}`)).body.seats.map((seat) => Date.parse(seat.deadline ?? 0)),
    )
  const due = await deadline()
  const extension = { game: a, add: 'P5D', reason: 'Illness' }
  expect(outcome(await anna.post(`${event.path}/extend`, extension))).toEqual([
    403,
    'not-the-organiser',
  ])
  expect(outcome(await anna.post(`${event.path}/withdraw`, { player: boris.name }))).toEqual([
    403,
    'not-the-organiser',
  ])
  expect(outcome(await anna.post(`/games/${a}/cancel`))).toEqual([409, 'tournament-game'])
  const once = { 'idempotency-key': 'one click' }
  for (let click = 0; click < 2; click++)
    await organiser.send('POST', `${event.path}/extend`, extension, once)
  expect((await deadline()) - due).toBe(5 * DAY)
  expect(plain(await club.lastLetterTo(boris))).toMatch(
    /extends the deadline in game \d+-A by 5 days. The reason: Illness/,
  )

  await anna.post(`/games/${b}/resign`)
  await organiser.post(`${event.path}/rule`, {
    game: b,
    winner: anna.name,
    reason: 'A slip of the finger',
  })
  const { status, table, acts } = (
    await organiser.post(`${event.path}/rule`, { game: a, winner: null })
  ).body
  expect([status, table[0], acts.map(({ kind }) => kind)]).toEqual([
    'finished',
    { name: anna.name, points: 1, difference: 300_000, place: 1, kvabs: 4 },
    ['extension', 'ruling', 'ruling'],
  ])
  expect(
    (await club.lettersTo(anna)).some(
      ({ attachments }) => attachments[0]?.filename === `tournament-${event.id}.pdf`,
    ),
  ).toBe(true)
})

test('a tournament is entered by letter, and is called off when too few have', async () => {
  const [organiser, anna, stranger] = [
    await club.enrol(),
    await club.enrol({ language: 'ru' }),
    await club.enrol(),
  ]
  const startsAt = new Date(club.time.getTime() + 2 * DAY).toISOString().slice(0, 10)
  const terms = {
    name: 'Зима',
    game: 'broker',
    entry: 'invited',
    startsAt,
    invite: [{ name: anna.name }],
  }
  expect(
    outcome(await (await club.enrol({ confirmed: false })).post('/tournaments', terms)),
  ).toEqual([403, 'confirm-to-publish'])
  const { id, expectedFinish, latestFinish } = (await organiser.post('/tournaments', terms)).body
  expect(
    [expectedFinish, latestFinish].map(
      (moment) => (Date.parse(moment) - Date.parse(startsAt)) / DAY,
    ),
  ).toEqual([20, 140])
  expect(outcome(await stranger.post(`/tournaments/${id}/enter`))).toEqual([403, 'not-invited'])
  expect(plain(await club.lastLetterTo(anna))).toContain(`«участвую ${id}»`)
  expect(plain(await club.reply(anna, `Участвую ${id}\nтурниры\nрейтинг`))).toMatch(
    /Вы записаны[\s\S]*: Зима\. .*только по приглашениям[\s\S]*Рейтинговых партий у вас пока нет/,
  )
  await club.pass(2 * DAY)
  expect(plain(await club.lastLetterTo(anna))).toContain('отменён')
})

describe.each(['en', 'ru'])('what a player reads in %s', (language) => {
  const said = (en, ru) => (language === 'en' ? en : ru)
  const people = (count) => club.enrolMany(count, { language })
  const read = async (player, path) => (await new SiteClient(club, player).get(path)).text
  const tomorrow = () => new Date(club.time.getTime() + DAY).toISOString()

  test('a ruling on a finished game shows on its page and its set, and is marked in the table', async () => {
    const [organiser, anna, boris] = await people(3)
    const event = await startEvent(club, organiser, [anna, boris], {})
    const [{ set, games }] = (await event.read()).matches
    await anna.post(`/games/${games[0]}/resign`)
    expect(await read(anna, event.path)).not.toContain('§')
    await organiser.post(`${event.path}/rule`, {
      game: games[0],
      winner: anna.name,
      reason: 'A slip',
    })
    const ruling = said(
      `${organiser.name} rules that ${anna.name} wins game ${games[0]}. The reason: A slip.`,
      `${organiser.name} решает, что в партии ${games[0]} побеждает ${anna.name}. Причина: A slip.`,
    )
    for (const path of [`/games/${games[0]}`, `/sets/${set}`]) {
      expect(await read(anna, path)).toContain(ruling)
      expect(await read(anna, path)).toContain(`${anna.name} – ${boris.name}: 1:0.`)
    }
    expect(await read(anna, `/games/${games[1]}`)).not.toContain('A slip')
    expect(await pdfText((await anna.get(`/sets/${set}/protocol.pdf`)).bytes)).toContain(ruling)
    expect(await read(anna, event.path)).toMatch(/1:0 §.*0:1 §.*§ \S/)

    await organiser.post(`${event.path}/rule`, { game: games[0], winner: null })
    expect(await read(anna, `/sets/${set}`)).toContain(said(': 0.5:0.5.', ': 0,5:0,5.'))
    expect(await read(anna, event.path)).toContain(said('0.5:0.5 §', '0,5:0,5 §'))
  })

  test('the winner of a ruling is chosen from the players of that game', async () => {
    const [organiser, ...players] = await people(4)
    const event = await startEvent(club, organiser, players, {})
    const [{ games, players: pair }] = (await event.read()).matches
    const site = new SiteClient(club, organiser)
    const winnersIn = ({ html }) =>
      [
        ...(/<select name="winner".*?<\/select>/s.exec(html)?.[0] ?? '').matchAll(
          /value="([^"]+)"/g,
        ),
      ].map(([, name]) => name)
    expect(winnersIn(await site.get(event.path))).toEqual([])
    expect(winnersIn(await site.get(`${event.path}?game=${games[0]}`))).toEqual([...pair, '@draw'])
    expect(
      winnersIn(await site.post(`${event.path}/rule`, { game: games[0], winner: 'x' })),
    ).toEqual([...pair, '@draw'])
  })

  test("one's own withdrawal is not put down to the organiser, and leaves the rating alone", async () => {
    const [organiser, anna, boris] = await people(3)
    const event = await startEvent(club, organiser, [anna, boris], { sets: 2, together: false })
    const [{ set, games }] = (await event.read()).matches
    await anna.post(`/games/${games[0]}/resign`)
    await club.pass(DAY)
    await anna.post(`${event.path}/withdraw`)
    const ended = `${set}-B`
    const letter = (await club.lettersTo(boris)).findLast(({ subject }) => subject.includes(ended))
    for (const text of [
      await read(boris, `/games/${ended}`),
      await read(boris, `/sets/${set}`),
      plain(letter),
    ]) {
      expect(text).toContain(
        `${anna.name} ${said('withdraws from the tournament', 'выходит из турнира')}.`,
      )
      expect(text).toContain(': 0:4.')
      expect(text).not.toMatch(/arbiter|арбитр/)
    }
    expect(await read(boris, `/games/${games[0]}`)).not.toMatch(/withdraws|выходит/)
    const rated = async () =>
      (await boris.get(`/players/${boris.name}`)).body.games[0].history.map(({ game }) => game)
    expect(await rated()).toEqual([games[0]])
    await rebuildRatings(club.server.services)
    expect(await rated()).toEqual([games[0]])
  })

  test("a round robin's letters give the new deadline and the capital difference", async () => {
    const [organiser, anna, boris] = await people(3)
    const event = await startEvent(club, organiser, [anna, boris], {})
    const [{ games }] = (await event.read()).matches
    await organiser.post(`${event.path}/extend`, { game: games[0], add: 'P5D' })
    const day = new Date(club.time.getTime() + 12 * DAY).toLocaleDateString(said('en-GB', 'ru'), {
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    })
    expect(plain(await club.lastLetterTo(anna))).toContain(
      said(`is now due by ${day}`, `Новый срок хода: ${day}`),
    )
    for (const id of games) await boris.post(`/games/${id}/resign`)
    const [first, second] = said(
      ['1 point, capital difference +600,000', '0 points, capital difference −600,000'],
      ['1 очко, разница капиталов +600 000', '0 очков, разница капиталов −600 000'],
    )
    const table = plain(await club.reply(anna, `table ${event.id}`))
    expect(table).toContain(`1. ${anna.name}: ${first}\n• 2. ${boris.name}: ${second}`)
  })

  test("a knock-out's letters and CSV tell who got how far, and its page explains the seeds", async () => {
    const players = await people(3)
    const [a, b, c] = players.map(({ name }) => name)
    const event = await startEvent(club, players[0], players, { kind: 'knock-out' })
    const lose = async (loser) => {
      for (const { id } of await runningGames(club, event)) await loser.post(`/games/${id}/resign`)
      return plain(await club.reply(players[0], `table ${event.id}`)).match(/(?<=• ).*/g)
    }
    expect(await lose(players[1])).toEqual(
      said(
        [
          `${a}: plays in the final`,
          `${c}: plays in the final`,
          `${b}: knocked out in a semi-final`,
        ],
        [`${a}: играет в финале`, `${c}: играет в финале`, `${b}: выбывает в полуфинале`],
      ),
    )
    expect((await lose(players[0])).slice(0, 2)).toEqual(
      said(
        [`1. ${c}: won the final`, `2. ${a}: knocked out in the final`],
        [`1. ${c}: победа в финале`, `2. ${a}: выбывает в финале`],
      ),
    )
    const csv = (await club.guest.get(`${event.path}/table.csv?lang=${language}`)).body
    // These names look like dates to a spreadsheet.
    expect(
      csv
        .replace(/ https[^,]*|'/g, '')
        .trim()
        .split('\r\n'),
    ).toEqual(
      said(
        [
          'Round,Player,Score,Opponent,Winner',
          `Semi-finals,${a},,has a bye,${a}`,
          `Semi-finals,${b},0:2,${c},${c}`,
          `The final,${a},0:2,${c},${c}`,
        ],
        [
          'Тур,Игрок,Счёт,Соперник,Победитель',
          `Полуфиналы,${a},,без соперника,${a}`,
          `Полуфиналы,${b},0:2,${c},${c}`,
          `Финал,${a},0:2,${c},${c}`,
        ],
      ),
    )
    expect(await read(players[0], event.path)).toContain(
      said('The number in brackets', 'Число в скобках'),
    )
  })

  test('a refused announcement takes no number, and an invitation names the team', async () => {
    const [organiser, anna, boris] = await people(3)
    const terms = {
      name: '«Зима»',
      game: 'aktsioner',
      kind: 'teams',
      entry: 'invited',
      startsAt: tomorrow(),
    }
    const { id } = (await organiser.post('/tournaments', terms)).body
    const empty = await read(anna, `/tournaments/${id}`)
    expect(empty).toContain(said(`Tournament ${id} ·`, `Турнир № ${id} ·`))
    expect(empty).not.toMatch(/Expected finish|закончится примерно/)
    expect(await read(anna, `/tournaments/${id + 1}`)).toContain(
      said(`no tournament number ${id + 1}.`, `Турнира № ${id + 1} нет.`),
    )
    for (const [invitee, code] of [
      [{ name: 'nobody', team: 'Bulls' }, 'unknown-player'],
      [{ name: anna.name }, 'no-team'],
    ])
      expect(
        outcome(await organiser.post('/tournaments', { ...terms, invite: [invitee] })),
      ).toEqual([400, code])
    const invite = [
      { name: anna.name, team: 'Bulls' },
      { name: boris.name, team: 'Bears' },
    ]
    expect((await organiser.post('/tournaments', { ...terms, invite })).body.id).toBe(id + 1)
    const [letter, page] = [
      plain(await club.lastLetterTo(anna)),
      await read(anna, `/tournaments/${id + 1}`),
    ]
    expect(letter).toContain(`: «Зима».\n\n${said('Your team', 'Ваша команда')}: Bulls.`)
    expect(page).toMatch(/Expected finish|закончится примерно/)
    for (const text of [letter, page, await read(anna, '/')]) {
      expect(text).toContain(said('by invitation only', 'только по приглашениям'))
      expect(text).not.toMatch(/Entry is open|Идёт запись|Запись открыта/)
    }
  })

  test("the tournament's form does not say how many can play a game", async () => {
    const [anna] = await people(1)
    const many = said('up to 5 players', 'до 5 игроков')
    expect([
      (await read(anna, '/new')).includes(many),
      (await read(anna, '/tournaments/new')).includes(many),
    ]).toEqual([true, false])
  })
})
