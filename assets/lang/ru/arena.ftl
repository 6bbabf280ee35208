## The arena: fighters.

field-energy = Энергия
    .help = её отнимают удары, а усталый боец тратит больше ОД и чаще мажет.
field-start_energy = Нач. энергия
    .help = задайте, чтобы боец начал уставшим. Иначе энергия полная.
field-Arena-od = ОД за раунд
    .help = этими очками действия боец платит за свой план.
field-od = ОД
    .help = столько очков действия стоит одно применение.
field-accuracy = Точность
    .help = с ней удары чаще попадают; усталость её снижает.
field-critical = Крит
    .help = с таким шансом попадание выходит с полного размаха.
field-block_break = Пробой блока
    .help = с таким шансом удар проходит сквозь блок.
field-armor_pierce = Пробой брони
    .help = с таким шансом удар не замечает брони.
field-skills = Навыки
    .help = эти шесть навыков боец развивает на арене.
field-second_wind = Второе дыхание
    .help = к бодрости усталого бойца прибавляется навык / { $rules-influence-second_wind_divisor }.
field-swift_strikes = Стремит. удары
    .help = Стремительные удары снижают надбавку ОД за нижние зоны.
field-defense_master = Мастер защиты
    .help = на столько процентов дешевеют блоки.
field-unseen_techniques = Незримые приёмы
    .help = способности дешевеют на долю, равную навыку / { $rules-unseen_techniques_divisor }.
field-exhausting_technique = Изматыв. техника
    .help = с Изматывающей техникой урон отнимает у цели ещё и энергию.
field-weapons = Оружие
    .help = два оружия бьют вместе. Щит занимает одну из двух рук.
field-Weapon-od = ОД
    .help = базовая цена удара — это ОД всего оружия, но не меньше { $rules-least_strike_od }.
field-artifact = Артефакт
    .help = в цену блоков идёт только половина его защиты.
field-abilities = Способности
    .help = их бывает до четырёх, и каждую можно применить раз за раунд.
field-level = Уровень
    .help = стрела стоит единицу энергии за каждые пять уровней.
field-Technique-accuracy = Точность
    .help = на столько растёт точность бойца в этом раунде.
field-Technique-evasion = Уклонение
    .help = на столько растёт уклонение бойца в этом раунде.
field-Technique-critical = Крит
    .help = на столько растёт шанс крита в этом раунде.
field-Technique-block_break = Пробой блока
    .help = на столько растёт шанс пробоя блока в этом раунде.
field-Technique-armor_pierce = Пробой брони
    .help = на столько растёт шанс пробоя брони в этом раунде.
field-Technique-power = Мощность
    .help = на столько мощнее оружие и стрелы в этом раунде.

new-Arrow = Стрела
new-Technique = Приём
term-Arrow = Стихийная стрела
    .help = стрела летит в торс мимо любого блока и стоит энергии.
term-Technique = Приём
    .help = приём на один раунд повышает некоторые параметры бойца.
term-Random = Наугад
    .help = боец берёт случайные действия, пока хватает ОД.
term-Aggressive = Натиск
    .help = боец тратит ОД сначала на удары и стрелы, а остаток — на прочее.
term-Defensive = Оборона
    .help = боец берёт один удар, затем блоки, а на остаток — прочее.
term-Priority = По списку
    .help = боец идёт по списку и берёт каждое действие, на которое хватает ОД.
term-Strike = удар:
    .help = боец возьмёт это действие, если ещё может его оплатить.
term-Block = блок:
    .help = боец возьмёт это действие, если ещё может его оплатить.
term-Ability = применить:
    .help = боец возьмёт это действие, если ещё может его оплатить.
weapon-none = голые руки
problem-hands = у бойца две руки, и в них не удержать { $weapons } { $weapons ->
        [one] единицу
        [few] единицы
       *[other] единиц
    } оружия и { $shields } { $shields ->
        [one] щит
        [few] щита
       *[other] щитов
    }

## Settings.

field-ladder = Цена зон растёт
    .help = эта зона идёт по базовой цене, а за каждую ниже берётся надбавка.
term-FromHead = От головы
    .help = дешевле всего голова, как в формуле оригинала.
term-FromFirstMark = От верхней
    .help = дешевле всего верхняя из выбранных зон, так что выгодны любые соседние.
field-energy_regen = Восстановление энергии
    .help = столько энергии боец получает после раунда.
field-pierced_armor = Пробитая броня
    .help = такая доля брони действует и при пробое.
field-base_skill = Базовое умение
    .help = таково умение удара без точности и уклонения; 50 даёт шанс { $rules-curve-10 }%.
field-least_hit_chance = Мин. шанс попадания
    .help = ниже него шанс удара не опускается.
field-most_hit_chance = Макс. шанс попадания
    .help = выше него шанс удара не поднимается.
field-least_strike_od = Наименьшая цена удара
    .help = базовая цена удара не меньше стольких ОД.
field-block_base = Основа блока
    .help = блок стоит (это число + защита вещей) × множитель блока.
field-block_factor = Множитель блока
    .help = блок стоит (основа блока + защита вещей) × это число.
field-shield_block_factor = Множитель блока со щитом
    .help = он действует, когда в руках и щит, и оружие.
field-ladder_coefficient = Надбавка за зону
    .help = каждая зона ниже дороже на такую долю цены первой.
field-swift_strikes_divisor = Делитель Стремительных ударов
    .help = надбавка за зону меньше на навык / это число.
field-unseen_techniques_divisor = Делитель Незримых приёмов
    .help = скидка на способность = навык / это число.
field-exhausting_divisor = Делитель Изматывающей техники
    .help = отнятая энергия = урон × навык / это число.
field-arrow_levels_per_energy = Уровней стрелы на 1 энергии
    .help = стрела стоит 1 энергии за столько уровней.
field-influence = Бодрость
    .help = она не больше 1 и падает с усталостью. В игре это «влияние энергии».
field-peak = Пик
    .help = бодрость = это число − спад × exp(−энергия / максимум).
field-fall = Спад
    .help = при нулевой энергии бодрость равна пику минус это число.
field-second_wind_divisor = Делитель Второго дыхания
    .help = бодрость выше на навык / это число.
problem-no-influence = спад должен быть меньше пика хотя бы на { $least }, иначе у выдохшегося бойца цены растут без предела
field-drain = Энергия за каждый удар
    .help = каждый удар отнимает энергию у обоих бойцов.
field-attacker = Атакующий тратит
    .help = столько энергии атакующий тратит на такой удар.
field-target = Цель теряет
    .help = столько энергии цель теряет от такого удара.
field-block_broken = Блок пробит
    .help = это потери, когда удар прошёл сквозь блок.
field-block_held = Блок выдержал
    .help = это потери, когда блок остановил удар.
field-hit_or_miss = Попадание или промах
    .help = это потери при промахе и при попадании в открытую зону.
field-Drains-critical = Вдобавок при крите
    .help = столько энергии уходит сверх того при крите.
field-pierced = Вдобавок при пробое брони
    .help = столько энергии уходит сверх того при пробое брони.
field-bare_hands = Голые руки
    .help = так бьёт боец без оружия.

## The planner.

field-strikes = Удары
field-blocks = Блоки
gauge-od = ОД
planner-armor = броня
planner-strike = удар
planner-block = блок
planner-hint-strike = Ударить в { $zone-object } за { $cost } ОД.
planner-hint-block = Закрыть { $zone-object } (броня { $armor }) за { $cost } ОД.
planner-hint-ability = { $name }: { $cost } ОД{ $energy ->
        [0] {""}
       *[other] {" "}и { $energy } энергии
    }.
planner-hidden = План скрыт; { $key } — играть за эту сторону.
planner-secret = План скрыт.
planner-over = Бой окончен.
notice-empty-plan = { $side }: в плане нет действий. { $mark } — добавить; чтобы пропустить раунд, продолжите ещё раз.
planner-revealed = Раунд уже идёт.
planner-unaffordable = Слишком дорого: { $reason }.
planner-marks = { $marked ->
        [true] Уже в плане; { $key } — убрать.
       *[false] { $key } — в план.
    }
plan-lacks-od = не хватает { $lacking } ОД (нужно { $cost }, есть { $od })
plan-lacks-energy = не хватает { $lacking } энергии (нужно { $needed }, есть { $energy })
notice-unaffordable = Это действие не помещается в план: { $reason }.
notice-mid-round = Планы этого раунда уже разыгрываются. { $go } — доиграть раунд, { $back } — шаг назад.
notice-trimmed = { $side }: прошлый план стал слишком дорог, и из него { $dropped ->
        [one] убрано { $dropped } действие
        [few] убраны { $dropped } действия
       *[other] убрано { $dropped } действий
    }.

## The log.

figure-influence = Бодрость { $influence }: на неё умножаются точность и уклонение и делятся цены в ОД
    .short = { $percent ->
        [100] усталости нет
       *[other] устаёт: бодрость { $percent }%
    }
figure-costs = Цена каждого действия в этом раунде, в ОД
    .changed-strike = удары теперь стоят от { $now } ОД, а не от { $was }
    .changed-block = блоки теперь стоят от { $now } ОД, а не от { $was }
heading-strikes = Удары
heading-blocks = Блоки

roll-block-break = пробой блока
roll-armor-pierce = пробой брони
step-influence = { $named ->
        [true] { $whose }:{" "}
       *[false] {""}
    }{ $working }
    .yours = { $named ->
        [true] { $whose }:{" "}
       *[false] {""}
    }{ $working }
    .label = бодрость
step-base-strike = { $count ->
        [2] оружие { $terms }:{" "}
       *[other] {""}
    }{ $working }
    .yours = { $count ->
        [2] оружие { $terms }:{" "}
       *[other] {""}
    }{ $working }
    .label = базовый удар
step-item =
    .label = { $item }
step-no-item = не доспех и не щит, поэтому к цене блока прибавляет { $result }
    .label = { $layer }
step-base-block =
    .label = базовый блок
step-defense-master =
    .label = Мастер защиты
step-first =
    .label = первая зона
step-coefficient =
    .label = доля надбавки
step-rise =
    .label = надбавка
step-rung =
    .label = { $zone }
step-ability-od =
    .label = цена
step-plan = { $count ->
        [0] действий нет, поэтому { $result }
        [1] { $result }
       *[other] { $terms } = { $result }
    } из { $od } ОД
    .label = план
step-technique = { $stat } { $before } + { $added } = { $result }
    .label = { $technique }
step-arrow = броски как при ударе в { $result-object }, но без блока и без пробоя брони
    .label = стрела
step-bare-hands = дробящий урон, мощность { $result }, пробивная сила { $penetration }
    .label = голые руки
step-ratio =
    .label = отношение
step-skill =
    .label = умение
step-hit-chance =
    .label = шанс попадания
step-hit-held =
    .label = шанс попадания
step-by-ratio =
    .label = { $what }
step-two-weapons = { $terms } = { $result }
    .label = обе руки
step-arrow-energy =
    .label = энергия стрелы
drain-miss = промах
drain-held = блок выдержал
drain-broken = блок пробит
drain-hit = попадание
drain-critical = вдобавок за крит
drain-pierced = вдобавок за пробой брони
step-drain = { $cause }: атакующий тратит { $spent }, цель теряет { $result }
    .label = энергия
step-exhaustion = цель теряет ещё: { $working }
    .yours = цель теряет ещё: { $working }
    .label = энергия
step-drain-total = всего атакующий тратит { $spent }, а цель теряет { $result }
    .label = энергия
step-settle =
    .label = { $side }

## Formulas.

formula-energy-influence = бодрость бойца, которая падает вместе с энергией
formula-strike-od = базовая цена удара в ОД
formula-block-od = базовая цена блока в ОД
formula-zones-od = цена ударов или блоков по выбранным зонам в ОД
formula-ability-od = цена способности в ОД
formula-arrow-energy = сколько энергии стоит стихийная стрела
formula-exhaustion = сколько энергии отнимает Изматывающая техника
formula-hit-chance = шанс, что удар попадёт
field-max_energy = Максимум энергии
field-strike-od-weapons = ОД каждого оружия
field-items = Защита каждой вещи
field-artifacts = Защита каждого артефакта, до деления пополам
field-shield_and_weapon = Щит и оружие
field-base = Базовая цена
field-zones = Выбранные зоны
field-damage = Урон
field-target_influence = Бодрость цели
problem-zone-twice = зону можно выбрать только один раз
