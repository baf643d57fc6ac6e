/** The words in which people tell of a move in Aktsioner and Broker. */
import { ANY_COLOUR, colourSpellings, colourWords } from '../../plain/colour-words.js'
import type { CommonKind } from '../../plain/common-words.js'
import { type Lexicon, sign, words } from '../../plain/lexicon.js'
import { COLOURS } from '../colour.js'

/** A round sum that counts no shares. */
const SUM = String.raw`\$?\d+(?:[ ,]\d\d)?0(?!\d| ?(?:акци\p{L}+ |штук\p{L}* |shares? (?:of )?)?(?:${ANY_COLOUR}|кажд))`
/** A count of shares, which is no card's figure. */
const COUNT = String.raw`\d+(?![\d]|(?<=[1-6]0))|одн|дв[еа] |три |one|two|three|four|five`
const BEFORE_COUNT = `(?= (?:еще |another )?(?:${COUNT}))`
const ROUND_WORD = [
  'десят|двадцат|тридцат|сорок|пятьдесят|шестьдесят|сто',
  'ten|twenty|thirty|forty|fifty|sixty',
].join('|')
const MONEY = '(?:деньги|денег|деньгах|наличн~|средства|выручк~|money|cash|proceeds|funds)'
const THE_CARD = '(?:розыгрыша |хода |playing )?(?:the |my )?(?:карт~|card)'

/** What people say of prices and cash follows from the move, and adds nothing to it. */
const REMARKS = [
  words(
    'filler',
    String.raw`стар(?:ую|ая), old, (?:вдобавок )?к (?:своим|моим|имеющимся)(?: \S+)?,
    on top of (?:my|the) \S+, (?:седьм|восьм|девят|десят|четверт|пят|шест)(?:ой|ый) ход,
    денег нет, (?:by |at )?(?:the )?new price(?: of)?(?: \d+0)?,
    (?<=(?:blue|red|yellow|green) )one, акци~, бумаг~, цвет~, курс~, цен~, банк~, пакет~,
    имеющ~, купленн~, стоимост~, свободн~, дешев(?:ых|ые), подешевевш~, подорожавш~, последн~,
    стар(?:ые|ых), числ~, торг~(?= ?:), сделки(?= ?:),
    (?:на|за) (?:свою|свои|мою|мои) (?:сотню|\d+0), (?:for|with) my \d+0,
    (?:и )?(?:сижу|остаюсь|выхожу) в (?:деньгах|деньги|кэше?),
    (?:деньги|остаток|сдач~)(?: пусть| пока)* (?:лежат|оставляю|держу|оста[ею]тся)(?: себе)?,
    (?:keep~|hold~|sit~ on|leave|leaving) (?:the|my) (?:cash|money|change), cheap~, spare, last,
    trades(?= ?:), worth, shares?, stocks?, colou?rs?, prices?, bank, ones, holdings?, existing,
    free, each(?<=0 each), apiece,
    (?:по|at|@)(?: цене| курсу| a price of)? ${SUM}(?: за (?:штуку|акцию))?,
    (?:с|со|from) \d+ (?:до|to) \d+, \d+0 ?(?:→|->) ?\d+0,
    (?:до|to|станут|станет|будут|будет|стоят|стоить|becomes?|now) ${SUM},
    (?:получ|выруч|оста[ею]тся|останется|остаток|трач|потрач|плач|итого|всего|это)~:? ${SUM},
    (?:get|getting|receiv~|giv(?:es|ing)(?: me)?|leav(?:es|ing)(?: me)?(?: with)?|costs?|costing|spend~|that's) ${SUM},
    ${SUM} (?:руб~|монет~|(?:in )?${MONEY}|left(?: over)?), ${MONEY}:? (?:${SUM}|0),
    (?:in|as) cash, деньги, денег, деньгами, наличными(?=.), money`,
  ),
  words(
    'proceeds',
    String.raw`на (?:свободн|оставш|лишн)~ (?:полтинник|сотню|\d+0),
    (?:the|my) \d{2,}0(?<!100)(?= on),
    на (?:вырученн|полученн|эти|освободивш)~(?: ${MONEY})?(?: ${SUM})?(?: руб~)?, на выручку,
    (?:with|using|use) (?:the|that|this|those)(?: ${SUM})? ${MONEY},
    (?:with|using|use) (?:the|that) \d{2,}0`,
  ),
]

const TRADES = [
  words(
    'buy',
    String.raw`(?:добавляю|добавлю|хочу|add|want)${BEFORE_COUNT}, getting(?! rid), picking up,
    grabbing, заберу, покупаю, покупаем, покупать, покупка, покупки, покупок, куплю, купить,
    купите, купим, докуп~, прикуп~, закуп~, скупаю, откуп~, набираю, вхожу, захожу, load up on,
    беру, берем, возьму, взять, брать, приобре~, добираю, вкладываю~, вложить, вложу, выкуп~,
    buy, buys, buying, purchas~, tak(?:e|ing)(?! the \d0)(?! (?:the )?(?:-|S+ (?:off|from))),
    get, grab, pick up, invest~, spend~, buy back`,
  ),
  words(
    'sell',
    `cashing in, getting rid of, unloading, распродам, слить, солью, продаю, продаем,
    продавать, продажа, продажи, продаж, продам, продать, продайте, продав, распрода~,
    сбрасываю, скидываю, сливаю, сдаю, избавляюсь, избавиться, сбросить, скину~, выхожу(?: из)?,
    offload, ditch, lose the, get out of, sell, sells, selling, sales?, sell off, dump~,
    get rid of, unload, cash in`,
  ),
  words(
    'keep',
    `оставля~, оставить, оставлю, оставив, держу, держать, сохраня~, придержу,
    не трогаю, не трогать, оста[ею]тся, останется, останутся, остаюсь(?: с| при)?, сижу,
    (?:пусть )?леж[аи]т, не трогаем, трогать не буду, hang(?:ing)? on to, hold(?:ing)? onto,
    stick(?:ing)? with, staying, sit tight on, without selling, (?:don't|not) touch~, keep,
    keeps, keeping, hold, holding, hold on to, leave, leaving, retain, stays?, remains?, sit on`,
  ),
  words(
    'have',
    String.raw`(?:end|finish|wind)(?:ing)?(?: up)? with, остаюсь с, было, top~(?= \p{L}+ up to),
    bring~ (?:me|it|them) to, up to(?= \d+(?<![1-6]0)), будет, будут, станет, итого, всего,
    получается, получится, в итоге, итог, (?:довожу|довести)(?: их)?(?: до)?, выходит, выйдет,
    до(?= \d), have, end up with, end with, ending with, making, makes, giving me, gives me,
    total, in total, up to(?= \d ?${ANY_COLOUR})`,
  ),
  words(
    'swap',
    `меняю(?! не), обмениваю, поменяю, перевожу, перевести, поменять, обменять,
    trade(?= (?:in |my|all|the|d)), move(?= (?:all|my|every)), change, перекладываю~, swap,
    exchange, switch, convert`,
  ),
  words(
    'no-trade',
    `без (?:изменени~|сделок|сделки|покупок(?: и продаж)?|операций|торговли|перемен),
    (?:больше )?сделок(?: больше)? (?:нет|не ~),
    (?:никаких )?(?:сделок|операций)(?: не (?:делаю|совершаю|провожу|будет))?, не торгую,
    торговать не буду, прочерк,
    (?:больше )?ничего(?: больше)? не (?:делаю|меняю|трогаю|предпринимаю),
    (?:все |акции )?(?:оставляю |оста[ею]тся )?(?:все )?как (?:есть|было), остаюсь при своих,
    (?:не |ни )(?:ни )?до,?[ ]ни после, жду(?=.|$), ничего не делать, не торгуюсь, без торг~,
    no operations, keep~ (?:what|everything) i(?: have|'ve got)(?: got)?,
    leave (?:my shares|them|it|everything) alone, то же(?: самое)?, те же, так же, пас,
    пропускаю, ничего (?:делать|менять) не буду,
    no (?:more |further |other )?(?:trades?|trading|changes?|deals?|transactions?), unchanged,
    (?:the )?same, pass,
    (?:don't|do not|won't|not) (?:trade|trading|change anything|make any trades),
    without (?:trading|any trades),
    (?:no buying or selling|buy(?:ing)? or sell(?:ing)?|sell or buy)(?: anything)?(?: else)?(?<=(?:no|not|n't) .*),
    as (?:is|it is|they are), stand pat, sit tight, stay put`,
  ),
  words(
    'rest',
    `остальн~, прочи~, други(?:е|х|м), оставшиеся(?! ден), the rest, rest, others?,
    else, remaining`,
  ),
  words('sell-all', 'cash out, liquidate, выхожу в (?:деньги|кэш), все в деньги'),
  words('all', 'the lot'),
  words(
    'except',
    'кроме, за исключением, except(?: for)?, apart from, (?<=(?:all|everything) )but',
  ),
  words(
    'most',
    String.raw`на (?:все|свои) \d+0(?<=\d\d\d), every (?:penny|cent|dollar|bit), до копейки,
    под завязку, whatever i can(?: afford)?,
    на все(?: (?:свои |оставшиеся |имеющиеся |вырученные )?${MONEY})?(?:,? что (?:есть|останется|осталось))?,
    на (?:весь )?остаток(?: денег)?, на оставш~(?: ${MONEY})?, на сдачу, (?:по )?максимум~,
    максимальн~(?: количество)?,
    (?:на )?сколько (?:хватит|хватает|можно|смогу|получится|влезет|выйдет)(?: денег)?,
    как можно больше, (?:все,? )?что (?:можно|могу|разрешено), все ${MONEY}(?: в| на)?, max,
    maximum, the most, as (?:many|much)(?= .{0,20}as ),
    as (?:many as |much as )?(?:i can(?: afford)?|possible),
    (?:with |on )?all (?:of )?(?:my |the )?(?:remaining )?${MONEY},
    (?:the|my) (?:remaining|leftover) ${MONEY}, (?:with )?whatever(?:'s| is)? left,
    (?:all|everything) (?:that )?i can, with what(?:'s| is) left`,
  ),
  words(
    'all-in',
    `вс[её](?: остальное)? (?:в|на)(?= ${ANY_COLOUR}), ва-банк, all[ -]in(?:to)?,
    everything (?:in|into|on), all on`,
  ),
  words('half', 'половин~, half(?= (?:of|my|the) )'),
  words('each', String.raw`по(?= (?:\d|одн|дв|три|четыре|пять)), кажд~, each, every`),
  words('number', String.raw`an?(?= ${ANY_COLOUR}\p{L}*(?! card| ?[-+x:]))`, 1),
  words(
    'before',
    `до ${THE_CARD}, перед ${THE_CARD}, перед (?:этим|ходом), до (?:этого|хода),
    предварительно, до(?= ?:), before(?: i play)?(?: ${THE_CARD}| that| it)?, beforehand`,
  ),
  words('more', `(?:еще|another)${BEFORE_COUNT}, (?:more|extra)(?= ${ANY_COLOUR})`),
  words(
    'first',
    `сначала, сперва, вначале, для начала, первым делом, first, firstly, first of all,
    to start`,
  ),
  words('keep-only', 'оставляю (?:себе )?(?:только|лишь), keep(?:ing)? only'),
  words('after', `после(?: ${THE_CARD}| нее| хода)?, after(?: ${THE_CARD}| it)?`),
]

const CARDS = [
  words('card', 'карт~, cards?'),
  words(
    'up',
    `подым~, подним~, накид~, добав~, наверх, прирост, взлет~, add, adding,
    push~(?: up)?, bump~(?: up)?, climbs?, pump~, подня~, повыш~, повыс~, увелич~,
    раст(?:ут|ет), выраст~, рост, вверх, дорож~, подорож~, прибав~, raise~, raising, rises?, up,
    increas~, boost~, lift~, gains?`,
  ),
  words(
    'down',
    `опуск~, отним~, отнять, снять, снимаю, сбав~, убав~, срез~, теря[ею]т, сбива~,
    off, losing, knock~(?: down)?, sinks?, crash~, опущу, опустить, пониж~, пониз~, сниж~,
    сниз~, уменьш~, пада~, упад~, падение, вниз, дешев~, подешев~, роняю, уроню, обвал~, lower~,
    drop~, falls?, down, decreas~, reduc~, cut, loses?`,
  ),
  words(
    'double',
    `множ(?:у|им)(?: на (?:2|два))?, multipl~(?: by (?:2|two))?, удв[ао]~,
    умнож~(?: на (?:2|два))?, doubl~, times (?:2|two)`,
  ),
  sign('double', /[xх*] ?2(?!\d)|2[xх](?!\p{L})/u),
  words(
    'halve',
    `делени~(?: на (?:2|два))?, делятся, halving, пополам, наполовину,
    (?:раз|по)?дел(?:ю|им|ить|ятся|ится|ение)(?: на (?:2|два))?, уполовин~, halv~, (?:in )?half,
    divid~(?: by (?:2|two))?`,
  ),
  // A colon that touches a word may only introduce a count, as in «после:2с».
  sign('halve', /(?:(?<!\p{L}{2}):|(?<= ): |(?<=[^\s/] )\/(?=2 ?(?:[,.)]|$)))2(?!\d)/u),
  words('twice', 'на (?:2|два)(?=[,.]|$), by (?:2|two), вдвое, в (?:2|два) раза, в два, twice'),
  words('by', `(?:на|за|by|for)(?= ${SUM}| (?:${ROUND_WORD}))`),
  words(
    'filler',
    String.raw`забираю, пойдут, идет, достанется, приходится,
    takes?(?= the -| -| \S+ (?:off|from)), taking, coming, comes, goes to, expense, giving,
    ставлю, отдаю(?=.*(?:синим|ым)), даю, направляю, достается, получа[ею]т, put, putting, give,
    apply, applied, assign, gets`,
  ),
  words('order', 'доплата, top[- ]?up', 'top-up'),
  words('order', 'наличные, наличными, cash', 'cash'),
]

const ENTRIES = [...colourWords(COLOURS), ...TRADES, ...REMARKS, ...CARDS]

export type Kind = CommonKind | (typeof ENTRIES)[number]['kind']

const ACTIONS: Kind[] = [
  'buy',
  'sell',
  'keep',
  'swap',
  'no-trade',
  'all-in',
  'sell-all',
  'keep-only',
]
const THINGS: Kind[] = [
  'colour',
  'card',
  'double',
  'halve',
  'up',
  'down',
  'most',
  'rest',
  'before',
  'first',
  'after',
  'order',
  'proceeds',
  'except',
]

export const LEXICON: Lexicon = {
  entries: ENTRIES,
  actions: ACTIONS,
  wholeActions: ['no-trade'],
  things: THINGS,
  spellings: [
    ...colourSpellings(COLOURS),
    ...[
      'покупаю',
      'купить',
      'продаю',
      'продать',
      'оставляю',
      'остальные',
      'карта',
      'карту',
      'buy',
      'sell',
    ],
  ],
  hasStrokes: true,
}
