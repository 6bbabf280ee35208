## What the editor says of a spell.

spell-figures = { $level ->
        [0] a cantrip
       *[other] level { $level }
    }: { $facts }.
spell-damage = { $rays ->
        [1] {""}
       *[other] { $rays } ×{" "}
    }{ $dice } { $kind }
spell-save = { $ability } save
spell-heals = restores { $dice } hit points
spell-armor = +{ $armor } to armor class
spell-hits = { $how ->
        [MeleeAttack] melee attack
        [RangedAttack] ranged attack
       *[Outright] no roll
    }
spell-area = area
spell-concentration = concentration

## Names.

term-AcidSplash = Acid Splash
term-ChillTouch = Chill Touch
term-EldritchBlast = Eldritch Blast
term-FireBolt = Fire Bolt
term-PoisonSpray = Poison Spray
term-ProduceFlame = Produce Flame
term-RayOfFrost = Ray of Frost
term-SacredFlame = Sacred Flame
term-ShockingGrasp = Shocking Grasp
term-ViciousMockery = Vicious Mockery
term-BurningHands = Burning Hands
term-CureWounds = Cure Wounds
term-Entangle = Entangle
term-GuidingBolt = Guiding Bolt
term-HealingWord = Healing Word
term-InflictWounds = Inflict Wounds
term-MageArmor = Mage Armor
term-MagicMissile = Magic Missile
term-ShieldOfFaith = Shield of Faith
term-Thunderwave = Thunderwave
term-AcidArrow = Acid Arrow
term-Blindness = Blindness
term-HoldPerson = Hold Person
term-Moonbeam = Moonbeam
term-ScorchingRay = Scorching Ray
term-Shatter = Shatter
term-SpiritualWeapon = Spiritual Weapon
term-Web = Web
term-CallLightning = Call Lightning
term-Fireball = Fireball
term-LightningBolt = Lightning Bolt
term-SpiritGuardians = Spirit Guardians
term-Blight = Blight
term-IceStorm = Ice Storm
term-WallOfFire = Wall of Fire
term-Cloudkill = Cloudkill
term-ConeOfCold = Cone of Cold
term-FlameStrike = Flame Strike
term-HoldMonster = Hold Monster
term-InsectPlague = Insect Plague
term-BladeBarrier = Blade Barrier
term-ChainLightning = Chain Lightning
term-CircleOfDeath = Circle of Death
term-Disintegrate = Disintegrate
term-Harm = Harm
term-Heal = Heal
term-Sunbeam = Sunbeam
term-FingerOfDeath = Finger of Death
term-FireStorm = Fire Storm
term-PowerWordStun = Power Word Stun
term-Sunburst = Sunburst
term-MeteorSwarm = Meteor Swarm
term-PowerWordKill = Power Word Kill
