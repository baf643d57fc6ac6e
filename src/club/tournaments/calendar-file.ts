/** A tournament's dates as an iCalendar file, to which a calendar program can subscribe. */
import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator'
import { DAY, HOUR, SECOND } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import { tournamentLink } from './cross-table.js'
import { describeRound } from './round-tables.js'
import { calendarIn, type Tournament } from './tournament.js'

/** Each event keeps its id, so that a subscriber sees it move when a round is extended. */
export function calendarFile(tournament: Tournament, publicUrl: string, words: Words): string {
  const { id, terms, createdAt, startsAt, status, acts, rounds } = tournament
  const url = tournamentLink(publicUrl, id)
  const say = words.under('scores.calendar', { text: terms.name })
  const calendar = ical({
    name: terms.name,
    ttl: HOUR / SECOND,
    prodId: '//Gameblank//Tournament//EN',
  })
  const shared = {
    url,
    // The time of the request would give the file a new `ETag` each second.
    stamp: acts.at(-1)?.at ?? createdAt,
    sequence: acts.length + rounds.length,
    status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  }
  const idOf = (part: string): string => `tournament-${id}-${part}@${new URL(publicUrl).host}`
  calendar.createEvent({ ...shared, id: idOf('start'), start: startsAt, summary: say('start') })
  for (const { number, deadline } of calendarIn(tournament)) {
    calendar.createEvent({
      ...shared,
      id: idOf(`round-${number}`),
      start: deadline,
      summary: say('deadline', { round: describeRound({ tournament, words }, number) }),
      alarms: [{ type: ICalAlarmType.display, trigger: DAY / SECOND }],
    })
  }
  return `${calendar.toString()}\r\n`
}
