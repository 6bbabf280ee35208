## The tactics that play like people.

term-Habits = Привычки
    .help = боец выбирает действия наугад по весам ниже, а прошлый раунд может их менять. Полоски в его плане показывают, чего от него ждать.
field-Habits-strikes = Удары
    .help = насколько боец любит бить в каждую точку.
field-Habits-blocks = Блоки
    .help = насколько боец любит закрывать каждую точку.
field-Weights-head = Голова
    .help = действие с весом 2 выбирается вдвое охотнее, чем с весом 1, а с весом 0 — никогда.
field-Weights-torso = Торс
    .help = { field-Weights-head.help }
field-Weights-right_arm = Правая рука
    .help = { field-Weights-head.help }
field-Weights-left_arm = Левая рука
    .help = { field-Weights-head.help }
field-Weights-legs = Ноги
    .help = { field-Weights-head.help }
field-Habits-abilities = Способности
    .help = вес каждой способности, у которой нет своего.
field-by_ability = Свои веса
    .help = способности, у которых есть свой вес.
field-AbilityWeight-name = Способность
    .help = способность, у которой этот вес.
field-AbilityWeight-weight = Вес
    .help = { field-Weights-head.help }
field-after_landing = Попал
    .help = множитель веса удара в точку, куда боец попал в прошлом раунде.
field-after_blocked = Попал в блок
    .help = множитель веса удара в точку, где в прошлом раунде его остановил блок.
field-after_hurt = Пропустил
    .help = множитель веса блока в точке, куда бойцу попали в прошлом раунде.
field-after_blocking = Отбил
    .help = множитель веса блока, который в прошлом раунде остановил удар.
planner-leaning = По своим привычкам боец сделает так в этом раунде с шансом { $chance }.

term-Adaptive = Чуткий
    .help = боец играет как Решатель, пока не заметит закономерность в ваших планах, а затем наказывает за неё.
step-belief = планов увидено: { $rounds }; шанс, что в них есть закономерность, — { $result }
    .label = уверенность
noticed-nothing = { $side } не видит явной закономерности в планах противника ({ $foe }).
noticed-cycle = { $side } замечает: { $foe } возвращается к тому же плану каждые { $length } раунда.
noticed-little-change = { $side } замечает: { $foe } мало меняет план от раунда к раунду.
noticed-moves = { $side } замечает: { $foe } решает { $moves } { $always ->
        [true] в каждом
       *[false] не меньше чем в { $least }
    } из последних { $rounds } раундов.
