## Odds, and how they were found.

# A no-break space.
thousands = {"\u00A0"}
method-exact = точно
method-sampled = { $partly ->
        [true] отчасти по выборке
       *[false] по выборке
    }: { $fights } { $count ->
        [one] бой
        [few] боя
       *[other] боёв
    }, { $margin } п. п. с надёжностью 95%
    .short = выборка { $margin }
exact-states = в нём больше { $thousands } тыс. состояний
exact-outcomes = в нём нужно перебрать больше { $millions } млн исходов
exact-products = на него уйдёт больше { $millions } млн умножений
exact-stopped = подсчёт остановлен
error-not-exact = этот бой слишком велик для точных шансов: { $reason }; уберите --exact, чтобы оценить их по выборке
error-threads = не удаётся запустить потоки: { $cause }

odds-title = { $a } — { $b } ({ $game }), { $method }
odds-wins = { $side } побеждает
odds-draws = Ничьи
odds-out-of-rounds = {"  "}по пределу раундов
odds-rounds = Раундов в среднем
rules-changed-odds = Это шансы при изменённых правилах.

## The tools.

problem-not-numeric = подбирать можно только число или кости
error-sweep-size = выходит { $points } { $points ->
        [one] вариант
        [few] варианта
       *[other] вариантов
    }, а в переборе их может быть не больше { $most }
error-sweep-twice = два поля перебора должны быть разными
error-roster-size = для турнира нужно от 2 до { $most } { $most ->
        [one] бойца
       *[other] бойцов
    } одной системы, а есть { $count }
knob-of = { $field } ({ $owner })
score-note = Результат — это шанс победы, где ничья идёт за половину. Посчитано { $method }.
sweep-title = Шанс, что победит { $side }; перебор: { $fields } ({ $method })
sweep-jump = скачок на { $change } п. п. между { $from } и { $to }
sweep-legend = Скачок шанса: → от клетки слева, ↓ от клетки сверху, » от обеих.
weights-title = { $side } набирает { $score }. Что прибавляет каждое изменение, в п. п.:
weight-nothing = не влияет
weight-unclear = в пределах ошибки
weight-tied = как строкой ниже
balance-now = { $field } сейчас { $value }, и { $side } набирает { $score }.
balance-reached = Чтобы получить { $target }, поставьте { $value }: тогда { $side } набирает { $score }.
balance-jumped = Ни одно значение не даёт { $target }: результат скачет с { $score } при { $value } до { $other_score } при { $other }.
balance-none = В диапазоне { $range } не нашлось значения, дающего { $target }. Ближе всего — { $score } при { $value }.
roster-title = Результат бойца в строке против бойца в столбце ({ $game })
roster-mean = средн.

## Their commands.

command-odds = Посчитать шанс победы для каждой стороны
command-sweep = Посчитать шансы, перебирая одно поле или два
command-weights = Сравнить, что даёт один шаг каждого параметра
command-balance = Найти значение поля, которое уравнивает бой
command-roster = Свести каждого с каждым и расставить по местам
arg-exact = Посчитать шансы точно или выдать ошибку, если бой слишком велик
arg-fights = Сколько боёв сыграть для выборки
arg-margin = Растить выборку, пока погрешность (с надёжностью 95%) не упадёт до заданной, например 0.001 или 0.1%
arg-threads = Сколько потоков занять выборкой (по умолчанию все ядра)
arg-effort-seed = Сид для боёв выборки
arg-csv = Вывести CSV
arg-across = Какое поле перебирать, например a.health или a.health=400..800:20
arg-down = Второе поле, в той же записи, чтобы получить таблицу
arg-of = Чьи поля сравнивать
arg-steps = На сколько шагов менять каждое поле
arg-field = Какое поле менять, например b.health
arg-target = Нужный результат первого бойца (победы плюс половина ничьих), например 0.6 или 60%
arg-folder = Папка с файлами бойцов (по умолчанию встроенные бойцы)
arg-ruleset = Система, бойцы которой участвуют
usage-field = поле пишется как a.ПОЛЕ, b.ПОЛЕ, all.ПОЛЕ или rules.ПОЛЕ, а не «{ $found }»
usage-span = диапазон пишется как ОТ..ДО или ОТ..ДО:ШАГ с шагом больше 0, а не «{ $found }»
usage-fraction = { $flag } принимает долю от { $least } до { $most } или проценты со знаком %, а не «{ $found }»
usage-fights = у этой команды есть предел боёв в выборке на каждую пару: { $most }
usage-roster-ruleset = в папке бойцы разных систем; выберите через --ruleset одну из них: { $names }

## The odds bar, and the Odds view.

odds-working = подсчёт…
odds-tail = ничья { $draws } · { $method }
odds-about = Оба играют по тактике. Раундов в среднем: { $rounds }. Боёв на графиках: { $fights }.
odds-summary = Цифры и примеры боёв
odds-effective = урон за раунд
odds-to-kill = нужно раундов
odds-mean = в ср. { $mean } ОЗ
odds-harmless = { $share } без урона
chart-length = Раунды
    .help = Сколько длятся бои. В последний столбец входят и редкие более долгие.
chart-health-left = Здоровье победителя
    .help = Сколько здоровья остаётся у каждой стороны, когда она побеждает.
chart-damage = Урон одной атаки
    .help = Показаны только атаки с уроном. Остальные прошли мимо или были остановлены.
chart-health = Среднее здоровье
    .help = Здоровье по раундам. У оконченного боя остаются его последние цифры.
chart-energy = Средняя энергия
    .help = Энергия по раундам. У оконченного боя остаются его последние цифры.
example-win = Победа
example-loss = Поражение
example-closest = На волоске
example-found = раунд { $rounds }, { $health } ОЗ
example-none = В выборке нет боя с таким исходом.
example-opened = Это бой с сидом { $seed }, сыгранный до конца. { $again } — начать его заново, { $undo } — вернуть ваш бой.
offer-open-fight = открыть бой
offer-plot = график

## The Tune view.

tool-sweep = Перебор
    .help = ↑ ↓ выбирают поле, ← → уводят ● от его нынешнего значения, o.
tool-weights = Веса
    .help = Результат — это шанс победы, где ничья идёт за половину.
tool-balance = Баланс
    .help = ↑ ↓ выбирают, какое поле менять, ← → — цель.
tool-roster = Турнир
    .help = Каждый участник играет с каждым. Ничья идёт за полпобеды.
tune-fields = Поля
tune-sweep = { $side }: шанс победы
tune-weights = Что { $steps ->
        [1] даёт один шаг
        [one] даёт { $steps } шаг
        [few] дают { $steps } шага
       *[other] дают { $steps } шагов
    }: { $owner }
tune-balance = Цель: { $side } набирает { $target }
tune-pinned = Это поле задаёт строки карты. Выберите другое для столбцов; { $key } — отменить.
tune-applied = Применено: { $change } ({ $undo } — отменить).
sweep-reading = { $wins } побед, { $draws } ничьих · { $method }
sweep-refused = Правила не допускают такого значения.
sweep-smooth = Шанс меняется плавно, без скачков.
offer-tool = режим
offer-apply = принять
offer-find = поиск
offer-pin = карта
offer-unpin = линия
offer-row = ряд
offer-wider = шире
offer-whose = сторона
offer-steps = шаги
offer-target = цель

## Наши догадки.

part-all = все бойцы
command-guesses = Проверить, зависит ли победитель от наших толкований и домашних правил
action-guesses = Проверить, зависит ли победитель от наших толкований и домашних правил
offer-guesses = наши догадки
guesses-title = Зависит ли победитель от наших догадок?
guesses-trying = Каждое толкование пробуется наоборот, а каждая домашняя константа сдвигается на пятую часть.
guesses-now = { $even ->
        [true] Фаворита нет: { $side } набирает { $score }.
       *[false] Фаворит — { $side }, с результатом { $score }.
    }
guesses-hold = { $side } остаётся фаворитом при всех проверенных догадках.
guesses-come-near = Ни одна проверенная догадка не меняет фаворита, но при некоторых бой почти равный.
guesses-stay-even = Ни одна проверенная догадка не даёт никому явного перевеса.
guesses-decide = Изменений, при которых фаворитом становится другой боец: { $count }.
guesses-heading = На сколько п. п. каждое изменение само по себе сдвигает результат ({ $side }):
guesses-unclear = Проверенных изменений без заметного сдвига: { $count }.
guess-changes-favorite = впереди { $side }
guesses-untried = Не проверены догадки без настройки, например порядок ходов.{ $has_settings ->
        [true] {" "}Настройки без другого значения: { $settings }.
       *[false] {""}
    }{ $has_formulas ->
        [true] {" "}Формулы, заменить которые можете только вы: { $formulas }.
       *[false] {""}
    }
