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
