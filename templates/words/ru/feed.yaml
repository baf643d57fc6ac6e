feed:
  title: События партии
  recent: Последние события
  _offer: "{offer, select, draw {Предложение ничьей} cancel {Предложение аннулировать партию} other {Предложение вернуть ход}}"
  _to: "{offer, select, draw {на ничью} cancel {аннулировать партию} other {вернуть ход}}"
  started: Партия началась.
  move: "{who, select, you {Вы делаете} other {{name} делает}} ход {label}."
  sealed: "Ваш ответ останется тайной, пока не ответят остальные: {move}."
  resign: "{who, select, you {Вы сдали партию.} other {[[story.resign]]}}"
  timeout: "{who, select, you {Вы выбыли: время вышло.} other {[[story.timeout]]}}"
  late: "{who, select, you {Вы не ответили вовремя и не сохранили} other {{name} не отвечает вовремя и не сохраняет}} ни одной акции."
  bankrupt: "{who, select, you {Вы — банкрот.} other {[[story.bankrupt]]}}"
  resume: "{who, select, you {Вы сняли} other {{name} снимает}} долгий пас."
  takeback: "{who, select, you {Вы взяли ход назад с общего согласия} other {[[takeback.heading]]}}."
  draw: Все согласились на ничью.
  ruling: Результат определён арбитром.
  restored: Сервер восстановлен из резервной копии. Более поздние ходы не сохранились; предложения, отложенные и условные ходы сняты.
  time: >-
    {by, select, you {Вы добавили} nobody {Арбитр добавляет} other {{giver} добавляет}}
    {who, select, you {вам время} other {время игроку {name}}}: {time}.
  offer-made: >-
    {offer, select, draw {{who, select, you {Вы предложили} other {{name} предлагает}} ничью}
    cancel {{who, select, you {Вы предложили} other {{name} предлагает}} аннулировать партию: она никому не будет засчитана}
    other {{who, select, you {Вы попросили} other {{name} просит}} разрешения взять свой последний ход назад}}.
  offer-shared: "[[feed._offer]] ждёт ответа остальных. Уже согласны: {names}."
  offer-agreed: "{who, select, you {Вы согласились} other {{name} соглашается}} [[feed._to]]."
  offer-declined: "{who, select, you {Вы не согласились} other {{name} не соглашается}} [[feed._to]]."
  offer-withdrawn: "[[feed._offer]] снято: {who, select, you {вы его отозвали} other {{name} его отзывает}}."
  offer-lapsed: "[[feed._offer]] больше не действует{who, select, you {: вы сделали ход} nobody {} other {: {name} делает ход}}."
  plan-played: "Сыгран ваш условный ход: {move}."
  plan-illegal: "Заготовленный вами ход «{play}» оказался невозможен и снят. {cause}"
  _plan: "{plan, select, held {Ваш ход, присланный письмом, не сыгран} other {Ваши условные ходы не сыграны}}"
  plan-dropped: >-
    {why, select, unmet {Ни одно из ваших условий не подошло, и они сняты}
    takeback {[[feed._plan]]: предыдущий ход взят назад}
    other {[[feed._plan]]: для вас партия окончена}}.
  cancelled:
    declined: "{name} отказывается от приглашения."
    withdrawn: "{name} отзывает приглашение."
    expired: Срок приглашения истёк, а ответили не все.
    agreed: Партия аннулирована по общему согласию и никому не засчитывается.
    never-moved: "Время на первый ход вышло; ни разу не ходили: {absent}. Партия товарищеская, поэтому никому не засчитывается."
    abandoned: Все игроки пропустили один и тот же срок, поэтому победителя нет и рейтинг не меняется.
    superseded: После решения арбитра в этом туре играет другая пара, поэтому партия аннулирована.
    removed: Администратор удалил одного из игроков из клуба, поэтому партия аннулирована.
