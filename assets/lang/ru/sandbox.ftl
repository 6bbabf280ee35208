## The sandbox's frame.

view-fight = Бой
view-odds = Шансы
view-tune = Подбор
view-rules = Правила
too-small = Для Tiltyard нужно { $least_width }×{ $least_height }, а размер этого терминала — { $width }×{ $height }.
standing-seed = сид { $seed }
standing-ruleset = { $game }{ $changed ->
        [true] {" "}(изменено)
       *[false] {""}
    }
standing-round = раунд { $round }
    .short = р. { $round }
standing-over = конец в раунде { $round }
    .short = конец
standing-halted = остановка в раунде { $round }
    .short = стоп
standing-auto = авто { $speed }/с

## Actions: the help and the palette.

keys-time = Время
keys-playing = Игра за сторону
keys-moving = Перемещение
keys-editing = Правка
keys-files = Файлы
keys-sandbox = Песочница

action-step = Сыграть следующее событие
action-finish-round = Доиграть раунд
action-finish-fight = Доиграть бой до конца или до вашего выбора
action-back = Шаг назад
action-back-round = Вернуться к началу раунда
action-jump-here = Откатить бой к выбранной строке журнала
action-faster = Ускорить автобой
action-slower = Замедлить автобой
action-restart = Начать заново с тем же сидом
action-new-seed = Начать заново с новым сидом
action-type-seed = Начать заново, введя сид вручную
action-take-side = Играть за эту сторону или отдать её тактике
action-mark = Добавить или убрать действие; второе поле перебора
action-clear-plan = Очистить план
action-explain = Показать расчёт чисел на панели или строки журнала
action-copy = Копировать последнюю атаку или выбранную строку с расчётом
action-up = Вверх
action-down = Вниз
action-left = Влево: уменьшить значение, свернуть или предыдущий расчёт
action-right = Вправо: увеличить значение, развернуть или следующий расчёт
action-page-up = На страницу вверх
action-page-down = На страницу вниз
action-top = В начало
action-bottom = В конец
action-next-pane = Следующее окно
action-previous-pane = Предыдущее окно
action-zoom = Развернуть окно на весь экран
action-cancel = Закрыть или отказаться
action-activate = Ввести значение, выбрать, добавить в план или открыть
action-raise = Увеличить значение на один шаг
action-lower = Уменьшить значение на один шаг
action-raise-ten = Увеличить значение на десять шагов
action-lower-ten = Уменьшить значение на десять шагов
action-add = Добавить элемент в список
action-remove = Удалить элемент, очистить поле или сбросить настройку
action-move-up = Переместить элемент выше
action-move-down = Переместить элемент ниже
action-undo = Отменить
action-redo = Повторить отменённое
action-open = Открыть файл по имени или пути либо строку tiltyard:…
action-save = Сохранить
action-save-as = Сохранить как
action-fight-view = Вкладка «Бой»
action-odds-view = Вкладка «Шансы»
action-tune-view = Вкладка «Подбор»
action-find = Искать в списке на вкладке
action-rules-view = Вкладка «Правила»
action-ruleset = Сменить систему; несохранённые правки не пропадут
action-palette = Искать среди всех команд
action-help = Помощь
action-suspend = Приостановить и вернуться в оболочку
action-quit = Выйти

help-title = Помощь
help-more =
    Щелчок выбирает строку, второй щелчок открывает её для правки. Стрелки ‹ и › по бокам значения меняют его на шаг, колесо прокручивает. Знак * после имени означает несохранённые изменения.

    У каждого шага расчёта указан источник. Опубликовано: так сказано в оригинальных правилах. Толкование: их можно понять двояко, и мы выбрали этот вариант. Домашнее правило: в них об этом ничего нет, и мы придумали его сами.

## The footer.

offer-step = шаг
offer-round = раунд
offer-back = назад
offer-new-fight = новый бой
offer-edit = ввод
offer-add = добавить
offer-open = открыть
offer-close = закрыть
offer-remove = убрать
offer-up = выше
offer-mark = в план
offer-take = играть
offer-release = отдать
offer-explain = расчёт
offer-jump = откат
offer-copy = копия
offer-default = сброс
offer-presets = наборы
offer-ruleset = система
offer-pane = окно
offer-save = сохр.
offer-undo = отмена
offer-auto = авто
offer-zoom = крупно
offer-palette = команды
offer-help = помощь
offer-quit = выход
offer-scroll = листать
offer-accept = готово
offer-choose = выбрать
offer-cancel = отмена

## Panels and the log.

panel-you = вы
panel-locked = план готов
row-add = добавить
hint-field = { $label }: { $help }
hint-number = { $label } ({ $range }): { $help }
explain-title = { $side }: откуда берутся числа

log-title = Журнал
log-hint-empty = Пока ничего не произошло.

## Notices.

notice-history = { $done ->
        [true] { $undo ->
            [true] Отменено.
           *[false] Повторено.
        }
       *[false] { $undo ->
            [true] Отменять нечего.
           *[false] Повторять нечего.
        }
    }
change = { $field } { $from } → { $to }
notice-default = Возвращено значение по умолчанию.
notice-removed = Удалено: { $item } ({ $undo } — вернуть).
notice-side = { $person ->
        [true] Ваш боец — { $side }. Выберите действия и нажмите { $go }; { $key } — отдать тактике.
       *[false] { $side } снова действует по своей тактике.
    }
notice-working = { $keys ->
        [0] Идёт расчёт…
       *[other] Идёт расчёт… нажатий в очереди: { $keys }
    }
notice-at-start = Это начало боя.
notice-speed = Скорость автобоя, событий в секунду: { $speed }.
notice-your-move = Автобой остановлен: выбор за вами.
notice-locked = { $other }: план принят и скрыт. Теперь план составляет { $side }.
notice-is-locked = План уже принят. { $back } — открыть его снова.
notice-refused = { $side }: план нельзя сыграть — { $reason }.
notice-halted = Остановка в раунде { $round }. { $side }: план нельзя сыграть — { $reason }. Измените план или отмените правку ({ $undo }). Дальнейшие планы хранятся, пока вы не подтвердите другой.
notice-over = Бой окончен. { $back } — шаг назад, { $again } — заново, { $anew } — заново с новыми бросками.
notice-restarted = Бой начат заново с сидом { $seed }.
notice-jumped = Откат к моменту перед этой строкой, в раунд { $round }.
notice-saved = Сохранено: { $path }
notice-saved-with-backup = Сохранено: { $path }. В старом файле были комментарии или он изменился на диске, поэтому он оставлен как { $backup }

## Dialogs.

picker-palette = Команды
picker-open = Открыть вместо: { $name }
picker-search = Поиск:
picker-filling = читаю файлы… пока { $count }
picker-no-match = Ничего не найдено.
picker-broken = не загружается
prompt-save = Сохранить «{ $name }» как
prompt-save-about = Имя файла в папке { $folder }
prompt-seed = Сид
prompt-seed-about = Бой начнётся заново. Один и тот же сид всегда даёт те же броски.
ask-title = Минутку
ask-unsaved = Есть несохранённые изменения: { $names }.
ask-replace = Файл { $path } уже существует. Заменить его?
answer-save = Сохранить
answer-quit = Выйти без сохранения
answer-discard = Всё равно открыть, не сохраняя
answer-replace = Заменить
answer-cancel = Отмена
picker-ruleset = Система

## The Rules view, and the rulesets.

rules-title = Правила { $game } · { $source }{ $unsaved ->
        [true] {"*"}
       *[false] {""}
    }
rules-value = значение
rules-default = по умолчанию
rules-mark = источник
rules-changed = изменено
ruleset-arena = Очки действия, энергия и пять зон
ruleset-layers = Проверки умений и слои брони
ruleset-d12 = Бои форумной ролевой игры
ruleset-fallout_classic = Fallout, Fallout 2 и Tactics
ruleset-fallout3 = Fallout 3
ruleset-new_vegas = Fallout: New Vegas
ruleset-dnd5e = Поединки и оценки пятой редакции
