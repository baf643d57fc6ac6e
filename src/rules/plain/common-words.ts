/** The words and signs that mean the same in every game, in Russian and English. */
import { sign, words } from './lexicon.js'
import { NUMBER_WORDS } from './number-words.js'

/** A smiley, a list's number, a date, a time, a telephone number, an address, or a game's id. */
const NOT_FIGURES = [
  /[:;=]-?[()]+|\){2,}|[\p{Extended_Pictographic}\p{Emoji_Modifier}]+/u,
  /(?<=^ ?)\d[.)](?= |$)|(?<= )\d\)(?= \p{L})(?<!\([^)]{0,80}\))/u,
  /\d{1,4}([./-])\d\d\1\d{2,4}(?: ?г\.)?|\d{1,2}:\d\d(?::\d\d)?(?!\d)/,
  /(?:\+\d{1,3}|8) ?\(?\d{3}\)? ?\d{3}[ -]?\d\d[ -]?\d\d/,
  /[\w.+-]{1,64}@[\w.-]+|https?:\/\/\S+/,
  /(?:парти\p{L}+|game) (?:# ?)?\d+(?:-\p{L}(?!\p{L})|(?=[:,.]|$))/u,
]

const SIGNS = [
  ...NOT_FIGURES.map((pattern) => sign('filler', pattern, '')),
  sign('filler', /["«»„“”‘'`_#$₽]|(?<=^| )\*(?=\p{L}{3})|(?<=\p{L}{3})\*|\*\*/u),
  sign('label', /(\d{1,2}\.\d)(?=[.:),]? |[.:)]?$)/),
  sign('unknown', /\d+\.\d+|\d,\d(?=\p{L})|\d{13,}/u),
  sign('number', /(\d{1,3}(?:[ ,]\d{3})+(?!\d)|\d+)/),
  sign('plus', /\+/),
  sign('minus', /-(?=[\d*])/),
  sign('dash', /-+|•/),
  sign('pause', /—|[=→]|[-=]>/),
  sign('stroke', /[/|\\]/),
  sign('star', /\*/),
  sign('comma', /,/),
  sign('semicolon', /;/),
  sign('colon', /:/),
  sign('bracket', /[()[\]]/),
  sign('stop', /[.!]+/),
  sign('question', /[.!]*\?[?!.]*/),
]

const COURTESIES = `
  здравствуй~, привет~, добр(?:ый|ое|ого) (?:день|вечер|утро|дня|вечера|утра),
  уважаем~, дорог(?:ой|ая|ие), пожалуйста, спасибо~, благодарю, заранее, удачи, с уважением,
  всего (?:доброго|хорошего|наилучшего), до свидания, до встречи, жду~, ждем, ответа, ваш ход,
  твой ход, ход за (?:вами|тобой), ваша очередь, твоя очередь, хорошего дня, хорошей игры, всем,
  друзья, коллеги, клуб, прошу, извините, простите, hello, hi, hey, dear,
  good (?:morning|afternoon|evening|day|luck), please, thanks, thank you, many thanks, cheers,
  regards, (?:best|kind|warm) (?:regards|wishes), best, all the best, sincerely, yours,
  over to you, your (?:move|turn), sorry, everyone, there, club`

const SMALL_WORDS = String.raw`
  want, yet, при(?: мне| себе), как(?= \p{L}), пока что, тот, те, один к одному,
  one for one, those, я, мне, меня, мо(?:й|я|е|и|ю|их|ей|его|им|ем), сво(?:й|я|е|и|ю|их|ей|его),
  себе, у (?:меня|себя), мы, в, во, на, из, от, за, для, по, о, со, же,
  ж(?= \p{L}{2})(?<![\d*] ?.), ну, вот, уже, еще, тоже, также, только, просто, сразу, сейчас,
  теперь, тут, здесь, пока, тогда, итак, значит, ладно, хорошо, да, ок, окей, пожалуй, конечно,
  ровно, обратно, снова, опять, их, ее, его, им, них, нее, ней, он, она, они, хочу,
  хочу,?[ ]чтобы, want it so that, новой, хотела? бы, решила?, решаю, буду, стану, давайте,
  давай, пусть, пускай, пойдет, идет, идут, уж, даже, именно, вроде, как раз, кстати, заодно,
  лично, сам~, сегодня, естественно, разумеется, смело, что, где, который, которая, которую,
  надо, нужно, должн~, попробу~, рискну, сперва(?=!),
  (?:шаг|этап|пункт|часть|step|part) \d(?= ?[-—:.)]), при этом, соответственно,
  следующ(?:ий|ее|им)(?: образом)?(?= ?:), как следует, штук~, шт\.?, рубл~, руб\.?, тысяч~,
  тыс\.?, монет~, если можно, выбираю, выбрала?, беру с собой,
  (?:ход|раунд|move|turn|round) (?:# ?)?\d{1,2}(?= ?[:)]|\. ), (?:в|на) этом ход[уе],
  (?:в |на )?этот (?:ход|раз), (?:мой )?(?:перв|втор|трет|последн)~ ход~,
  \d{1,2}-?(?:й|м|ый) ход~, (?:first|second|last|final) (?:move|turn|round), i, i'll, i'm, i've,
  me, my, mine, we, will, shall, am, is, are, be, the, a, an, of, to, in, into, on, onto, at,
  for, from, by, with, as, naturally, completely, entirely, obviously, of course, wish to,
  should like(?: to)?, gonna, myself, today, already, still, let, let it be, make, makes it,
  anyway, being, was, had better, some, just, only, also, too, now, here, here's, well, ok,
  okay, yes, alright, again, back, more, another, extra, them, they, their, its, exactly,
  simply, straight away, please note, want to, i'd like(?: to)?, would like(?: to)?, going to,
  decided to, have decided, let's, let me, do, goes, as follows, the following, respectively,
  which, choose, choosing, pick, if possible, thousand, dollars?,
  (?:for |in |on )?this (?:turn|round|time), for now`

const PROSE = [
  words('filler', COURTESIES),
  words('filler', SMALL_WORDS),
  // These say that what follows is the writer's move.
  words(
    'play',
    `played, сыграла?, сходила?, пош(?:ел|ла), походить, ход, ходом, хода, хожу,
    схожу, пойду, ходить, сходить, играю, сыграю, играть, сыграть, разыгрываю, выкладываю,
    кладу, использую, применяю, делаю, сделаю, сделать, ответ, отвечаю, решение, запишите,
    примите, move, turn, go(?=[.!]), play, plays, playing, use, using, go, go with, going with,
    answer, reply, decision`,
  ),
  // These may point back at a move from another sentence.
  words(
    'pointer',
    `так, такой, таков, такое, это, этот, эту, эти, этого, правильно, верно, this,
    that, that's, it, it's, these, those, right, correct, legal, allowed`,
  ),
  words(
    'hedge',
    String.raw`если, бы, ли, или, либо, может~, можно, могу, мог~, возможно, наверно~, вероятно,
    кажется, думаю, думала?, подумыва~, раздумыва~, сомнева~, допустим, предположим, представ~,
    например, пример~, хотела?, собирал~, планировала?, стоит, вместо, совет~, посовет~,
    предлага~, подсказ~, говорит, говорят, вариант~, не уверена?, не знаю, не точно, что будет,
    if, or, would, wouldn't, i'd, could, might, may(?= (?:i|be|have|not|play|buy|sell)), can,
    should, maybe, perhaps, probably, think, thinking, thought, consider~, wonder~, suppos~,
    imagine, assum~, unless, whether, instead, example, e\.g\.?, say, says, said, suggest~,
    advis~, recommend~, tempted, not sure, unsure, what about, how about, was going to, wanted,
    almost, nearly, option`,
  ),
  // These cast doubt on a move wherever they stand.
  words(
    'disclaimer',
    `передумала?, шутка, шучу, черновик, не ход,
    не (?:играйте|ходите|засчитывайте|принимайте|записывайте), не окончательн~, предварительн~,
    подумаю, еще думаю, не решила?, отмен~, ошиб(?:ся|лась), исправ~, changed my mind, kidding,
    joke, joking, draft, not (?:my|a) move, (?:don't|do not) (?:play|count|submit), not final,
    not yet, ignore, disregard, scratch that, never mind, correction, undecided, still thinking,
    (?:not|haven't) decided, hypothetical~`,
  ),
  // These take back what stands before them.
  words(
    'retraction',
    `(?<=^|[.,!] )(?:нет|no)(?=[,.!]|$), ой, стоп, хотя, лучше, точнее, вернее,
    погоди~, подожди~, впрочем, наоборот, wait, oops, actually, rather, i mean,
    on second thoughts?, hold on`,
  ),
  // These begin talk about another player, another turn, or the position as it stands.
  words(
    'elsewhere',
    `(?:last|other|another|old) (?:month|turn|week|game), yesterday, вчера, раньше, когда-то,
    (?:той|другой|старой) партии, ты, вы, у не(?:го|е|их), ему, сосед~, тебя, вас, тебе,
    вам, тво(?:й|я|е|и|ю|их|ей|его), ваш~, соперник~, противник~, оппонент~, прошл~, предыдущ~,
    следующ~ (?:ход|раз|месяц|раунд)~, позже, (?<!чтобы.{0,30})у меня (?:есть|сейчас|был~),
    сейчас у меня, you, your, you've, you're, he, she, his, her, opponent~, opponent's,
    last time, previous, earlier, next (?:turn|time|round|month), later,
    i (?:currently|now|only) have, currently`,
  ),
  words(
    'reason',
    `потому что, так как, поскольку, ведь, чтобы, чтоб, надеюсь, надеясь, в надежде,
    авось, посмотрим, раз уж, because, since, so that, hope, hoping, hopefully, let's see,
    we'll see, fingers crossed`,
  ),
  words(
    'restatement',
    String.raw`то есть, т\. ?е\.?, иначе говоря,
    (?:в |по )?(?:вашей |краткой )?(?:записи|нотации|форме)(?= ?:), коротко, кратко, i\.e\.?,
    that is(?=[,:]), in (?:your )?(?:notation|format|short), in other words`,
  ),
  words('and', 'и, а, плюс к этому, так что, поэтому, and, &, while, so'),
  words('but', 'но, однако, but, though, although, however'),
  words(
    'then',
    `once that(?:'s| is) done, под конец, следом, потом, затем, далее, дальше,
    после (?:этого|чего), наконец, в конце, напоследок, then, next, after (?:that|this|which),
    having done so, afterwards?, finally, lastly`,
  ),
  words(
    'not',
    `no(?= [a-z]+ing), не, ни, нельзя, not, never, don't, dont, do not, won't,
    will not, shan't, can't, cannot, nor, neither`,
  ),
  words('nothing', 'ничего, ни одной, никак(?:их|ие), нисколько, nothing, none, anything, any'),
  words(
    'nothing',
    `больше ничего, ничего больше, ничего другого, nothing (?:else|more|further),
    anything (?:else|more)`,
    'more',
  ),
  words(
    'all',
    `все, всех, весь, всю, целиком, полностью, обе, оба,
    все,?[ ]что (?:есть|имею|было), all, (?:all|everything) i (?:have|own), everything, both`,
  ),
  words(
    'nothing',
    `that(?:'ll| will) do, и хватит, на этом(?: пока)? все,
    (?<=^|[.,] )(?:и |вот и |это )?все(?=[.!]|$), конец хода, ход окончен, that'?s (?:it|all),
    that is all, (?<=^|[.,] )(?:i'm |all )?done, end of (?:my )?(?:turn|move)`,
    'more',
  ),
  words('plus', 'плюс, plus'),
  words('minus', 'минус, minus'),
]

export const COMMON_WORDS = [...SIGNS, ...NUMBER_WORDS, ...PROSE]

/** Every kind of token that a game's grammar may meet beside its own. */
export type CommonKind = (typeof COMMON_WORDS)[number]['kind'] | 'blank' | 'break'
