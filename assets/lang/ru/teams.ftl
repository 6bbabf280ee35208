## Teams.

team-members = Бойцов
team-targeting = Целит в
team-targeting-name = { $how ->
        [Strongest] сильнейшего
        [Random] случайного
        [First] первого
       *[Weakest] слабейшего
    }
team-unnamed = Команда { $letter }
team-added = В команду добавлен боец: { $name }. { $undo } отменяет это.
team-pick = Добавить бойца: { $side }
team-not-a-fighter = В команду можно добавить только бойца или другую команду.
team-orders-of = ход: { $actor }
team-target = Цель
team-add = Добавить бойца
team-down = повержен
team-hint-targeting = Каждый боец атакует { $how ->
        [Strongest] противника с наибольшим запасом жизни
        [Random] случайного противника
        [First] первого противника, который ещё стоит
       *[Weakest] противника с наименьшим запасом жизни
    }.
team-hint-back = Вернуться к списку бойцов этой стороны.
team-hint-add = Выберите бойца или сохранённую команду для этой стороны.
team-hint-target = Выберите, кого атакует { $actor }. Если цель не задана, действует правило команды.
team-saved = Команда сохранена в { $path }, бойцов в ней: { $count }. Её имя для команд: { $id }.
offer-add-member = добавить бойца
offer-copy-member = копия
offer-open-member = изменить
offer-team = команда
offer-plots = графики
offer-members = кто погибнет
action-add-member = Добавить бойца на эту сторону
action-copy-member = Добавить копию этого бойца
action-import = Импортировать монстра 5e из блока статистики или файла
command-team = Сохранить команду под именем
arg-team-name = Название команды
arg-team-members = Её бойцы, например reaver+torchbearer:2
arg-team-set = Изменить одно поле, например a.targeting=Random или a2.hit_points=40
arg-team-force = Заменить файл с таким именем
error-team-gap = в «{ $found }» рядом со знаком + нет бойца; команда пишется так: knight+duelist:2
error-team-count = в «{ $found }» после двоеточия нужно целое число не меньше 1
error-team-size = на стороне бывает от 1 до { $most } бойцов, а здесь их вышло бы { $count }
error-is-a-team = { $name } — это команда, а здесь нужен один боец
problem-no-member = такого бойца нет: на этой стороне их { $count }
usage-team-side = поля команды начинаются с a. или с номера бойца вроде a2., так что «{ $found }» не подходит
usage-owner = --of принимает a, b, бойца вроде a2, all или rules, а не «{ $found }»

## In the log.

event-falls = { $actor } выбывает из боя
step-still-standing = { $side }: в строю осталось { $result }
    .label = команда
step-target = { $how ->
        [Person] ваш выбор
        [Strongest] больше всего жизни осталось
        [Random] по жребию
        [First] первый, кто ещё стоит
       *[Weakest] меньше всего жизни осталось
    }: { $result }
    .label = цель
step-lot = при равенстве решает жребий: { $result }
    .label = очерёдность
event-order = Порядок ходов: { $order }
event-quicker-side = { $side } выигрывает жребий и при одновременных атаках успевает раньше
event-plan-against = { $actor } (противник — { $foe }) планирует { $plan } ({ $cost } из { $od } ОД)
event-energies = Энергия: { $each }
event-energy-of = { $actor } { $energy }

## Who dies.

risk-drops = упадёт
risk-falls = не встанет
risk-dies = погибнет
risk-of = { $danger ->
        [everyone] погибнут все
       *[anyone] хоть кто-то погибнет
    }
risk-legend = Упадёт: хоть раз дойдёт до 0. Не встанет: останется на 0 к концу боя.
unplayed-title = Что не разыгрывается
unplayed-of = Не разыгрывается у бойца { $name }: { $all }
unplayed-line = Не разыгрывается: { $all }
unplayed-more = (всего { $count }, список: { $key })
unplayed-in-roster = Бойцов, у которых разыгрывается не всё: { $count }. Что именно, покажет `odds`.
unplayed-in-part = { $spell } (частично)
unplayed-no-slot = { $spell } (нет ячейки)

## A played encounter.

arg-find = Найти, сколько таких монстров дают нужный риск
arg-risk = Нужный шанс, что погибнет хоть кто-то из группы, например 25%
arg-everyone = Подбирать шанс, что погибнут все
usage-level = уровень персонажа бывает от 1 до 20, а не «{ $found }»
usage-party-mixed = --party принимает либо уровни, либо персонажей, но не то и другое вместе
usage-find-needs-characters = --find разыгрывает бой, поэтому в --party нужны персонажи, например fighter-5+cleric-5
usage-find-one = --find принимает одного монстра без числа, а не «{ $found }»
usage-unplayable = «{ $found }» — лишь сумма опыта и сражаться не может; назовите бойца или задайте в --party уровни
usage-no-monsters = назовите монстров, с которыми бьются эти персонажи, или используйте --find
encounter-no-levels = Сложность по книге не определить: у одного из персонажей не указан уровень.
encounter-played = В разыгранном бою группа побеждает в { $wins } случаев, в среднем за { $rounds } раунда ({ $method }).
encounter-assumes = Все начинают со свежими силами и достают друг до друга; никто не убегает. Проигравшая сторона погибает.
encounter-magic-unplayed = --attack, --defense и --damage меняют только бюджеты по книге. Чтобы предмет действовал в бою, впишите его бойцу.
encounter-by-book = по книге
encounter-found = { $is_reached ->
        [true] Ближе всего
       *[false] На стороне помещается не больше чем
    } { $count } × { $name }: шанс, что { $danger ->
        [everyone] погибнут все
       *[anyone] хоть кто-то погибнет
    }, равен { $risk } при желаемых { $wanted }.

## Tuning.

balance-averaged = { $field } не у всех одинаково. Если дать всем среднее, { $value }, то { $side } наберёт { $score }.
