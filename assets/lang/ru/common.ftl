## Words that every ruleset and view uses.
## A `.short` form is used where the full one does not fit. A step's `.label` stands to its left.
## Names arrive in the nominative and of any gender, so nothing agrees with them.

nothing = нет
value-yes = да
value-no = нет
value-unset = —
range-signed = от { $min } до { $max }

mark-published = опубликовано
    .help = Опубликовано: так сказано в оригинальных правилах.
mark-reading = толкование
    .help = Толкование: оригинальные правила можно понять двояко, и мы выбрали этот вариант.
mark-house = домашнее правило
    .help = Домашнее правило: в оригинале об этом ничего нет, и мы придумали его сами.
mark-yours = ваше
    .help = Ваше: ваша собственная формула или правило из вашего файла игры.
rules-changed-note = Правила изменены. Источники указаны только для настроек по умолчанию.

origin-built-in = встроенный
origin-saved = сохранённый
part-rules = правила
part-rules-of = правила { $game }

field-name = Имя
    .help = под ним боец или предмет попадает в журнал.
field-notes = Заметки
    .help = сюда можно писать что угодно. На бой заметки не влияют.
group-stats = Параметры
    .help = Параметры: это собственные показатели бойца, без снаряжения.
field-health = Здоровье
    .help = это полный запас здоровья (ОЗ). При 0 боец падает.
field-start_health = Нач. здоровье
    .help = задайте, чтобы боец начал раненым. Иначе оно полное.
field-round_limit = Предел раундов
    .help = если к этому раунду никто не победил — ничья.
field-tactic = Тактика
    .help = она выбирает действия бойца, когда за него не играете вы.
tactic-named = { $tactic }

# For steps that have an `$exact` figure, and round it.
rounded = { $rounds ->
        [true] { $exact }, округлённо { $result }
       *[false] { $result }
    }
step-standing = здоровье: { $a } — { $health_a }, { $b } — { $health_b }; раунд { $result } при пределе { $limit }
    .label = исход
step-limit-winner = раунды кончились, и по правилам побеждает { $result }
    .label = исход
step-health = { $side }: { $before } − { $damage } = { $result }{ $overkill ->
        [true] , так как здоровье не падает ниже 0
       *[false] {""}
    }
    .label = здоровье
step-roll = бросок { $roll } { $result ->
        [true] ≤
       *[false] >
    } { $chance }{ $cut ->
        [true] {" "}(исходно { $uncut })
       *[false] {""}
    }: { $result ->
        [true] да
       *[false] нет
    }
    .label = { $what }?
step-sum = { $terms } = { $result }
    .label = итого
roll-hit = попадание
roll-critical = крит
weapon-named = { $name }

tally-damage = урон
tally-attacks = атаки
tally-hits = попадания
tally-blocks = блоки
tally-criticals = криты

order-names-nothing = в нём значится «{ $name }», а у бойца этого больше нет

## For the rulesets that have no planner.

tactic-auto = авто
step-coin = по жребию начинает { $result }
    .label = первый ход
term-A = сторона A
term-B = сторона B
field-aim = Прицел
    .help = боец целится в эту зону. Не задано — бьёт без прицела.

# Words that a ruleset brings with it.
literal = { $text }
