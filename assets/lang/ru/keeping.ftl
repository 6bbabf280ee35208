## Edits that outlive a crash.

ask-restore = Песочница закрылась неожиданно, и остались несохранённые изменения: { $names }.
answer-restore = Восстановить
answer-forget = Удалить
answer-later = Спросить при следующем запуске
notice-not-kept = Бой и несохранённые правки не доживут до следующего запуска: не удаётся записать в { $folder }.

## Sharing and installing.

action-share = Скопировать пару бойцов одной строкой для чата
share-title = Скопировано
share-about = Чтобы открыть эту строку, вставьте её в песочницу или запустите: tiltyard СТРОКА
share-opened = Бойцы открыты.
error-damaged-line = строка обрезана или повреждена; скопируйте её ещё раз целиком
command-share = Вывести пару бойцов одной строкой; её откроет `tiltyard СТРОКА`
command-completions = Вывести автодополнение для оболочки
command-man = Вывести страницу man
arg-shell = Оболочка
man-files = ФАЙЛЫ И КОД ВЫХОДА
man-files-text = Файлы сохраняются в --saves DIR, иначе в $TILTYARD_SAVES, иначе в ./saves, если такая папка есть, иначе в системную папку данных. Код выхода: 0; 1 при ошибке в данных; 2 при ошибке в аргументах.
