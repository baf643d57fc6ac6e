refusal:
  at-move: "Ход {place} варианта: {cause}"
  in-variation: "Вариант, ход {turn}: {cause}"
  past-the-end: Партия в этом варианте уже окончена, а ходы ещё идут. Оставьте только первые {played}.
  past-the-draws: Что здесь выпало бы по жребию, в протоколе не записано.
  game-over: Партия уже окончена.
  not-your-turn: "Сейчас не ваш ход: ходит игрок {seats}."
  seat-out: После выбывания из партии в ней уже ничего нельзя сделать.
  no-standing-order: Вы не оставляли долгого паса, поэтому снимать нечего.
  seat-count: Здесь играют от {min} до {max} игроков, а указано {count}.
  unknown-game: "Игры «{text}» нет. Есть такие: {games}."

protocol:
  fault: "{where, select, turn {Строка {line}, ход {turn}: } line {Строка {line}: } other {}}{cause}"
  too-large: Протокол не может быть больше 1 МБ.
  header-too-large: В заголовке может быть не больше {lines} строк по {length, number} знаков.
  open-comment: У комментария, который здесь начинается, нет закрывающей скобки.
  unreadable-line: "«{text}» — не строка заголовка (Ключ: значение) и не ход (1.1 и запись хода)."
  no-game: "Это не похоже на протокол: в начале нужна строка «Игра: Акционер» (или другая игра), под ней «Игрок 1: имя» и «Игрок 2: имя», а дальше ходы. Образец есть на странице «Старые партии», полное описание — в docs/protocol.md."
  unknown-version: Версия правил «{text}» здесь неизвестна. Возможно, нужен более новый Gameblank.
  key-twice: «{key}» уже есть в строке {line}.
  no-seat: "Не хватает строки «Игрок {seat}: имя»."
  no-such-seat: В этой партии нет игрока {seat}.
  out-of-order: Следующим должен идти ход {expected}.
  other-scores: "По записанным ходам выходит другой счёт: {scores}."
  other-result: "По записанным ходам выходит другой результат: {result}."
  unknown-option: "Настройки «{text}» в этой игре нет. Есть такие: {known}."
  no-formats: В этой игре нет разных форматов.
  bad-nonce: В добавке испорчена запись со знаком %.
  broken-seal: Контрольной суммы нет или она не равна SHA-256 от ключа раздачи.
  other-seats: Нет строки Invitation, или ключ раздачи с добавками даёт другую рассадку.
  other-deal: Ключ с добавками даёт не ту раздачу, которая здесь записана.
  which-seat: У хода нужны номер круга и номер игрока. Следующим должен идти ход {expected}.
  warning:
    no-position: "Строка «{text}» не учтена: нет строки «Позиция», где сказано, чей ход."
    no-positions: "Строка «{text}» не учтена: с позиции можно начать только в «Акционере»."
    misspelt: Строка «{text}» сохранена лишь как заметка. Может быть, имелось в виду «{key}»?
    unknown: Строка «{text}» сохранена как заметка и на партию не влияет.

clock:
  none: без контроля времени
  per-move: "{time} на ход"
  bank: "{bank} плюс {increment} за ход"
  days: "{count, plural, one {# день} few {# дня} other {# дней}}"
  hours: "{count, plural, one {# час} few {# часа} other {# часов}}"
  minutes: "{count, plural, one {# минута} few {# минуты} other {# минут}}"
  seconds: "{count, plural, one {# секунда} few {# секунды} other {# секунд}}"

result:
  win: "Побеждает {names}: {why, select, resignation {{loser} сдаёт партию} timeout {у игрока {loser} вышло время} bankruptcy {{loser} — банкрот} other {{reason}}}."
  draw: "Ничья: {names} ({reason})."
  place: "{place}-е место"
  standing: "{place}: {name}, {score, number}"
  margin: Отрыв — {lead, number}.
  played-out: партия доиграна
  bankruptcy: банкротство
  resignation: партия сдана
  timeout: просрочка времени
  agreed-draw: по соглашению
  ruling: решение арбитра

sheet:
  imported: загружена, без рейтинга
  player: Игрок {seat}
  on-site: Партия на сайте клуба
  thread: Тема на форуме
  variation: "Вариант: {moves}"
  protocol: Протокол партии
  blank: Игровой бланк
  id: № {id}
  fill-in: Партия № ________   Даты ______________________
  running: партия идёт
  unfinished: протокол не дописан
  cancelled: партия отменена
  round: Ход
  hands: Карты
  played-in: мелкая цифра — номер хода
  won: победа
  won-by: победа, отрыв {lead, number}
  drew: ничья
  to-move: ходит
  link: "Партия: {text}"
  forum: "Обсуждение: {text}"
  seal: "Контрольная сумма: {text}"
  seed: "Ключ раздачи: {text}"
  comments: Комментарии
  page: лист {page} из {pages}
  closing:
    draw: Ничья по соглашению
    cancel: Партия отменена
    ruling: Результат определён арбитром
  study: этюд

move-form:
  correct: "{part}: поправьте поле «{label}». Сейчас можно {range, select, one {только {min, number}} other {от {min, number} до {max, number}{step, plural, =1 {} other {, с шагом #}}}}."
out:
  bankrupt: банкрот
  resign: партия сдана
  timeout: время вышло

story:
  bankrupt: "{name} — банкрот."
  resign: "{name} сдаёт партию."
  timeout: "{name} выбывает: время вышло."

# What the commands say of a protocol file.
command:
  legal: "{count, plural, =0 {Заголовок верен, ходов пока нет.} other {Ошибок нет. Ходов всех игроков проверено: #.}}"
  awaiting: "Партия продолжается. Ждём хода: {names}."
  cancelled: Партия отменена.
  deal-checked: Контрольная сумма соответствует ключу, и ключ даёт именно эту раздачу.
  written: "Записано: {path}"
  cannot-read: "Не удалось прочитать {path}: [[command.cause]]."
  cannot-write: "Не удалось записать {path}: [[command.cause]]."
  cause: "{code, select, ENOENT {нет такого файла или папки} EISDIR {это папка} EACCES {нет доступа} ENOSPC {на диске нет места} other {{code}}}"
  ending: Имя {path} должно оканчиваться на {endings}.
  same-file: "{path} — это сам протокол. Укажите для результата другое имя."
  which-game: "В этом файле несколько партий. Выберите одну: --number и число от 1 до {count}."
  refused-games: "Не удалось прочитать партий: {refused} из {count}."
