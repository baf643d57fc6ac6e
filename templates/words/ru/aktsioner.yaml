aktsioner:
  name: Акционер
  about: >-
    Это биржевая игра Александра Зырянова: игроки покупают и продают акции четырёх цветов и двигают их курсы картами.
    Побеждает тот, кто к концу богаче.
  rules: |-
    У каждого в начале по одной акции четырёх цветов, все курсы равны 100. Побеждает самый большой капитал после последнего хода.
    За ход вы торгуете с банком, играете одну карту и снова торгуете. Купленное до карты в этот ход не продаётся. На последнем ходу сделок нет.
    Карта меняет курс своего цвета и ещё один курс по вашему выбору; карта +100 снижает три остальных на 10, 20 и 30.
    Если ваша карта снижает курс ваших же акций, банк платит вам компенсацию. Соперникам он не платит.
    Курс не поднимается выше 250: разницу все владельцы получают как дивиденды.
    Курс не падает ниже 10. Это выведение в ноль: соперники выкупают свои акции, доплачивая разницу, а на что денег не хватило, то теряют.
  format: "{big} × {small}, {rounds} ходов"
  no-last-compensation: без компенсации на последнем ходу
  colour:
    plural: "{colour, select, blue {синие} red {красные} yellow {жёлтые} other {зелёные}}"
    genitive: "{colour, select, blue {синих} red {красных} yellow {жёлтых} other {зелёных}}"
    single: "{colour, select, blue {синяя} red {красная} yellow {жёлтая} other {зелёная}}"
    counted: "{count, plural, one {# [[aktsioner.colour.single]]} other {# [[aktsioner.colour.genitive]]}}"
  stage: "{stage, select, before {До карты} other {После карты}}"
  out:
    bankrupt: банкрот
    resign: партия сдана
    timeout: время вышло

  notation:
    three-parts: "В ходе три части, через косую черту: акции / карта / акции, например 3с / -40ж +50с / 2с 2ж 1з. Если сделок нет, поставьте прочерк."
    not-a-move: "«{text}» — не ход. Ход пишется так: 3с / -40ж +50с / 2с 2ж 1з."
    label: Пишите ход без его номера.
    all-three: "В письме нужны все три части хода: акции / карта / акции. Если сделок нет, поставьте прочерк: - / карта / -."
    card-alone: В условии пишется только карта соперника, без его сделок, или слово «любая».
    no-then: В условном ходе после карты соперника нужны слово «то» и ваш ход.
    too-long: "Запись слишком длинная: в ходе не больше 500 знаков."
    unreadable: Не удалось прочитать «{text}».
    unknown-word: "«{text}» — не цвет. Цвета пишутся так: с, к, ж, з (синие, красные, жёлтые, зелёные)."
    fraction: «{text}» — не целое число. Пишите числа без точек и запятых внутри.
    too-many-digits: В числе «{text}» слишком много цифр.
    no-colour: У «{text}» не указан цвет. После каждого числа нужна буква с, к, ж или з, а внутри числа не должно быть пробелов.
    no-count: «{text}» — не число акций. Пишите 3с или *с, чтобы купить на все деньги.
    mixed-signs: В «{text}» смешаны остатки и сделки. Ставьте знак либо у всех чисел (-1с +2ж), либо ни у одного (2с 2ж).
    colour-twice: В «{text}» один цвет назван дважды.
    two-stars: В «{text}» две звёздочки. На все деньги можно купить только один цвет.
    no-card: "В ходе нет карты. Она пишется между сделками: - / -40ж +50с / -."
    not-a-card: "«{text}» — не карта. Карты пишутся так: +100к, x2с, :2з, -40ж."
    card-needs-sign: "У карты «{text}» нужен знак: плюс или минус."
    some-figures: В «{text}» числа стоят не у всех цветов. Укажите либо все числа, либо одни цвета.

  refusal:
    no-such-card: В колоде нет карты {card}.
    latin-card: В объекте хода цвет карты «{text}» пишется латинской буквой — b, r, y или g.
    card-not-in-hand: "Карты {card} у вас нет. Ваши карты: {hand}."
    twin-in-hand: "Карты {card} у вас нет, но есть {twin}, она делает то же самое. Карта пишется первой: {play}."
    size-used-up: "Карты {card} у игрока быть не может: все его {size, select, big {большие} other {малые}} карты ({dealt}) уже сыграны."
    copies-used-up: "Карта {card} встречается слишком часто: в колоде таких только {copies}."
    choose-one: "По карте {card} один из трёх других цветов получает ровно {figure}. Пишите, например, так: {example}."
    choose-three: "По карте {card} три других цвета получают {figure}, каждый своё число. Пишите, например, так: {example}."
    no-trading-in-last-round: На последнем ходу сделок нет. Укажите только карту.
    not-enough-shares: "[[aktsioner.stage]] вы продаёте [[aktsioner.colour.plural]]: {sold, number}, а у вас их только {held, number}."
    shares-locked: "Акции, купленные до карты, в этот ход продавать нельзя: [[aktsioner.colour.genitive]] должно остаться не меньше {locked, number}, а остаётся {wanted, number}."
    holding-limit: Нельзя держать больше {limit, number} акций одного цвета, а [[aktsioner.colour.genitive]] получается {wanted, number}.
    not-enough-cash: "[[aktsioner.stage]] не хватает {short, number}: покупка ([[aktsioner.colour.counted]] по {price}) стоит {cost, number}, а у вас с учётом продаж {funds, number}."
    not-enough-cash-for-several: "[[aktsioner.stage]] не хватает {short, number}: покупки стоят {cost, number}, а у вас с учётом продаж {funds, number}."

  header:
    format: Формата «{text}» нет. Есть 3x5, 4x6 и 5x7.
    option: Настройки «{text}» нет. Есть только no-last-move-compensation.
    hand-seat: В строке с картами нужен номер игрока от 1 до {count}.
    hand-size: В формате {format} больших карт {big}, малых {small}, а здесь {foundBig} и {foundSmall}.

  sheet:
    before: Акции до карты
    prices: Карта и курсы
    after: Акции после карты
    capital: Капитал
    card: Карта
    cash: Деньги
    dividend: дивиденды по {perShare}
    buy-back: выкуп по {perShare}
    bankrupt: "Банкротство: нет ни акций, ни денег на их покупку"
    resign: Партия сдана, акции уходят в банк
    timeout: Время вышло, акции уходят в банк
    opening: В начале партии все курсы равны 100, у каждого игрока по одной акции каждого цвета и нет денег.
  legend:
    over: "курс выше 250: разница выплачена как дивиденды"
    under: "выведение в ноль: соперники выкупают акции"
    struck: акции до и после выкупа
    cash: деньги; пустая клетка курса — курс прежний
  chart:
    prices: Курсы акций
    capitals: Капитал, логарифмическая шкала

  story:
    sold: продажа — {lots}
    bought: покупка — {lots}
    trade: "[[aktsioner.stage]]: {deals}."
    card: "Карта {card}: {shifts}."
    shift: "[[aktsioner.colour.plural]] {from}\_→\_{to}{limit, select, over { (дивиденды по {excess} на акцию)} under { (выведение в ноль)} other {}}"
    who: "{whose, select, yours {Вы получаете} other {{name} получает}}"
    compensation: "[[aktsioner.story.who]] компенсацию за [[aktsioner.colour.plural]]: {sum, number}."
    dividend: "[[aktsioner.story.who]] дивиденды за [[aktsioner.colour.plural]]: {sum, number}."
    buy-back: >-
      {whose, select, yours {Вы выкупаете} other {{name} выкупает}} [[aktsioner.colour.plural]] по {perShare}:
      {kept, number} из {held, number} на сумму {sum, number}{lost, plural, =0 {} one {; # уходит в банк} other {; # уходят в банк}}.
    no-buy-back: >-
      {whose, select, yours {Вы теряете} other {{name} теряет}} все [[aktsioner.colour.plural]] ({held, number}):
      на выкуп по {perShare} нет денег.
    bankrupt: "{name} — банкрот."
    resign: "{name} сдаёт партию."
    timeout: "{name} выбывает: время вышло."
    kept: Карта {card} остаётся у вас.
    outcome: "После хода у вас: деньги {cash, number}, капитал {capital, number}."

  briefing:
    stage: "ход ({round}-й\_из\_{rounds})"
    heading: "{name}, ход {round}"
    capital: "Ваш капитал: {from, number}\_→\_{to, number} ({change})."
    same-capital: "Ваш капитал прежний: {to, number}."
    shares: акции {shares}
    no-shares: акций нет
    money: деньги {cash, number}, капитал {capital, number}
    free: "{count, plural, one {{figures} на другой цвет} other {{figures} на остальные}}"
    last-trade: "Это последняя возможность торговать: на следующем ходу играется только карта."
    last-round: "Это последний ход: только карта, без сделок."
    last-round-unpaid: "Это последний ход: только карта, без сделок и без компенсации."

  lesson:
    form: "В ходе три части, через косую черту: ваши акции до карты, карта с изменениями курсов, ваши акции после карты."
    last: Напишите карту, а за ней — какие ещё курсы она меняет.
    before: "«{before}» — сколько акций у вас будет перед картой. Сейчас у вас {held}; всё неназванное продаётся, и на эти деньги покупаются [[aktsioner.colour.plural]]."
    card: "«{play}» — сначала ваша карта {card}, потом {free}: {count, plural, one {этот цвет} other {эти цвета}} выбираете вы."
    after: "«{after}» — сколько акций останется после карты. Купленное до карты в этот ход продавать нельзя."
    short: "Вместо акций можно поставить прочерк (без сделок) или «{star}» ([[aktsioner.colour.plural]] на все деньги). Цвета: с, к, ж, з."
