## Экран боя: сцена, графики и всё вокруг журнала.

gauge-health = ОЗ
    .word = здоровье
gauge-energy = ЭН
    .word = энергия
panel-player = игрок { $number }

action-picture = Показать сцену вместо панелей; в лаборатории — схему или график
action-auto-play = Пустить бой сам по себе, до нажатия любой клавиши
notice-auto-play = Бой идёт сам. { $slower } и { $faster } меняют темп, любая другая клавиша его остановит.
offer-stage = сцена
offer-panels = панели
offer-unfold = раскрыть
offer-unfold-all = все шаги

log-welcome =
    Всё готово к бою.

    { $step } — одно событие, { $round } — целый раунд.

    { $take } — играть за сторону и строить её план.

    { $pane } — следующее окно. Здесь { $enter } открывает расчёт строки.

    { $open } — другой боец.
log-hint-closed = ↑ ↓ выбирают строку для сцены, { $enter } открывает её расчёт.
log-hint-part = Самый ненадёжный источник среди этих шагов — «{ $source }». { $enter } покажет каждый.
log-hint-open = ↓ выбирает часть, { $enter } раскрывает её, { $all } — все сразу. ← → — соседние строки.

stage-title = Сцена
stage-title-round = Сцена · раунд { $round }
stage-empty = Здесь будет показано каждое событие боя.
stage-struck = X цель удара
stage-planned = X сюда ударят
stage-blocked = [ ] блок
stage-arrow = { $tone ->
        [critical] крит { $damage }
        [hit] урон { $damage }
        [blocked] блок
        [fumble] провал
       *[miss] мимо
    }
stage-check = { $what } { $chance }: { $passed ->
        [true] да
       *[false] нет
    }
stage-more = ещё { $count }
stage-life = { $target }, { $pool }: { $before } → { $after }{ $falls ->
        [true] ; { $target } падает
       *[false] {""}
    }

plots-title = По раундам
plots-chance = Шанс победы{ $known ->
        [true] {" "}{ $margin }
       *[false] {""}
    }

forecast-edit = { $what }: { $opened ->
        [true] шанс победы
       *[false] { $side } побеждает в
    } { $chances }
forecast-chances = { $from } → { $to } ({ $gain })
forecast-opened = Открыт боец «{ $side }»
forecast-new-plan = Это действие
forecast-planned = Шансы даны для вашего плана на этот раунд и для тактик бойцов после него.
forecast-tactics = Шансы даны на случай, если дальше оба бойца следуют своей тактике.
