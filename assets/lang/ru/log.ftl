## Журнал. Имена не склоняются, поэтому каждое стоит в именительном падеже, а глаголы — в настоящем
## времени. `$what` — зона, если `$zoned`, иначе оружие.

and = и
log-round = Раунд { $round }
log-forced = { $text } (задано: { $rolls })

event-won = { $winner } побеждает в раунде { $rounds }
event-both-fell = Ничья: оба падают в раунде { $rounds }
event-out-of-rounds = Ничья: победителя нет за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
event-first = { $actor } начинает бой

log-hits = { $actor } { $zoned ->
        [true] бьёт в { $what-object }
       *[false] атакует ({ $what })
    }{ $critical ->
        [true] , и это крит
       *[false] {""}
    }: { $target } получает { $damage } урона
event-hit = { log-hits }
event-miss = { $actor } { $zoned ->
        [true] бьёт в { $what-object }
       *[false] атакует ({ $what })
    } и промахивается: { $target } не получает урона
event-fumble = { $actor } { $zoned ->
        [true] бьёт в { $what-object }
       *[false] атакует ({ $what })
    }, промахивается и на следующий раунд теряет равновесие: { $target } не получает урона

## arena

event-plan = { $actor } планирует { $plan } ({ $cost } из { $od } ОД)
intent-strikes = ударить в { $zones-object }
intent-blocks = закрыть { $zones-object }
intent-uses = применить: { $names }
intent-and = { $first }, { $then }
intent-nothing = ничего не делать
event-blocked = { $actor } бьёт в { $what-object }, но { $target } блокирует удар
event-strike = { log-hits }{ $broke_block ->
        [true] , блок пробит
       *[false] {""}
    }{ $pierced ->
        [true] , броня пробита
       *[false] {""}
    }
event-energy = Энергия: { $a } { $before_a } → { $after_a }, { $b } { $before_b } → { $after_b }

## layers

event-wound = { $actor } бьёт в { $zone-object } ({ $what }){ $critical ->
        [true] , и это крит
       *[false] {""}
    }: { $target } получает { $damage } урона
event-distorted = { $actor } колдует ({ $what }), искажает чары и на следующий раунд теряет равновесие: { $target } не получает урона
event-left-open = { $actor } атакует ({ $what }), раскрывается и на следующий раунд теряет равновесие: { $target } не получает урона

## d12

event-d12 = { $actor } выбрасывает { $roll }{ $typed ->
        [true] {" "}(бросок введён)
       *[false] {""}
    }: { $target } получает { $damage } урона
event-first-aid = { $actor } нуждается в первой помощи

## dnd5e

event-idle = { $actor } бездействует: атаковать нечем
event-regenerates = { $actor } восстанавливает { $healed } { $healed ->
        [one] хит
        [few] хита
       *[many] хитов
    }
event-recharge = { $actor } { $ready ->
        [true] снова может применить
       *[false] пока не может применить
    } умение «{ $power }»
event-power = { $actor } применяет умение «{ $power }»: { $target } { $saved ->
        [true] проходит спасбросок
       *[false] проваливает спасбросок
    } и получает { $damage } урона

## fallout_classic

event-no-ap = { $actor } не атакует: не хватает ОД
event-loses-turn = { $actor } пропускает ход
event-stands-up = { $actor } встаёт
event-cannot-wield = { $actor } не может держать оружие
event-maims = { $actor } бьёт в { $what-object }, и это крит: { $target } получает { $damage } урона; { $effects }

## Части, на которые сворачивается расчёт.

roll-save = спасбросок
roll-legendary = легендарное сопротивление
roll-injury = ещё одно увечье
part-check = шанс { $chance }: { $passed ->
        [true] да
       *[false] нет
    }
    .label = { $what }
part-degree = { $passed ->
        [true] успех
       *[false] провал
    } степени { $degree }; на бой это не влияет
    .label = степень
part-damage = { $sum } = { rounded }
part-energy = { $attacker } тратит { $spent }, { $target } теряет { $lost }
    .label = энергия
part-strength = { $share }
    .label = бодрость
part-zones = { $terms } ОД
    .label = { $strikes ->
        [true] удары
       *[false] блоки
    }
part-zone-cost = { $zone } { $cost }
part-ability = { $cost } ОД
    .label = { $name }

## Что прибавляет к удару или отнимает от него. Стоит перед числом в сумме и подписывает полосу на сцене.

way-damage = урон
way-force = сила ({ $weapon })
way-weapon = { $weapon }
way-layer = { $layer }{ $pierced ->
        [true] {" "}(пробой)
       *[false] {""}
    }
way-resistance = { $weak ->
        [true] уязвимость
       *[false] сопротивляемость
    }
    .all = сопротивление и уязвимость
way-zone = зона (×{ $zone_factor })
    .all = множители зон
way-attack = атака
way-defense = защита
way-band = { $band ->
        [0] бросок 1–3
        [1] бросок 4–7
        [2] бросок 8–10
       *[3] бросок 11–12
    }
    .all = бросок d12
way-fives = округление до пяти
way-dice = { $kind } ({ $dice })
way-immune = { $kind } (иммунитет)
way-saved = спасбросок
way-resistant = сопротивление
way-vulnerable = уязвимость
way-finesse = Точность
way-multiplied = { $critical ->
        [true] крит{ $ammo ->
            [true] {" "}и патроны
           *[false] {""}
        }
       *[false] патроны
    }
    .all = патроны
way-critical = крит
way-threshold = броня (ПУ { $dt })
    .all = броня (ПУ)
way-dr = броня (СУ { $dr }%)
    .all = броня (СУ)
