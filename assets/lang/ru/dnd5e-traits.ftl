## dnd5e: what an attack or a power can do besides its damage.

group-more = Ещё
    .help = Ещё: эти поля нужны немногим.
field-ranged = Дальнобойная
    .help = такая атака идёт не с 5 футов; это важно против сбитой с ног или парализованной цели.
field-Attack-finesse = Фехтовальное
    .help = для скрытой атаки нужно фехтовальное или дальнобойное оружие.
field-critical_from = Крит от
    .help = если на d20 выпало столько или больше, это попадание и крит.
field-critical_dice = Кости крита
    .help = при крите эти кости бросают один раз, сверх удвоения остальных.
field-rider = Эффект удара
    .help = при попадании цель делает спасбросок от урона, состояния или того и другого.
field-Rider-damage = Урон
    .help = введите кости вроде 3d6 или 0, если урона нет. Крит их не удваивает.
field-automatic = Без спасброска
    .help = эффект наступает сразу, как захват.
field-Rider-condition = Состояние
    .help = его накладывает проваленный спасбросок. Если срок не задан, оно длится весь бой.
field-Power-condition = Состояние
    .help = его накладывает проваленный спасбросок. Если срок не задан, оно длится весь бой.
field-Rider-turns = Длится ходов
    .help = состояние проходит через столько ходов цели.
field-Power-turns = Длится ходов
    .help = состояние проходит через столько ходов цели.
field-save_ends = До спасброска
    .help = цель повторяет спасбросок в конце каждого своего хода.
field-follows = Совершается
term-Always = всегда
    .help = атака не зависит от предыдущей.
term-AfterHit = после попадания
    .help = только если предыдущая атака попала, и по той же цели.
term-AtOtherTarget = по другой цели
    .help = только не по той цели, что предыдущая атака.
field-timing = Требует
term-Action = действия
    .help = тратит действие хода. Все такие атаки делят одно действие.
term-BonusAction = бонусного действия
    .help = применяется вдобавок к действию; бонусное действие в ходу одно.
term-Free = ничего
    .help = применяется раз в ход, вдобавок к действию и бонусному действию.
term-InPlaceOfAttack = одной атаки
    .help = заменяет самую слабую из атак хода.
term-LegendaryOnly = легенд. действия
    .help = применяется только как легендарное действие, поэтому ему нужна цена.
field-legendary_cost = Легенд. цена
    .help = за столько очков это можно применить в конце чужого хода.
term-Prone = сбит с ног
    .help = пока не встанет, рукопашные атаки по нему идут с преимуществом, дальнобойные — с помехой.
term-Poisoned = отравлен
    .help = атакует с помехой.
term-Frightened = испуган
    .help = атакует с помехой.
term-Blinded = ослеплён
    .help = атакует с помехой, а атаки по нему идут с преимуществом.
term-Restrained = опутан
    .help = его атаки и спасброски Ловкости идут с помехой, а атаки по нему — с преимуществом.
term-Stunned = ошеломлён
    .help = не действует и проваливает спасброски Силы и Ловкости; атаки по нему идут с преимуществом.
term-Paralyzed = парализован
    .help = то же, что ошеломлён, и каждое рукопашное попадание по нему — крит.

## Defenses and features.

field-nonmagical_resistances = Сопрот. немаг.
    .help = урон этих типов уменьшается вдвое, если он не магический.
field-nonmagical_immunities = Иммун. к немаг.
    .help = урон этих типов отменяется, если он не магический.
field-condition_immunities = Не бывает
    .help = у бойца иммунитет к этим состояниям.
field-Dnd5e-evasion = Увёртливость
    .help = если спасбросок Ловкости делит урон пополам, успех отменяет урон, а провал даёт половину.
field-uncanny_dodge = Невер. уклонение
    .help = раз в раунд боец реакцией уменьшает вдвое урон от попадания.
group-features = Особенности
    .help = Особенности: спасброски от смерти, тактика стаи, лечение, легендарные действия и прочее.
field-death_saves = Спасбр. от смерти
    .help = при 0 хитов боец падает и делает спасброски от смерти, как персонаж игрока.
field-humanoid = Гуманоид
    .help = «Удержание личности» действует только на гуманоидов.
field-pack_tactics = Тактика стаи
    .help = атаки идут с преимуществом, пока хоть один союзник стоит и может действовать.
field-undead_fortitude = Стойкость нежити
    .help = при 0 хитов спасбросок Телосложения оставляет 1 хит, кроме крита и урона излучением.
field-regeneration_stopped_by = Реген. прерывает
    .help = урон этих типов отменяет регенерацию в следующий ход.
field-once_a_turn = Раз в ход
    .help = этот урон добавляется к первому подходящему попаданию за ход, как скрытая атака.
field-OnceATurn-damage = Урон
    .help = введите кости вроде 3d6. При крите их бросают дважды.
field-needs = Условие
term-AnyHit = любое попадание
    .help = подходит любое попадание оружием.
term-AllyNear = союзник
    .help = союзник должен стоять и быть в силах действовать.
term-SneakAttack = как скрытая атака
    .help = нужно фехтовальное или дальнобойное оружие и преимущество либо союзник без помехи.
field-extra_actions = Доп. действия
    .help = столько раз за бой в ходу есть второе действие, как от «Всплеска действий».
field-legendary_actions = Легенд. действия
    .help = эти очки возвращаются в начале хода и тратятся на то, у чего есть легендарная цена.
field-heals = Лечение
    .help = лечение без заклинаний, например «Второе дыхание».
field-healing = Восстанавливает
    .help = введите кости вроде 1d10+5.
field-self_only = Только себе
    .help = иначе лечение достаётся упавшему союзнику.
new-Heal = Лечение
field-Dnd5e-level = Уровень
    .help = по нему `encounter` находит бюджет опыта персонажа.
field-not_played = Не разыгрывается
    .help = впишите, что у существа есть, а у бойца нет. Список виден рядом с шансами.

## Casting.

group-spells = Заклинания
    .help = Заклинания: что боец накладывает, из каких ячеек и насколько умело.
field-spells = Подготовлены
    .help = это заговоры и заклинания, которым нужна ячейка.
field-spell_slots = Ячейки
    .help = число ячеек 1-го уровня, 2-го и так далее, например 4, 3, 2.
field-innate_spells = Врождённые
    .help = им не нужна ячейка. У каждого своё число применений, либо оно не ограничено.
field-caster_level = Ур. заклинателя
    .help = заговоры усиливаются на 5-м, 11-м и 17-м уровнях.
field-spell_attack = Атака заклинанием
    .help = это прибавляется к d20 при атаке заклинанием.
field-spell_dc = Сл заклинаний
    .help = спасбросок от заклинания успешен, если d20 + бонус цели не меньше этого числа.
field-spell_modifier = Модификатор
    .help = «Лечение ран» и некоторые другие заклинания прибавляют его к костям.
field-disciple_of_life = Поборник жизни
    .help = лечащее заклинание восстанавливает ещё 2 + свой уровень.
field-legendary_cantrip_cost = Легенд. заговор
    .help = за столько очков заговор накладывается легендарным действием.
field-legendary_spell_cost = Легенд. заклинание
    .help = за столько очков заклинание накладывается легендарным действием.
field-slot = Уровень ячейки
    .help = если не задан, тратится младшая из оставшихся ячеек.
term-Cast = закл.
term-Innate = врожд.
term-Healing = лечение
order-not-on-turn = { $name } нельзя применить в свой ход

## A fighter's state.

condition-dying = при смерти: успехов { $successes }, провалов { $failures }
    .short = умирает { $successes }:{ $failures }
condition-stable = без сознания, стабилен
    .short = стабилен
condition-dead = мёртв
    .short = мёртв
condition-named = { $condition }
condition-keeps = поддерживает: { $spell }
condition-slots = ячейки: { $slots }

## Events.

event-shielded = { $actor } атакует ({ $what }), но { $target } защищается заклинанием «Щит»
event-harmless-power = { $actor } применяет «{ $power }», цель — { $target }: { $lands ->
        [true] успешно
       *[false] безуспешно
    }
event-immune-to = { $actor }: иммунитет к состоянию «{ $condition }»
event-condition = { $actor } получает состояние «{ $condition }»
event-recovers = { $actor } избавляется от состояния «{ $condition }»
event-stays = { $actor } остаётся в состоянии «{ $condition }»
event-ward = { $actor } накладывает «{ $spell }»: +{ $armor } к классу доспеха
event-legendary-action = { $actor } совершает легендарное действие: { $what } (осталось очков: { $left })
event-extra-action = { $actor } совершает дополнительное действие
event-heals = { $actor } применяет «{ $what }»{ $is_own ->
        [true] {" "}и
       *[false] , и { $patient }
    } восстанавливает хиты: { $healed }{ $was_down ->
        [true] ; боец снова на ногах
       *[false] {""}
    }
event-no-regeneration = { $actor } в этот ход не регенерирует
event-fortitude = { $actor } { $saved ->
        [true] остаётся с 1 хитом благодаря стойкости нежити
       *[false] проваливает спасбросок стойкости нежити
    }
event-concentration = { $actor } { $saved ->
        [true] сохраняет
       *[false] теряет
    } концентрацию на заклинании «{ $spell }»
event-drops = { $actor } { $is_dead ->
        [true] погибает на месте
       *[false] теряет все хиты и падает при смерти
    }
event-death-save = { $actor } выбрасывает { $roll } в спасброске от смерти{ $result ->
        [Up] {" "}и встаёт с 1 хитом
        [Stable] {" "}и стабилизируется
        [Dead] {" "}и погибает
       *[Dying] {" "}(успехов { $successes }, провалов { $failures })
    }

## Steps.

cause-always = так задано у бойца
cause-pack-tactics = тактика стаи
cause-own = атакующий { $condition }
cause-targets = у цели состояние «{ $condition }»
step-advantage = { $result }{ $is_cancelled ->
        [true] ; его отменяет помеха
       *[false] {""}
    }
    .label = преимущество
step-disadvantage = { $result }{ $is_cancelled ->
        [true] ; её отменяет преимущество
       *[false] {""}
    }
    .label = помеха
step-paralyzed-critical = рукопашное попадание по парализованной цели — крит
    .label = крит?
step-once-a-turn = ещё { $result } раз в ход{ $needs ->
        [SneakAttack] , при преимуществе или союзнике
        [AllyNear] , при союзнике
       *[AnyHit] {""}
    }
    .label = { $name }
step-critical-dice = крит добавляет { $result } без удвоения
    .label = крит
step-warded = { $own } + { $added } от заклинаний = { $result }
    .label = класс доспеха
step-shield = реакцией добавляет { $result } к классу доспеха до следующего хода заклинателя
    .label = Щит
roll-shield = заклинание «Щит»
step-evasion = { $result ->
        [true] при успехе урона нет
       *[false] при провале урон вдвое меньше
    }
    .label = Увёртливость
step-outright = { $result ->
        [true] заклинанию не нужен бросок
       *[false] на такую цель заклинание не действует
    }
    .label = попадание?
step-rider = { $result ->
        [true] попадание требует спасброска
       *[false] эффект наступает без спасброска
    }
    .label = эффект удара
step-slain = заклинание убивает и отнимает все хиты: { $result }
    .label = урон
step-spared = заклинание оставляет 1 хит, поэтому вместо { $damage } выходит { $result }
    .label = урон
way-spared = остаётся 1 хит
step-uncanny-dodge = реакцией: { $working }
    .yours = реакцией: { $working }
    .label = Невер. уклонение
way-uncanny-dodge = невероятное уклонение
step-condition-immune = у цели иммунитет к состоянию «{ $result }»
    .label = состояние
step-condition = { $result }, { $until ->
        [Stands] пока не встанет в начале своего хода
        [Saves] до успешного спасброска со Сл { $dc } в конце хода
        [Turns] на столько своих ходов: { $turns }
       *[End] до конца боя
    }
    .label = состояние
step-released = { $result } больше не { $by_concentration ->
        [true] поддерживает заклинание
       *[false] может удерживать цель
    }
    .label = состояние
step-stands = боец встаёт в начале хода, и состояние «{ $result }» проходит
    .label = состояние
step-wears-off = срок состояния «{ $result }» истёк
    .label = состояние
step-ward = заклинание добавляет { $result }, пока его поддерживают
    .label = класс доспеха
step-legendary-action = цена { $cost }, остаётся { $result }
    .label = легенд. очки
step-extra-action = одно потрачено, остаётся { $result }
    .label = доп. действия
step-bonus-action = { $result }
    .label = бонусное действие
step-slot = потрачена ячейка уровня { $level }, остаётся { $result }
    .label = ячейки
step-kept-up = «{ $result }» поддерживается и снова действует в ход заклинателя
    .label = заклинание
step-healing = { $pool } даёт { $result }
    .label = лечение
step-follow-up = предыдущая атака попала, и эта идёт в ту же цель: { $result }
    .label = цель
step-save-fails = недееспособный проваливает такой спасбросок ({ $ability })
    .label = спасбросок?
step-rescue = { $result } лежит без сознания, поэтому сначала лечение
    .label = тактика
step-incapacitated = в состоянии «{ $result }» действовать нельзя
    .label = ход
step-regeneration-stopped = после прошлого хода получен урон, который её прерывает: { $result }
    .label = регенерация
step-fortitude-dc =
    .label = Сл
step-concentration-dc =
    .label = Сл
step-left-over = { $slain ->
        [true] заклинание убивает
       *[false] лишний урон { $left_over } против максимума хитов { $most }
    }: { $result ->
        [true] да
       *[false] нет
    }
    .label = мгновенная смерть?
step-death-save = { $result }{ $band ->
        [0] {" "}— это два провала
        [1] {" "}меньше 10: провал
        [2] {" "}не меньше 10: успех
       *[3] {" "}возвращает 1 хит
    }
    .label = от смерти
purpose-rider_save = спасбросок от эффекта удара
purpose-rider_damage = кости урона от эффекта удара
purpose-recovery = спасбросок от состояния
purpose-healing = кости лечения
purpose-concentration = спасбросок концентрации
purpose-fortitude = стойкость нежити
purpose-death_save = спасбросок от смерти

## In the rating.

rated-part = { $name } { $damage }
rated-legendary = легендарное: { $name }
step-rated-round = { $terms }: всего { $result }
    .label = раунд { $number }
step-rated-trait = { $cause ->
        [Pack] тактика стаи
        [Exposes] состояние, открывающее цель ударам,
        [Hampers] состояние, мешающее цели бить,
       *[Parries] реакция, отводящая удар,
    } считается за +1: { $figure } + 1 = { $result }
    .label = особенность
step-fortitude-hp = стойкость нежити: { $hp } + { $added } = { $result }
    .label = хиты
step-healing-hp = { $name }: { $hp } + { $count } × { $each } = { $result }
    .label = хиты

## Targets.

step-passed-over = противники, которым это не повредит, пропущены: { $result }
    .label = цель
