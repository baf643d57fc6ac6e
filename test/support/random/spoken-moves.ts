import { DECK } from '../../../src/rules/aktsioner/deck.js'
import { CARD_SETUP } from '../../../src/rules/broker/constants.js'
import { changesOf } from '../../../src/rules/stocks/card.js'

const COLOURS = {
  ru: { blue: 'син', red: 'красн', yellow: 'жёлт', green: 'зелён', violet: 'фиолетов' },
  numbers: ['ноль', 'одну', 'две', 'три', 'четыре', 'пять', 'шесть', 'семь', 'восемь', 'девять'],
}
const ENGLISH_NUMBERS = 'zero one two three four five six seven eight nine'.split(' ')
const ORDINALS = {
  ru: ['первый', 'второй', 'третий', 'четвёртый', 'пятый', 'шестой'],
  en: ['the first', 'the second', 'the third', 'the fourth', 'the fifth', 'the sixth'],
}

/** Chooses words of one language. */
function voiceOf(language, pick) {
  const either = (ru, en) => pick(language === 'ru' ? ru : en)
  const colour = (name, ending = 'е') =>
    language === 'ru' ? `${COLOURS.ru[name]}${name === 'blue' ? 'и' : 'ы'}${ending}` : name
  const count = (number) => {
    const word = (language === 'ru' ? COLOURS.numbers : ENGLISH_NUMBERS)[number]
    return pick([String(number), word ?? String(number)])
  }
  const and = (items) => items.join(either([', ', ' и '], [', ', ' and ']))
  const shares = (bundle) => {
    const named = Object.entries(bundle).filter(([, number]) => number > 0)
    return and(named.map(([name, number]) => `${count(number)} ${colour(name, 'х')}`))
  }
  return { language, pick, either, colour, count, and, shares }
}

function speakTrade(trade, { either, shares }) {
  const sold = shares(Object.fromEntries(Object.entries(trade).map(([name, by]) => [name, -by])))
  const bought = shares(trade)
  const said = [
    sold && `${either(['продаю', 'продам'], ['I sell', 'sell'])} ${sold}`,
    bought && `${either(['покупаю', 'докупаю', 'беру'], ['I buy', 'buy'])} ${bought}`,
  ]
  const nothing = either(
    ['без изменений', 'ничего не покупаю и не продаю', 'ничего', 'сделок нет'],
    ['no trade', 'nothing', 'no changes'],
  )
  return said.filter(Boolean).join(', ') || nothing
}

function speakChange({ colour: name, figure }, { either, colour, pick }) {
  const what = colour(name)
  const size = figure.slice(1)
  const inWords = {
    x: either([`${what} удваиваются`, `удваиваю ${what}`], [`double ${what}`]),
    ':': either([`${what} пополам`], [`halve ${what}`]),
    '+': either([`${what} плюс ${size}`, `поднимаю ${what} на ${size}`], [`${what} up ${size}`]),
    '-': either([`${what} минус ${size}`, `${what} вниз на ${size}`], [`lower ${what} by ${size}`]),
  }[figure[0]]
  return pick([inWords, `${what} ${figure}`, `${figure} ${what}`])
}

function speakKeep(keep, { either, shares }) {
  const kept = shares(keep)
  return kept
    ? `${either(['оставляю'], ['I keep'])} ${kept}`
    : either(['ничего не оставляю'], ['I keep nothing'])
}

function speakTurn(deck, hasTrades, move, voice) {
  const { either, pick } = voice
  if (!move.card) return speakKeep(move.keep, voice)
  const card = deck.named(move.card)
  const changes = changesOf(card, move.choose).slice(0, 1 + card.free.length)
  const play = changes.map((change) => speakChange(change, voice)).join(', ')
  const keeps = Object.keys(move.keep ?? {}).length > 0 ? `, ${speakKeep(move.keep, voice)}` : ''
  const order = move.order ? `, ${move.order === 'cash' ? 'наличные' : 'доплата'}` : ''
  const cardWord = either(['Карта:', 'Играю карту'], ['Card:', 'I play the card'])
  if (!hasTrades) return `${cardWord} ${play}${order}`
  const [before, after] = [speakTrade(move.before, voice), speakTrade(move.after, voice)]
  const first = either(['Сначала', 'До карты'], ['First', 'Before the card'])
  const last = either(['После карты', 'Потом', 'Затем'], ['After the card', 'Then'])
  return pick([
    `${before} / ${play}${keeps} / ${after}${order}`,
    `${first} ${before}. ${cardWord} ${play}${keeps}. ${last} ${after}${order}.`,
    `1) ${first} ${before}\n2) ${cardWord} ${play}${keeps}\n3) ${last} ${after}${order}`,
  ])
}

function speakBusiness(move, voice) {
  const { either, pick, language, and, shares } = voice
  if ('bid' in move) {
    const lot = (number) =>
      pick([
        `${either(['лот'], ['lot'])} ${number}`,
        `${ORDINALS[language][number - 1]} ${either(['лот'], ['lot'])}`,
      ])
    const lots = move.lots.map(lot).join(either([', потом ', ', иначе '], [', then ']))
    const bid = either(['Ставлю', 'Моя ставка'], ['I bid', 'My bid is'])
    return `${bid} ${move.bid}. ${either(['Хочу'], ['I want'])} ${lots}.`
  }
  const sets = move.sell.map(({ set, times }) => {
    const repeat = times > 1 ? ` ${either([`- ${times} раза`], [`- ${times} times`])}` : ''
    return `${either(['набор'], ['set'])} ${set}${repeat}`
  })
  const sale =
    sets.length > 0
      ? `${either(['Продаю'], ['I sell'])} ${and(sets)}.`
      : either(['Ничего не продаю.'], ['I sell nothing.'])
  const dropped = shares(move.drop)
  return dropped
    ? `${sale} ${either(['Сбрасываю', 'Возвращаю'], ['I drop', 'I return'])} ${dropped}.`
    : sale
}

function speakAction(action, { either, pick }) {
  const { count, corporation, from, price, tier } = action
  const seller = from ? ` ${either(['у'], ['from'])} ${from}` : ''
  const deed = {
    build: either([`строю ${count} завода`], [`I build ${count} factories`]),
    buy: either([`покупаю ${count} сырья${seller}`], [`I buy ${count} goods${seller}`]),
    refine: either([`перерабатываю ${count}`], [`I refine ${count}`]),
    price: price
      ? either([`ставлю цену ${price}`], [`set the price at ${price}`])
      : either(['снимаю цену'], ['remove the price']),
    invest: either(
      [`покупаю ${count} акции ${corporation}`],
      [`I buy ${count} shares of ${corporation}`],
    ),
    sell: either(
      [`продаю ${count} акции ${corporation}`],
      [`I sell ${count} shares of ${corporation}`],
    ),
    found: either(
      [`основываю корпорацию и беру ${count} акций`],
      [`I found a company with ${count} shares`],
    ),
  }[action.do]
  if (!tier) return deed
  const place = either([`на уровне ${tier}`, `на ${tier}-м уровне`], [`in tier ${tier}`])
  return pick([`${place} ${deed}`, `${deed} ${place}`])
}

function speakBreakingBlack({ actions, passUntil }, voice) {
  const said = actions.map((action) => speakAction(action, voice))
  if (passUntil)
    said.push(voice.either([`пас до ${passUntil} круга`], [`I pass until round ${passUntil}`]))
  return `${said.join('.\n') || voice.either(['Пропускаю ход', 'Ничего не делаю'], ['I pass'])}.`
}

/** A legal move in plain words, in one of many styles that `pick` chooses from. */
export function speakMove(rules, view, move, language, pick) {
  const voice = voiceOf(language, pick)
  if (rules.id === 'business') return speakBusiness(move, voice)
  if (rules.id === 'breaking-black') return speakBreakingBlack(move, voice)
  if (rules.id === 'broker') return speakTurn(CARD_SETUP.deck, true, move, voice)
  return speakTurn(DECK, view.round < view.rounds, move, voice)
}
