## What may be written in a field.

allowed-flag = true или false
allowed-whole = целое число от { $min } до { $max }
allowed-real = число от { $min } до { $max }
allowed-text = текст длиной до { $longest } { $longest ->
        [one] символа
       *[other] символов
    }
allowed-name = имя длиной от 1 до { $longest } { $longest ->
        [one] символа
       *[other] символов
    }
allowed-dice = кости вида 2d6+3 (костей — до { $dice }, граней — до { $sides }, прибавка — до { $flat })
allowed-optional = { $inner } либо ничего
allowed-choice = одно из значений: { $names }
allowed-list = список длиной от { $min } до { $max } в [квадратных скобках]
allowed-map = словарь в {"{"}фигурных скобках{"}"} с ключами из числа: { $names }
allowed-record = поля в (круглых скобках) из числа: { $names }

## What is wrong with a field.

problem-in-field = { $path }: { $problem }
problem-of-fighter = { $side }, { $field }: { $problem }.
problem-not-allowed = значение «{ $found }» не подходит; укажите { $allowed }
problem-control = в тексте не может быть управляющего символа { $code }
problem-above = { $found } больше, чем { $other } ({ $most })
problem-misspelt = имя «{ $found }» неизвестно; может быть, «{ $meant }»?
problem-unknown-name = имя «{ $found }» неизвестно; здесь есть: { $known }
problem-no-names = имя «{ $found }» неизвестно; здесь не на что сослаться
problem-no-item = элемента «{ $found }» нет; в списке их { $count }, а счёт идёт с 0
problem-missing = не хватает «{ $key }»; укажите { $allowed }
problem-repeated = «{ $key }» встречается дважды; оставьте что-то одно
problem-name-taken = имя «{ $name }» уже занято
problem-list-length = длина { $found } не подходит; укажите { $allowed }
problem-list-full = больше { $max } не поместится
problem-list-short = должно быть не меньше { $min }
problem-not-an-item = удалить или переместить можно только элемент списка
problem-not-a-list = добавлять можно только в список, например в оружие или броню
problem-seed = Сид — это целое число от 0 до { $most }.
problem-misfit = Tiltyard неверно прочитал собственные данные, и это ошибка в программе: { $cause }
problem-newer-version = у файла версия { $found }, а этот Tiltyard читает версии не выше { $known }; установите более новый
problem-other-format = это { $found ->
        [rules] файл правил
        [fight] файл записи
        [steps] файл урока
        [recorded] протокол настоящего боя
        [members] файл команды
        [actions] файл игры
       *[fighter] файл бойца
    }, а нужен { $wanted ->
        [rules] файл правил
        [fight] файл записи
        [steps] файл урока
        [recorded] протокол настоящего боя
        [members] файл команды
       *[fighter] файл бойца
    }

## What is wrong with a file's text.

syntax-empty = файл пуст
syntax-too-deep = глубина вложенности скобок не может быть больше { $most }
syntax-quotes = кавычку { $found } RON не понимает; поставьте прямую "
syntax-decimal-comma = в числе { $found } десятичная запятая, а в файле нужна точка: { $meant }
syntax-any-comma = в числе { $found } запятая; напишите { $whole }, если она отделяет тысячи, или { $meant }, если она десятичная
syntax-minus = знака { $found } RON не знает; поставьте обычный минус -
syntax-percent = проценты пишутся просто числом; уберите знак %
syntax-cut-off = файл кончился, а «{ $bracket }» из строки { $line } так и не закрыта; он обрезан, либо не хватает скобки или кавычки
syntax-comma = перед этим местом не хватает запятой или закрывающей скобки
syntax-colon = перед этим местом не хватает двоеточия
syntax-trailing = после последней скобки ничего быть не должно
syntax-escape = обратная косая черта в этом тексте ничего не значит; если нужна она сама, пишите \\
syntax-unquoted = текст нужно взять в "прямые кавычки"
syntax-other = это некорректный RON ({ $cause })

## Everything else.

error-level = ошибка
error-brief = { $place }: { $fault }{ $more ->
        [0] {""}
       *[other] {" "}(и ещё { $more })
    }
error-read = не удаётся прочитать { $path }: { $cause }
error-write = не удаётся записать { $path }: { $cause }; ничего не изменено
error-keeps-unreadable = { $path } не загружается как файл этого вида, поэтому оставлен как есть; сохраните под другим именем
error-too-large = файл больше предела в { $most_mebibytes } МиБ
error-not-text = это не текстовый файл
error-file-name = Имя файла не может быть пустым или очень длинным, начинаться с точки или содержать / \ : * ? " < > |
error-no-loadout = «{ $name }» — не файл, не сохранённый и не встроенный боец; список бойцов покажет `tiltyard list`
error-no-loadout-but = «{ $name }» — не файл, не сохранённый и не встроенный боец; может быть, «{ $meant }»?
error-no-rules = «{ $name }» — не файл и не набор правил { $game }; у этой системы есть наборы: { $presets }
error-mixed-rulesets = { $a } играет по системе { $game_a }, а { $b } — по { $game_b }, поэтому сразиться они не могут
error-foreign-rules = это правила для { $rules }, а бойцы играют по системе { $game }
error-foreign-formula = это правила для { $rules }, а { $name } — формула системы { $game }
error-no-terminal = песочнице нужен терминал; для скриптов есть команды, их перечислит `tiltyard --help`
error-terminal = сбой терминала: { $cause }
error-output = не удаётся записать вывод: { $cause }

io-not-found = такого файла нет
io-denied = нет прав доступа
io-folder = это папка
io-full = на диске нет места
io-other = { $cause }
error-duels-only = Тренер, планы и разведка есть только в бою один на один, но не у команд.
problem-nothing-to-add = сюда больше нечего добавить
