## dnd5e: creatures.

field-hit_points = Hit points
    .help = the maximum. A fighter loses at 0.
field-start_hit_points = Start HP
    .help = begin wounded. Unset means full hit points.
field-armor_class = Armor class
    .help = an attack hits if d20 + its bonus reaches this.
field-initiative = Initiative
    .help = added to a d20, rolled once. The higher goes first.
field-attack_roll = Attack roll
field-regeneration = Regeneration
    .help = hit points regained as each turn starts.
field-attacks = Attacks
    .help = a turn makes all of them.
field-count = Count
    .help = how many times a turn this attack is made.
field-bonus = To hit
    .help = added to the d20.
field-Attack-damage = Damage
    .help = dice such as 2d6+3. A natural 20 rolls the dice twice.
field-Power-damage = Damage
    .help = dice such as 8d6.
field-Extra-damage = Damage
    .help = dice such as 1d6, dealt along with the main damage.
field-Attack-kind = Kind
    .help = the kind of damage, for resistances.
field-Power-kind = Kind
    .help = the kind of damage, for resistances.
field-Extra-kind = Kind
    .help = the kind of damage, for resistances.
field-extra = Extra damage
    .help = more damage of another kind.
field-magical = Magical
    .help = it passes defenses against plain weapons, and meets magic resistance.
field-powers = Powers
    .help = each calls for a save, and replaces the attacks if it does more.
field-save = Save
    .help = the ability that the target saves with.
field-dc = DC
    .help = the target saves if d20 + its bonus reaches this.
field-on_save = On a save
field-uses = Uses
    .help = times a fight. With neither uses nor recharge, it has no limit.
field-recharge = Recharge
    .help = once spent, it returns on this or more on a d6, each turn.
field-area = Area
    .help = the rating counts two targets. A duel has only one.
field-saves = Saves
    .help = the bonus to each saving throw.
field-Saves-strength = Strength
    .help = added to the d20 of this save.
field-Saves-dexterity = Dexterity
    .help = added to the d20 of this save.
field-Saves-constitution = Constitution
    .help = added to the d20 of this save.
field-Saves-intelligence = Intelligence
    .help = added to the d20 of this save.
field-Saves-wisdom = Wisdom
    .help = added to the d20 of this save.
field-Saves-charisma = Charisma
    .help = added to the d20 of this save.
group-defenses = Defenses
    .help = Defenses: resistances, immunities, and help with saves.
field-Dnd5e-resistances = Resistant
    .help = damage of these kinds is halved, rounded down.
field-vulnerabilities = Vulnerable
    .help = damage of these kinds is doubled.
field-immunities = Immune
    .help = damage of these kinds is cancelled.
field-nonmagical_weapons = Plain weapons
    .help = against bludgeoning, piercing and slashing without magic.
field-magic_resistance = Magic resistance
    .help = advantage on saves against magical powers.
field-legendary_resistance = Legendary resist.
    .help = the first so many failed saves succeed.
group-rating = Rating
    .help = Rating: figures that change the XP and the CR, but not the duel.
field-challenge_rating = Listed CR
    .help = shown beside the rating, and picks its band.
field-proficient_saves = Proficient saves
    .help = 3 or 4 rate as +2 AC, and 5 or 6 as +4.
field-damage_adjustment = Damage adjust.
    .help = added to the DPR, for a condition.
field-attack_adjustment = Attack adjust.
    .help = added to the rated attack bonus, for a condition.
field-action = You use
    .help = your attacks, or one power in their place.
new-Attack = Attack
new-Power = Power
problem-uses-and-recharge = a power has a number of uses or a recharge roll, not both
order-not-ready = { $name } is spent

term-Attacks = attacks
term-Power = power
term-Normal = Normal
    .help = nothing special.
term-Advantage = Advantage
    .help = every attack takes the higher of two d20.
term-Disadvantage = Disadvantage
    .help = every attack takes the lower of two d20.
term-Resistant = Resistant
term-Immune = Immune
term-Half = Half
    .help = a save halves the damage, rounded down.
term-Negated = No damage
    .help = a save cancels the damage.
term-Strength = Strength
term-Dexterity = Dexterity
term-Constitution = Constitution
term-Intelligence = Intelligence
term-Wisdom = Wisdom
term-Charisma = Charisma
term-Bludgeoning = Bludgeoning
term-Piercing = Piercing
term-Slashing = Slashing
term-Acid = Acid
term-Cold = Cold
term-Force = Force
term-Necrotic = Necrotic
term-Psychic = Psychic
term-Radiant = Radiant
term-Thunder = Thunder

## Settings.

field-xp_formula = XP formula
term-Linear = Linear
    .help = XP = HP × DPR / 4 × (eAC + eAB − 2) / 13.
term-Exponential = Exponential
    .help = XP = HP × DPR / 4 × (14/13)^(eAC + eAB − 15).
field-rated_rounds = Rated rounds
    .help = the length of the fight that a rating assumes.
field-area_targets = Area targets
    .help = how many targets an area counts for.
field-common_kinds = Common kinds
    .help = resisting three of these raises the rated HP.
field-resistant_hp = Resistant HP
    .help = multiplies HP, at CR up to 4, 5–10, 11–16 and 17+.
field-immune_hp = Immune HP
    .help = multiplies HP, at CR up to 4, 5–10, 11–16 and 17+.
field-legendary_hp = Legendary HP
    .help = HP for each use, at CR up to 4, 5–10, 11–16 and 17+.
field-magic_resistance_ac = Magic resistance AC
    .help = what it adds to the rated AC.
field-roll_bonus_worth = Attack or AC bonus
    .help = raises a budget, for +1, +2 and +3.
field-damage_bonus_worth = Damage bonus
    .help = raises a budget, for +1, +2 and +3.
field-short_day_worth = Short day
    .help = raises a budget, for one encounter and for two.

## The duel.

condition-spent = { $power } spent
condition-legendary = legendary ×{ $left }
step-initiative = d20 { $roll } + { $bonus } = { $result }
    .label = { $side }
step-d20 = { $edge ->
        [Advantage] with advantage, the higher of two: { $result }
        [Disadvantage] with disadvantage, the lower of two: { $result }
       *[Normal] rolls { $result }
    }
    .label = d20
step-to-hit = { $roll ->
        [1] a natural 1 always misses
        [20] a natural 20 always hits, and is critical
       *[other] { $roll } + { $bonus } = { $total } { $result ->
            [true] ≥ AC { $armor_class }: yes
           *[false] < AC { $armor_class }: no
        }
    }
    .label = hit?
step-save = { $ability }: { $roll } + { $bonus } = { $total } { $result ->
        [true] ≥ DC { $dc }: yes
       *[false] < DC { $dc }: no
    }
    .label = save?
step-legendary = legendary resistance makes it a save, which leaves { $result }
    .label = save
step-immune = the target is immune, so { $result }
    .label = { $kind }
step-dice = { $pool }{ $critical ->
        [true] {" "}(dice doubled)
       *[false] {""}
    }: { $rolled } + { $flat }{ $floored ->
        [true] , and at least 0,
       *[false] {""}
    } = { $result }
    .label = { $kind }
step-saved-half = saved: { $damage } / 2, rounded down, is { $result }
    .label = { $kind }
step-resistant = resisted: { $damage } / 2, rounded down, is { $result }
    .label = { $kind }
step-doubled = vulnerable: { $damage } × 2 = { $result }
    .label = { $kind }
step-worth = expected damage { $result }, against { $attacks } for the attacks
    .label = { $power }
step-regenerate = min({ $most }, { $before } + { $regeneration }) = { $result }
    .label = hit points
step-recharge = d6 { $roll } { $result ->
        [true] ≥ { $needed }: yes
       *[false] < { $needed }: no
    }
    .label = recharge?
step-no-attacks = { $result } attacks, and no power is ready or worth using
    .label = turn

## The rating.

figure-rating = effective HP { $hp }, effective damage { $damage }, XP { $xp }, CR { $cr }{ $listed ->
        [true] {" "}(listed { $listed_cr })
       *[false] {""}
    }
    .short =
        eff. HP { $hp }, dmg { $damage }
        XP { $xp }, CR { $cr }{ $listed ->
            [true] {" "}[{ $listed_cr }]
           *[false] {""}
        }
heading-offense = Offense
heading-defense = Defense
heading-rating = Rating
step-rated-attack = { $count } × { $each } = { $result }, with attack bonus { $bonus }
    .label = { $name }
step-rated-power = { $each } × targets { $targets } = { $result }, { $uses ->
        [one] once
       *[other] up to { $uses } times
    }; DC { $dc } − 8 counts as bonus { $bonus }
    .label = { $name }
step-dpr = ({ $terms }) / { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }{ $adjusted ->
        [true] {" "}+ { $adjustment }
       *[false] {""}
    } = { $result }
    .label = DPR
step-eab = { $armed ->
        [true] bonuses weighted by damage, { $weighted } / { $total }
       *[false] no attacks, so 0
    }{ $adjusted ->
        [true] {" "}+ { $adjustment }
       *[false] {""}
    } = { $result }
    .label = eAB
step-band = { $listed ->
        [true] the listed CR { $cr }
       *[false] a first rating of CR { $cr }, rounded down,
    } is in the band { $result ->
        [0] up to 4
        [1] 5–10
        [2] 11–16
       *[3] 17 and more
    }
    .label = band
step-tough = { $hp } × { $factor } for { $immune ->
        [true] immunities
       *[false] resistances
    } = { $result }
    .label = HP
step-legendary-hp = { $hp } + legendary resistances { $count } × { $each } = { $result }
    .label = HP
step-regeneration-hp = { $hp } + { $count } rounds × regeneration { $each } = { $result }
    .label = HP
step-eac = AC { $ac } + { $magic } for magic resistance + { $saves } for { $proficient } proficient saves = { $result }
    .label = eAC
step-effective-hp = { $hp } / √0.65 × (1 + ({ $ac } − 12) / 13) = { $result }
    .label = effective HP
step-effective-damage = { $dpr } × √0.65 × (1 + ({ $attack } − 3) / 13) = { $result }
    .label = eff. damage
step-xp = { $hp } × { $dpr } / 4 × ({ $ac } + { $attack } − 2) / 13 = { $result }
    .label = XP
step-xp-exponential = { $hp } × { $dpr } / 4 × (14/13)^({ $ac } + { $attack } − 15) = { $result }
    .label = XP
step-at-least-zero = { $uncut } is raised to { $result }
    .label = at least 0
step-cr = { $within ->
        [true] { $xp } XP lies between { $low } (CR { $from }) and { $high } (CR { $to }): { $result }
       *[false] { $xp } XP is off the table, which stops at CR { $result }
    }
    .label = CR
step-rounds-to-win = effective HP of { $foe } { $foe_hp } / { $damage } ≈ { $result }
    .label = rounds to win
rate-title = { $name }: { $xp } XP, CR { $cr }{ $listed ->
        [true] {" "}(listed: CR { $listed_cr }, { $listed_xp } XP)
       *[false] {""}
    }
rate-other-formula = The { $formula } formula gives { $xp } XP.
rate-caveat = The formula rates weak monsters low, and counts only what the loadout holds.
rate-notes = Notes:
error-not-5e = { $name } plays by { $game }, and this command takes only dnd5e

## The budget.

term-Trivial = trivial
term-Easy = easy
term-Medium = medium
term-Hard = hard
term-Deadly = deadly
heading-party = The party
heading-monsters = The monsters
step-magic-items = 1 + attack { $attack }% + defense { $defense }% + damage { $damage }% = { $result }
    .label = magic items
step-day = { $encounters } a day: 1 + { $worth }% = { $result }
    .label = encounters
step-thresholds = level { $level }: { $row }{ $raised ->
        [true] , × { $factor } = { $result }
       *[false] {""}
    }
    .label = character { $number }
step-budget = ({ $terms }) × { $day } = { $result }
    .label = { $difficulty }
step-adjusted-budget = { $budget } × { $magic } × { $day } = { $result }
    .label = budget
step-multiplier = for { $monsters }, × { $plain }{ $size ->
        [small] , and a step up for a party of { $party }: × { $result }
        [large] , and a step down for a party of { $party }: × { $result }
       *[usual] {""}
    }
    .label = multiplier
step-encounter-xp = ({ $terms }) × { $multiplier } = { $result }
    .label = XP
step-difficulty = { $reached ->
        [true] the highest budget that { $adjusted_xp } reaches is { $budget }
       *[false] { $adjusted_xp } is under the easy budget of { $budget }
    }: { $result }
    .label = difficulty
encounter-title = This encounter is { $difficulty }: { $xp } XP × { $multiplier } = { $adjusted } XP.
encounter-budgets = Budgets: easy { $easy }, medium { $medium }, hard { $hard }, deadly { $deadly }.
encounter-monster = { $count } × { $name }: { $xp } XP each, { $rated ->
        [true] as rated
       *[false] as listed
    }
usage-in-step = --{ $flag } takes one bonus for the whole party, or one for each of its { $party } characters

formula-monster-xp = a monster's XP
formula-fractional-cr = the challenge rating of so much XP
formula-effective-hp = hit points, with armor counted in
formula-effective-damage = damage a round, with the chance to hit counted in
formula-adjusted-budget = an XP budget, with magic items and a short day
formula-encounter-multiplier = what a number of monsters multiplies their XP by
field-hp = Hit points
field-dpr = Damage a round
field-monster-xp-ac = Effective AC
field-effective-hp-ac = Effective AC
field-attack = Attack bonus
field-xp = XP
field-budget = Budget
field-adjusted-budget-attack = Magic attack bonus
field-defense = Magic defense bonus
field-adjusted-budget-damage = Magic damage bonus
field-encounters = Encounters a day
field-monsters = Monsters
field-party = Characters
