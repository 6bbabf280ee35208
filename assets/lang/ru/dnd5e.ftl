## dnd5e: creatures.

field-hit_points = Хиты
    .help = это полный запас хитов. При 0 боец проигрывает.
field-start_hit_points = Начальные хиты
    .help = задайте, чтобы боец начал раненым. Иначе хиты полные.
field-armor_class = Класс доспеха
    .help = атака попадает, если d20 + её бонус не меньше КД.
field-initiative = Инициатива
    .help = она прибавляется к d20, и у кого больше, тот ходит первым.
field-attack_roll = Бросок
field-regeneration = Регенерация
    .help = столько хитов боец восстанавливает в начале хода.
field-attacks = Атаки
    .help = за один ход боец совершает все эти атаки.
field-count = Количество
    .help = столько раз за ход боец совершает эту атаку.
field-bonus = Бонус атаки
    .help = атакующий прибавляет его к d20.
field-Attack-damage = Урон
    .help = введите кости, например 2d6+3. При натуральной 20 они бросаются дважды.
field-Power-damage = Урон
    .help = введите кости, например 8d6.
field-Extra-damage = Урон
    .help = введите кости, например 1d6. Они прибавятся к основному урону.
field-Attack-kind = Вид
    .help = к этому виду урона у цели бывает сопротивление или уязвимость.
field-Power-kind = Вид
    .help = к этому виду урона у цели бывает сопротивление или уязвимость.
field-Extra-kind = Вид
    .help = к этому виду урона у цели бывает сопротивление или уязвимость.
field-extra = Доп. урон
    .help = попадание наносит ещё и этот урон другого вида.
field-magical = Магия
    .help = она обходит защиту от немагического оружия; от магических умений помогает сопротивление магии.
field-powers = Умения
    .help = от умения цель делает спасбросок. Оно заменяет атаки, если наносит больше урона.
field-save = Спасбросок
    .help = по этой характеристике цель совершает спасбросок.
field-dc = Сл
    .help = спасбросок успешен, если d20 + бонус цели не меньше этой сложности.
field-on_save = При успехе
field-uses = Применений
    .help = столько раз за бой оно доступно. Без этого числа и перезарядки предела нет.
field-recharge = Перезарядка
    .help = потраченное умение возвращается, если на d6 выпало столько или больше; бросок каждый ход.
field-area = По области
    .help = задевает противников, но не больше чем { $rules-area_targets }, и в бою, и в оценке.
field-saves = Спасброски
    .help = эти бонусы боец прибавляет к спасброскам.
field-Saves-strength = Сила
    .help = боец прибавляет это число к d20 в таком спасброске.
field-Saves-dexterity = Ловкость
    .help = боец прибавляет это число к d20 в таком спасброске.
field-Saves-constitution = Телосложение
    .help = боец прибавляет это число к d20 в таком спасброске.
field-Saves-intelligence = Интеллект
    .help = боец прибавляет это число к d20 в таком спасброске.
field-Saves-wisdom = Мудрость
    .help = боец прибавляет это число к d20 в таком спасброске.
field-Saves-charisma = Харизма
    .help = боец прибавляет это число к d20 в таком спасброске.
group-defenses = Защита
    .help = Защита: она меняет получаемый урон и помогает в спасбросках.
field-Dnd5e-resistances = Сопротивл.
    .help = сопротивление делит урон этих видов пополам, с округлением вниз.
field-vulnerabilities = Уязвимость
    .help = урон этих видов удваивается.
field-immunities = Иммунитет
    .help = урон этих видов не наносится.
field-nonmagical_weapons = Немаг. оружие
    .help = так боец переносит немагический дробящий, колющий и рубящий урон.
field-magic_resistance = Сопрот. магии
    .help = сопротивление магии даёт преимущество в спасбросках от магических умений.
field-legendary_resistance = Легенд. сопрот.
    .help = легендарное сопротивление делает успешными столько первых проваленных спасбросков.
group-rating = Оценка
    .help = Оценка: эти числа меняют опыт и показатель опасности (ПО), но не поединок.
field-challenge_rating = Указанный ПО
    .help = это показатель опасности из описания монстра. От него зависит цена сопротивлений.
field-proficient_saves = Владение спас.
    .help = владение 3 или 4 спасбросками оценивается как +2 к КД, а 5 или 6 — как +4.
field-damage_adjustment = Поправка урона
    .help = оценка прибавляет её к урону в раунд за накладываемое состояние.
field-attack_adjustment = Поправка атаки
    .help = оценка прибавляет её к бонусу атаки за накладываемое состояние.
field-action = Ваш ход
    .help = выберите главное действие хода. Остальное доиграет тактика.
new-Attack = Атака
new-Power = Умение
problem-uses-and-recharge = у умения бывает либо число применений, либо перезарядка, но не то и другое сразу
order-not-ready = умение «{ $name }» потрачено

term-Attacks = атаки
term-Power = умение:
term-Normal = Обычно
    .help = действуют обычные правила.
term-Advantage = Преимущество
    .help = в каждой атаке берётся больший из двух d20.
term-Disadvantage = Помеха
    .help = в каждой атаке берётся меньший из двух d20.
term-Resistant = Сопротивление
term-Immune = Иммунитет
term-Half = Половина
    .help = спасбросок делит урон пополам, с округлением вниз.
term-Negated = Без урона
    .help = спасбросок отменяет урон.
term-Strength = Сила
term-Dexterity = Ловкость
term-Constitution = Телосложение
term-Intelligence = Интеллект
term-Wisdom = Мудрость
term-Charisma = Харизма
term-Bludgeoning = Дробящий
term-Piercing = Колющий
term-Slashing = Рубящий
term-Acid = Кислота
term-Cold = Холод
term-Force = Силовое поле
term-Necrotic = Некротический
term-Psychic = Психический
term-Radiant = Излучение
term-Thunder = Звук

## Settings.

field-xp_formula = Формула опыта
term-Linear = Линейная
    .help = опыт = хиты × урон в раунд / 4 × (КД + бонус атаки − 2) / 13.
term-Exponential = Экспоненциальная
    .help = опыт = хиты × урон в раунд / 4 × (14/13)^(КД + бонус атаки − 15).
field-rated_rounds = Раундов в оценке
    .help = оценка исходит из боя в столько раундов.
field-area_targets = Целей в области
    .help = столько целей задевает умение или заклинание по области, и в бою, и в оценке.
field-common_kinds = Частые виды урона
    .help = сопротивление трём из них повышает хиты в оценке.
field-resistant_hp = Хиты при сопрот.
    .help = во столько раз сопротивления повышают хиты в оценке при ПО до 4, 5–10, 11–16 и 17+.
field-immune_hp = Хиты при иммунитете
    .help = во столько раз иммунитеты повышают хиты в оценке при ПО до 4, 5–10, 11–16 и 17+.
field-legendary_hp = Хиты за легенд. сопрот.
    .help = столько хитов даёт каждое легендарное сопротивление при ПО до 4, 5–10, 11–16 и 17+.
field-magic_resistance_ac = КД за сопротивление магии
    .help = столько оно прибавляет к КД в оценке.
field-roll_bonus_worth = Бонус к атаке или КД
    .help = на столько предмет +1, +2 или +3 повышает бюджет опыта.
field-damage_bonus_worth = Бонус к урону
    .help = на столько предмет +1, +2 или +3 повышает бюджет опыта.
field-short_day_worth = Короткий день
    .help = на столько растёт бюджет опыта, если за день одна боевая сцена или две.

## The duel.

condition-spent = потрачено: { $power }
condition-legendary = легенд. сопрот.: { $left }
step-initiative =
    .label = { $side }
step-d20 = { $edge ->
        [Advantage] с преимуществом, больший из двух: { $result }
        [Disadvantage] с помехой, меньший из двух: { $result }
       *[Normal] выпало { $result }
    }
    .label = d20
step-to-hit = { $case ->
        [one] натуральная 1 — всегда промах
        [critical] крит — всегда попадание
       *[sum] { $working }
    }
    .label = попадание?
step-save = { $ability }: { $working }
    .yours = { $ability }: { $working }
    .label = спасбросок?
step-legendary = легендарное сопротивление превращает провал в успех; в запасе ещё { $result }
    .label = спасбросок
step-immune = у цели иммунитет, поэтому { $result }
    .label = { $kind }
step-dice = { $pool }{ $critical ->
        [true] {" "}(кости удвоены)
       *[false] {""}
    }: { $working }
    .yours = { $pool }{ $critical ->
        [true] {" "}(кости удвоены)
       *[false] {""}
    }: { $working }
    .label = { $kind }
step-saved-half = спасбросок: { $working }
    .yours = спасбросок: { $working }
    .label = { $kind }
step-resistant = сопротивление: { $working }
    .yours = сопротивление: { $working }
    .label = { $kind }
step-doubled = уязвимость: { $working }
    .yours = уязвимость: { $working }
    .label = { $kind }
step-worth = ожидаемый урон { $result } против { $attacks } у атак
    .label = { $power }
step-regenerate = min({ $most }; { $before } + { $regeneration }) = { $result }
    .label = хиты
step-recharge = d6 { $roll } { $result ->
        [true] ≥ { $needed }: да
       *[false] < { $needed }: нет
    }
    .label = перезарядка?
step-no-attacks = атак: { $result }, а умения не готовы или бесполезны
    .label = ход

## The rating.

figure-rating = Эффективные хиты { $hp } (с учётом доспеха), эффективный урон { $damage } в раунд (с учётом промахов), { $xp } опыта, показатель опасности { $cr }{ $listed ->
        [true] {" "}(указан { $listed_cr })
       *[false] {""}
    }
    .short =
        { $listed ->
            [true] ПО { $cr }, указан { $listed_cr }
           *[false] опасность (ПО) { $cr }
        }
        опыт { $xp }, эф. хиты { $hp }
        эф. урон в раунд { $damage }
heading-offense = Нападение
heading-defense = Защита
heading-rating = Оценка
step-rated-attack = { $count } × { $each } = { $result } урона при бонусе атаки { $bonus }
    .label = { $name }
step-rated-power = { $each } × { $targets } { $targets ->
        [one] цель
        [many] целей
       *[other] цели
    } = { $result }, { $uses ->
        [1] один раз
        [one] до { $uses } раза
       *[other] до { $uses } раз
    }; Сл { $dc } считается бонусом { $bonus }
    .label = { $name }
step-dpr = лучшие раунды дают { $terms }: { $working }
    .yours = лучшие раунды дают { $terms }: { $working }
    .label = урон в раунд
step-eab =
    .label = бонус атаки
step-band = { $listed ->
        [true] указанный ПО { $cr }
       *[false] предварительный ПО { $cr } с округлением вниз
    } попадает в диапазон { $result ->
        [0] до 4
        [1] 5–10
        [2] 11–16
       *[3] от 17
    }
    .label = диапазон
step-tough = { $immune ->
        [true] иммунитеты
       *[false] сопротивления
    }: { $working }
    .yours = { $immune ->
        [true] иммунитеты
       *[false] сопротивления
    }: { $working }
    .label = хиты
step-legendary-hp =
    .label = хиты
step-regeneration-hp =
    .label = хиты
step-eac =
    .label = эф. КД
step-effective-hp =
    .label = эф. хиты
step-effective-damage =
    .label = эф. урон
step-xp =
    .label = опыт
step-xp-exponential =
    .label = опыт
step-at-least-zero = { $uncut } повышается до { $result }
    .label = не меньше 0
step-cr = { $within ->
        [true] опыт { $xp } лежит между { $low } (ПО { $from }) и { $high } (ПО { $to }): { $result }
       *[false] опыт { $xp } выходит за таблицу, а она кончается на ПО { $result }
    }
    .label = ПО
step-rounds-to-win = до победы ({ $foe }): { $working }
    .yours = до победы ({ $foe }): { $working }
    .label = раунды
rate-title = { $name }: { $xp } опыта, ПО { $cr }{ $listed ->
        [true] {" "}(указано: ПО { $listed_cr }; { $listed_xp } опыта)
       *[false] {""}
    }
rate-other-formula = Другая формула, { $formula }, даёт { $xp } опыта.
rate-caveat = Формула занижает оценку слабых монстров и учитывает только то, что есть в файле бойца.
rate-notes = Заметки:
error-not-5e = { $name } играет по системе { $game }, а эта команда принимает только dnd5e

## The budget. The difficulties agree with «сцена».

term-Trivial = пустяковая
term-Easy = лёгкая
term-Medium = средняя
term-Hard = трудная
term-Deadly = смертельная
heading-party = Группа
heading-monsters = Монстры
step-magic-items =
    .label = маг. предметы
step-day = { $encounters } за день: { $working }
    .yours = { $encounters } за день: { $working }
    .label = боевые сцены
step-thresholds = уровень { $level }: { $row }{ $raised ->
        [true] ; × { $factor } = { $result }
       *[false] {""}
    }
    .label = персонаж { $number }
step-budget = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .yours = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .label = { $difficulty }
step-adjusted-budget = { $budget } × { $magic } × { $day } = { $result }
    .label = бюджет
step-multiplier = { $monsters } { $monsters ->
        [one] монстр
        [few] монстра
       *[other] монстров
    }: × { $plain }{ $size ->
        [small] ; для группы из { $party } { $party ->
            [one] персонажа
           *[other] персонажей
        } — на ступень выше: × { $result }
        [large] ; для группы из { $party } { $party ->
            [one] персонажа
           *[other] персонажей
        } — на ступень ниже: × { $result }
       *[usual] {""}
    }
    .label = множитель
step-encounter-xp = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .yours = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .label = опыт
step-difficulty = { $reached ->
        [true] наибольший бюджет, до которого дотягивает { $adjusted_xp }, — это { $budget }
       *[false] { $adjusted_xp } меньше бюджета лёгкой сцены, { $budget }
    }: { $result }
    .label = сложность
encounter-title = Это { $difficulty } сцена: { $is_own ->
        [true] по вашей формуле { $xp } опыта идут за { $adjusted }.
       *[false] { $xp } опыта × { $multiplier } = { $adjusted } опыта.
    }
encounter-budgets = Бюджеты сцены в опыте: лёгкая { $easy }, средняя { $medium }, трудная { $hard }, смертельная { $deadly }.
encounter-monster = { $count } × { $name }: по { $xp } опыта, { $rated ->
        [true] согласно оценке
       *[false] как указано
    }
usage-in-step = --{ $flag } принимает один бонус на всю группу или по одному на каждого персонажа, а их { $party }

formula-monster-xp = опыт за монстра
formula-fractional-cr = показатель опасности для такого опыта
formula-effective-hp = хиты с учётом доспеха
formula-effective-damage = урон в раунд с учётом шанса попадания
formula-adjusted-budget = бюджет опыта с учётом магических предметов и короткого дня
formula-encounter-multiplier = множитель опыта для группы монстров
field-hp = Хиты
field-dpr = Урон в раунд
field-monster-xp-ac = Эффективный КД
field-effective-hp-ac = Эффективный КД
field-attack = Бонус атаки
field-xp = Опыт
field-budget = Бюджет
field-adjusted-budget-attack = Магия: атака
field-defense = Магия: защита
field-adjusted-budget-damage = Магия: урон
field-encounters = Сцен за день
field-monsters = Монстров
field-party = Персонажей
