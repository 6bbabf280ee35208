## The check and the damage that `layers` and `arena` share.

term-Head = голова
    .object = голову
term-Torso = торс
term-RightArm = правая рука
    .object = правую руку
    .short = п. рука
term-LeftArm = левая рука
    .object = левую руку
    .short = л. рука
term-Legs = ноги

term-Slash = Рубящий
term-Pierce = Колющий
term-Blunt = Дробящий
term-Fire = Огонь
term-Frost = Мороз
term-Lightning = Молния
term-Poison = Яд
term-Arcane = Магия

term-Worn = Доспех
    .help = надетая броня. На арене из-за неё дорожают блоки.
term-Shield = Щит
    .help = на арене занимает руку, а в паре с оружием вдвое удешевляет блоки.
term-Natural = Природная
    .help = шкура или чешуя. Носить её ничего не стоит.
term-Ward = Оберег
    .help = магическая защита. Носить её ничего не стоит.

new-Layer = Слой
new-Weapon = Оружие
weapon-any = удар
condition-off-balance = потеря равновесия

field-evasion = Уклонение
    .help = вычитается из умения в каждой атаке по этому бойцу.
field-power = Мощность
    .help = сила удара = мощность × размах от 0,5 до 1,5.
field-penetration = Пробивная сила
    .help = каждое очко сверх прочности слоя ослабляет его вдвое.
field-intensity = Интенсивность
    .help = каждое очко гасит одно очко сопротивляемости.
field-kind = Тип
    .help = тип урона: важен для сопротивляемости и для слоёв, слабых против него.
field-good_strike = Хороший удар
    .help = размах бросается дважды, и берётся больший.
field-armor = Броня
    .help = каждый слой на задетой точке задерживает часть силы удара.
field-source = Вид
field-hardness = Прочность брони
    .help = пробивная сила не выше этой не ослабляет слой.
field-protection = Защита
    .help = какую силу удара слой задерживает в каждой точке.
field-versus = Против
    .help = множитель защиты слоя от урона этого типа.
field-resistances = Сопротивл.
    .help = каждое очко сопротивляемости вдвое снижает такой урон, а ниже 0 — удваивает.
field-head = Голова
    .help = какую силу удара в голову задерживает этот слой.
field-torso = Торс
    .help = какую силу удара в торс задерживает этот слой.
field-right_arm = Правая рука
    .help = какую силу удара в правую руку задерживает этот слой.
field-left_arm = Левая рука
    .help = какую силу удара в левую руку задерживает этот слой.
field-legs = Ноги
    .help = какую силу удара по ногам задерживает этот слой.

field-Settings-critical_success = Критический успех
    .help = доля критических среди попаданий.
field-Settings-critical_failure = Критический провал
    .help = доля критических провалов среди промахов.
field-off_balance = Потеря равновесия
    .help = прибавка к умению в атаках по тому, у кого в прошлом раунде был критический провал.
field-critical_swing = Размах при крите
    .help = размах критического попадания.
field-zone_factor = Множитель точки
    .help = умножает урон по каждой точке.
field-ZoneFactor-head = Голова
    .help = умножает урон по голове.
field-ZoneFactor-torso = Торс
    .help = умножает урон по торсу.
field-ZoneFactor-right_arm = Правая рука
    .help = умножает урон по правой руке.
field-ZoneFactor-left_arm = Левая рука
    .help = умножает урон по левой руке.
field-ZoneFactor-legs = Ноги
    .help = умножает урон по ногам.
field-curve = Кривая умения
    .help = шанс успеха при умении 0, 5, 10 и так далее до 100.
problem-curve-dips = кривая должна расти, поэтому здесь нужно больше { $previous }

roll-check = успех
roll-fumble = крит. провал
step-curve-point = умение { $skill } даёт { $result }
    .label = кривая
step-curve = умение { $skill }, между { $from } ({ $low }%) и { $to } ({ $high }%), даёт { $result }
    .label = кривая
step-curve-below = { $edge }% × 2^({ $skill } / 5) = { $result }, но не меньше 0,0001%
    .label = кривая
step-curve-above = 100% − { $edge }% / 2^(({ $skill } − 100) / 5) = { $result }, но не больше 99,9999%
    .label = кривая
step-threshold = бросок { $roll } равен шансу при умении { $result }
    .label = порог
step-success = успех на max(1; ({ $skill } − { $threshold }) / 10){ $critical ->
        [true] {" "}+ 2 за крит
       *[false] {""}
    }{ $talented ->
        [true] {" "}+ талант { $talent }
       *[false] {""}
    } = { $result }
    .label = степень успеха
step-failure = провал на max(1; ({ $threshold } − { $skill }) / 10){ $critical ->
        [true] {" "}+ 2 за крит. провал
       *[false] {""}
    } = { $result }
    .label = степень
step-swing = 0,5 + { $drawn } / 100 = { $result } по двум костям 0–50{ $good_strike ->
        [true] , больший из двух бросков
       *[false] {""}
    }
    .label = размах
step-swing-critical = при крите он равен { $result }
    .label = размах
step-extra-power = { $power } + { $extra_power } от приёмов = { $result }
    .label = мощность
step-force = { $weapon }: мощность { $power } × размах { $swing } = { $result }
    .label = сила удара
armor-blunt = K = 2^{ $minus }, так как пробивная сила { $penetration } отрицательна
armor-holds = K = 1, так как пробивная сила { $penetration } ≤ прочность { $hardness }
armor-gives = K = 1 / 2^(пробивная сила { $penetration } − прочность { $hardness })
step-armor-factor = { $result }: { $reason }
    .label = K
step-layer = { $protection } × { $factor } = { $result }; { $reason }
    .label = { $layer }
step-layer-versus = { $protection } × { $factor } × { $versus } против типа «{ $kind }» = { $result }; { $reason }
    .label = { $layer }
step-layers = { $terms } = { $result }
    .label = все слои
step-pierced = броня { $stopped } × { $share } = { $result }
    .label = пробой брони
step-through = max(0; сила удара { $force } − броня { $stopped }) = { $result }
    .label = проходит
step-vulnerable = 2^{ $minus } = { $result }, так как сопротивляемость { $resistance } — это уязвимость
    .label = K1
step-resistance-overcome = { $result }, так как сопротивляемость { $resistance } ≤ интенсивность { $intensity }
    .label = K1
step-resists = 1 / 2^(сопротивляемость { $resistance } − интенсивность { $intensity }) = { $result }
    .label = K1
step-resisted = { $through } × K1 { $factor } = { $result }
    .label = сопротивл.
step-wound = { $passed } × множитель точки { $zone_factor } = { rounded }
    .label = урон

formula-success-chance = шанс пройти проверку умения
formula-check-degree = степень успеха или (с минусом) провала
formula-armor-factor = K, множитель защиты слоя
formula-resist-factor = K1, множитель того, что прошло сквозь броню
formula-damage = урон одного удара
field-skill = Умение
    .help = эффективное умение атаки до вычета уклонения цели.
field-roll = Бросок
field-talent = Талант
    .help = прибавляется к степени успеха. На шансы не влияет.
field-swing = Размах
field-resistance = Сопротивляемость
field-damage-armor = Защита каждого слоя
field-damage-hardness = Прочность каждого слоя
problem-out-of-step = здесь { $found } { $found ->
        [one] слой
        [few] слоя
       *[other] слоёв
    }, а в armor — { $layers }

## The duel.

field-critical_success = Крит. успех
    .help = прибавка в пунктах к доле критических среди попаданий.
field-critical_failure = Крит. провал
    .help = прибавка в пунктах к доле критических провалов среди промахов.
field-good_shot = Хороший выстрел
    .help = размах дальней атаки бросается дважды, и берётся больший.
field-Layers-attacks = Атаки
    .help = оружие и заклинания. За раунд применяется что-то одно.
field-Layers-aim = Прицел
    .help = в какую точку целиться. Не задано — в случайную.
field-Order-attack = Ваш ход
    .help = оружие или заклинание на этот раунд.
field-Order-aim = Ваш прицел
    .help = куда целить следующую атаку. Не задано — без прицеливания.
field-style = Вид атаки
new-Move = Атака
term-Melee = Ближняя
    .help = оружие в руке. Действует Хороший удар.
term-Ranged = Дальняя
    .help = лук или что-то подобное. Действует Хороший выстрел.
term-Spell = Заклинание
    .help = заклинание. Критический провал его искажает.
term-First = Первая
    .help = всегда применяет первую атаку из списка.
about-any-attack = применяет любую из своих атак, наугад.
figure-hits = { $name }: шанс попадания { $chance }
    .short = { $name } { $chance }
step-effective-skill = { $name } { $skill } − уклонение { $evasion }{ $off_balance ->
        [true] {" "}+ { $opening } за потерю равновесия
       *[false] {""}
    } = { $result }
    .label = умение
step-critical-share = { $base }% + { $own } у бойца + { $weapon } у атаки = { $result }%
    .label = { $what }
step-zone = { $aimed ->
        [true] прицельно: { $result }
       *[false] случайная из пяти: { $result }
    }
    .label = точка
