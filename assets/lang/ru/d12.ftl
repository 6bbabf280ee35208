## d12.

field-rank = Ранг
    .help = он задаёт и атаку, и защиту: от { $rules-ranks-adolescent } до { $rules-ranks-leader }.
field-D12-health = Здоровье
    .help = с ним боец начинает бой. Уменьшите, чтобы он начал раненым.
field-attack_bonus = Бонус атаки
    .help = его дают достижения; он повышает урон при броске от 4.
field-defense_bonus = Бонус защиты
    .help = его дают достижения; он снижает получаемый урон.
field-crit_bonus = Бонус крита
    .help = он из магазина, кратен 5 и повышает урон при 11 и 12.
field-Order-roll = Ваш бросок
    .help = введите, что у вас выпало на d12, или оставьте пустым, чтобы бросить здесь.
field-target_rank = Ранг цели
term-Adolescent = Подросток
term-Young = Молодая особь
term-Veteran = Матёрый
term-Leader = Вожак
problem-not-fives = { $found } не делится на 5

field-mode = Режим
term-Death = Насмерть
    .help = бой кончается, когда у одного из бойцов не остаётся здоровья.
term-Quest = Квест
    .help = бой кончается, когда чьё-то здоровье падает до порога квеста.
field-scripted_winner = Победитель по сюжету
    .help = в режиме «Квест» эта сторона побеждает при любом здоровье.
field-first = Первый ход
    .help = эта сторона ходит первой.
about-coin = решает жребий.
field-quest_threshold = Порог квеста
    .help = квестовый бой кончается при таком здоровье или ниже.
field-defense_base = Основа защиты
    .help = процент защиты — это основа плюс бонус защиты.
field-ranks = Ранги
    .help = у каждого ранга одно число и для атаки, и для защиты.
field-adolescent = Подросток
    .help = у этого ранга такая атака и такая же защита.
field-young = Молодая особь
    .help = у этого ранга такая атака и такая же защита.
field-veteran = Матёрый
    .help = у этого ранга такая атака и такая же защита.
field-leader = Вожак
    .help = у этого ранга такая атака и такая же защита.

condition-first-aid = нужна первая помощь
figure-bands = Урон при броске 1–3: { $glancing }, 4–7: { $half }, 8–10: { $full }, 11–12: { $critical }
    .short =
        урон по броску
        1–3: { $glancing }  4–7: { $half }
        8–10: { $full }  11–12: { $critical }
heading-band = { $band ->
        [0] При 1–3
        [1] При 4–7
        [2] При 8–10
       *[3] При 11–12
    }
step-named-first = по правилам начинает { $result }
    .label = первый ход
step-attack-rate =
    .label = процент атаки
step-defense-rate =
    .label = процент защиты
step-full =
    .label = полный урон
step-glancing = при 1–3: { $working }
    .yours = при 1–3: { $working }
    .label = урон
step-half = при 4–7: { $working }
    .yours = при 4–7: { $working }
    .label = урон
step-whole = при 8–10: { $working }
    .yours = при 8–10: { $working }
    .label = урон
step-crushing = при 11–12: { $working }
    .yours = при 11–12: { $working }
    .label = урон
step-first-aid = здоровье { $result } не выше { $threshold }, и без первой помощи не уйти
    .label = квест
step-scripted = по сюжету квеста при любом здоровье побеждает { $result }
    .label = квест
formula-d12-damage = урон одного броска
