## The Lessons view.

view-lessons = Уроки
action-lessons-view = Вкладка «Уроки»
keys-learning = Обучение
lesson-offer = Впервые здесь? Нажмите { $key }: там есть короткий вводный урок.
lesson-new = { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
lesson-begun = { $passed } из { $steps }
lesson-done = ✓ пройден
lesson-drill = Тренировка по формуле…
lesson-title = { $title } · { $step } из { $steps }
lesson-drill-title = { $title } · верно { $right } из { $asked } · сид { $seed }
lesson-finished = Урок пройден. Выбран следующий.
lesson-skipped = Не все шаги решены; урок продолжится с первого из них.
lesson-not-remembered = Не удалось запомнить, где вы остановились: { $cause }
lessons-hint = Урок занимает несколько минут. Место, где вы остановились, запоминается.
lessons-hint-guess = Введите число. Пока вы не ответите или не выйдете, цифры не меняют вкладку.
lessons-hint-reach = ← → двигают ползунок, L и H — на десять шагов. Можно и ввести число.
lessons-hint-typed = Введено: { $text }. Enter проверит ответ.
lesson-not-a-number = «{ $found }» — не одно число, а выражения здесь не вычисляются. Введите результат, например 12,5, 55% или 11/20.
lesson-edited = ✗ Если изменить бойца или правила, победа не засчитывается. Enter начнёт бой заново, на условиях урока.
lesson-fight-voided = Бой окончен, но не засчитан: боец или правила изменены. { $back } вернёт к уроку.
lesson-never-won = в шаге { $step }, похоже, нельзя победить: сторона A не выиграла ни одного боя из { $fights } ни при одной тактике
lessons-hint-win = Бой идёт на вкладке «Бой».
lessons-hint-settled = ↑ ↓ — листать.
offer-begin = начать
offer-from-file = из файла
offer-language = English
offer-go-on = дальше
offer-fight = в бой
offer-skip = пропуск
offer-check = проверить
offer-show = ответ
offer-list = список
prompt-lesson = Открыть урок
prompt-lesson-about = Путь к файлу урока. Уроки из папки сохранений уже есть в списке.

lesson-next-step = Что получится на следующем шаге, «{ $label }»?
lesson-odds = Бой: { $a } — { $b }. С каким шансом победит первый боец?
lesson-your-answer = Ваш ответ ({ $precision }):
lesson-in-percent = в %, с точностью ±{ $points }
lesson-exactly = точно
lesson-roughly = можно примерно
lesson-no-number = Сначала введите число.
lesson-too-low = ✗ Мало. Попробуйте ещё раз.
lesson-too-high = ✗ Много. Попробуйте ещё раз.
lesson-right = ✓ Верно. { $text }
lesson-answer = Ответ: { $answer }.
lesson-at-least = не меньше { $goal }
lesson-at-most = не больше { $goal }
lesson-goal = Сейчас результат — { $now }. Двигайте ползунок, пока он не станет { $goal }{ $barely ->
        [true] , и сразу остановитесь
       *[false] {""}
    }.
lesson-not-met = ✗ Цель пока не достигнута.
lesson-overshot = ✗ Вы зашли дальше, чем нужно. Вернитесь к первому подходящему значению.
lesson-goal-met = Так цель достигнута.
lesson-no-solution = Не нашлось значений, при которых цель достигается.
lesson-win = Победите. Ваш боец — { $a }, противник — { $b }.
lesson-won = Вы победили. Вот ваш самый сильный удар:
lesson-lost = ✗ Победить не вышло. Enter — начать бой заново.
lesson-forced = ✗ Заданные броски не в счёт. Enter — начать бой заново.
lesson-not-yours = ✗ Этот бой за вас провела тактика. Enter — начать бой заново.
lesson-fight = Ваш боец — { $side }. Выберите действия стрелками и enter, затем нажмите { $go }. { $back } — вернуться к уроку.
lesson-fight-over = Бой окончен. { $back } — вернуться к уроку.

## A lesson's file.

command-lesson = Открыть список уроков или один из них
command-drill = Задать серию вопросов по одной формуле
arg-lesson = Файл урока либо имя сохранённого или встроенного урока
arg-drill-seed = Сид для вопросов (по умолчанию случайный)
error-no-lesson = «{ $name }» — не файл, не сохранённый и не встроенный урок; встроенные уроки: { $known }
problem-no-title = уроку нужно название, в en или в ru
problem-bad-fighter = { $file } не загружается; причину покажет `tiltyard check`
problem-out-of-reach = не нашлось положения ползунков, при котором эта цель достигается
problem-already-met = при заданных аргументах эта цель уже достигнута
problem-too-rare = шаг «{ $rule }» не встречается в этом бою столько раз
