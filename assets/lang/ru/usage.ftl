## Help, and mistakes in the arguments.

help-usage = Использование:
help-commands = Команды
help-arguments = Аргументы
help-options = Параметры
help-more-usage = Чтобы узнать больше, добавьте --help.
arg-help = Вывести справку
arg-version = Вывести версию
usage-unknown = аргумент «{ $argument }» здесь не предусмотрен
usage-missing = не хватает: { $argument }
usage-conflict = { $argument } нельзя указывать вместе с { $other }
usage-no-value = для { $argument } нужно значение
usage-value = значение «{ $found }» не подходит для { $argument }{ $is_known ->
        [true] ; допустимы: { $allowed }
       *[false] {""}
    }
usage-other = не удаётся разобрать аргументы: { $cause }
action-language = Русский / English
