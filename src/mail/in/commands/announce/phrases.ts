/** The plain words for a tournament's terms, in both languages. */
import type { Kind, Scoring, Terms } from '../../../../club/tournaments/terms.js'
import { GAME_NAME, gameNamedIn } from '../game-names.js'
import { DATE_FORMS, dateOf } from './start-date.js'

/** What one phrase chooses. Its figures are checked later, by the schemas that the page uses. */
export interface Choice extends Partial<Omit<Terms, 'options' | 'scoring'>>, Partial<Scoring> {
  readonly startsAt?: Date
  readonly format?: string
  /** As in a protocol's `Options` line. */
  readonly optionWord?: string
  /** `names` is the list as it was written. */
  readonly invitees?: { readonly names: string; readonly team?: string }
}

type Groups = Partial<Record<string, string>>

export interface Phrase {
  /** It matches at the start of a text, and ends where a word does. */
  readonly pattern: RegExp
  /** `undefined` where the words fit but mean nothing, as 30 February does. */
  read(groups: Groups, now: Date): Choice | undefined
}

function phrase(source: string, meaning: Choice | Phrase['read']): Phrase {
  const pattern = new RegExp(String.raw`^(?:${source})(?![\p{L}\d]|[.,]\d)`, 'iu')
  return { pattern, read: typeof meaning === 'function' ? meaning : () => meaning }
}

const START = '(?:(?:start(?:s|ing)?|from|начало|старт|с|со):? )?(?:on )?'
const LENGTH = String.raw`\d{1,4} ?(?:weeks?|days?|hours?|недел[яиь]|день|дня|дней|час(?:а|ов)?)`
const PER_MOVE = '(?:(?:a|per) (?:move|turn)|(?:на|за) ход)'
const POINTS = String.raw`:? (?<points>\d{1,3}(?:[.,]\d{1,2})?)(?: (?:points?|очк(?:о|а|ов)))?`
/** A semicolon ends the list, unless it stands in a quoted name. */
const NAMES = ':? (?<names>(?:«[^«»]{1,40}»|"[^"]{1,40}"|“[^“”]{1,40}”|[^;])+)'

function isoDuration(length = ''): string {
  const count = Number.parseInt(length, 10)
  if (/week|недел/i.test(length)) return `P${count * 7}D`
  return /hour|час/i.test(length) ? `PT${count}H` : `P${count}D`
}

const readInvitees = ({ names = '', team }: Groups): Choice => ({ invitees: { names, team } })

const kindPhrase = (source: string, kind: Kind): Phrase => phrase(source, { kind })

const pointsPhrase = (words: string, key: keyof Scoring): Phrase =>
  phrase(`(?:${words})${POINTS}`, ({ points = '' }) => ({
    [key]: Number(points.replace(',', '.')),
  }))

const datePhrase = (form: string): Phrase =>
  phrase(START + form, (parts, now) => {
    const startsAt = dateOf(parts, now)
    return startsAt && { startsAt }
  })

const GAME_PHRASES = [
  phrase(`(?:(?:of|game|игра|по|в):? )?(?<game>${GAME_NAME})`, ({ game = '' }) => ({
    game: gameNamedIn(game)?.id,
  })),
  phrase(
    String.raw`(?:(?:format|формат):? )?(?<big>\d) ?[xх×] ?(?<small>\d)`,
    ({ big, small }) => ({
      format: `${big}x${small}`,
    }),
  ),
  phrase('calm|no zeroing|спокойный(?: вариант)?|без выведения в ноль', {
    optionWord: 'avoid-zeroing',
  }),
  phrase('no compensation in the last round|без компенсации на последнем ходу', {
    optionWord: 'no-last-move-compensation',
  }),
  phrase("sackson['’]s payouts|выплаты по саксону", { optionWord: 'designer-payouts' }),
  phrase(String.raw`(?<count>\d{1,3}) (?:rounds?|круг(?:а|ов)?)`, ({ count }) => ({
    optionWord: `max-rounds-${count}`,
  })),
]

const CLOCK_PHRASES = [
  phrase(
    `(?<bank>${LENGTH}) ?(?:plus|плюс|[+]) ?(?<increment>${LENGTH})(?: ${PER_MOVE})?`,
    (each) => ({
      clock: { bank: isoDuration(each.bank), increment: isoDuration(each.increment) },
    }),
  ),
  phrase(`(?<length>${LENGTH}) ${PER_MOVE}`, ({ length }) => ({
    clock: { perMove: isoDuration(length) },
  })),
  phrase('no clock|no time limit|без часов|без контроля времени', { clock: null }),
]

const SWISS = '(?:swiss|швейцарка|швейцарская система|по швейцарской системе),?'

const MATCH_PHRASES = [
  kindPhrase('round[ -]robin|круговой(?: турнир)?|по круговой системе', 'round-robin'),
  kindPhrase('knock[ -]?out|на выбывание|на вылет|по олимпийской системе', 'knock-out'),
  phrase(
    String.raw`${SWISS}(?: of| в)? (?<rounds>\d{1,2}) (?:rounds?|тур(?:а|ов)?)`,
    ({ rounds }) => ({ kind: 'swiss', rounds: Number(rounds) }),
  ),
  phrase(
    String.raw`(?<days>\d{1,3}) (?:days?|день|дня|дней) (?:a round|per round|на тур)`,
    ({ days }) => ({
      roundDays: Number(days),
    }),
  ),
  phrase(
    String.raw`(?<count>\d) (?:matches (?:a|per) round|матча (?:в туре|за тур))`,
    ({ count }) => ({
      matchesPerRound: Number(count),
    }),
  ),
  phrase('sundays do not count|без воскресений', { skippedWeekdays: [7] }),
  phrase('weekends do not count|без суббот и воскресений', { skippedWeekdays: [6, 7] }),
  kindPhrase('(?:for )?teams|командный(?: турнир)?', 'teams'),
  phrase(
    String.raw`(?:матч из )?(?<sets>\d{1,2}) (?:sets?|игр[аы]?)(?: a match| в матче)?`,
    ({ sets }) => ({
      sets: Number(sets),
    }),
  ),
  phrase(
    String.raw`(?<games>\d{1,2}) (?:games?|парти[яий])(?: a match| в матче)?`,
    ({ games }) => ({
      sets: Number(games) / 2,
    }),
  ),
  phrase('(?:games )?one after another|(?:партии )?одна за другой', { together: false }),
  phrase('games at once|партии одновременно', { together: true }),
  phrase('all rounds at once|все туры (?:сразу|одновременно)', { allAtOnce: true }),
  phrase('round by round|тур за туром', { allAtOnce: false }),
  phrase('engines allowed|программы разрешены', { engines: true }),
  phrase('no engines|без (?:помощи )?программ', { engines: false }),
]

const SCORING_PHRASES = [
  pointsPhrase('team win|победа команды', 'teamWin'),
  pointsPhrase('team draw|ничья команд', 'teamDraw'),
  pointsPhrase('win|победа', 'matchWin'),
  pointsPhrase('draw|ничья', 'matchDraw'),
  phrase(
    String.raw`(?:difference up to|разница до) (?<cap>\d{1,13}(?:[ ,]\d{3})*)`,
    ({ cap = '' }) => ({
      cap: Number(cap.replace(/\D/g, '')),
    }),
  ),
  phrase('capital does not decide|без уч[её]та капитала', { capitalDecides: false }),
]

const ENTRY_PHRASES = [
  phrase('by invitation(?: only)?|(?:только )?по приглашени(?:ям|ю)', { entry: 'invited' }),
  phrase('open(?: to all)?|открытый|для всех', { entry: 'open' }),
  phrase(`(?:invite|players|пригласить|приглашаю|участники)${NAMES}`, readInvitees),
  phrase(`(?:team|команда) ["«“]?(?<team>[^:;"»”]+)["»”]?:${NAMES}`, readInvitees),
  // A mail program may repeat a link in angle brackets.
  phrase(
    String.raw`(?:forum|форум):? <?(?<forum>[^\s<>]*[^\s<>,;.])(?: ?<\S+>|>)?`,
    ({ forum }) => ({
      forum,
    }),
  ),
]

/** The first that fits is taken. */
export const PHRASES: readonly Phrase[] = [
  ...DATE_FORMS.map(datePhrase),
  ...GAME_PHRASES,
  ...CLOCK_PHRASES,
  ...MATCH_PHRASES,
  ...SCORING_PHRASES,
  ...ENTRY_PHRASES,
  phrase('["«“„](?<name>[^"«»“”]*(?:«[^«»]*»[^"«»“”]*)*)["»”“]', ({ name }) => ({ name })),
  // This is an option as a protocol writes it.
  phrase(String.raw`(?<optionWord>[a-z]+-[\w-]+)`, ({ optionWord }) => ({ optionWord })),
]
