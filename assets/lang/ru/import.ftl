## The command.

command-import = Превратить таблицу бойцов или файл с монстрами 5e в файлы бойцов
arg-import-file = Таблица .csv, .xlsx или .ods; JSON из 5e-database, Open5e или 5etools; или блоки статистики текстом либо в Markdown
arg-import-out = Папка, куда записать файлы бойцов
arg-import-force = Заменять файлы бойцов, которые там уже есть

import-done = Импортировано в { $folder }: { $imported } из { $total }.
import-none = ни один монстр не импортирован
import-unwritten = некоторые файлы бойцов не удалось записать
import-skipped = Пропущены:
import-backup = В старом файле были комментарии, поэтому он сохранён как { $path }.

## What is wrong with the file.

import-empty = файл пуст; нужен список монстров или один монстр, в JSON или блоком статистики
import-cut-off = файл кончается слишком рано; если он обрезан, скопируйте его заново, иначе добавьте недостающую скобку или кавычку
import-last-comma = в JSON нельзя ставить запятую перед закрывающей скобкой; уберите её
import-trailing = после последней скобки ничего быть не должно; соберите всех монстров в один [список] через запятую
import-quotes = кавычку { $found } JSON не понимает; поставьте прямую "
import-comment = в JSON не бывает комментариев; уберите этот
import-key = здесь должно быть имя поля; напишите его в "прямых кавычках"
import-value = здесь должно быть значение; укажите число, "текст", [список], {"{"}объект{"}"}, true, false или null
import-number = это число не читается; напишите его в виде 12 или 0.25
import-open-text = этот текст упирается в перенос строки или управляющий символ; закройте его кавычкой " или замените перенос на \n
import-not-json = это некорректный JSON ({ $cause }); исправьте его или скопируйте файл заново
import-no-monsters = в файле нет монстров; нужен их список или один монстр в формате 5e-database, Open5e или 5etools

## Why a monster is skipped.

import-unnamed = запись { $number }
import-not-a-monster = это не монстр: монстр записывается объектом в {"{"}фигурных скобках{"}"}
import-missing = нет поля «{ $key }»
import-not-whole = в поле «{ $key }» должно быть целое число
import-not-text = в поле «{ $key }» должен быть текст
import-not-list = в поле «{ $key }» должен быть список
import-long-text = поле «{ $key }» длиннее предела в { $most } { $most ->
        [one] символ
        [few] символа
       *[other] символов
    }
import-long-list = поле «{ $key }» длиннее предела в { $most } { $most ->
        [one] элемент
        [few] элемента
       *[other] элементов
    }
import-many-fields = один из его объектов превышает предел в { $most } { $most ->
        [one] поле
        [few] поля
       *[other] полей
    }
import-harmless = у него нет ни атаки, ни умения с прямым уроном{ $any ->
        [true] {" "}(есть только: { $actions })
       *[false] {""}
    }
import-refused = он не укладывается в файл бойца: { $faults }
import-keeps-unreadable = { $path } уже существует и не читается как файл бойца, поэтому его не тронет даже --force; перенесите его
import-exists = { $path } уже существует; заменить его можно с --force

## A loadout's notes.

import-note-spells = Не учтены заклинания: { $names }
import-note-effects = Учтены без дополнительных эффектов и состояний: { $names }
import-note-riders = Не учтён дополнительный урон: { $names }
import-note-actions = Не используются действия: { $names }
import-note-bonus-actions = Не учтены бонусные действия: { $names }
import-note-legendary = Не учтены легендарные действия: { $names }
import-note-reactions = Не учтены реакции: { $names }
import-note-traits = Не учтены особенности: { $names }
import-note-defenses = Не учтена защита: { $names }
import-note-exceptions = Учтены без своих исключений: { $names }
import-note-conditions = Иммунитеты к состояниям, которые не разыгрываются: { $names }
import-note-movement = Не учтены перемещение и чувства: { $names }
import-note-skills = Не учтены навыки: { $names }
import-note-grips = В одной руке, без урона двумя руками: { $names }
import-note-counts = Переменное число атак заменено постоянным: { $names }
import-note-disputed = Взято из текста, который расходится с данными: { $names }
import-note-unread = Не прочитаны поля: { $names }

import-rider = { $damage } ({ $name })
import-resistance = сопротивление «{ $what }»
import-immunity = иммунитет «{ $what }»
import-vulnerability = уязвимость «{ $what }»
import-other-armor = КД { $value } ({ $cause })
import-count = { $name } × { $count } (вместо { $given })
import-exception = исключение «{ $what }»
import-not-played = { $name }{ $partly ->
        [true] {" "}(частично)
       *[false] {""}
    }
import-note-weaker = Более слабые атаки, которые не взяты: { $names }
import-note-garbled = Взято из данных, потому что текст не читается: { $names }

## Other formats.

import-copy = это изменённая копия другого монстра («_copy»); выгрузите его целиком
import-long-block = предел для блоков статистики в виде текста — { $most } МиБ; разделите файл
import-fence = JSON стоит внутри блока кода Markdown; удалите строки с ```
import-neither = это не JSON и не блок статистики: в нём должна быть строка вроде «Armor Class 15»
import-not-a-number = в JSON не бывает { $found }; напишите число или null

## In the sandbox.

import-prompt = Импорт монстра
import-prompt-about = Вставьте блок статистики 5e на английском или введите путь к файлу с монстрами.
import-no-such-file = Такого файла нет, и это не блок статистики.
import-failed = Монстр не импортирован: { $reason }.
import-ask-place = Куда поставить монстра «{ $name }»? Он не сохранится, пока вы не нажмёте { $save }.{ $count ->
        [0] {""}
       *[other] {" "}Не разыгрывается его особенностей: { $count }.
    }
answer-import-as-a = вместо A
answer-import-as-b = вместо B
answer-import-to-a = добавить к A
answer-import-to-b = добавить к B

## What a file has beside its actions.

import-lair = действия логова
import-mythic = мифические действия
