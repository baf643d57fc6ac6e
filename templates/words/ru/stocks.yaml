# What Aktsioner and Broker share. An example here must be a card of both decks, and a rule that
# differs between them goes in each game's own file, unless only one game can come to say it.
stocks:
  colour:
    plural: "{colour, select, blue {синие} red {красные} yellow {жёлтые} violet {фиолетовые} other {зелёные}}"
    _genitive: "{colour, select, blue {синих} red {красных} yellow {жёлтых} violet {фиолетовых} other {зелёных}}"
    _single: "{colour, select, blue {синяя} red {красная} yellow {жёлтая} violet {фиолетовая} other {зелёная}}"
    counted: "{count, plural, one {# [[stocks.colour._single]]} other {# [[stocks.colour._genitive]]}}"
  stage: "{stage, select, before {До карты} other {После карты}}"

  notation:
    three-parts: "В ходе три части, через косую черту: акции / карта / акции, например 3с / +60с -30к / 3с. Если сделок нет, поставьте прочерк."
    not-a-move: "«{text}» — не ход. Ход пишется так: 3с / +60с -30к / 3с."
    label: Пишите ход без его номера.
    all-three: "В письме нужны все три части хода: акции / карта / акции. Если сделок нет, поставьте прочерк: - / карта / -."
    card-alone: В условии пишется только карта соперника, без его сделок, или слово «любая».
    no-then: В условном ходе после карты соперника нужны слово «то» и ваш ход.
    too-long: "Запись слишком длинная: в ходе не больше 500 знаков."
    unreadable: Не удалось прочитать «{text}».
    unknown-word: "«{text}» — не цвет. Цвета пишутся так: с, к, ж, з (синие, красные, жёлтые, зелёные). Других слов в строке с ходом быть не должно."
    fraction: «{text}» — не целое число. Пишите числа без точек и запятых внутри.
    too-many-digits: В числе «{text}» слишком много цифр.
    no-colour: У «{text}» не указан цвет. После каждого числа нужна буква с, к, ж или з, а внутри числа не должно быть пробелов.
    no-count: «{text}» — не число акций. Пишите 3с или *с, чтобы купить на все деньги.
    mixed-signs: В «{text}» смешаны остатки и сделки. Ставьте знак либо у всех чисел (-1с +2ж), либо ни у одного (2с 2ж).
    colour-twice: В «{text}» один цвет назван дважды.
    two-stars: В «{text}» две звёздочки. На все деньги можно купить только один цвет.
    no-card: "В ходе нет карты. Она пишется между сделками: - / +60с -30к / -."
    not-a-card: "«{text}» — не карта. Карты пишутся так: +100к, x2с, :2з, -50ж."
    card-needs-sign: "У карты «{text}» нужен знак: плюс или минус."
    some-figures: В «{text}» числа стоят не у всех цветов. Укажите либо все числа, либо одни цвета.

  refusal:
    no-such-card: В колоде нет карты {card}.
    latin-card: В объекте хода цвет карты «{text}» пишется латинской буквой — b, r, y или g.
    card-not-in-hand: "Карты {card} у вас нет. Ваши карты: {hand}."
    twin-in-hand: "Карты {card} у вас нет, но есть {twin}, она делает то же самое. Карта пишется первой: {play}."
    copies-used-up: "Карта {card} встречается слишком часто: в колоде таких только {copies}."
    choose-one: "По карте {card} один из трёх других цветов получает ровно {figure}. Пишите, например, так: {example}."
    choose-three: "По карте {card} три других цвета получают {figure}, каждый своё число. Пишите, например, так: {example}."
    not-enough-shares: "[[stocks.stage]] вы продаёте [[stocks.colour.plural]]: {sold, number}, а у вас их только {held, number}."
    shares-locked: "Акции, купленные до карты, в этот ход продавать нельзя: [[stocks.colour._genitive]] должно остаться не меньше {locked, number}, а остаётся {wanted, number}."
    holding-limit: Нельзя держать больше {limit, number} акций одного цвета, а [[stocks.colour._genitive]] получается {wanted, number}.
    not-enough-cash: "[[stocks.stage]] не хватает {short, number}: покупка ([[stocks.colour.counted]] по {price}) стоит {cost, number}, а у вас с учётом продаж {funds, number}."
    not-enough-cash-for-several: "[[stocks.stage]] не хватает {short, number}: покупки стоят {cost, number}, а у вас с учётом продаж {funds, number}."
    size-used-up: "Карты {card} у игрока быть не может: все его карты из этой стопки ({dealt}) уже сыграны."
    choose-none: "По карте {card} выбирать нечего, она пишется одна: {example}."

  header:
    hand-seat: В строке с картами нужен номер игрока от 1 до {count}.
    hand-size: "Карт из каждой стопки должно быть {wanted}, а здесь {found}."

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
    keep: "{kept, plural, =0 {акции уходят в банк} other {выкуп по {perShare}}}"
    consolidation: объединение ×{factor}

  legend:
    over: "курс выше 250: разница выплачена как дивиденды"
    cash: деньги; пустая клетка курса — курс прежний

  chart:
    prices: Курсы акций
    capitals: Капитал, логарифмическая шкала

  story:
    sold: продажа — {lots}
    bought: покупка — {lots}
    trade: "[[stocks.stage]]: {deals}."
    card: "Карта {card}: {shifts}."
    shift: "[[stocks.colour.plural]] {from}\_→\_{to}{limit, select, over { (дивиденды по {excess} на акцию)} under { (выведение в ноль)} other {}}"
    who: "{whose, select, yours {Вы получаете} other {{name} получает}}"
    compensation: "[[stocks.story.who]] компенсацию за [[stocks.colour.plural]]: {sum, number}."
    dividend: "[[stocks.story.who]] дивиденды за [[stocks.colour.plural]]: {sum, number}."
    buy-back: >-
      {whose, select, yours {Вы выкупаете} other {{name} выкупает}} [[stocks.colour.plural]] по {perShare}:
      {kept, number} из {held, number} на сумму {sum, number}{lost, plural, =0 {} one {; # уходит в банк} other {; # уходят в банк}}.
    no-buy-back: >-
      {whose, select, yours {Вы теряете} other {{name} теряет}} все [[stocks.colour.plural]] ({held, number}):
      на выкуп по {perShare} нет денег.
    outcome: "После хода у вас: деньги {cash, number}, капитал {capital, number}."
    kept: Сыграна карта {played}; ваша карта {card} не потрачена.
    keep: "[[stocks.story.buy-back]]"
    no-keep: "{whose, select, yours {Вы отдаёте} other {{name} отдаёт}} в банк все [[stocks.colour.plural]] ({held, number})."
    consolidated: "Чтобы [[stocks.colour.plural]] не ушли в ноль, их объединяют по {factor}; во столько же раз растёт их курс."
    consolidation: >-
      {whose, select, yours {У вас} other {У игрока {name}}} [[stocks.colour._genitive]] было {held, number}, стало
      {kept, number}{way, select, got {; за остаток выплачено {sum, number}} paid {; доплата {sum, number}} other {}}.

  briefing:
    stage: "ход ({round}-й\_из\_{rounds})"
    heading: "{name}, ход {round}"
    capital: "Ваш капитал: {from, number}\_→\_{to, number} ({change})."
    same-capital: "Ваш капитал прежний: {to, number}."
    shares: акции {shares}
    no-shares: акций нет
    money: деньги {cash, number}, капитал {capital, number}
    free: "{count, plural, one {{figures} на другой цвет} other {{figures} на остальные}}"
    answers: Выкуп акций, ход {round}
    position: Курсы и акции
    hand: Ваши карты

  lesson:
    form: "В ходе три части, через косую черту: ваши акции до карты, карта с изменениями курсов, ваши акции после карты."
    last: Напишите карту, а за ней — какие ещё курсы она меняет.
    short: "Вместо акций можно поставить прочерк (без сделок) или «{star}» ([[stocks.colour.plural]] на все деньги). Цвета: с, к, ж, з."
    before: "Первая часть, «{before}», — сколько акций у вас будет перед картой. Сейчас у вас {held, select, 0 {акций нет} other {{held}}}; всё неназванное продаётся, а на деньги покупаются [[stocks.colour.plural]]."
    card: "Вторая, «{play}», — ваша карта {card}{count, plural, =0 {} one {, а за ней {free}: этот цвет выбираете вы} other {, а за ней {free}: эти цвета выбираете вы}}."
    after: "Третья, «{after}», — сколько акций у вас будет после карты."

  form:
    before: Акции до карты
    card: Карта
    after: Акции после карты
    after-later: Появятся, когда будет выбрана карта.
    which-card: Какую карту вы играете
    which-way: "{count, plural, one {Какой цвет получает} other {Какие цвета получают}} {figures}"
    missing-card: Выберите карту.
    missing-way: Выберите, какие ещё курсы меняет карта.
    price: "по {price}{locked, plural, =0 {} other {; нельзя продать: #}}"
    cash: "Остаётся денег: {cash, number}."
    short: "Не хватает денег: {short, number}."
    sell-first: Чтобы купить одни акции, сначала продайте другие.
    on-sale: "{count, plural, =0 {купить нельзя} other {в банке #}}"
    keep: выкуп по 20; у вас {held, number}
    none: Ноль
    all: На все
    copies: "{count} шт."
    unseen: Карты, которые ещё не выходили
    deck: Колода
    any: любая
    any-card: любую карту
    any-way: "{card} как угодно"
    no-trade: без сделок
    sell-free: продать всё, что можно
    sell-all: продать всё
    all-in: "[[stocks.colour.plural]] на все деньги"
