## The Rivals view.

view-rivals = Соперник
action-rivals-view = Вкладка «Соперник»: настоящие бои, разведка и спарринги
rivals-real-fight = Настоящий бой
rivals-scouting = Разведка
rivals-rehearsals = Спарринги
rivals-hint-real-fight = Здоровье и энергия посчитаны по нашим правилам. Упущено — сколько пунктов шанса победы потерял план против лучшей игры противника.
rivals-hint-scouting = В таблице — доля раундов с каждым действием. Привычки сравниваются с бойцом, который при тех же ОД выбирает наугад.
rivals-hint-rehearsals = Недобор — сколько пунктов шанса победы ваши планы в среднем теряли за раунд против этого соперника. Упущено — то же против лучшей игры.
rivals-elsewhere = { $reason }. { $key } — сменить систему.
error-only-arena = настоящие бои, разведка и спарринги есть только на арене, а эти бойцы играют по системе { $game }
offer-write = вписать
offer-new-record = новый протокол
offer-next-page = страница
offer-keep-round = записать раунд
offer-other-side = другая сторона

## A real fight.

picker-record = Открыть протокол настоящего боя
record-title = { $a } — { $b }
record-add = Вписать раунд { $round }
record-empty =
    Впишите бой из своей игры: что задумали обе стороны и что из этого вышло. Каждый раунд сразу сохраняется.

    Сначала задайте на вкладке «Бой» ({ $view }) себя и соперника, каким вы его представляете. Затем разведка найдёт по протоколам его привычки и характеристики.
record-left = осталось здоровья { $health_a } и { $health_b }, энергии { $energy_a } и { $energy_b }
record-misplay = Упущено { $points }.
record-round = Раунд { $round }{ $is_new ->
        [true] {" "}· оставьте его пустым, если бой окончен
       *[false] {""}
    }
record-keys = { $is_zone ->
        [true] Наберите урон от удара; c — крит, p — пробой брони. Или нажмите m — промах, f — провал, b — удар попал в блок. x — блок этой стороны в этой точке. Backspace стирает.
       *[false] x — приём применён. Для стрелы наберите урон (c — крит) или нажмите m — промах. Backspace стирает.
    }
record-unfinished = Бой не окончен, или исход неизвестен
record-outcome = Исход: { $outcome }
record-ask-outcome = Чем кончился бой?
record-ask-remove = Убрать раунд { $round } из протокола? Отменить это будет нельзя.
record-ask-unsaved = Протокол на вкладке «Соперник» не удалось сохранить, и он пропадёт.
answer-lose-record = Продолжить и потерять его
record-not-saved = Этот протокол не удалось сохранить. { $save } — попробовать снова.
answer-remove-round = Убрать
record-begun = Это новый протокол. Прежний сохранён, { $open } — открыть его снова.
record-own-sheets = На вкладке «Бой» сейчас другие бойцы, поэтому разбор идёт по листам из самого протокола.
record-flags = { $count ->
        [0] Наши правила и эти листы допускают все факты.
       *[other] Фактов, которых наши правила не допускают: { $count } (отмечены «!»). Неверна либо характеристика в листе, либо наше домашнее правило.
    }
problem-pierced-no-hit = пробить броню мог только удар, который попал

fact-used = применён
fact-miss = промах
fact-fumble = провал
fact-blocked = в блок
fact-hit = урон { $damage }{ $pierced ->
        [true] , пробой
       *[false] {""}
    }
fact-critical = крит { $damage }{ $pierced ->
        [true] , пробой
       *[false] {""}
    }

flag-in-round = раунд { $round }: { $flag }
flag-attack = { $side }, { $is_strike ->
        [true] удар ({ $target })
       *[false] стрела «{ $target }»
    }
flag-unaffordable = { $side } не может позволить себе этот план: { $reason }.
flag-no-ability = { $side }: в листе нет способности «{ $name }».
flag-other-ability = { $side }: в листе «{ $name }» — это { $arrow ->
        [true] стрела, она должна попасть или промахнуться.
       *[false] приём, он не попадает и не промахивается.
    }
flag-no-block = { $what }: записан блок, но { $foe } этой точки не закрывает.
flag-no-break = { $what }: блок пробит, но шанс пробоя блока — 0%.
flag-no-critical = { $what }: это крит, но шанс крита — 0%.
flag-no-pierce = { $what }: броня пробита, но шанс пробоя брони — 0%.
flag-no-chance = { $what }: по нашим правилам такой исход невозможен.
flag-damage = { $what }: урон { $damage }, а по нашим правилам { $critical ->
        [true] крит
       *[false] попадание
    } даёт { $allowed }.
flag-range = { $is_one ->
        [true] { $least }
       *[false] { $least }–{ $most }
    }
flag-or = { $first } или { $then }
flag-fell = { $side } падает, потеряв { $lost } здоровья, а в листе его { $most }.
flag-stands = { $side } стоит на ногах, потеряв { $lost } здоровья, а в листе его только { $most }.

## Scouting.

command-scout = Найти привычки и скрытые характеристики соперника на арене по записям и настоящим боям
arg-scout-files = Записи, протоколы настоящих боёв или папки с ними
arg-scout-side = За какую сторону в них играет соперник
error-no-fight = в { $path } нет ни записи, ни протокола настоящего боя
error-no-rounds = в этих боях нет ни одного целого раунда
scout-many-names = за сторону { $side } играют разные бойцы, и все они считаются одним соперником: { $names }
scout-page = Разведка: { $side }
scout-title = { $name } · раундов: { $rounds }, настоящих боёв: { $records }, записей: { $replays }
scout-empty = Пока не учтён ни один бой с бойцом по имени { $side }. Впишите бой на странице «Настоящий бой» или сохраните запись: { $save } на вкладке «Разбор» ({ $review }).
scout-apply = { $side }: применить эти привычки{ $has_stats ->
        [true] {" "}и характеристики
       *[false] {""}
    }
scout-applied = { $side } теперь играет по данным разведки. На вкладке «Бой» ({ $view }) { $coach } покажет лучший ответ и его риск. { $undo } — отменить.
scout-fights = Бои с бойцом, которого так зовут
scout-in-hand = нынешний бой
scout-fight = { $name }{ $is_by_person ->
        [true] {""}
       *[false] {" "}(играла тактика)
    }{ $is_across ->
        [true] {" "}(за другую сторону)
       *[false] {""}
    }
scout-habits = Привычки
scout-too-few = Раундов всего { $rounds }, и они ничего не доказывают. Чтобы отличить привычку от случая, нужно хотя бы { $least }.
scout-no-habit = Раундов: { $rounds }, и ни одну привычку не отличить от случая.
scout-thrifty = В { $thrifty } из { $rounds } раундов у него оставались ОД ещё на одно действие. Тактика «Привычки» тратит всё и потому сделает больше, чем этот соперник.
scout-stats = Скрытые характеристики
scout-stat = { $stat }: { $range }. В листе { $on_sheet }{ $stays ->
        [true] , это подходит.
       *[false] , станет { $proposed }.
    }
scout-at-least = не меньше { $number }
scout-at-most = не больше { $number }
scout-stats-note = Каждый диапазон верен примерно в 99 случаях из 100, если верны наши правила и всё остальное в обоих листах.
scout-unexplained = Даже с этими характеристиками остаются факты, которых правила не допускают: { $count }. Значит, неверно что-то ещё, и диапазонам верить рано.
scout-to-use = Чтобы сразиться с этим соперником, добавьте:

tendency-line = { $certainty ->
        [sure] Точно
       *[likely] Похоже
    }: { $what }
tendency-strikes = бьёт в { $zone-object }
tendency-blocks = закрывает { $zone-object }
tendency-uses = применяет «{ $name }»
tendency-move = { $action } { $often ->
        [true] в
       *[false] лишь в
    } { $uses } из { $rounds } раундов ({ $share }; наугад — { $expected }).
tendency-reaction = { $cue ->
        [after_landing] туда, куда только что попал, бьёт снова
        [after_blocked] туда, где только что встретил блок, бьёт снова
        [after_hurt] точку, куда только что пропустил удар, закрывает
       *[after_blocking] блок, который только что сработал, повторяет
    } { $more ->
        [true] охотнее: вес растёт
       *[false] неохотно: вес падает
    } в { $times } раза.

## Rehearsals.

rehearsal-title = Ваши бои с каждым соперником
rehearsal-grading = Ваши бои с каждым соперником · идёт оценка…
rehearsal-empty = Спаррингов пока нет. На вкладке «Бой» ({ $view }) возьмите сторону ({ $take }) и доиграйте бой против тактики до конца. Каждый сид считается один раз, а бой, в котором вы вернулись и переиграли раунд, не считается.
rehearsal-rival = { $rival } ({ $tactic }): побед { $won }, ничьих { $drawn }, поражений { $lost }
rehearsal-bars = Недобор от первого боя до последнего: { $bars }
rehearsal-too-few = Чтобы понять, лучше ли вы стали выбирать, нужно ещё боёв: { $more }.
rehearsal-trend = { $verdict }: недобор за раунд в первой половине боёв — { $earlier }, во второй — { $later }.
rehearsal-better = Вы выбираете всё лучше
rehearsal-worse = Вы выбираете всё хуже
rehearsal-steady = Явных перемен пока нет
rehearsal-fight = { $number }. { $fighter }, { $halves ->
        [2] победа
        [1] ничья
       *[0] поражение
    } в раунде { $rounds }: недобор { $missed }, упущено { $misplay }
rehearsal-not-one = эта запись — не доигранный бой одного человека против тактики
rehearsal-not-kept = Этот бой не удалось добавить в спарринги: { $reason }
