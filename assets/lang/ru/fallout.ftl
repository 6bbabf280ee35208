## All three Fallout rulesets.

# Ends a step whose rule comes from the games, not from the wiki page on critical chance.
-game = (правило игры)

field-FalloutClassic-level = Уровень
    .help = каждый уровень прибавляет очки здоровья.
field-Fallout3-level = Уровень
    .help = каждый уровень прибавляет 10 ОЗ.
field-NewVegas-level = Уровень
    .help = каждый уровень прибавляет 5 ОЗ.
field-strength = Сила
    .help = повышает урон в ближнем бою.
field-FalloutClassic-strength = Сила
    .help = повышает ОЗ и урон в ближнем бою. У оружия есть требование к силе.
field-perception = Восприятие
    .help = у кого оно выше, тот ходит первым и лучше стреляет издали.
field-endurance = Выносливость
    .help = прибавляет очки здоровья.
field-agility = Ловкость
    .help = прибавляет очки действия.
field-luck = Удача
    .help = каждое очко даёт 1% к шансу крита.
field-FalloutClassic-skill = Навык
    .help = шанс попадания до учёта дальности, прицеливания и брони.
field-Fallout3-skill = Навык
    .help = при 0 урон половинный, при 100 — полный.
field-NewVegas-skill = Навык
    .help = при 0 урон половинный, при 100 — полный.
field-weapon = Оружие
field-FalloutClassic-armor = Броня
field-Fallout3-armor = Броня
field-NewVegas-armor = Броня
field-perks = Перки
    .help = способности, особенности и мелкие предметы. Какие из них действуют, видно в расчёте панели.
field-class = Класс
    .help = от него зависит, какие правила и бонусы действуют.
field-ap = ОД
    .help = очки действия на одну атаку.
field-ac = КБ
    .help = класс брони вычитается из шанса попадания атакующего.
field-dt = ПУ
    .help = порог урона вычитается из каждого попадания.
field-dr = СУ
    .help = сопротивление урону — доля каждого попадания, которую гасит броня.
term-Custom = Свои числа
    .help = показатели задаёте вы сами.
problem-above-hit-points = { $found } больше, чем { $most } ОЗ, которые дают параметры

## Fallout, Fallout 2 and Tactics.

field-FalloutClassic-aim = Прицел
    .help = стоит 1 ОД и снижает шанс попадания, зато повышает шанс крита.
field-finesse = Точность
    .help = +10% к шансу крита ценой 30% урона.
field-more_criticals = Больше критов
    .help = +5% к шансу крита за каждый ранг.
field-better_criticals = Лучшие криты
    .help = +20 к броску по таблице критических эффектов.
field-sniper = Снайпер
    .help = при стрельбе — вторая проверка на крит с шансом Удача × 10%.
field-slayer = Рубака
    .help = каждое попадание в ближнем бою — критическое.
field-min_damage = Мин. урон
    .help = нижняя граница броска урона.
field-max_damage = Макс. урон
    .help = верхняя граница броска урона.
field-min_strength = Нужная сила
    .help = −20% к шансу попадания за каждое недостающее очко.
field-ammo_ac = КБ патрона
    .help = прибавляется к КБ цели.
field-ammo_dr = СУ патрона
    .help = прибавляется к СУ цели.
field-ammo_multiplier = Множит. патрона
    .help = на это число урон умножается.
field-ammo_divisor = Делитель патрона
    .help = на это число урон делится.
about-classic-weapon = урон { $min }–{ $max }, { $ap } ОД, СИЛ { $strength }, { $class }{ $house ->
        [true] {" "}(числа свои)
       *[false] {""}
    }
about-classic-armor = КБ { $ac }, ПУ { $dt }, СУ { $dr }%
term-Pistol = пистолет
term-Gun = двуручное стрелковое
term-LongRangeGun = дальнобойное
term-OneHanded = одноручное ближнего боя
term-TwoHanded = двуручное ближнего боя
term-Groin = пах
term-Eyes = глаза
term-Endurance = Выносливость
term-Luck = Удача
term-Bypass = обход брони
    .short = обход
term-LoseTurn = потеря хода
    .short = пропуск
term-KnockDown = падение
    .short = падение
term-KnockOut = нокаут
    .short = нокаут
term-Cripple = увечье
term-Blind = слепота
term-Dead = мгновенная смерть
    .short = смерть

field-distance = Расстояние
    .help = между бойцами, в гексах.
field-aim_bonus = Бонус за прицеливание
    .help = шанс крита за сам факт прицеливания. В игре такого нет.
field-Settings-sniper = Снайпер
term-SecondCheck = Вторая проверка
    .help = некритическое попадание проверяется ещё раз, как в игре.
term-Replaces = Вместо формулы
    .help = Удача × 10% заменяет формулу, как считают некоторые.
field-Settings-finesse = Точность
term-LessDamage = Меньше урона
    .help = её цена снимается с броска урона, как сказано в вики.
term-MoreResistance = Больше СУ
    .help = её цена прибавляется к СУ цели, как в игре.
field-finesse_cost = Цена «Точности»
    .help = сколько урона она отнимает или сколько СУ прибавляет.
field-finesse_bonus = Бонус «Точности»
    .help = её прибавка к шансу крита.
field-more_criticals_bonus = Бонус «Больше критов»
    .help = прибавка к шансу крита за каждый ранг.
field-better_criticals_bonus = Бонус «Лучшие криты»
    .help = прибавляется к d100 по таблице.
field-bypass = Обход брони
    .help = какая доля ПУ и СУ остаётся. В Fallout 1 — 0.
field-prone_bonus = Бонус по лежачему
    .help = прибавка к шансу попасть по сбитому с ног.
field-stand_up_ap = Подъём на ноги
    .help = сколько он стоит в ОД.
field-zone_figure = Части тела
    .help = прибавляются к шансу крита и вычитаются из шанса попадания.
field-ZoneFigure-torso = Торс
    .help = прибавляется к шансу крита и вычитается из шанса попадания.
field-ZoneFigure-legs = Ноги
    .help = прибавляется к шансу крита и вычитается из шанса попадания.
field-arms = Руки
    .help = прибавляется к шансу крита и вычитается из шанса попадания.
field-groin = Пах
    .help = прибавляется к шансу крита и вычитается из шанса попадания.
field-ZoneFigure-head = Голова
    .help = прибавляется к шансу крита и вычитается из шанса попадания.
field-eyes = Глаза
    .help = прибавляется к шансу крита и вычитается из шанса попадания.

figure-classic-turn = { $ap } ОД за ход и { $cost } на атаку, урон { $min }–{ $max }
    .short = { $ap } ОД, по { $cost }, урон { $min }–{ $max }
figure-classic-chances = шанс попадания: без прицела { $plain }%, ноги { $legs }%, рука { $arm }%, пах { $groin }%, голова { $head }%, глаза { $eyes }%
    .short = шанс { $plain }%, ноги { $legs }, рука { $arm }, голова { $head }, глаза { $eyes }
heading-aim = Прицел: { $zone }
condition-out = пропуск ×{ $turns }
condition-down = лежит
condition-blind = слепота
condition-crippled = { $both ->
        [true] без рук
       *[false] одна рука
    }
order-cannot-aim = прицельная атака стоит { $cost } ОД, а есть только { $ap }
roll-sniper = Снайпер

step-classic-hp = 15 + СИЛ { $strength } + 2 × ВЫН { $endurance } + { $levels } { $levels ->
        [one] уровень
        [few] уровня
       *[other] уровней
    } × { $each } = { $result } { -game }
    .label = ОЗ
step-classic-ap = 5 + ЛОВ { $agility } / 2 с округлением вниз = { $result } { -game }
    .label = ОД
step-sequence = Восприятие { $result }, затем Удача { $luck }
    .label = { $side }
step-lost-turn = этот ход пропущен, осталось пропустить { $result } { -game }
    .label = ход
step-stand-up = { $ap } − { $cost } на подъём = { $result } { -game }
    .label = ОД
step-hands = { $weapon }: нужно рук — { $needed }, а здоровых — { $result }
    .label = руки
step-house-weapon = { $weapon }: урон { $min }–{ $max } за { $result } ОД, нужна СИЛ { $min_strength }
    .label = оружие
step-too-few-ap = есть { $ap }, а { $aimed ->
        [true] прицельная атака
       *[false] атака
    } стоит { $result } { -game }
    .label = ОД
step-spend-ap = { $ap } − { $cost } на { $aimed ->
        [true] прицельную атаку
       *[false] атаку
    } = { $result } { -game }
    .label = ОД
step-armor-class = навык { $before } − max(0; ЛОВ { $agility } + броня { $ac } + патрон { $ammo }) = { $result } { -game }
    .label = класс брони
step-aim-penalty = { $zone }: { $before } − { $figure }{ $melee ->
        [true] {" "}/ 2 в ближнем бою
       *[false] {""}
    } = { $result } { -game }
    .label = прицел
step-too-weak = { $before } − 20 × нехватка { $missing } = { $result } { -game }
    .label = сила
step-distance = между бойцами { $result } { $result ->
        [one] гекс
        [few] гекса
       *[other] гексов
    }
    .label = расстояние
step-range = { $before } + 4 × min({ $k } × ВСП { $perception } − расстояние { $distance }; 2 × { $perception }) = { $result } { -game }
    .label = дальность
step-blind = { $before } − { $size } = { $result } { -game }
    .label = слепота
step-prone = { $before } + { $size } = { $result } { -game }
    .label = цель лежит
step-hit-cap = { $uncut } урезается до { $result }% { -game }
    .label = шанс попадания
step-d100 = d100 { $roll } { $result ->
        [true] ≤ { $hit_chance }: да
       *[false] > { $hit_chance }: нет
    } { -game }
    .label = попадание?
step-slayer = каждое попадание в ближнем бою — критическое: { $result }%
    .label = Рубака
step-sniper-replaces = Удача { $luck } × 10 = { $result }% вместо формулы
    .label = Снайпер
step-sniper-check = при неудаче — вторая проверка: Удача { $luck } × 10 = { $result }%
    .label = Снайпер
step-margin = ({ $hit_chance } − { $roll }) / 10 с округлением вниз = { $result }
    .label = запас
step-aim-bonus = { $zone }: { $bonus } + { $figure } = { $result }
    .label = прицел
step-classic-critical = Удача { $luck } + запас { $margin } + Точность { $finesse } + Больше критов { $more } + прицел { $aimed } = { $result }%
    .label = шанс крита
step-either-check = { $twice ->
        [true] { $first } + (100% − { $first }) × { $second } = { $result }
       *[false] с ограничением 0–100%: { $result }
    }
    .label = итого
step-severity = d100 { $roll } + { $bonus } по таблице для мужчин, { $zone }: M = { $result }; эффекты: { $effects } { -game }
    .label = тяжесть
step-stat-check = d10 { $roll } { $result ->
        [true] >
       *[false] ≤
    } { $stat } { $own } + { $modifier }: { $result ->
        [true] да
       *[false] нет
    } { -game }
    .label = { $effect }?
step-melee-bonus = { $max } + max(1; СИЛ { $strength } − 5) = { $result } { -game }
    .label = макс. урон
step-damage-roll = { $weapon }, { $min }–{ $max }: { $result }
    .label = бросок урона
step-finesse = { $roll } × { $kept }% с округлением вниз = { $result }
    .label = Точность
step-raw-damage = { $roll } × M { $m } × патрон { $multiplier } / { $divisor } / 2 с округлением вниз = { $result } { -game }
    .label = урон
step-bypass = ПУ { $dt } и СУ { $dr } падают до { $share }% с округлением вниз: { $left_dt } и { $result } { -game }
    .label = обход брони
step-threshold-damage = max(0; { $raw } − { $dt }) = { $result } { -game }
    .label = ПУ
step-classic-dr = { $dr } + патрон { $ammo } + Точность { $finesse } с ограничением 0–100 даёт { $result }% { -game }
    .label = СУ
step-classic-damage = { $past } − { $resisted } (это { $resistance }% урона с округлением вниз) = { $result } { -game }
    .label = после СУ
step-dead = { $side } погибает на месте, поэтому { $result } { -game }
    .label = здоровье
step-knock-out = (35 − 3 × ВЫН { $endurance }) / 5 с округлением вниз = { $result } { -game }
    .label = ходы в нокауте

formula-fallout-classic-crit = шанс, что попадание будет критическим
formula-fallout-classic-damage = урон одного попадания
field-m = M, множитель крита
field-bypassed = Обход брони
problem-sniper-and-slayer = «Снайпер» действует при стрельбе, а «Рубака» — в ближнем бою, поэтому в одной атаке их не совместить

## Fallout 3 and New Vegas.

field-hit_chance = Шанс попадания
    .help = в этих играх целятся в реальном времени, поэтому здесь это параметр.
field-vats = V.A.T.S.
    .help = повышает шанс крита.
field-Order-vats = Ваш V.A.T.S.
    .help = атакуете ли вы в этом раунде через V.A.T.S.
field-condition = Состояние
    .help = изношенное оружие слабее.
field-robot = Робот
    .help = против роботов действует «Опытный техник».
field-headgear = Шлем
    .help = головной убор, который повышает шанс крита.
field-Custom-damage = Урон
    .help = при полном навыке и идеальном состоянии.
field-critical_damage = Крит. урон
    .help = прибавляется при крите.
field-multiplier = Множитель
    .help = умножает Удачу и постоянные бонусы.
field-weight = Категория
    .help = «Лёгкое касание» действует в лёгкой броне или без брони.
term-Firearm = огнестрельное
term-Laser = лазерное
term-Plasma = плазменное
term-HandToHand = холодное или рукопашное
term-Light = лёгкая
term-Heavier = не лёгкая
problem-ranks = «{ $perk }» можно взять только { $ranks ->
        [1] один раз
        [few] { $ranks } раза
       *[other] { $ranks } раз
    }
about-weapon = урон { $damage }, крит +{ $critical } ×{ $multiplier }, { $ap } ОД, { $class }{ $house ->
        [true] {" "}(отчасти своё)
       *[false] {""}
    }
about-armor = { $has_dt ->
        [true] ПУ { $dt }, { $weight }
       *[false] СУ { $dr }%
    }{ $house ->
        [true] {" "}(своё)
       *[false] {""}
    }{ $helps ->
        [true] ; { $bonus }
       *[false] {""}
    }
about-bonus = { $effect }{ $always ->
        [true] {""}
       *[false] ; условие: { $need }
    }
effect-nothing = без эффекта
effect-luck = +{ $points } к Удаче
effect-standing = +{ $points }% к шансу крита, до множителя
effect-conditional = +{ $points }% к шансу крита, после множителя
effect-tech = прибавка к шансу крита, после множителя
effect-critical-damage = критический урон × { $factor }
need-nothing = нет
need-melee = атака холодным оружием или врукопашную
need-laser = лазерное оружие
need-energy = лазерное или плазменное оружие
need-light-armor = лёгкая броня или без брони
need-robot = цель — робот
need-perk = { $perk }

field-Settings-vats = V.A.T.S.
term-AfterMultiplier = После множителя
    .help = его бонус прибавляется после множителя, как в игре.
term-BeforeMultiplier = До множителя
    .help = его бонус умножается вместе с Удачей.
field-vats_bonus = Бонус V.A.T.S.
    .help = его прибавка к шансу крита.
field-most_dr = Наибольшее СУ
    .help = больше этой доли урона не гасит никакая броня.
field-ninja = Ниндзя
term-Adds = Прибавляет
    .help = прибавляет 15 пунктов, как сказано в вики.
term-Multiplies = Умножает
    .help = умножает итог на 1,15, как в игре.
field-certified_tech = Опытный техник
    .help = его прибавка против роботов. В игре — 0,25.
field-least_damage = Наименьший урон
    .help = эта доля попадания всегда проходит сквозь броню.

figure-critical = шанс крита { $plain }, а в V.A.T.S. — { $vats }
    .short = крит { $plain }, VATS { $vats }
figure-volley = { $attacks } { $attacks ->
        [one] атака
        [few] атаки
       *[other] атак
    } за раунд с уроном { $plain }, а при крите — { $critical }
    .short = урон { $attacks } × { $plain }, крит { $critical }
heading-vats = В V.A.T.S.
heading-hit = { $critical ->
        [true] Критическое попадание
       *[false] Обычное попадание
    }
step-modern-hp = { $base } + 20 × ВЫН { $endurance } + { $each } × уровень { $level } = { $result } { -game }
    .label = ОЗ
step-modern-ap = 65 + { $each } × ЛОВ { $agility } = { $result } { -game }
    .label = ОД
step-weapon-ap = { $weapon }: атака стоит { $result } ОД
    .label = оружие
step-attacks = { $ap } / { $cost } с округлением вниз (но не меньше 1) = { $result }
    .label = атаки
step-weapon-multiplier = { $weapon }: множитель { $result }
    .label = оружие
step-weapon-figures = { $weapon }: урон { $result }, критический урон { $critical }
    .label = оружие
step-armor-figures = { $armor }: { $has_dt ->
        [true] ПУ { $dt }
       *[false] СУ { $result }%
    }
    .label = броня
step-weight = { $armor }: считается как { $result } броня
    .label = броня
step-bonus-idle = { $bonus }: не действует; условие: { $need }
    .label = бонус
step-bonus-luck = { $bonus }: +{ $result } к Удаче
    .label = бонус
step-bonus-standing = { $bonus }: +{ $result } к постоянным
    .label = бонус
step-bonus-conditional = { $bonus }: +{ $result } к условным
    .label = бонус
step-bonus-factor = { $bonus }: итог × { $result }
    .label = бонус
step-bonus-damage = { $bonus }: критический урон × { $result }, а шанс не растёт
    .label = бонус
step-never-critical = у оружия с множителем 0 критов не бывает: { $result }
    .label = шанс крита
step-fallout3-critical = (Удача { $luck } + перки { $perks }) × { $multiplier } × состояние { $condition }{ $vats ->
        [true] {" "}+ V.A.T.S. { $bonus }
       *[false] {""}
    } = { $result }
    .label = шанс крита
step-vats-first = (Удача { $luck } + перки { $perks } + V.A.T.S. { $bonus }) × { $multiplier } × состояние { $condition } = { $result }
    .label = шанс крита
step-luck = min({ $most }; { $luck } + { $added }) = { $result }
    .label = Удача
step-new-vegas-critical = (Удача { $luck } + постоянные { $standing }) × { $multiplier } + условные { $conditional }{ $vats ->
        [true] {" "}+ V.A.T.S. { $bonus }
       *[false] {""}
    } = { $result }
    .label = шанс крита
step-ninja = { $total } × { $factor } = { $result } { -game }
    .label = Ниндзя
step-cut = { $uncut } урезается до { $result }
    .label = шанс
step-fallout3-gun = { $base } × (0,5 + навык { $skill } / 200) × (0,66 + 0,34 × состояние { $condition }) = { $result } { -game }
    .label = урон
step-fallout3-melee = { $base } × (0,5 + навык { $skill } / 200) × (0,5 + 0,5 × состояние { $condition }) + СИЛ { $strength } / 2 = { $result } { -game }
    .label = урон
step-wear = 1 − 0,67 × (0,75 − состояние { $condition }) = { $result } { -game }
    .label = износ
step-new-vegas-weapon = { $base } × (0,5 + навык { $skill } / 200) × износ { $wear } = { $result } { -game }
    .label = урон
step-critical-damage = { $damage } + { $critical }{ $better ->
        [true] {" "}× { $factor }
       *[false] {""}
    } = { $result } { -game }
    .label = крит
step-dr = { $damage } × (100% − { $dr }%{ $capped ->
        [true] , это предел СУ
       *[false] {""}
    }) = { $result } { -game }
    .label = СУ
step-dt = max({ $left } − { $dt }; { $least }% от { $damage }) = { $result } { -game }
    .label = ПУ
step-rounding = { rounded }
    .label = нанесено

formula-fallout3-crit = шанс, что попадание будет критическим
formula-new-vegas-crit = шанс, что попадание будет критическим
formula-new-vegas-damage = урон, который проходит сквозь броню
field-fallout3-crit-perks = Перки в сумме
field-standing = Постоянные бонусы
field-conditional = Условные бонусы
