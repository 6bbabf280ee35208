## What qualifies a figure: how it came about, and how far to trust it.

roll-forced = (бросок задан)

## Far weaker monsters in an encounter.

field-skip_weak_monsters = Не считать слабых
    .help = намного более слабые монстры добавляют опыт, но не повышают множитель.
field-weak_monster_share = Порог слабости
    .help = намного слабее тот, у кого меньше такой доли опыта сильнейшего.
step-weak-monsters = не в счёт те, у кого меньше { $share }% от { $strongest } опыта сильнейшего: { $result }
    .label = слабые
encounter-recounted = Если { $counted ->
        [true] считать
       *[false] не считать
    } намного более слабых монстров ({ $weak }), это { $difficulty } сцена: { $is_own ->
        [true] по вашей формуле { $xp } опыта идут за { $adjusted }.
       *[false] { $xp } опыта × { $multiplier } = { $adjusted } опыта.
    }
    «Намного слабее» — это меньше { $share }% опыта сильнейшего (домашнее правило).

## How soon a side wins.

odds-to-kill-note = (медиана, если не ранят)
odds-round = раунд
chart-won = Победа к раунду
    .help = Шанс победить не позже этого раунда. Увеличьте график, чтобы видеть числа.

arg-excel = Вывести CSV для Excel: с меткой BOM, CRLF, разделителем и десятичным знаком выбранного языка

## The roster.

roster-margins = Это наибольшая погрешность среди пар. У каждого среднего указана своя.
roster-too-wide = Здесь помещаются только средние; все пары выводят --csv и --json.
roster-columns = Столбцы { $first }–{ $last } из { $count }; ← → листают их.
roster-rough = Грубая оценка по уже сыгранным парам: { $done } из { $pairs }…
roster-sharpening = Грубая оценка уточняется. Готово пар: { $done } из { $pairs }…
entrants-title = Кто участвует в турнире ({ $game })
entrants-chosen = Выбрано: { $count }. Пар: { $pairs }. Чтобы начать, нажмите { $start }.
entrants-in-hand = Ваши двое, как есть
entrants-saved = Сохранённые бойцы
entrants-built-in = Встроенные бойцы
entrants-gone = файл бойца «{ $name }» больше не загружается
offer-entrants = участники
offer-start-roster = начать
offer-in-or-out = да/нет
offer-nobody = никого
