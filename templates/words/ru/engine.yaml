engine:
  estimates: Знаки и шансы программы — лишь оценки. Шансы посчитаны для зрителя, который не видит карт на руках; пункт — это 1% шансов. Ход оценивается только по тому, что мог знать сам игрок.
  signs: "Знаки: «!» — единственный хороший ход, «?!» — неточность, «?» — ошибка, «??» — грубая ошибка."
  most: больше 99%
  least: меньше 1%
  chances: "Шансы: {figures}."
  _points: "{points, plural, one {# пункт} few {# пункта} other {# пунктов}}"
  only-good: "Единственный хороший ход: любой другой розыгрыш карты заметно слабее."
  close: "На [[engine._points]] сильнее было {best}."
  worse: "{mark, select, blunder {Грубая ошибка} mistake {Ошибка} other {Неточность}} ценой в [[engine._points]]. Сильнее было {best}."
  line: "При тех картах, что были у игроков, дальше могло быть {moves}."
  good-luck: "Везение: {name} получает [[engine._points]] — нужная карта оказалась на руках."
  unused-luck: "Везение принесло [[engine._points]]: с такими картами лучший ход дал бы {best}%."
  bad-luck: "Невезение: {name} теряет [[engine._points]] — карты на руках подошли к этой позиции хуже, чем могли бы."
  change: "{name}: шансы были {from}, стали {to}."
  turning-point: "Перелом в партии — {name}: шансы были {from}, стали {to}."
  moment: "Решающий момент — {name}: шансы были {from}, стали {to}."
  decided: "Партия практически решена: {name} выигрывает, и дальше ходы не отмечаются."
  deal: "Везение в раздаче, в пунктах: {figures}."
  losses: "Потеряно пунктов за все ходы: {figures}."
  moments: "Партию {count, plural, one {решил ход} other {решили ходы}} {turns}."
  outdated: Этот разбор сделан прежней, более слабой программой, которая отмечала слишком много ходов.
  chart: Шансы на победу, %
  progress: "Разобрано ходов: {turn} из {turns}"
  advice: "Программа сыграла бы {move}."
  none: Программа играет только в «Акционер».
  no-hand: "Программе нужны карты того, кто ходит: добавьте строку «Hand {seat}»."
# Why a marked move is worse than the best one. Each follows the sentence that names the best one.
reason:
  _rival: "{rivals, plural, =1 {соперника} other {самого богатого соперника}}"
  gain: Сделанный ход поднимает капитал с {before, number} до {played, number}, а лучший — до {best, number}.
  no-gain: Сделанный ход ничего не прибавляет к капиталу в {before, number}, а лучший поднимает его до {best, number}.
  rival: После сделанного хода у [[reason._rival]] остаётся {played, number}, а после лучшего — {best, number}.
  exposure: "После сделанного хода {share}% капитала — в [[stocks.colour._genitive]] по {price}{zeroed, select, yes {, наличных на выкуп {cash, plural, =0 {нет} other {всего #}}} other {}}, а {count, plural, one {карта {cards} ещё не вышла} other {карты {cards} ещё не вышли}}: {play} {zeroed, select, yes {выводит их в ноль и оставляет} other {оставляет}} {left, number} из {capital, number}. После лучшего хода при любой карте остаётся не меньше {bestLeft, number}."
  _growth: "капитал [[reason._rival]] растёт в среднем примерно на {played}%, а после лучшего хода {best, plural, =0 {не растёт} other {— на #%}}."
  cheap-colour: "Сделанный ход оставляет {colour} по {price}, и после ответа вроде {play} [[reason._growth]]"
  reply: "После сделанного хода и ответа вроде {play} [[reason._growth]]"
  next: "Лучший ход готовит следующий. В среднем по возможным ответам соперника капитал тогда растёт примерно на {best}%, чаще всего картой {card}, а после сделанного хода {played, plural, =0 {не растёт} other {— на #%}}."
  spent: "Карта {card} потрачена рано: капитал после неё {played, number}. Лучший ход даёт {best, number} картой {other} и сберегает её на потом."
  odds: При лучшем ходе игрок после своего следующего хода впереди в {best} случаях из 100, а при сделанном — в {played}.
  odds-at-end: Если перебрать невышедшие карты, лучший ход выигрывает в {best} случаях из 100, а сделанный — в {played}.
  holdings: "Разница только в покупке после карты: лучший ход держит меньше {less} и больше {more}."
  in-colour: "в [[stocks.colour._genitive]] ({best}% капитала против {played}%)"
  in-cash: в наличных ({best}% капитала против {played}%)
  later: "Разница сказывается лишь позже. Сделанный ход оставляет {played, number} против {playedRival, number} при курсах {playedPrices}, а лучший — {best, number} против {bestRival, number} при курсах {bestPrices}."
