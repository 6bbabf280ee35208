## The log

event-game-takes = { $actor }: { $what }{ $has_steps ->
        [true] , но безрезультатно
       *[false] {""}
    }
event-game-fails = { $actor }: { $what } — неудача
event-game-blocked = { $actor } атакует ({ $what }), но { $target } блокирует
event-game-skips = { $actor } пропускает ход ({ $effect })
event-game-idle = { $actor } ничего не делает: подходящего действия нет
event-game-pool = { $bearer } { $is_gain ->
        [true] получает
       *[false] теряет
    } { $amount } { $pool } ({ $is_own ->
        [true] {""}
       *[false] { $actor }: { "" }
    }{ $what })
event-game-effect = { $bearer } получает эффект «{ $effect }»{ $stacks ->
        [1] {""}
       *[other] {" "}×{ $stacks }
    }{ $is_timed ->
        [true] {" "}{ game-duration }
       *[false] {""}
    } ({ $is_own ->
        [true] {""}
       *[false] { $actor }: { "" }
    }{ $what })
game-duration = { $turns ->
        [0] до конца хода
        [one] на { $turns } ход
        [few] на { $turns } хода
       *[other] на { $turns } ходов
    }
event-game-removed = { $bearer } { $left ->
        [0] теряет эффект «{ $effect }»
       *[other] остаётся с эффектом «{ $effect }» ×{ $left }
    } ({ $is_own ->
        [true] {""}
       *[false] { $actor }: { "" }
    }{ $what })
event-game-effect-ends = { $actor }: эффект «{ $effect }» заканчивается
event-game-out = { $actor } выбывает из боя
event-game-plans = { $actor } планирует: { $plan }{ $has_choice ->
        [true] {" "}(цель — { $foe })
       *[false] {""}
    }
event-game-exchange = { $actor } и { $target }: { $own } против { $other }, обмен { $is_tie ->
        [true] окончен вничью
       *[false] проигран
    }
event-game-tie = { $actor } тоже ничего не добивается (противник — { $target })

## Steps of a calculation

step-game-figure = { $sum }
    .label = { $what }
step-game-amount = { $sum }
    .label = { $what }
step-game-condition = { $sum }: { $result ->
        [true] да
       *[false] нет
    }
    .label = { $what }
step-game-dice = { $count }d{ $sides }: { $faces }{ $is_summed ->
        [true] , всего { $result }
       *[false] {""}
    }
    .label = { $what }
step-game-pool = { $side }: { $before } { $is_gain ->
        [true] +
       *[false] −
    } { $amount }{ $stops ->
        [true] , но предел —
       *[false] {" "}=
    } { $result }
    .label = { $what }
step-game-bounded = { $side }: всё сделанное одновременно даёт { $exact }, но предел — { $result }
    .label = { $what }
step-game-stacks = { $side }: зарядов { $before } → { $result }
    .label = { $what }
step-game-choice = { $by_person ->
        [true] вы выбрали
       *[false] тактика «{ $tactic }» выбирает
    }: { $result }
    .label = действие
step-game-plan = { $result }
    .label = план
step-game-no-blow = нет: удар не проходит
    .label = урон
step-game-no-change = запасы и эффекты не меняются
    .label = итог
game-cost = цена
game-amount = величина
game-times = повторы
game-turns = ходы
game-stacks = заряды
game-percent = шанс в %
game-check = успех
game-roll = бросок
game-dice = кости
game-sides = грани
game-order = очерёдность
game-score = счёт
game-margin = перевес
game-tie = обмен вничью
game-tiebreak = счёт при ничьей
game-budget = бюджет
game-price = цена: { $action }
game-round = раунд
game-allies = союзники
game-opponents = противники
game-fighter = { $actor }
game-of-fighter = { $what }: { $actor }
game-of-target = { $label } у цели
game-pool-max = максимум { $pool }
game-turns-left = ходы эффекта «{ $effect }»
game-planned = «{ $action }» в плане
game-purpose = { $owner }, { $what }
game-plan = { $actions }

## Panels

game-figure = { $label } { $value }
game-effect = { $effect }{ $stacks ->
        [1] {""}
       *[other] {" "}×{ $stacks }
    }{ $turns ->
        [0] {""}
       *[other] {" "}{ game-duration }
    }
game-uses = { $action }: осталось { $left }
game-cooldown = { $action }: перерыв { game-duration }
game-is-out = вне боя
game-action = Ваше действие
game-action-help = если оно не выбрано, решает тактика.
game-ally = Номер союзника
game-ally-help = для кого действие, нацеленное на союзника, по месту в списке. Если пусто — для самого раненого.
game-no-help = в файле игры нет пояснения.
game-formula-help = в файле игры нет пояснения к этой формуле.
game-random-help = боец выбирает наугад из доступных действий.
game-refused = действие «{ $action }» недоступно: { $reason }
game-is-denied = его запрещает эффект «{ $effect }»
game-is-used-up = применений не осталось
game-is-cooling = у него перерыв { game-duration }
game-is-unmet = условие «{ $when }» не выполнено
game-lacks-pool = не хватает запаса «{ $pool }»
game-lacks-points = план выйдет за бюджет
game-fails = у выражения «{ $text }» нет значения для бойца { $fighter }{ $has_inputs ->
        [true] {" "}при { $inputs }
       *[false] {""}
    }: { $cause }

## The solver

game-coach-title = Лучшая смесь планов: { $side }
game-coach-about = Если оба играют этот раунд наилучшим образом, { $side } в среднем получает перевес в { $lead }% здоровья. Enter выбирает план. Вне этого списка { $draw } вытягивает его с этими шансами.
game-plan-note = { $whole_fight ->
        [true] Каждый раунд до предела решён точно; ничья считается половиной победы.
       *[false] Расчёт смотрит на один раунд вперёд и учитывает только первый запас: сбережённая мана и долгие эффекты для него ничего не стоят. --whole-fight учитывает всё.
    }
error-game-too-large-to-solve = этот бой слишком велик для решателя: у стороны больше { $plans } планов или у них слишком много исходов. Попробуйте уменьшить бюджет или запасы
error-game-not-planning = решателю нужен раунд, который вот-вот будут планировать, и до этого не должно остаться бросков
error-game-solver-in-team = тактика Solver есть только в бою один на один. Дайте бойцам команды другую тактику

## A designer's loop

command-new-game = Скопировать файл игры для своих правил, вместе с двумя бойцами
arg-new-game-name = Название новой игры
arg-like = Игра-образец: alley, high_low, dice_pool или ваша собственная
game-made = Записан файл { $path }, а рядом — бойцы { $a } и { $b }. Запустите «tiltyard { $a } { $b }» и правьте игру: песочница перечитывает её при каждом сохранении.
list-games = Игры:
lab-origin-file = Из файла игры { $game }.{ $changed ->
        [true] {" "}Здесь действуют ваши изменённые правила.
       *[false] {""}
    }
game-file-changed = Файл игры
game-reloaded = Игра { $game } перечитана, и бой переигран на тех же костях.
game-odds-moved = Шанс победы с начала боя: { $a } — { $a_wins }, { $b } — { $b_wins }; раундов: { $rounds } ({ $method }).
game-unchanged = В файле игры { $game } те же правила, что сейчас в силе.
game-keeps-rules = Остаются последние исправные правила. { $fault }
game-renamed = Теперь в файле другая игра, { $game }. Нажмите { $key }, чтобы перейти к ней.
game-not-watched = За файлом игры не удаётся следить, и сам он перечитываться не будет: { $cause }
game-fitted = { $name }: { $change }
game-stat-moved = в нынешней игре { $stat } не может быть { $from }, поэтому теперь это { $to }.
game-stat-dropped = в игре нет характеристики { $stat }{ $is_kept ->
        [true] , и она отложена в дополнительные
       *[false] {""}
    }.{ $is_near ->
        [true] {" "}Может быть, { $meant }?
       *[false] {""}
    }
game-derivation-dropped = в игре нет характеристики { $stat }, поэтому её формула из derived пропущена.
game-unplayed-stat = { $name } (в игре нет такой характеристики)
game-never-ends = два бойца с исходными значениями свели все { $fights } пробных боёв вничью по пределу раундов. Проверьте, что какое-то действие уменьшает первый запас цели
game-trial-fails = пробный бой двух бойцов с исходными значениями остановился: { $cause }
usage-not-a-game-file = система { $game } не записана файлом игры, и скопировать её нельзя. Начните с одной из этих: { $examples }
error-game-exists = файл { $path } уже есть, и ничего не записано. Выберите другое название
error-games-alike = игра { $tag } описана и в { $first }, и в { $second }. Поменяйте name в одном из них или назовите нужный файл по имени игры
error-two-game-files = { $a } и { $b } играют по двум разным файлам игры { $game }. Укажите нужный через --rules
problem-no-game = игры { $tag } нет. Встроенные: { $known }. Файл вашей игры должен лежать рядом с этим файлом или в папке сохранений
problem-bad-game = в игре { $file } есть ошибки; их покажет tiltyard check

## Faults in a game file

problem-game-is-built-in = { $name } — встроенная игра. Дайте своей другое название
problem-game-too-long = в файле игры может быть не больше { $longest } знаков
problem-game-title = «{ $name }» не годится в название игры. Начните с буквы и возьмите до { $longest } букв, цифр, знаков _ и -
problem-game-name = имя «{ $name }» нельзя использовать в выражениях. Начните с буквы, возьмите до { $longest } букв, цифр и знаков _ и избегайте слов вроде and, not или d6. Любой другой текст пишите в label
problem-game-reserved = имя «{ $name }» занято самим Tiltyard. Выберите другое; в label можно написать что угодно
problem-game-name-taken = имя «{ $name }» уже занято. Выберите другое: скажем, характеристика health может задавать запас hp
problem-game-wrong-kind = «{ $name }» — не { $kind ->
        [stat] характеристика
        [pool] запас
       *[effect] эффект
    }. Здесь нужно одно из имён: { $known }
problem-game-wrong-type = { $is_truth ->
        [true] это даёт «да» или «нет», а нужно число. Напишите if(условие, одно число, другое)
       *[false] это даёт число, а нужно условие. Сравните его с чем-нибудь, например hp ≥ 5
    }
problem-game-no-exchange = у { $name } есть значение только в действиях и в tie раунда Exchange
problem-game-no-plan = { $name } можно прочесть, только когда планы раскрыты: в шагах раунда Plans или Exchange
problem-game-too-early = это вычисляется один раз, до боя, когда у { $name } ещё нет значения. Пользуйтесь характеристиками, константами и величинами, которые зависят только от них
problem-game-no-target = здесь нет цели. Своё значение бойца пишется просто { $own }. У действия цель есть, если aim — не Oneself
problem-game-unset = имя { $name } задаётся только внутри ветки или Repeat, и здесь у него может не быть значения. Задайте его раньше через Let
problem-game-whose = имени «{ $name }» нет. Своё значение бойца пишется { $last }, а значение цели — target.{ $last }
problem-game-wrong-count = число значений у { $name } должно быть { $wanted }, а здесь их { $count }
problem-game-not-dice = первым значением { $name } должны быть кости: имя из Roll или запись вроде 4d6
problem-game-no-dice = здесь кости не бросают: это должно быть известно до действия. Бросайте их в шагах действия
problem-game-dice-spelling = кости пишутся как 2d6 или, если их число вычисляется, как dice(attack, 6). Чтобы оставить часть, пишите highest(4d6, 3) или lowest(2d20, 1)
problem-game-dice-limit = в одном броске может быть до { $dice } костей, у каждой от 1 до { $sides } граней
problem-game-repeats = Repeat может повторяться не больше { $most } раз
problem-game-work = один ход может потребовать { $work } единиц работы, а предел — { $most }. Уменьшите число повторов или шагов. Repeat, у которого times — не просто число, считается по максимуму
problem-game-too-large = выходит { $found }, а предел здесь — { $most }
problem-game-no-life = первый запас — это жизнь бойца, поэтому его максимум должен быть не меньше 1
problem-game-later-figure = величина может читать только величины выше себя. Поднимите { $name }, если это не она сама
problem-game-figure-reads = величина читает только характеристики, запасы, эффекты и величины своего бойца, но не { $name }. Вычислите это в шаге или передайте в формулу
problem-game-no-input = формула читает только свои входы ({ $inputs }) и константы. Добавьте { $name } в inputs и передавайте его при вызове
problem-game-no-budget = price тратит бюджет раунда Plans, а в этой игре его нет. Чтобы платить из запаса, пишите costs
problem-game-never-holds = действие { $name } так никогда не выбрать: условие не выполняется ни у одного бойца в заданных пределах. Ослабьте его, расширьте пределы или добавьте шаг, который к нему приводит
problem-game-never-paid = действие { $name } никогда не выбрать: оно стоит не меньше { $least }, а в запасе { $pool } не бывает больше { $most }. Снизьте цену или дайте запасу расти
problem-game-never-afforded = действие { $name } никогда не выбрать: оно стоит не меньше { $least }, а бюджет не бывает больше { $most }. Снизьте цену или увеличьте бюджет
problem-game-hidden = эта тактика никогда не дойдёт до { $name }: раньше стоит { $other }, доступное всегда. Поднимите его выше или дайте { $other } условие when

## Other cures and notes

game-turn-start = начало хода
game-turn-end = конец хода
game-upkeep = { $actor }, { $what }
game-condition = условие
game-tactic-entry = { $action }?
game-stats-added = { $count ->
        [1] характеристика не задана и берёт исходное значение
       *[other] несколько характеристик не заданы и берут исходные значения
    }: { $all }.
problem-game-negative = величина не бывает меньше 0, так что это ничего не сделает. Пишите её без минуса: Lose и Remove отнимают, Gain и Add прибавляют
problem-game-fraction = это может быть и { $number }%, и { $percent }%. Для второго напишите { $percent }, а для первого — "{ $percent } / 100"
problem-game-no-uses = действие { $name } никогда не выбрать: у него нет применений. Дайте хотя бы 1 или уберите uses
syntax-unquoted-expression = выражение пишется в прямых кавычках, например Damage("1d6 + 2") или by: "2 * level". Без них можно написать только простое число
syntax-quoted = { $refusal }, без кавычек
syntax-empty-brackets = здесь скобки не нужны; уберите ()
