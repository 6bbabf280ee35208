## dnd5e: creatures.

field-hit_points = Hit points
    .help = these are full hit points (HP). At 0 the fighter loses.
field-start_hit_points = Start HP
    .help = set it to start wounded. Unset means full hit points.
field-armor_class = Armor class
    .help = an attack hits if d20 + its bonus reaches this number (AC).
field-initiative = Initiative
    .help = each side adds this to a d20, and the higher goes first.
field-attack_roll = Attack roll
field-regeneration = Regeneration
    .help = the fighter regains this many HP as each turn starts.
field-attacks = Attacks
    .help = the fighter makes all of these attacks in one turn.
field-count = Count
    .help = the fighter makes this attack this many times a turn.
field-bonus = To hit
    .help = the attacker adds this to the d20.
field-Attack-damage = Damage
    .help = type dice such as 2d6+3. A natural 20 rolls the dice twice.
field-Power-damage = Damage
    .help = type dice such as 8d6.
field-Extra-damage = Damage
    .help = type dice such as 1d6. They add to the main damage.
field-Attack-kind = Kind
    .help = a target may resist this kind of damage, or be weak to it.
field-Power-kind = Kind
    .help = a target may resist this kind of damage, or be weak to it.
field-Extra-kind = Kind
    .help = a target may resist this kind of damage, or be weak to it.
field-extra = Extra damage
    .help = a hit also deals this damage of another kind.
field-magical = Magical
    .help = it ignores defenses against plain weapons; magic resistance helps against a magical power.
field-powers = Powers
    .help = the target saves against a power. One replaces the attacks if it deals more.
field-save = Save
    .help = the target makes its saving throw with this ability.
field-dc = DC
    .help = the target saves if d20 + its bonus reaches this difficulty class.
field-on_save = On a save
field-uses = Uses
    .help = it works this many times a fight. With no uses or recharge, it has no limit.
field-recharge = Recharge
    .help = once spent, it comes back when a d6, rolled each turn, shows this or more.
field-area = Area
    .help = it strikes up to { $rules-area_targets } opponents, in a fight and in the rating.
field-saves = Saves
    .help = the fighter adds these bonuses to saving throws.
field-Saves-strength = Strength
    .help = the fighter adds this to the d20 of this saving throw.
field-Saves-dexterity = Dexterity
    .help = the fighter adds this to the d20 of this saving throw.
field-Saves-constitution = Constitution
    .help = the fighter adds this to the d20 of this saving throw.
field-Saves-intelligence = Intelligence
    .help = the fighter adds this to the d20 of this saving throw.
field-Saves-wisdom = Wisdom
    .help = the fighter adds this to the d20 of this saving throw.
field-Saves-charisma = Charisma
    .help = the fighter adds this to the d20 of this saving throw.
group-defenses = Defenses
    .help = Defenses: these change the damage taken, or help with saving throws.
field-Dnd5e-resistances = Resistant
    .help = damage of these kinds is halved, rounded down.
field-vulnerabilities = Vulnerable
    .help = damage of these kinds is doubled.
field-immunities = Immune
    .help = damage of these kinds is cancelled.
field-nonmagical_weapons = Plain weapons
    .help = this applies to nonmagical bludgeoning, piercing and slashing.
field-magic_resistance = Magic resistance
    .help = the fighter has advantage on saves against magical powers.
field-legendary_resistance = Legendary resist.
    .help = this many failed saves count as successes.
group-rating = Rating
    .help = Rating: these change the XP and the challenge rating (CR), but not the duel.
field-challenge_rating = Listed CR
    .help = the stat block gives this challenge rating. It sets what resistances are worth.
field-proficient_saves = Proficient saves
    .help = the rating counts 3 or 4 as +2 AC, and 5 or 6 as +4.
field-damage_adjustment = Damage adjust.
    .help = the rating adds this to damage a round, to stand for a condition.
field-attack_adjustment = Attack adjust.
    .help = the rating adds this to the attack bonus, to stand for a condition.
field-action = You use
    .help = choose the turn's main deed. The tactic fills the rest of the turn.
new-Attack = Attack
new-Power = Power
problem-uses-and-recharge = a power has a number of uses or a recharge roll, not both
order-not-ready = { $name } is spent

term-Attacks = attacks
term-Power = power
term-Normal = Normal
    .help = the usual rules apply.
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
    .help = XP = HP × damage a round / 4 × (AC + attack bonus − 2) / 13.
term-Exponential = Exponential
    .help = XP = HP × damage a round / 4 × (14/13)^(AC + attack bonus − 15).
field-rated_rounds = Rated rounds
    .help = a rating assumes a fight of this many rounds.
field-area_targets = Area targets
    .help = an area power or spell strikes this many, in a fight and in a rating.
field-common_kinds = Common kinds
    .help = resisting three of these raises the rated HP.
field-resistant_hp = Resistant HP
    .help = resistances multiply rated HP by this, at CR 0–4, 5–10, 11–16 and 17+.
field-immune_hp = Immune HP
    .help = immunities multiply rated HP by this, at CR 0–4, 5–10, 11–16 and 17+.
field-legendary_hp = Legendary HP
    .help = each legendary resistance adds this many HP, at CR 0–4, 5–10, 11–16 and 17+.
field-magic_resistance_ac = Magic resistance AC
    .help = magic resistance adds this to the rated AC.
field-roll_bonus_worth = Attack or AC bonus
    .help = an item of +1, +2 or +3 raises an XP budget by this much.
field-damage_bonus_worth = Damage bonus
    .help = an item of +1, +2 or +3 raises an XP budget by this much.
field-short_day_worth = Short day
    .help = a day of one encounter, or of two, raises an XP budget by this much.

## The duel.

condition-spent = { $power } spent
condition-legendary = legendary saves: { $left }
step-initiative =
    .label = { $side }
step-d20 = { $edge ->
        [Advantage] with advantage, the higher of two: { $result }
        [Disadvantage] with disadvantage, the lower of two: { $result }
       *[Normal] rolls { $result }
    }
    .label = d20
step-to-hit = { $case ->
        [one] a natural 1 always misses
        [critical] a critical always hits
       *[sum] { $working }
    }
    .label = hit?
step-save = { $ability }: { $working }
    .yours = { $ability }: { $working }
    .label = save?
step-legendary = legendary resistance turns the failure into a success; uses left: { $result }
    .label = save
step-immune = the target is immune, so { $result }
    .label = { $kind }
step-dice = { $pool }{ $critical ->
        [true] {" "}(dice doubled)
       *[false] {""}
    }: { $working }
    .yours = { $pool }{ $critical ->
        [true] {" "}(dice doubled)
       *[false] {""}
    }: { $working }
    .label = { $kind }
step-saved-half = saved: { $working }
    .yours = saved: { $working }
    .label = { $kind }
step-resistant = resisted: { $working }
    .yours = resisted: { $working }
    .label = { $kind }
step-doubled = vulnerable: { $working }
    .yours = vulnerable: { $working }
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

figure-rating = Effective HP { $hp } (with armor counted), effective damage { $damage } a round (with misses counted), { $xp } XP, challenge rating { $cr }{ $listed ->
        [true] {" "}(listed { $listed_cr })
       *[false] {""}
    }
    .short =
        { $listed ->
            [true] CR { $cr }, listed as { $listed_cr }
           *[false] challenge rating { $cr }
        }
        { $xp } XP, { $hp } eff. HP
        { $damage } eff. damage/round
heading-offense = Offense
heading-defense = Defense
heading-rating = Rating
step-rated-attack = { $count } × { $each } = { $result } damage, with attack bonus { $bonus }
    .label = { $name }
step-rated-power = { $each } × targets { $targets } = { $result }, { $uses ->
        [one] once
       *[other] up to { $uses } times
    }; DC { $dc } counts as bonus { $bonus }
    .label = { $name }
step-dpr = the best rounds deal { $terms }: { $working }
    .yours = the best rounds deal { $terms }: { $working }
    .label = damage a round
step-eab =
    .label = attack bonus
step-band = { $listed ->
        [true] the listed CR { $cr }
       *[false] a provisional CR { $cr }, rounded down,
    } is in the range { $result ->
        [0] up to 4
        [1] 5–10
        [2] 11–16
       *[3] 17 and more
    }
    .label = CR range
step-tough = { $immune ->
        [true] immunities
       *[false] resistances
    }: { $working }
    .yours = { $immune ->
        [true] immunities
       *[false] resistances
    }: { $working }
    .label = HP
step-legendary-hp =
    .label = HP
step-regeneration-hp =
    .label = HP
step-eac =
    .label = effective AC
step-effective-hp =
    .label = effective HP
step-effective-damage =
    .label = eff. damage
step-xp =
    .label = XP
step-xp-exponential =
    .label = XP
step-at-least-zero = { $uncut } is raised to { $result }
    .label = at least 0
step-cr = { $within ->
        [true] { $xp } XP lies between { $low } (CR { $from }) and { $high } (CR { $to }): { $result }
       *[false] { $xp } XP is off the table, which stops at CR { $result }
    }
    .label = CR
step-rounds-to-win = against { $foe }: { $working }
    .yours = against { $foe }: { $working }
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
step-magic-items =
    .label = magic items
step-day = { $encounters } a day: { $working }
    .yours = { $encounters } a day: { $working }
    .label = encounters
step-thresholds = level { $level }: { $row }{ $raised ->
        [true] , × { $factor } = { $result }
       *[false] {""}
    }
    .label = character { $number }
step-budget = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .yours = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .label = { $difficulty }
step-adjusted-budget = { $budget } × { $magic } × { $day } = { $result }
    .label = budget
step-multiplier = for { $monsters }, × { $plain }{ $size ->
        [small] , and a step up for a party of { $party }: × { $result }
        [large] , and a step down for a party of { $party }: × { $result }
       *[usual] {""}
    }
    .label = multiplier
step-encounter-xp = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .yours = { $count ->
        [1] {""}
       *[other] { $terms }:{" "}
    }{ $working }
    .label = XP
step-difficulty = { $reached ->
        [true] the highest budget that { $adjusted_xp } reaches is { $budget }
       *[false] { $adjusted_xp } is under the easy budget of { $budget }
    }: { $result }
    .label = difficulty
encounter-title = This encounter is { $difficulty }: { $is_own ->
        [true] your formula makes { $xp } XP count as { $adjusted } XP.
       *[false] { $xp } XP × { $multiplier } = { $adjusted } XP.
    }
encounter-budgets = Budgets in XP: easy { $easy }, medium { $medium }, hard { $hard }, deadly { $deadly }.
encounter-monster = { $count } × { $name }: { $xp } XP each, { $rated ->
        [true] as rated
       *[false] as listed
    }
usage-in-step = --{ $flag } takes one bonus for the whole party{ $party ->
        [one] {""}
       *[other] , or one for each of its { $party } characters
    }

formula-monster-xp = a monster's XP
formula-fractional-cr = the challenge rating for an amount of XP
formula-effective-hp = hit points, with armor counted in
formula-effective-damage = damage a round, with the chance to hit counted in
formula-adjusted-budget = an XP budget, with magic items and a short day
formula-encounter-multiplier = the XP multiplier for a group of monsters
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
