## d12.

field-rank = Ранг
    .help = задаёт и атаку a, и защиту z.
field-D12-health = Здоровье
    .help = шкала в начале боя. Уменьшите, чтобы начать с ранами.
field-attack_bonus = Бонус атаки
    .help = за достижения. Повышает процент атаки.
field-defense_bonus = Бонус защиты
    .help = за достижения. Повышает процент защиты.
field-crit_bonus = Бонус крита
    .help = из магазина, кратен пяти. Усиливает броски 11 и 12.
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
    .help = бой кончается, когда одна из шкал пуста.
term-Quest = Квест
    .help = бой кончается, когда одна из шкал падает до порога квеста.
field-scripted_winner = Победитель по сюжету
    .help = только в режиме «Квест»: эта сторона побеждает при любых шкалах.
field-first = Первый ход
    .help = кто ходит первым.
about-coin = решает жребий.
field-quest_threshold = Порог квеста
    .help = квестовый бой кончается при таком здоровье или ниже.
field-defense_base = Основа защиты
    .help = с чего начинается процент защиты.
field-ranks = Ранги
    .help = атака и защита каждого ранга.
field-adolescent = Подросток
    .help = атака a и защита z этого ранга.
field-young = Молодая особь
    .help = атака a и защита z этого ранга.
field-veteran = Матёрый
    .help = атака a и защита z этого ранга.
field-leader = Вожак
    .help = атака a и защита z этого ранга.

condition-first-aid = нужна первая помощь
figure-bands = урон { $glancing } / { $half } / { $full } / { $critical }
    .short = урон { $glancing } / { $half } / { $full } / { $critical }
heading-band = { $band ->
        [0] При 1–3
        [1] При 4–7
        [2] При 8–10
       *[3] При 11–12
    }
fives = { $rounds ->
        [true] { $exact }, ближайшее кратное пяти — { $result }
       *[false] { $result }
    }
step-named-first = по правилам начинает { $result }
    .label = первый ход
step-attack-rate = окр5({ $a } + { $bonus }) = { $result }%
    .label = процент атаки
step-defense-rate = окр5({ $base } + { $bonus }) = { $result }%
    .label = процент защиты
step-full = { $a } + { $a } × { $attack_rate }% − { $z } × { $defense_rate }%{ $capped ->
        [true] {" "}(больше защита не поглощает)
       *[false] {""}
    }{ $floored ->
        [true] {" "}(но не меньше 0)
       *[false] {""}
    } = { $result }
    .label = полный урон
step-glancing = при 1–3: { $a } / 2 = { fives }
    .label = урон
step-half = при 4–7: { $full } / 2 = { fives }
    .label = урон
step-whole = при 8–10: { fives }
    .label = урон
step-crushing = при 11–12: ({ $full } + { $a }) × (100% + { $crit_bonus }%) = { fives }
    .label = урон
step-first-aid = здоровье { $result } не выше { $threshold }, и без первой помощи не уйти
    .label = квест
step-scripted = по сюжету квеста при любых шкалах побеждает { $result }
    .label = квест
formula-d12-damage = урон одного броска
