offer-hint = подсказка
offer-run = запустить
offer-difficulty = сложность
offer-longer = длиннее
lessons-hint-choose = ↑ ↓ — выбрать ответ, Enter — проверить.
lessons-hint-trials = У каждой серии свои кости.
lesson-hint = Подсказка: { $hint }
lesson-not-that = ✗ Не этот ответ. Попробуйте ещё раз.
lesson-altered = Берите числа ниже. Они могут отличаться от чисел в тексте выше.
lesson-comes-back = Этот ответ вам показали, поэтому шаг вернулся: теперь решите его сами.
lesson-drill-place = Вопрос { $number }{ $length ->
        [0] {""}
       *[other] {" "}из { $length }
    }, { $difficulty ->
        [Easy] лёгкий
        [Hard] трудный
       *[Normal] обычный
    }.
lesson-drill-over = Тренировка окончена. Верно с первой попытки: { $right } из { $asked }.
lesson-neighbors = Если «{ $input }» — { $from }, выходит { $low }, а если { $to } — { $high }. Оцените ответ по этим двум.
lesson-dice = { $is_chance ->
        [true] Каков шанс, что { $dice }?
       *[false] Чему в среднем равно { $dice }?
    }
lesson-dice-where = { $text }, где { $rolls }
lesson-dice-ways = Число равновероятных исходов броска: { $ways }.
lesson-dice-each = Подходят эти значения (в скобках шанс): { $values }.
lesson-dice-share = Доля подходящих исходов: { $share } = { $result }.
lesson-dice-mean = Каждое значение умножаем на его шанс: { $sum } = { $result }.
lesson-dice-many = Это сумма всех значений, умноженных на их шансы; слагаемых слишком много, чтобы их выписать.
lesson-trials-dice = { $is_chance ->
        [true] Как часто { $dice }?
       *[false] Сколько в среднем даёт { $dice }?
    } В каждой строке пять отдельных серий.
lesson-trials-fight = Как часто { $a } побеждает (противник — { $b })? В каждой строке пять отдельных серий.
lesson-trials-size = { $size } опытов
lesson-trials-spread = { $is_chance ->
        [true] разброс { $spread } п. п.
       *[false] разброс { $spread }
    }
lesson-trials-next = Enter проведёт { $size } опытов.
lesson-trials-truth = В долгой серии выходит { $answer }.
mistake-unrounded = похоже, пропущено округление. «{ $step }» — целое число.
mistake-rounded-otherwise = вы близко. Проверьте, в какую сторону и на каком шаге округляется «{ $step }».
mistake-stopped = это «{ $step }» — лишь промежуточный шаг. Продолжите с него.
mistake-left-out = столько вышло бы без учёта величины «{ $input }».
mistake-opposite = это шанс того, что событие не произойдёт.
mistake-decimal-point = цифры верны, но запятая стоит не там.
mistake-equally-likely = значения не равновероятны. Считайте исходы броска, а не суммы.
mistake-boundary = проверьте, подходит ли само число, с которым идёт сравнение.
mistake-start = начните с шага «{ $step }»: { $working }.
mistake-count-ways = число равновероятных исходов — { $ways }. Переберите их.
problem-one-right = ровно у одного варианта должно быть right: true, а здесь таких { $count }
problem-trials-of-what = укажите либо выражение в is, либо бой в fight
problem-dice-size = кости записывают простыми числами, например 2d6: не больше { $dice } костей и { $sides } граней
problem-dice-query = { $name } принимает кости и простое число, например { $name }(4d6, 3)
problem-dice-work = исходов слишком много, чтобы их пересчитать; возьмите меньше костей или граней
arg-length = Сколько вопросов в тренировке; 0 — без конца
arg-difficulty = Сложность тренировки. Лёгкие вопросы решаются на бумаге

command-class = Показать, как далеко продвинулся каждый ученик и на каких шагах ошибались чаще всего
arg-class-folders = Папки сохранений учеников или одна папка, в которой они лежат
problem-no-progress = в { $folder } нет записей: с этой папкой сохранений не начат ни один урок
class-title = Ученики по урокам (всего: { $count })
class-pupil = Ученик
class-revealed = Показано
class-wrong = Ошибок
class-drills = Тренировки
class-hardest = Шаги, на которых ошибались чаще всего
class-no-hard-steps = Никто пока не ошибся ни на одном шаге.
class-step-heading = Шаг
class-step = Шаг { $step }: { $lesson }
class-stumbled = Учеников
class-stumbled-axis = Ошиблись или открыли ответ, % от дошедших до шага
class-usual-answer = Частый неверный ответ
class-method = В клетке урока — решённые шаги из всех; шаг, который нужно только прочитать, тоже считается. «Показано» — шаги, ответ на которые открыли и потом не решили; «Ошибок» — неверные ответы. «Тренировки» — верные с первой попытки ответы из всех. «Учеников» — сколько ошиблись на шаге или открыли ответ из тех, кто до него дошёл.
class-unread = Не удалось прочитать записи ученика { $name }: { $cause }

command-worksheet = Напечатать урок или тренировку: свой вариант каждому ученику и ответы
arg-worksheet-drill = Составить по тренировке на эту формулу, а не по уроку
arg-pupils = Сколько вариантов составить
arg-worksheet-names = Имена учеников, по одному на вариант
arg-worksheet-seed = Другое число даёт другие варианты
arg-worksheet-html = Записать варианты в веб-страницу для печати, каждый с нового листа
arg-key = Куда записать ответы (если не указано — рядом с вариантами, в ИМЯ-key.html)
usage-endless-worksheet = лист с заданиями не может быть бесконечным; укажите --length 1 или больше
error-nothing-to-print = в этом уроке нет вопросов, на которые можно ответить на бумаге
problem-left-off-paper = шаги, для которых нужна песочница (например, бой), пропущены: { $count }
problem-repeated-versions = в вопросах слишком мало чисел, которые можно менять, поэтому некоторые варианты повторяются: { $count }
worksheet-version = Вариант { $number }
worksheet-name = Имя:
worksheet-question = Вопрос { $number }
worksheet-answer = Ваш ответ:
worksheet-goal = Найдите значение «{ $inputs }», при котором выходит { $goal }{ $barely ->
        [true] , причём впритык
       *[false] {""}
    }.
worksheet-solution = { $values }{ $is_only_one ->
        [true] {""}
       *[false] {" "}(могут подойти и другие)
    }
worksheet-key = Ответы: { $title } · { $name }
worksheet-step = Шаг
worksheet-working = Расчёт
worksheet-source = Источник
worksheet-written = Варианты записаны в { $path }, а ответы — в { $key }.

lesson-fighter = { $who }: { $facts }.
