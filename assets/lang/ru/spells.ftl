## What the editor says of a spell.

spell-figures = { $level ->
        [0] заговор
       *[other] уровень { $level }
    }: { $facts }.
spell-damage = { $rays ->
        [1] {""}
       *[other] { $rays } ×{" "}
    }{ $dice } ({ $kind })
spell-save = спасбросок ({ $ability })
spell-heals = восстанавливает хиты: { $dice }
spell-armor = +{ $armor } к классу доспеха
spell-hits = { $how ->
        [MeleeAttack] рукопашная атака
        [RangedAttack] дальнобойная атака
       *[Outright] без броска
    }
spell-area = по области
spell-concentration = концентрация

## Names.

term-AcidSplash = Брызги кислоты
term-ChillTouch = Леденящее прикосновение
term-EldritchBlast = Мистический заряд
term-FireBolt = Огненный снаряд
term-PoisonSpray = Ядовитые брызги
term-ProduceFlame = Сотворение пламени
term-RayOfFrost = Луч холода
term-SacredFlame = Священное пламя
term-ShockingGrasp = Электрошок
term-ViciousMockery = Злая насмешка
term-BurningHands = Огненные ладони
term-CureWounds = Лечение ран
term-Entangle = Опутывание
term-GuidingBolt = Направленный снаряд
term-HealingWord = Лечащее слово
term-InflictWounds = Нанесение ран
term-MageArmor = Доспехи мага
term-MagicMissile = Волшебная стрела
term-ShieldOfFaith = Щит веры
term-Thunderwave = Волна грома
term-AcidArrow = Кислотная стрела
term-Blindness = Слепота
term-HoldPerson = Удержание личности
term-Moonbeam = Лунный луч
term-ScorchingRay = Палящий луч
term-Shatter = Дребезги
term-SpiritualWeapon = Божественное оружие
term-Web = Паутина
term-CallLightning = Призыв молнии
term-Fireball = Огненный шар
term-LightningBolt = Молния
term-SpiritGuardians = Духовные стражи
term-Blight = Усыхание
term-IceStorm = Град
term-WallOfFire = Огненная стена
term-Cloudkill = Облако смерти
term-ConeOfCold = Конус холода
term-FlameStrike = Небесный огонь
term-HoldMonster = Удержание чудовища
term-InsectPlague = Нашествие насекомых
term-BladeBarrier = Стена клинков
term-ChainLightning = Пляшущая молния
term-CircleOfDeath = Круг смерти
term-Disintegrate = Распад
term-Harm = Поражение
term-Heal = Полное исцеление
term-Sunbeam = Солнечный луч
term-FingerOfDeath = Перст смерти
term-FireStorm = Огненная буря
term-PowerWordStun = Слово силы: оглушение
term-Sunburst = Солнечный ожог
term-MeteorSwarm = Метеоритный дождь
term-PowerWordKill = Слово силы: смерть
