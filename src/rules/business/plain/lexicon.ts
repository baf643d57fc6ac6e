/** The words in which people tell of a bid or a sale. */
import { colourSpellings, colourWords } from '../../plain/colour-words.js'
import type { CommonKind } from '../../plain/common-words.js'
import { type Lexicon, sign, words } from '../../plain/lexicon.js'
import { COLOURS } from '../bundle.js'

const ENTRIES = [
  ...colourWords(COLOURS),
  words(
    'bid',
    String.raw`put me down for, назначаю, готова? (?:дать|заплатить), ставк~, ставлю, поставлю,
    поставить, ставить, предлагаю, даю, дам, плачу, заплачу, bids?, bidding, offer~, pay, stake,
    go(?: to| with)?(?= \d\d), рискну`,
  ),
  words('lot', 'лот(?:а|у|ом|е|ы|ов|ам)?, lots?(?! of luck)'),
  words('set', 'набор~, комплект~, комбинаци~, пункт~, строк[ауи], sets?, combinations?, rows?'),
  words(
    'sell',
    String.raw`отда(?:ю|м)(?=[^.]{0,40} за \d), прода~, продам, сдаю, сдам, сдать, сбываю,
    реализую, sell, sells, selling, sales?, cash in`,
  ),
  words(
    'drop',
    `сброс~, сбрас~, сброшу, верн(?:у|уть), возвращ~, возврат, скидываю, скину,
    выбрас~, выкид~, отдаю, избавля~, убираю, get rid of, ditch, dump, lose, bin, toss, drop~,
    discard~, return~, (?:give|put) back, throw (?:away|out|back)`,
  ),
  words(
    'pass',
    `пас, пасую, пропускаю, без продаж, воздерж~, подожду, коплю,
    (?:все )?(?:оставляю|держу|придержу)(?: все| себе| пока)*(?=[.,!]|$),
    (?:hold~|keep~)(?: on to)? (?:everything|all)(?: of them| my shares)?,
    sit (?:this one |it )?out, pass, skip, no sales?`,
  ),
  words(
    'keep',
    `оставля~, оставлю, придерж~, держу, берегу, поберегу, keep~, hold~(?: on to)?,
    sav(?:e|ing), hang on to`,
  ),
  words('nothing', '(?<=(?:сброса|продаж) )нет'),
  words('shares', 'акци~, shares?'),
  words('times', 'раз[ау]?, times?'),
  words('repeat', 'однажды, по (?:одному )?разу, once', 1),
  words('repeat', 'дважды, twice', 2),
  words('repeat', 'трижды, thrice', 3),
  sign('by', /[xх*](?= ?\d)/),
  words(
    'largest',
    '(?:самый )?(?:больш(?:ой|ий|ого)|крупн~|побольше), (?:larg|bigg)(?:er?|est), big',
  ),
  words(
    'smallest',
    '(?:самый )?(?:маленьк~|меньш(?:ий|его)|мал(?:ый|ого)|поменьше), small(?:er|est)?',
  ),
  words('least', 'минимум, минимальн~, по минимуму, minimum, min'),
  words(
    'most',
    `(?:все,?[ ])?что (?:можно|могу|продается), (?:all|everything) (?:that )?i can,
    everything possible`,
  ),
  words(
    'then',
    `если (?:его |он |их )?(?:не (?:достанется|выйдет|получится|повезет)|заберут|уйдет|занят|нет)(?:,?[ ]то)?,
    иначе, в крайнем случае, otherwise, failing that, if not, or else,
    if (?:that|it)(?:'s| is) (?:gone|taken), if i (?:don't|do not|can't) get (?:it|that)`,
  ),
  words(
    'filler',
    String.raw`за (?:сто|двести|пятьдесят),
    (?:итого|всего|выходит|это|будет|total|makes|that.s)(?: выходит| будет)? \d*[05](?!\d)(?<=\d\d),
    за (?:комплект|набор), per set, the other(?: one)?, другой, second best, запасн~, в запас~,
    резерв~, лучше(?: бы)?, хватит, достаточно, р\.?(?<=\d ?р\.?), по, (?:ну )?а нет так,
    устроит, сойдет, backup, after, will do, both(?= sets), (?<=\d\p{L} )one, please, month,
    comes? to \d+, сначала, сперва, в (?:первую|вторую|третью) очередь, (?:в |по )?порядк~,
    порядок, предпочт~, предпочит~, приоритет~, желательно, нужен, интересует, беру, возьму,
    взять, получить, номер~, мешок, мешка, банк~, лишн~, аукцион~, (?:в|на) этом месяце,
    остальн~(?: (?:акции )?(?:оставляю|держу)(?: себе)?)?, оставшийся,
    (?:за|по|получ~|выруч~|итого|останется|остается|выйдет) \d*[05](?!\d)(?<=\d\d),
    из(?= \d+[05]) \d+, (?:январ|феврал|март|апрел|июн|июл|август|сентябр|октябр|ноябр|декабр)~,
    ма[йея], (?<=\d )(?:first|second|third)(?! (?:lot|set)),
    (?:first|second|third)(?=:? (?:lot|set) #?\d),
    (?:first|second|third|last) (?:choice|preference|pick), prefer~, order, priority, choices?,
    want, like, take, number, no\.(?= ?\d), bag, bank, extra, auction, this month,
    (?:and )?(?:keep(?:ing)? )?the (?:rest|others),
    (?:for|at|get|getting|leaving(?: me)?) \d*[05](?!\d)(?<=\d\d), each,
    (?<=\d)k(?<=[05]k)(?<=\d\dk)`,
  ),
]

export type Kind = CommonKind | (typeof ENTRIES)[number]['kind']

const ACTIONS: Kind[] = ['bid', 'sell', 'drop', 'pass']
const THINGS: Kind[] = [
  'colour',
  'lot',
  'set',
  'by',
  'largest',
  'smallest',
  'least',
  'most',
  'repeat',
  'ordinal',
]

export const LEXICON: Lexicon = {
  entries: ENTRIES,
  actions: ACTIONS,
  wholeActions: ['pass'],
  things: THINGS,
  spellings: [
    ...colourSpellings(COLOURS),
    'ставка',
    'ставлю',
    'продаю',
    'продать',
    'набор',
    'сброс',
    'sell',
    'drop',
  ],
  hasStrokes: false,
}
