## All three Fallout rulesets.

# Ends a step whose rule comes from the games, not from the wiki page on critical chance.
-game = (правило игры)

field-FalloutClassic-level = Уровень
    .help = каждый уровень прибавляет очки здоровья.
field-Fallout3-level = Уровень
    .help = каждый уровень прибавляет 10 очков здоровья.
field-NewVegas-level = Уровень
    .help = каждый уровень прибавляет 5 очков здоровья.
field-strength = Сила
    .help = каждая единица даёт 0,5 урона в ближнем бою.
field-FalloutClassic-strength = Сила
    .help = она прибавляет здоровье и урон в ближнем бою и нужна для оружия.
field-perception = Восприятие
    .help = у кого оно выше, тот ходит первым и метче стреляет.
field-endurance = Выносливость
    .help = чем она выше, тем больше здоровья.
field-agility = Ловкость
    .help = она даёт очки действия (ОД), которые тратятся на атаки.
field-luck = Удача
    .help = каждая единица прибавляет 1% к шансу крита.
field-FalloutClassic-skill = Навык
    .help = это шанс попасть без учёта дальности, прицела и брони.
field-player = Герой Fallout 2
    .help = персонаж игрока в Fallout 2 стреляет так, будто Восприятие на 2 ниже.
field-Fallout3-skill = Навык
    .help = при 0 оружие наносит половину урона, при 100 — весь.
field-NewVegas-skill = Навык
    .help = при 0 оружие наносит половину урона, при 100 — весь.
field-weapon = Оружие
field-FalloutClassic-armor = Броня
field-Fallout3-armor = Броня
    .help = она гасит урон. Её влияние на параметры бойца не учтено.
field-NewVegas-armor = Броня
    .help = она гасит урон. Из прочих её свойств учтён только шанс крита.
field-perks = Перки
    .help = это способности и мелкие предметы. Какие сработали, видно в расчёте атаки.
field-class = Тип оружия
    .help = от него зависит, какие правила и бонусы действуют.
field-ap = Очки действия
    .help = столько очков действия (ОД) стоит одна атака.
field-ac = Класс брони
    .help = настолько падает шанс попасть по бойцу.
field-dt = Порог урона
    .help = столько урона броня снимает с каждого попадания.
field-dr = Сопротивление
    .help = такую долю каждого попадания гасит броня.
term-Custom = Вручную
    .help = все числа вы задаёте сами.
problem-above-hit-points = { $found } — это больше, чем дают параметры: здоровья у бойца только { $most }

## Fallout, Fallout 2 and Tactics.

field-FalloutClassic-aim = Прицел
    .help = прицельная атака дороже на 1 очко действия, реже попадает, но чаще даёт крит.
field-finesse = Точность
    .help = она прибавляет { $rules-finesse_bonus }% к шансу крита, но снижает урон.
field-more_criticals = Больше критов
    .help = каждый ранг прибавляет { $rules-more_criticals_bonus }% к шансу крита.
field-better_criticals = Лучшие криты
    .help = к броску на эффект крита прибавляется { $rules-better_criticals_bonus }.
field-sniper = Снайпер
    .help = выстрел получает второй шанс на крит: Удача × 10%.
field-slayer = Рубака
    .help = каждое попадание в ближнем бою — критическое.
field-min_damage = Мин. урон
    .help = меньше этого на броске урона не выпадет.
field-max_damage = Макс. урон
    .help = больше этого не выпадет. В ближнем бою помогает Сила.
field-min_strength = Нужная Сила
    .help = за каждую недостающую единицу шанс попасть ниже на 20%.
field-ammo_ac = Патрон: броня
    .help = это число прибавляется к классу брони цели.
field-ammo_dr = Патрон: сопрот.
    .help = это число прибавляется к сопротивлению цели.
field-ammo_multiplier = Патрон: множитель
    .help = на это число урон умножается.
field-ammo_divisor = Патрон: делитель
    .help = на это число урон делится.
field-accurate = Точное оружие
    .help = точное оружие прибавляет 20% к шансу попасть.
field-strength_bonus = Бонус к Силе
    .help = он помогает с оружием и в ближнем бою, но здоровья не даёт.
field-target_ap = Очки действия в запасе у цели
about-classic-weapon = урон { $min }–{ $max }, очки действия: { $ap }, нужна Сила { $strength }, { $class }{ $accurate ->
        [true] , +20% к шансу попасть
       *[false] {""}
    }{ $house ->
        [true] {" "}(числа — домашнее правило)
       *[false] {""}
    }
about-classic-armor = класс брони { $ac }, порог урона { $dt }, сопротивление урону { $dr }%{ $strength ->
        [0] {""}
       *[other] , Сила +{ $strength }
    }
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
    .help = столько гексов между бойцами. Предел дальности не учтён.
field-Settings-game = Игра
term-Fallout2 = Fallout 2
    .help = патроны влияют на попадание и урон. Очки действия восполняются в начале раунда.
term-Fallout1 = Fallout 1
    .help = патроны ни на что не влияют. Броня при обходе — 0%: см. набор правил fallout1.
field-ap_as_armor = Очки действия как броня
    .help = их остаток прибавляется к классу брони, как в играх.
field-aim_bonus = Бонус за прицеливание
    .help = на столько любой прицел повышает шанс крита. В играх — 0.
field-Settings-sniper = Снайпер
term-SecondCheck = Вторая проверка
    .help = некритическое попадание проверяется ещё раз, как в игре.
term-Replaces = Вместо формулы
    .help = шанс крита равен Удаче × 10%, как считают некоторые игроки.
field-Settings-finesse = Точность
term-LessDamage = Меньше урона
    .help = «Точность» уменьшает бросок урона, как сказано в вики.
term-MoreResistance = Выше сопротивление
    .help = «Точность» повышает сопротивление цели, как в игре.
field-finesse_cost = Цена «Точности»
    .help = на столько падает урон или растёт сопротивление цели.
field-finesse_bonus = Бонус «Точности»
    .help = столько она прибавляет к шансу крита.
field-more_criticals_bonus = Бонус «Больше критов»
    .help = столько каждый ранг даёт к шансу крита.
field-better_criticals_bonus = Бонус «Лучшие криты»
    .help = столько прибавляется к броску на эффект.
field-bypass = Броня при обходе
    .help = такая доля брони остаётся. Для Fallout 1 есть свой набор правил.
field-prone_bonus = Бонус по лежачему
    .help = настолько легче попасть по сбитому с ног.
field-stand_up_ap = Подъём на ноги
    .help = столько очков действия нужно, чтобы встать.
field-zone_figure = Прицел в часть тела
    .help = настолько труднее попасть и настолько же вероятнее крит.
field-ZoneFigure-torso = Торс
    .help = настолько труднее попасть и настолько же вероятнее крит.
field-ZoneFigure-legs = Ноги
    .help = настолько труднее попасть и настолько же вероятнее крит.
field-arms = Руки
    .help = настолько труднее попасть и настолько же вероятнее крит.
field-groin = Пах
    .help = настолько труднее попасть и настолько же вероятнее крит.
field-ZoneFigure-head = Голова
    .help = настолько труднее попасть и настолько же вероятнее крит.
field-eyes = Глаза
    .help = настолько труднее попасть и настолько же вероятнее крит.

figure-classic-turn = Очков действия (ОД) за ход: { $ap }. { $aimed ->
        [true] Прицельная атака
       *[false] Атака без прицела
    } стоит { $cost } ОД, бросок урона — { $min }–{ $max }.
    .short = очков действия { $ap }, на атаку { $cost }; урон { $min }–{ $max }
figure-classic-critical = Шанс крита при попадании { $aimed ->
        [true] в { $zone-object }
       *[false] без прицела
    } — { $chances }. Критические промахи не учтены.
    .short = крит { $chances }{ $aimed ->
        [true] {" "}в { $zone-object }
       *[false] {""}
    }
figure-span = { $least }{ $varies ->
        [true] –{ $most }
       *[false] {""}
    }
figure-classic-chances = Шанс попасть в ближайший ход: без прицела { $plain }%, в ноги { $legs }%, в руку { $arm }%, в пах { $groin }%, в голову { $head }%, в глаза { $eyes }%. Темнота и укрытия не учтены.
    .short = шанс попасть { $plain }%, в ноги { $legs }%, руку { $arm }%, голову { $head }%, глаза { $eyes }%
heading-aim = Прицел в { $zone-object }
heading-margin = { $best ->
        [true] Лучший бросок на попадание
       *[false] Попадание впритык
    }
condition-out = пропустит { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
condition-down = лежит
condition-blind = слепота
condition-crippled = { $both ->
        [true] покалечены обе руки
       *[false] покалечена рука
    }
order-cannot-aim = не хватает очков действия: прицельная атака стоит { $cost }, а есть только { $ap }
roll-sniper = Снайпер

step-classic-hp = { $working } { -game }
    .label = здоровье
step-classic-ap = { $working } { -game }
    .label = очки действия
step-sequence = Восприятие { $result }, а при равенстве решает Удача { $luck } (в играх так со второго раунда; в первом это домашнее правило)
    .label = { $side }
step-lost-turn = боец пропускает этот ход{ $result ->
        [0] {""}
       *[other] {" "}и ещё { $result }
    } { -game }
    .label = ход
step-stand-up = { $ap } − { $cost } на подъём = { $result } { -game }
    .label = очки действия
step-hands = { $weapon }: { $needed ->
        [one] нужна одна здоровая рука
       *[other] нужны две здоровые руки
    }, а у бойца их { $result }
    .label = руки
step-house-weapon = { $weapon }: урон { $min }–{ $max }, очков действия на атаку — { $result }, нужна Сила { $min_strength }
    .label = оружие
step-too-few-ap = у бойца { $ap }, а { $aimed ->
        [true] прицельная атака
       *[false] атака
    } стоит { $result } { -game }
    .label = очки действия
step-spend-ap = { $ap } − { $cost } на { $aimed ->
        [true] прицельную атаку
       *[false] атаку
    } = { $result } { -game }
    .label = очки действия
step-armor-class = { $working } { -game }
    .label = класс брони
step-aim-penalty = { $zone }: { $working } { -game }
    .label = прицел
step-too-weak = { $working } { -game }
    .label = мало Силы
step-armor-strength = { $working } { -game }
    .label = Сила
step-accurate = { $working } { -game }
    .label = точное оружие
step-ammo-ignored = в Fallout 1 свойства патронов не действуют { -game }
    .label = патрон
step-blind-perception = { $working } { -game }
    .label = Восприятие
step-distance = между бойцами { $result } { $result ->
        [one] гекс
        [few] гекса
       *[other] гексов
    }
    .label = расстояние
step-range = { $working } { $less ->
        [0] (правило игры для всех, кроме героя Fallout 2)
       *[other] (правило игры для героя Fallout 2)
    }
    .label = дальность
step-blind = { $working } { -game }
    .label = слепота
step-prone = { $working } { -game }
    .label = цель лежит
step-hit-cap = { $working } { -game }
    .label = шанс попадания
step-d100 = бросок d100: { $roll } { $result ->
        [true] ≤ { $hit_chance }, да
       *[false] > { $hit_chance }, нет
    } { -game }
    .label = попадание?
step-slayer = каждое попадание в ближнем бою — критическое: { $result }%
    .label = Рубака
step-sniper-replaces = { $working } вместо формулы
    .label = Снайпер
step-sniper-check = если крита нет, даётся второй шанс, как в играх: { $working }
    .label = Снайпер
step-margin =
    .label = запас попадания
step-aim-bonus = { $zone }: { $working }
    .yours = { $zone }: { $working }
    .label = бонус прицела
step-classic-critical =
    .label = шанс крита
step-either-check = { $twice ->
        [true] { $first } + (100% − { $first }) × { $second } = { $result }
       *[false] в пределах 0–100% это { $result }
    }
    .label = итого
step-severity = бросок d100: { $roll } + { $bonus } по таблице для мужчин ({ $zone }) даёт множитель урона { $result }; эффекты: { $effects } { -game }
    .label = эффект крита
step-stat-check = бросок d10: { $roll } { $result ->
        [true] >
       *[false] ≤
    } { $stat } цели { $own } + { $modifier }, { $result ->
        [true] да
       *[false] нет
    } { -game }
    .label = { $effect }?
step-melee-bonus = { $working } { -game }
    .label = макс. урон
step-damage-roll = { $weapon }: из { $min }–{ $max } выпало { $result }
    .label = бросок урона
step-finesse =
    .label = Точность
step-raw-damage = { $working } { -game }
    .label = урон
step-most-dr = { $working } { -game }
    .label = сопротивление
step-bypass = { $working } { -game }
    .label = обход брони
step-threshold-damage = { $working } { -game }
    .label = порог урона
step-classic-dr = { $working } { -game }
    .label = сопротивление
step-classic-damage = { $working } { -game }
    .label = после сопротивления
step-dead = { $side } погибает на месте, здоровье падает до { $result } { -game }
    .label = здоровье
step-knock-out =
    .label = ходов в нокауте

formula-fallout-classic-crit = шанс, что попадание будет критическим
formula-fallout-classic-damage = урон одного попадания
field-m = Множитель (без крита 2)
field-bypassed = Обход брони
problem-sniper-and-slayer = «Снайпер» действует при стрельбе, а «Рубака» — в ближнем бою, поэтому в одной атаке их не совместить

## Fallout 3 and New Vegas.

field-hit_chance = Шанс попадания
    .help = в этих играх целится сам игрок, поэтому шанс задаёте вы.
field-vats = V.A.T.S.
    .help = это режим прицеливания. Он повышает шанс крита.
field-Order-vats = Ваш V.A.T.S.
    .help = выберите, включать ли в этом раунде режим прицеливания.
field-condition = Состояние
    .help = изношенное оружие наносит меньше урона.
field-robot = Робот
    .help = перк «Опытный техник» действует только против роботов.
field-headgear = Шлем
    .help = некоторые головные уборы повышают шанс крита.
field-Custom-damage = Урон
    .help = столько наносит исправное оружие при навыке 100.
field-critical_damage = Крит. урон
    .help = столько урона прибавляет крит.
field-multiplier = Множитель крита
    .help = на это число оружие умножает шанс крита.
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
about-weapon = урон { $damage } (+{ $critical } при крите), шанс крита ×{ $multiplier }, очки действия: { $ap }, { $class }{ $house ->
        [true] {" "}(часть чисел — домашнее правило)
       *[false] {""}
    }
about-armor = { $has_dt ->
        [true] порог урона { $dt }, { $weight }
       *[false] сопротивление урону { $dr }%
    }{ $house ->
        [true] {" "}(домашнее правило)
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
effect-standing = +{ $points }% к шансу крита, до множителя оружия
effect-conditional = +{ $points }% к шансу крита, после множителя оружия
effect-tech = прибавка к шансу крита, после множителя оружия
effect-critical-damage = критический урон × { $factor }
need-nothing = нет
need-melee = атака холодным оружием или врукопашную
need-laser = лазерное оружие
need-energy = лазерное или плазменное оружие
need-light-armor = лёгкая броня или без брони
need-robot = цель — робот
need-perk = { $perk }
field-fallen_stop = Павший не стреляет
    .help = иначе оба доигрывают раунд и могут пасть вместе.

field-Settings-vats = V.A.T.S.
term-AfterMultiplier = После множителя
    .help = бонус прибавляется после множителя оружия, как в игре.
term-BeforeMultiplier = До множителя
    .help = оружие умножает этот бонус вместе с Удачей.
field-vats_bonus = Бонус V.A.T.S.
    .help = столько режим прицеливания даёт к шансу крита.
field-most_dr = Предел сопротивления
    .help = выше этого сопротивление самой брони не считается.
field-ninja = Ниндзя
term-Adds = Прибавляет
    .help = «Ниндзя» прибавляет 15% к шансу крита, как сказано в вики.
term-Multiplies = Умножает
    .help = «Ниндзя» умножает шанс крита на 1,15, как в игре.
field-certified_tech = Опытный техник
    .help = столько он даёт к шансу крита против роботов. В игре — 0,25%.
field-least_damage = Наименьший урон
    .help = эта доля попадания всегда проходит сквозь броню.

figure-critical = Шанс крита — { $plain }, а в режиме прицеливания V.A.T.S. — { $vats }.
    .short = шанс крита { $plain }, в V.A.T.S. { $vats }
figure-volley = { $attacks } { $attacks ->
        [one] атака
        [few] атаки
       *[other] атак
    } за раунд. Сквозь эту броню попадание наносит { $plain } урона, а крит — { $critical }.
    .short = { $attacks } { $attacks ->
        [one] атака
        [few] атаки
       *[other] атак
    } за раунд, урон { $plain }, при крите { $critical }
heading-vats = В V.A.T.S.
heading-hit = { $critical ->
        [true] Критическое попадание
       *[false] Обычное попадание
    }
event-quicker = { $actor } выигрывает жребий и при одновременных атаках успевает раньше
step-moment = атака { $nth } из { $attacks } происходит, когда прошло { $result } раунда
    .label = очерёдность
step-modern-hp = { $working } { -game }
    .label = здоровье
step-modern-ap = { $working } { -game }
    .label = очки действия
step-weapon-ap = { $weapon }: очков действия на атаку — { $result }
    .label = оружие
step-attacks =
    .label = атак за раунд
step-weapon-multiplier = { $weapon }: шанс крита умножается на { $result }
    .label = оружие
step-weapon-figures = { $weapon }: урон { $result }, критический урон { $critical }
    .label = оружие
step-armor-figures = { $armor }: { $has_dt ->
        [true] порог урона { $dt }
       *[false] сопротивление урону { $result }%
    }
    .label = броня
step-weight = { $armor }: считается как { $result } броня
    .label = броня
step-bonus-idle = { $bonus }: не действует; условие: { $need }
    .label = бонус
step-bonus-luck = { $bonus }: +{ $result } к Удаче
    .label = бонус
step-bonus-standing = { $bonus }: +{ $result }% к шансу крита, до множителя оружия
    .label = постоянный бонус
step-bonus-conditional = { $bonus }: +{ $result }% к шансу крита, после множителя оружия
    .label = условный бонус
step-bonus-factor = { $bonus }: весь шанс крита × { $result }
    .label = бонус
step-bonus-damage = { $bonus }: критический урон × { $result }, а шанс не растёт
    .label = бонус
step-never-critical = у оружия с множителем 0 критов не бывает: { $result }
    .label = шанс крита
step-fallout3-critical =
    .label = шанс крита
step-vats-first =
    .label = шанс крита
step-luck =
    .label = Удача
step-new-vegas-critical =
    .label = шанс крита
step-ninja = { $working } { -game }
    .label = Ниндзя
step-cut = { $uncut } урезается до { $result }
    .label = шанс
step-fallout3-gun = { $working } { -game }
    .label = урон
step-fallout3-melee = { $working } { -game }
    .label = урон
step-wear = { $working } { -game }
    .label = износ
step-new-vegas-weapon = { $working } { -game }
    .label = урон
step-critical-damage = { $working } { -game }
    .label = крит
step-dr = { $working } { -game }
    .label = сопротивление
step-dt = { $working } { -game }
    .label = порог урона
step-rounding =
    .label = итоговый урон

formula-fallout3-crit = шанс, что попадание будет критическим
formula-new-vegas-crit = шанс, что попадание будет критическим
formula-new-vegas-damage = урон, который проходит сквозь броню
field-fallout3-crit-perks = Бонус от перков
field-standing = Постоянные бонусы
field-conditional = Условные бонусы
