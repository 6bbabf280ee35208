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
    .help = боец носит его на себе. На арене из-за него дорожают блоки.
term-Shield = Щит
    .help = на арене занимает руку, а в паре с оружием вдвое удешевляет блоки.
term-Natural = Природная
    .help = это шкура или чешуя; блоки от неё не дорожают.
term-Ward = Оберег
    .help = это магическая защита; блоки от неё не дорожают.

new-Layer = Слой
new-Weapon = Оружие
weapon-any = удар
condition-off-balance = потеря равновесия

field-evasion = Уклонение
    .help = с ним по этому бойцу чаще промахиваются.
field-power = Мощность
    .help = сила удара = мощность × случайный размах от 0,5 до 1,5.
field-penetration = Пробивная сила
    .help = каждая единица сверх прочности слоя ослабляет его вдвое.
field-intensity = Интенсивность
    .help = каждая единица гасит единицу сопротивляемости цели.
field-kind = Тип
    .help = против этого типа урона цель и её броня бывают сильнее или слабее.
field-good_strike = Хороший удар
    .help = размах бросается дважды, и берётся больший.
field-armor = Броня
    .help = каждый слой на задетой зоне задерживает часть силы удара.
field-source = Вид
field-hardness = Прочность брони
    .help = пробивная сила не выше этой не ослабляет слой.
field-protection = Защита
    .help = столько силы удара слой задерживает в каждой зоне.
field-versus = Против
    .help = на это число умножается защита слоя от урона такого типа.
field-resistances = Сопротивл.
    .help = каждая единица вдвое снижает такой урон, а ниже 0 — удваивает.
field-head = Голова
    .help = столько силы удара в голову задерживает этот слой.
field-torso = Торс
    .help = столько силы удара в торс задерживает этот слой.
field-right_arm = Правая рука
    .help = столько силы удара в правую руку задерживает этот слой.
field-left_arm = Левая рука
    .help = столько силы удара в левую руку задерживает этот слой.
field-legs = Ноги
    .help = столько силы удара по ногам задерживает этот слой.

field-Settings-critical_success = Критический успех
    .help = такая доля попаданий становится критами.
field-Settings-critical_failure = Критический провал
    .help = такая доля промахов лишает атакующего равновесия.
field-off_balance = Потеря равновесия
    .help = на столько выше умение атак по тому, кто в прошлом раунде потерял равновесие.
field-critical_swing = Размах при крите
    .help = при крите мощность умножается на это число.
field-zone_factor = Множитель зоны
    .help = на это число умножается урон по каждой зоне.
field-ZoneFactor-head = Голова
    .help = на это число умножается урон по голове.
field-ZoneFactor-torso = Торс
    .help = на это число умножается урон по торсу.
field-ZoneFactor-right_arm = Правая рука
    .help = на это число умножается урон по правой руке.
field-ZoneFactor-left_arm = Левая рука
    .help = на это число умножается урон по левой руке.
field-ZoneFactor-legs = Ноги
    .help = на это число умножается урон по ногам.
field-curve = Кривая умения
    .help = она задаёт шанс успеха при умении 0, 5, 10 и так далее до 100.
problem-curve-dips = кривая должна расти, поэтому здесь нужно больше { $previous }

roll-check = успех
roll-fumble = крит. провал
step-curve-point = умение { $skill } даёт { $result }
    .label = шанс
step-curve = умение { $skill }, между { $from } ({ $low }%) и { $to } ({ $high }%), даёт { $result }
    .label = шанс
step-curve-below =
    .label = шанс
step-curve-above =
    .label = шанс
step-threshold = при броске { $roll } для успеха нужно умение от { $result }
    .label = нужно умения
step-success = успех на { $working }
    .yours = успех на { $working }
    .label = степень успеха
step-failure = провал на { $working }
    .yours = провал на { $working }
    .label = степень
step-swing = { $working } по двум костям 0–50{ $good_strike ->
        [true] , больший из двух бросков
       *[false] {""}
    }
    .label = размах
step-swing-critical =
    .label = размах
step-extra-power = { $power } + { $extra_power } от приёмов = { $result }
    .label = мощность
step-force = { $weapon }: { $working }
    .yours = { $weapon }: { $working }
    .label = сила удара
armor-blunt = слой задерживает больше своей защиты
armor-holds = слой действует целиком
armor-gives = слой поддаётся
step-armor-factor = { $working }: { $reason }
    .label = множитель
step-layer =
    .label = { $layer }
step-layer-versus = против типа «{ $kind }»: { $working }
    .yours = против типа «{ $kind }»: { $working }
    .label = { $layer }
step-layers = { $terms } = { $result }
    .label = все слои
step-pierced =
    .label = пробой брони
step-through =
    .label = после брони
step-vulnerable =
    .label = множитель
step-resistance-overcome =
    .label = множитель
step-resists =
    .label = множитель
step-resisted =
    .label = сопротивл.
step-wound =
    .label = урон

formula-success-chance = шанс пройти проверку умения
formula-check-degree = степень успеха или (с минусом) провала
formula-armor-factor = множитель брони: на него умножается защита слоя
formula-resist-factor = множитель сопротивляемости: на него умножается то, что прошло сквозь броню
formula-damage = урон одного удара
field-skill = Умение
    .help = за вычетом уклонения цели оно задаёт шанс попасть; 50 даёт { $rules-curve-10 }%.
field-roll = Бросок
field-talent = Талант
    .help = он повышает степень успеха, а на шансы и урон не влияет.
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
    .help = столько прибавляется к { $rules-critical_success }% попаданий, которые становятся критами.
field-critical_failure = Крит. провал
    .help = столько прибавляется к { $rules-critical_failure }% промахов, которые лишают равновесия.
field-good_shot = Хороший выстрел
    .help = размах дальней атаки бросается дважды, и берётся больший.
field-Layers-attacks = Атаки
    .help = за раунд боец применяет одно оружие или заклинание из списка.
field-Layers-aim = Прицел
    .help = боец целится в эту зону. Не задано — в случайную.
field-Order-attack = Ваш ход
    .help = выберите оружие или заклинание на этот раунд.
field-Order-aim = Ваш прицел
    .help = выберите зону для следующей атаки. Не задано — без прицела.
field-style = Вид атаки
new-Move = Атака
term-Melee = Ближняя
    .help = это оружие в руке; ему помогает Хороший удар.
term-Ranged = Дальняя
    .help = это лук или что-то подобное; ему помогает Хороший выстрел.
term-Spell = Заклинание
    .help = это магия; критический провал её искажает.
term-First = Первая
    .help = боец всегда применяет первую атаку из списка.
about-any-attack = боец применяет любую из своих атак, наугад.
figure-hits = { $name }: шанс попадания { $chance }
    .short = { $name }: шанс { $chance }
step-effective-skill = { $name }: { $working }
    .yours = { $name }: { $working }
    .label = умение
step-critical-share =
    .label = { $what }
step-zone = { $aimed ->
        [true] прицельно: { $result }
       *[false] случайная из пяти: { $result }
    }
    .label = зона
