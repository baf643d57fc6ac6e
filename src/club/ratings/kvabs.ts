/** Qualification points («квабы») added up over tournaments, and the titles that they earn. */
import type { Account } from '../../accounts/account.js'
import { clubSetting, type Title } from '../../accounts/club-settings.js'
import type { Context } from '../../db/database.js'
import { pointsText, type ScoreSheet } from '../../protocol/sheet/score-sheet.js'
import { sumOf } from '../../rules/numbers.js'
import type { Words } from '../../support/words.js'
import { termsSchema } from '../tournaments/terms.js'

const MOST_ROWS = 500

const titleFor = (kvabs: number, titles: readonly Title[]): Title | null =>
  titles.findLast((title) => title.kvabs <= kvabs) ?? null

export interface Qualification {
  readonly total: number
  /** Those that a keeper entered, from before the club kept count. */
  readonly earlier: number
  readonly title: Title | null
}

export interface OwnQualification extends Qualification {
  readonly nextTitle: Title | null
  /** The newest first. */
  readonly tournaments: { readonly id: number; readonly name: string; readonly kvabs: number }[]
}

export async function qualificationOf(
  { db }: Context,
  account: Account,
): Promise<OwnQualification> {
  const titles = await clubSetting(db, 'titles')
  const awards = await db.award.findMany({
    where: { accountId: account.id },
    include: { tournament: { select: { terms: true } } },
    orderBy: { tournamentId: 'desc' },
  })
  const total = account.earlierKvabs + sumOf(awards, ({ kvabs }) => kvabs)
  return {
    total,
    earlier: account.earlierKvabs,
    title: titleFor(total, titles),
    nextTitle: titles.find(({ kvabs }) => kvabs > total) ?? null,
    tournaments: awards.map(({ tournamentId, tournament, kvabs }) => {
      return { id: tournamentId, name: termsSchema.parse(tournament.terms).name, kvabs }
    }),
  }
}

export interface KvabTable {
  readonly titles: Title[]
  readonly players: (Qualification & { readonly name: string; readonly place: number })[]
}

export async function kvabTable({ db }: Context): Promise<KvabTable> {
  const titles = await clubSetting(db, 'titles')
  const sums = await db.award.groupBy({ by: 'accountId', _sum: { kvabs: true } })
  const won = new Map(sums.map(({ accountId, _sum }) => [accountId, _sum.kvabs ?? 0]))
  const accounts = await db.account.findMany({
    where: { blockedAt: null, OR: [{ earlierKvabs: { gt: 0 } }, { id: { in: [...won.keys()] } }] },
    select: { id: true, name: true, earlierKvabs: true },
    orderBy: { id: 'asc' },
  })
  const rows = accounts
    .map(({ id, name, earlierKvabs: earlier }) => ({
      name,
      earlier,
      total: earlier + (won.get(id) ?? 0),
    }))
    .sort((a, b) => b.total - a.total)
    .slice(0, MOST_ROWS)
  const players = rows.map((row) => {
    const place = 1 + rows.findIndex(({ total }) => total === row.total)
    return { ...row, place, title: titleFor(row.total, titles) }
  })
  return { titles, players }
}

export function layOutKvabs(
  { titles, players }: KvabTable,
  publicUrl: string,
  dated: Date,
  words: Words,
): ScoreSheet {
  const say = words.under('scores.kvabs')
  const figure = (value: number): { text: string; value: number } => ({
    text: pointsText(value, words),
    value,
  })
  const columns = [
    { text: words.say('scores.place') },
    { text: words.say('scores.player'), isName: true },
    { text: say('name') },
    { text: say('title'), isName: true },
    { text: say('earlier') },
  ]
  const rows = players.map(({ place, name, total, title, earlier }) => [
    figure(place),
    { text: words.name(name), link: `${publicUrl}/players/${encodeURIComponent(name)}` },
    { ...figure(total), look: 'bold' as const },
    { text: title?.[words.language] ?? '' },
    figure(earlier),
  ])
  const thresholds = titles.map((title) =>
    say('threshold', { text: title[words.language], kvabs: title.kvabs }),
  )
  return {
    language: words.language,
    title: say('heading'),
    details: [say('as-of', { date: words.date(dated) })],
    tables: rows.length > 0 ? [{ heading: '', columns, rows }] : [],
    notes: [
      say('about'),
      ...(titles.length > 0 ? [say('titles', { text: thresholds.join('; ') })] : []),
    ],
    link: `${publicUrl}/kvabs`,
    // The day alone, so that the file stays the same until the table or the date changes.
    dated: new Date(dated.toISOString().slice(0, 10)),
  }
}
