/** The words in which people tell of a corporation's turn, and of dealing in shares. */
import type { CommonKind } from '../../plain/common-words.js'
import { type Lexicon, sign, words } from '../../plain/lexicon.js'

const LETTER = '[abcehkmopxавсенкморх]'
const NAMED_AFTER = String.raw`(?:корпораци\p{L}+|компани\p{L}+|corporation|corp\.?|company|from| у) ["«“]?`
const PAYING = [
  'за|плачу|вношу|заплатив|трачу|for|pay|paying|costs?',
  'spend(?:ing)?(?: the| all| my| whole)*',
].join('|')
const SUM = String.raw`(?:\d+|пять|десять|\p{L}+дцать|five|ten|eleven|twelve|\p{L}+teen|twenty)`

const ENTRIES = [
  // Most of these letters are small words too, so a name is known by its capital or by its place.
  { ...sign('name', /(?<=[\p{L}\d,] ["«“]?)([ABCEHKMOPXАВСЕНКМОРХ])(?![\p{L}'])/u), isCased: true },
  sign('name', new RegExp(String.raw`(?<=\d)(${LETTER}{1,3})(?!\p{L})`, 'u')),
  sign(
    'name',
    new RegExp(
      String.raw`(?<=${NAMED_AFTER})([abcehkmopx]{1,2}(?!\p{L})|${LETTER}{1,2}(?! ?[\p{L}\d]))`,
      'u',
    ),
  ),
  sign(
    'name',
    new RegExp(String.raw`(?<=\d |акци\p{L} |shares? (?:of |in )?)(${LETTER})(?! ?\p{L})`, 'u'),
  ),
  words('tier', String.raw`уров~, ур\.?, ярус~, ступен~, этап~, tiers?, levels?, [tт](?= ?\d)`),
  words(
    'numbered-tier',
    String.raw`(?<=^|[.;] )(\d) (?:уровень|ур\.?)(?! ?\d),
    (?<=(?:^| )на )(\d)(?= и (?:на )?\d уровн), (?<=(?:^| )(?:на|для|со?) )(\d) (?:уровн|ярус)~`,
  ),
  words(
    'build',
    String.raw`стро(?:ю|им|ить|ит), постро~, постройка, возвожу,
    (?:по)?став(?:лю|ить|ьте)(?=(?: \S+){0,4} (?:завод|фабрик)), put up,
    add(?=(?: \S+){0,2} factor), build, builds, building, construct~`,
  ),
  words('factories', 'завод~, фабрик~, нпз, factor(?:y|ies), plants?, refiner(?:y|ies)'),
  words(
    'buy',
    `покупа~, покупка, купить, куплю, купим, докуп~, закуп~, выкуп~, беру, возьму,
    забираю, приобре~, buy, buys, buying, purchas~, take, taking, pick up, get, grab, прикуп~,
    взять, добира~`,
  ),
  words(
    'move-up',
    String.raw`перевожу, передаю, поднимаю, перемещаю, move(?= (?:\d|all|my|the|one|two|three)),
    transfer, bring`,
  ),
  words(
    'goods',
    String.raw`сырь~, товар~, продукци~, продукт~, единиц~, ед\.?, бочк~, бочек, goods?, raw,
    units?, materials?, barrels?, products?`,
  ),
  words('crude', 'нефт~, crude, oil, (?:у|от) банка, from the bank'),
  words('refine', 'перераб~, обрабат~, refine, refines, refining, process~'),
  words(
    'price',
    `ask(?:ing)?, прошу за, цен(?:а|у|ой|е|ы|ник), выстав~(?: на продажу)?,
    на продажу, prices?, pricing, (?:on|for) sale, list, charge`,
  ),
  words('unprice', 'снять, снимаю, убираю, remove, withdraw, (?<=цена:? )нет, (?<=price:? )none'),
  words(
    'at',
    String.raw`(?<!(?:пас|пропуск)\p{L}* (?:ход\p{L}* )?)до (\d+)(?! ?(?:-|ход|круг|раунд)),
    (?<=(?:sale|продажу|list\p{L}*|выстав\p{L}+).{0,15})(?:for|за) (\d+),
    (?:по(?: цене)?|at|@|(?<=цен\p{L}[^;,\d]{0,20})до) (\d+)`,
  ),
  words('invest', 'влож~, вкладыва~, инвестиру~, invest~'),
  words('sell', 'прода(?:ю|м|ем|ть|вать|жа), sell, sells, selling'),
  words('shares', 'акци~, shares?, stock'),
  words(
    'found',
    `основ(?:ать|ываю|ываем)~, оснуй~, осную, заве(?:сти|ду), завожу, откро~, открыть,
    регистриру~, учред~, open, form, launch, set me up, созда(?:ю|м|ть), учрежда~, открываю,
    found, founding, create, start, establish, set up`,
  ),
  words(
    'more',
    `еще, плюс, plus, дополнительн~, сверх того, more, extra, additional, another,
    further`,
  ),
  words(
    'most',
    `максимум, по максимуму, сколько (?:можно|хватит|смогу|есть), на все(?: деньги)?,
    max, maximum, as (?:many|much) as (?:i can|possible)`,
  ),
  words(
    'pass',
    String.raw`пропущу, повременю, пас, пасую, пропус~, воздерж~, подожду, выжида~, присмотрюсь,
    без (?:действий|сделок), sit (?:this |it )?(?:one |turn |round )?out,
    no (?:deals|trades|moves?), wait(?= |\.), ничего не (?:делаю|предпринимаю), pass, passing,
    skip, do nothing, no actions?`,
  ),
  words('until', String.raw`до(?= (?:хода|раунда|\d|\p{L}+ого)), until, till`),
  words('paying', String.raw`(?:${PAYING})(?= ${SUM}(?![\p{L}\d]| (?:акци|share|завод|factor)))`),
  words('from', 'у(?! меня| себя), from'),
  words(
    'filler',
    String.raw`поднимите, снизьте, (?:the )?other, остальное(?: без изменений| не трогаю)?, без изменений,
    everything else unchanged, из(?: своих| моих)? \S+(?= акци), of my \S+(?= shares),
    bottom, lowest, from \d+ to, с \d+ до,
    корпораци~, компани~, фирм~, нов~, снижа~, повыша~, поднима~(?= цен), пониж~, делать,
    трога~, минимальн~, firm, business, drop, lower, raise, put, cut, basic, minimum,
    unit price, sum, собственн~, ставлю, назначаю, устанавливаю, сыр(?:ой|ую|ых), готов~,
    переработанн~, раунд~, там, на нем, этом, том же, купленн~, оставш~, свободн~, всего, итого,
    с(?= \p{L}{3}| \d),
    (?:за|per) (?:штуку|единицу|unit), corporations?, corp\.?, company, new, own, set, post,
    refined, rounds?, there, remaining, unsold, each, in total, up`,
  ),
]

export type Kind = CommonKind | (typeof ENTRIES)[number]['kind']

const ACTIONS: Kind[] = [
  'build',
  'buy',
  'move-up',
  'refine',
  'invest',
  'sell',
  'found',
  'pass',
  'unprice',
]
const THINGS: Kind[] = [
  'name',
  'tier',
  'numbered-tier',
  'factories',
  'goods',
  'crude',
  'price',
  'shares',
  'at',
  'paying',
  'most',
  'until',
]

export const LEXICON: Lexicon = {
  entries: ENTRIES,
  actions: ACTIONS,
  wholeActions: ['pass', 'found', 'refine', 'build'],
  things: THINGS,
  spellings: [
    ...[
      'уровень',
      'строить',
      'строю',
      'завод',
      'купить',
      'покупаю',
      'переработать',
      'перерабатываю',
      'вложить',
    ],
    ...[
      'продать',
      'продаю',
      'основать',
      'основываю',
      'акции',
      'build',
      'refine',
      'price',
      'invest',
      'found',
      'shares',
      'factories',
    ],
  ],
  hasStrokes: false,
}
