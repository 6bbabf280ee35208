## Расчёт по формуле.

working-rounds = , округлённо { $rounded }
working-rounds-down = , с округлением вниз { $rounded }
working-to-multiple = , с округлением до { $step } — { $rounded }
working-stops-at = , но предел — { $limit }
working-od = {" "}ОД
sign-and = и
sign-or = или
sign-not = не
sign-if = если
working-when = , если
working-otherwise = иначе
step-formula =
    .label = { $title }
step-no-value = { $failure }
    .label = нет значения
step-own-faces = по вашей формуле успех дают грани { $faces }: { $result }
    .label = шанс
step-own-mean = по вашим формулам в среднем выходит { $result }
    .label = получено
figure-no-value = ваша формула не даёт здесь числа
    .short = сбой вашей формулы
way-own = ваша формула
way-own-armor = броня (ваша формула)
picture-past-armor = после брони
field-check = Проверка
term-CriticalHit = крит
term-BlockBreak = пробой блока
term-ArmorPierce = пробой брони

lab-single = { $game }: { $title }
lab-single-meaning = В правилах это { $name }: формула { $help }
lab-single-question = Сколько выйдет по формуле «{ $title }»?
problem-no-page = { $name } входит в другую страницу лаборатории, а своей у неё нет

## Поля.

field-formulas = Формулы
    .help = откройте, чтобы поставить свою формулу на место любой из этих.
extra-stats = Свои параметры
extra-stats-help = это ваши собственные числа, например уровень. Их читают производные числа и ваши формулы.
field-derived = Производные
    .help = каждое из этих чисел считается по формуле из своих параметров.
allowed-formula = формула в кавычках, например "max(0, force - armor)"
allowed-named = { $stats ->
        [true] не больше { $max } имён с числами, например {"{"}"level": 5{"}"}
       *[false] не больше { $max } полей с формулами, например {"{"}"health": "400 + 30 * level"{"}"}
    }

## Ошибки в тексте формулы.

problem-formula-at = на знаке { $place } («{ $quoted }»): { $cause }
problem-formula-at-end = в конце: { $cause }
problem-formula-empty = формула пуста. Напишите число или выражение, например max(0, force - armor)
problem-formula-too-long = в формуле может быть не больше { $longest } знаков
problem-formula-too-deep = глубина вложения скобок, функций, степеней и знаков — не больше { $deepest }
problem-formula-stray = «{ $found }» в формуле не бывает. Пишите числа, имена, круглые скобки и + - * / ^ % < > =
problem-formula-bad-number = { $found } — не число. Напишите, например, 12 или 0.5
problem-formula-dice = { $found } — это бросок, а формула костей не бросает. Поставьте число, например среднее этого броска
problem-formula-ambiguous-comma = запятую в { $found } можно понять двояко. Дробь пишите с точкой, тысячи — без запятой, а значения функции разделяйте точкой с запятой
problem-formula-missing-value = здесь не хватает числа, имени или открывающей скобки
problem-formula-missing-operator = перед «{ $found }» не хватает знака. Для умножения напишите *
problem-formula-remainder = % означает сотую долю, как в 25%. Чтобы взять долю, напишите 25% * x, а для остатка — mod(a, b)
problem-formula-in-percent = результат и так в процентах, поэтому вместо 10% пишите 10. Чтобы взять долю, умножьте на дробь, например 0.9
problem-formula-unclosed = эта скобка не закрыта. Добавьте )
problem-formula-unopened = эта скобка ничего не закрывает. Уберите её или добавьте перед ней (
problem-formula-stray-comma = «{ $found }» разделяет только значения функции, как в min(a; b)
problem-formula-chained = два сравнения нельзя сцепить. Напишите a < b и b < c
problem-formula-unknown-function = функции «{ $found }» нет. Есть { $known }. Для умножения на скобку напишите *
problem-formula-wrong-count = функции { $found } дано значений: { $count }. Пишите { $usage }
problem-formula-usage = { $function ->
        [if] если(условие; тогда; иначе)
        [min] min(a; b; …)
        [max] max(a; b; …)
        [clamp] clamp(x; наименьшее; наибольшее)
        [round] round(x) или round(x; знаков)
        [steps] steps(x; от; значение; от; значение; …)
        [lines] lines(x; при; значение; при; значение; …)
        [mod] mod(x; делитель)
        [item] item(место; первое; второе; …)
        [position] position(x; первое; второе; …)
       *[other] { $function }(x)
    }
problem-formula-unknown-name = имени «{ $name }» здесь нет. { $is_near ->
        [true] Может быть, { $meant }?{" "}
       *[false] {""}
    }Формула получает { $inputs }. Константа пишется как rules.ИМЯ, а число бойца — как attacker.ИМЯ или target.ИМЯ
problem-formula-list = { $name } — это список. Возьмите один элемент, как { $name }.0, или найдите его через item(место; { $name })
problem-formula-no-stat = { $plain ->
        [true] у бойца { $fighter } нет числа «{ $path }»; если оно ваше, добавьте его в свои параметры ({ $cause })
       *[false] у бойца { $fighter } нет числа «{ $path }». Неуказанное число, например сопротивляемость, нужно добавить, пусть даже как 0 ({ $cause })
    }
problem-formula-no-fighter = она читает { $name }, а такого бойца здесь нет. Для calc назовите его через --attacker или --target

## Формула не даёт числа.

problem-formula-unusable = формулу { $name } нельзя применить { $cause }
problem-formula-fails = формула { $name } даёт сбой при { $inputs }: { $cause }
problem-formula-input = { $name } = { $number }
problem-formula-divides-by-zero = в ней деление на ноль
problem-formula-not-finite = она не даёт конечного числа
problem-formula-table-falls = строки её таблицы должны идти по возрастанию
problem-formula-too-large = её результат дальше от 0, чем { $largest }

## Свои параметры и производные числа.

problem-stat-name = «{ $found }» нельзя использовать в формуле. Имя параметра — одно слово из букв, цифр и _, и начинается оно с буквы
problem-no-such-stat = своего параметра «{ $name }» нет. { $count ->
        [0] У бойца их пока нет, так что сначала добавьте его
       *[other] У бойца есть { $known }
    }
problem-not-derivable = { $path } — не число бойца, и производным быть не может
problem-derived = { $count ->
        [0] { $cause }
       *[other] при { $stats }: { $cause }
    }
problem-is-derived = это производное число: { $formula }. Измените свой параметр либо измените или уберите запись в производных (derived)

## Список формул.

command-formulas = Перечислить формулы системы, любую из которых можно заменить своей
arg-formulas-ruleset = Название системы, например arena
arg-calc-attacker = Боец, которого ваша формула читает как attacker
arg-calc-target = Боец, которого ваша формула читает как target
usage-ruleset = система: { $problem }
result-is-rounded = Результат округляется.
result-is-truth = Любой результат, кроме 0, означает «да».
result-at-least = Результат не бывает меньше { $least }.
result-at-most = Результат не бывает больше { $most }.
result-between = Результат лежит между { $least } и { $most }.
formulas-how = Чтобы изменить формулу, добавьте к команде --set "rules.formulas.ИМЯ=ВЫРАЖЕНИЕ" или откройте «Формулы» на вкладке «Правила».

## Редактор формулы.

draft-inputs = Формула получает { $inputs }. Ещё ей доступны rules.ИМЯ, attacker.ИМЯ и target.ИМЯ: начните набирать, и появятся имена.
draft-stats = { $count ->
        [0] Своих параметров у бойца пока нет. Добавьте один в «Свои параметры» и пишите здесь его имя.
       *[other] Формуле доступны свои параметры: { $inputs }.
    }
draft-derived = Напишите формулу из своих параметров. Её результат должен лежать в пределах { $range }.
draft-old = было: { $value }
draft-new = стало: { $value }
draft-at = при { $inputs }
draft-along = Результат в зависимости от { $input }:
offer-complete = дописать
offer-next-name = другое имя
offer-next-input = график по другой величине
prompt-stat = Новый свой параметр
prompt-stat-about = Введите его имя, например уровень. Это одно слово из букв, цифр и _.
picker-derive = Какое число сделать производным
hint-derived = { $label } — производное число: { $formula }. Enter открывает формулу.
problem-stat-unread = новый параметр { $path } не читает ни одна формула, поэтому он ничего не меняет{ $has_others ->
        [true] . У бойца были { $others }
       *[false] {""}
    }
