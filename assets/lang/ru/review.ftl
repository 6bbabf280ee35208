## The Review view.

view-review = Разбор
action-review-view = Вкладка «Разбор»
review-empty =
    Ещё не сыграно ни одного раунда.

    { $finish } — доиграть бой до конца, { $open } — открыть запись.
review-chart = Шанс победы, если дальше играть по тактике · { $method }
review-after = { $round ->
        [0] В начале
       *[other] После раунда { $round }
    }
review-turning-point = перелом: раунд { $round }
review-whole = Весь бой
review-what-if = А если
review-as-played = Как было
review-unfinished = Раунд { $round }, бой не окончен
review-health = здоровье
review-dealt = урон по врагу
review-expected = ожидалось
review-luck = везение, урон
review-luck-energy = везение, энергия
review-given-up = упущено, пункты
review-plan = { $side }, раунд { $round } — { $plan }.
review-habit = { $side } { $habit }.
habit-strike = бьёт в { $zone-object } в { $played } { $played ->
        [one] раунде
       *[other] раундах
    } из { $rounds }; по лучшей стратегии — в { $advised }
habit-block = закрывает { $zone-object } в { $played } { $played ->
        [one] раунде
       *[other] раундах
    } из { $rounds }; по лучшей стратегии — в { $advised }
review-hint = Везение — это нанесённый урон минус ожидаемый; прочие эффекты, например слепота, не учтены. ± — обычный разброс костей.
review-hint-solver = Везение — что атаки дали сверх среднего; ± — его обычный размер. Упущено — сколько пунктов шанса победы потеряли планы.
offer-review = разбор
offer-log = журнал
offer-swap = обмен
offer-table = таблица
offer-drop-line = убрать другую
offer-export = экспорт
offer-turning-point = перелом

## What if.

action-what-if = А если: изменить план или задать бросок и играть дальше
action-swap-lines = Переключиться между веткой «а если» и исходным боем
offer-what-if = а если
whatif-which = А если: какое событие раунда { $round }?
whatif-title = А если: { $entry }
whatif-critical = Пусть будет крит
whatif-hit = Пусть будет попадание
whatif-blocked = Пусть блок выдержит
whatif-miss = Пусть будет промах
whatif-fumble = Пусть будет критический провал
whatif-force = Задать: { $roll }
whatif-type = Задать: { $purpose }, от { $low } до { $high }…
whatif-type-about = Число от { $low } до { $high }. Все прочие броски останутся прежними.
whatif-free = Больше не задавать: { $purpose }
whatif-was = { $side }: { $fell }
whatif-revise = { $side }: изменить выбор в раунде { $round }…
whatif-revising = { $side }: измените выбор и нажмите { $go }. Бой пойдёт дальше с теми же бросками и теми же дальнейшими планами.
whatif-nothing = Здесь не было ни бросков, ни выбора.
whatif-one-line = Ветки «а если» пока нет. { $key } — начать её.
whatif-lines = А если: { $what_if }. Как было: { $played }. { $review } — сравнить их.
whatif-result = { $result } (здоровье { $a } и { $b })

purpose-hit = попадание
purpose-block_break = пробой блока
purpose-critical = крит
purpose-armor_pierce = пробой брони
purpose-fumble = крит. провал
purpose-swing = кости размаха
purpose-zone = зона
purpose-save = спасбросок
purpose-damage = кости урона
purpose-initiative = инициатива
purpose-recharge = перезарядка
purpose-sniper = Снайпер
purpose-severity = тяжесть
purpose-stat_check = проверка параметра
purpose-d12 = d12
purpose-coin = жребий

## Replays and Markdown.

action-export = Экспортировать журнал в Markdown
export-title = Экспорт журнала в Markdown
export-events = Только журнал
export-working = Со всеми расчётами
picker-replay = Открыть запись
prompt-replay = Сохранить запись как
replay-opened = Запись открыта на конце боя. { $back } — шаг назад, { $review } — разбор.
replay-opened-but = Запись открыта, но { $problem }.
replay-differs = начиная с раунда { $round } бой идёт уже не так, как был записан
problem-said-twice = в раунде { $round } это уже задано одним из прежних элементов; оставьте что-то одно
error-exists = { $path } уже существует и оставлен как есть; выберите другое имя
warning-level = предупреждение

command-replay = Открыть запись боя или вывести её журнал
arg-replay = Запись: файл или имя сохранённой записи
arg-print = Вывести журнал, не открывая песочницу
arg-markdown = Вывести Markdown
arg-save = Заодно сохранить запись боя
