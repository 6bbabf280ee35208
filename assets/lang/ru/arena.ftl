## The arena: fighters.

field-energy = Энергия
    .help = максимум. Чем её меньше, тем дороже действия и хуже точность.
field-start_energy = Нач. энергия
    .help = чтобы начать бой без отдыха. Не задано — энергия полная.
field-Arena-od = ОД за раунд
    .help = очки действия на удары, блоки и способности.
field-od = ОД
    .help = сколько очков действия стоит применение.
field-accuracy = Точность
    .help = прибавка к умению в каждом ударе; тает вместе с энергией.
field-critical = Крит
    .help = шанс, что попадание придётся с полного размаха.
field-block_break = Пробой блока
    .help = шанс попасть сквозь блок.
field-armor_pierce = Пробой брони
    .help = шанс, что броня ничего не задержит.
field-skills = Навыки
    .help = шесть навыков, которые развивают на арене.
field-second_wind = Второе дыхание
    .help = каждое очко повышает влияние энергии на 0,005.
field-swift_strikes = Стремит. удары
    .help = Стремительные удары делают обе лестницы ОД положе, а с 72 те идут вниз.
field-defense_master = Мастер защиты
    .help = удешевляет блоки на эту долю.
field-unseen_techniques = Незримые приёмы
    .help = удешевляют способности, самое большее на 57%.
field-exhausting_technique = Изматыв. техника
    .help = с Изматывающей техникой урон отнимает у цели ещё и энергию.
field-weapons = Оружие
    .help = если оружие в обеих руках, они бьют вместе. Рук две, и щит занимает одну.
field-Weapon-od = ОД
    .help = базовая цена удара — сумма по всему оружию, но не меньше 40.
field-artifact = Арт
    .help = в цену блоков идёт только половина его защиты.
field-abilities = Способности
    .help = до четырёх стрел и приёмов, каждая способность — раз за раунд.
field-level = Уровень
    .help = стрела стоит единицу энергии за каждые пять уровней.
field-Technique-accuracy = Точность
    .help = прибавка к точности на этот раунд.
field-Technique-evasion = Уклонение
    .help = прибавка к уклонению на этот раунд.
field-Technique-critical = Крит
    .help = прибавка к шансу крита на этот раунд.
field-Technique-block_break = Пробой блока
    .help = прибавка к пробою блока на этот раунд.
field-Technique-armor_pierce = Пробой брони
    .help = прибавка к пробою брони на этот раунд.
field-Technique-power = Мощность
    .help = прибавка каждому оружию и каждой стреле на этот раунд.

new-Arrow = Стрела
new-Technique = Приём
term-Arrow = Стихийная стрела
    .help = стрела летит в торс мимо любого блока и стоит энергии.
term-Technique = Приём
    .help = приём на один раунд повышает некоторые параметры бойца.
term-Random = Наугад
    .help = берёт в случайном порядке всё, что по силам.
term-Aggressive = Натиск
    .help = сначала удары и стрелы, а на остаток — всё прочее.
term-Defensive = Оборона
    .help = один удар, затем блоки, а на остаток — всё прочее.
term-Priority = По списку
    .help = идёт по вашему списку и берёт каждое действие, которое по силам.
term-Strike = удар:
    .help = войдёт в план, если на это ещё хватает сил.
term-Block = блок:
    .help = войдёт в план, если на это ещё хватает сил.
term-Ability = исп.:
    .help = войдёт в план, если на это ещё хватает сил.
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

field-ladder = Лестница
    .help = точка, с которой начинаются лестницы ОД.
term-FromHead = От головы
    .help = лестница начинается с головы, как и записано в источнике.
term-FromFirstMark = От первой метки
    .help = начинается с первой отмеченной точки, так что любые соседние точки дёшевы.
field-energy_regen = Восстановление энергии
    .help = прибавляется в конце каждого раунда.
field-pierced_armor = Пробитая броня
    .help = какая доля брони действует при пробое.
field-base_skill = Базовое умение
    .help = умение в ударе до учёта точности и уклонения.
field-least_hit_chance = Мин. шанс попадания
    .help = ниже него шанс удара не опускается.
field-most_hit_chance = Макс. шанс попадания
    .help = выше него шанс удара не поднимается.
field-least_strike_od = Наименьшая цена удара
    .help = базовый удар не бывает дешевле, в ОД.
field-block_base = Основа блока
    .help = прибавляется к защите вещей в базовой цене блока.
field-block_factor = Множитель блока
    .help = k в базовой цене блока.
field-shield_block_factor = Множитель блока со щитом
    .help = k, когда в руках и щит, и оружие.
field-ladder_coefficient = Коэффициент лестницы
    .help = каждая ступень прибавляет такую долю первой.
field-swift_strikes_divisor = Делитель Стремительных ударов
    .help = навык, делённый на это число, вычитается из коэффициента.
field-unseen_techniques_divisor = Делитель Незримых приёмов
    .help = навык, делённый на это число, даёт скидку.
field-exhausting_divisor = Делитель Изматывающей техники
    .help = отнятая энергия = урон × навык / это число.
field-arrow_levels_per_energy = Уровней стрелы на 1 энергии
    .help = стрела стоит свой уровень, делённый на это число.
field-influence = Влияние энергии
    .help = E = пик − спад × exp(−энергия / максимум) + вклад Второго дыхания.
field-peak = Пик
    .help = постоянная, из которой вычитается усталость.
field-fall = Спад
    .help = сколько вычитается из пика, когда энергия на нуле.
field-second_wind_divisor = Делитель Второго дыхания
    .help = навык, делённый на это число, прибавляется к E.
problem-no-influence = спад должен быть меньше пика хотя бы на { $least }, иначе у выдохшегося бойца цены растут без предела
field-drain = Энергия за каждый удар
    .help = сколько тратит атакующий и сколько теряет цель.
field-attacker = Атакующий тратит
    .help = столько энергии за каждый такой удар.
field-target = Цель теряет
    .help = столько энергии за каждый такой удар.
field-block_broken = Блок пробит
    .help = попадание сквозь блок.
field-block_held = Блок выдержал
    .help = удар, остановленный блоком.
field-hit_or_miss = Попадание или промах
    .help = любой другой удар.
field-Drains-critical = Вдобавок при крите
    .help = прибавляется за критическое попадание.
field-pierced = Вдобавок при пробое брони
    .help = прибавляется, если броня пробита.
field-bare_hands = Голые руки
    .help = чем бьёт боец без оружия.

## The planner.

field-strikes = Удары
field-blocks = Блоки
gauge-od = ОД
planner-armor = броня
planner-strike = удар
planner-block = блок
planner-hint-strike = Удар: { $zone }, { $cost } ОД.
planner-hint-block = Блок: { $zone } (броня { $armor }), { $cost } ОД.
planner-hint-ability = { $name }: { $cost } ОД{ $energy ->
        [0] {""}
       *[other] {" "}и { $energy } энергии
    }.
planner-hidden = План скрыт; { $key } — играть за эту сторону.
planner-secret = План скрыт.
planner-over = Бой окончен.
notice-empty-plan = { $side }: в плане пусто. { $mark } отмечает клетку; а чтобы ничего не делать в этом раунде, продолжите ещё раз.
planner-revealed = Раунд уже идёт.
planner-unaffordable = Слишком дорого: { $reason }.
planner-marks = { $marked ->
        [true] Отмечено; { $key } — снять метку.
       *[false] { $key } — отметить.
    }
plan-lacks-od = не хватает { $lacking } ОД ({ $cost } из { $od })
plan-lacks-energy = не хватает { $lacking } энергии ({ $needed } из { $energy })
notice-unaffordable = Это не по силам: { $reason }.
notice-mid-round = Планы этого раунда уже разыгрываются. { $go } — доиграть раунд, { $back } — шаг назад.
notice-trimmed = { $side }: прошлый план уже не по силам, поэтому { $dropped ->
        [one] снята { $dropped } метка
        [few] сняты { $dropped } метки
       *[other] снято { $dropped } меток
    }.

## The log.

figure-influence = влияние энергии { $influence }
figure-costs = Цены в этом раунде
heading-strikes = Удары
heading-blocks = Блоки

roll-block-break = пробой блока
roll-armor-pierce = пробой брони
step-influence = { $named ->
        [true] { $whose }:{" "}
       *[false] {""}
    }min(1; { $peak } − { $fall } × exp(−{ $energy } / { $max_energy }) + Второе дыхание { $second_wind } / { $divisor }) = { $result }
    .label = влияние
step-base-strike = { $count ->
        [0] оружия нет, поэтому минимум: { $result }
       *[other] max({ $least }; оружие { $terms }) = { $result }
    }
    .label = базовый удар
step-item = { $artifact ->
        [true] арт: защита по всем точкам { $defense } / 2, округлённо { $result }
       *[false] защита по всем точкам: { $result }
    }
    .label = { $item }
step-no-item = не доспех и не щит, поэтому считается за { $result }
    .label = { $layer }
step-base-block = { $factor }{ $shield_and_weapon ->
        [true] {" "}(щит и оружие)
       *[false] {""}
    } × ({ $terms }) = { rounded }
    .label = базовый блок
step-defense-master = { $base } × (1 − { $defense_master } / 100) = { rounded }
    .label = Мастер защиты
step-first = { $base } / влияние { $influence } = { rounded }
    .label = первая ступень
step-coefficient = { $plain } − Стремительные удары { $swift_strikes } / { $divisor } = { rounded }
    .label = коэффициент
step-rise = { $first } × { $coefficient } = { rounded }
    .label = шаг
step-rung = { $first } + { $place } × { $step }{ $floored ->
        [true] {" "}(но не меньше 0)
       *[false] {""}
    } = { $result }
    .label = { $zone }
step-ability-od = { $od } × (1 − Незримые приёмы { $unseen_techniques } / { $divisor }) = { rounded }
    .label = ОД
step-plan = { $count ->
        [0] ничего не отмечено, поэтому { $result }
        [1] { $result }
       *[other] { $terms } = { $result }
    } из { $od } ОД
    .label = план
step-technique = { $stat } { $before } + { $added } = { $result }
    .label = { $technique }
step-arrow = броски как при ударе в точку «{ $result }», но без блока и без пробоя брони
    .label = стрела
step-bare-hands = дробящий урон, мощность { $result }, пробивная сила { $penetration }
    .label = голые руки
step-ratio = { $influence } / { $target_influence } = { $result }
    .label = отношение
step-skill = { $base } + точность { $accuracy } × { $influence } − уклонение { $evasion } × { $target_influence }{ $off_balance ->
        [true] {" "}+ { $opening } за потерю равновесия
       *[false] {""}
    } = { $result }
    .label = умение
step-hit-chance = { $on_curve } × отношение { $ratio } = { $result }
    .label = шанс попадания
step-hit-held = { $uncut } с ограничением { $least }–{ $most }% даёт { $result }
    .label = шанс попадания
step-by-ratio = { $percent }% у бойца × отношение { $ratio } = { $result }
    .label = { $what }
step-two-weapons = { $terms } = { $result }
    .label = обе руки
step-arrow-energy = уровень { $level } / { $divisor } с округлением вниз = { $result }
    .label = энергия стрелы
drain-miss = промах
drain-held = блок выдержал
drain-broken = блок пробит
drain-hit = попадание
drain-critical = вдобавок крит
drain-pierced = вдобавок пробой брони
step-drain = { $cause }: атакующий тратит { $spent }, цель теряет { $result }
    .label = энергия
step-exhaustion = урон { $damage } × навык { $exhausting_technique } / { $divisor } = { rounded }
    .label = изматывание
step-drain-total = всего атакующий тратит { $spent }, а цель теряет { $result }
    .label = энергия
step-settle = { $regen ->
        [0] max(0; { $before } − { $drained } за раунд) = { $result }
       *[other] min({ $max_energy }; max(0; { $before } − { $drained } за раунд) + { $regen }) = { $result }
    }
    .label = { $side }

## Formulas.

formula-energy-influence = влияние энергии E: насколько усталость ослабляет бойца
formula-strike-od = базовая цена удара
formula-block-od = базовая цена блока
formula-zones-od = цена ударов или блоков по выбранным точкам
formula-ability-od = цена способности
formula-arrow-energy = сколько энергии стоит стихийная стрела
formula-exhaustion = сколько энергии отнимает Изматывающая техника
formula-hit-chance = шанс, что удар попадёт
field-max_energy = Максимум энергии
field-strike-od-weapons = ОД каждого оружия
field-items = Защита каждой вещи
field-artifacts = Защита каждого арта, до деления пополам
field-shield_and_weapon = Щит и оружие
field-base = Базовая цена
field-zones = Отмеченные точки
field-damage = Урон
field-target_influence = Влияние у цели
problem-zone-twice = точку можно отметить только один раз
