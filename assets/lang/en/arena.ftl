## The arena: fighters.

field-energy = Energy
    .help = the maximum. As it drains, costs rise and aim fails.
field-start_energy = Start energy
    .help = begin tired. Unset means full energy.
field-Arena-od = OD a round
    .help = action points for strikes, blocks and abilities.
field-od = OD
    .help = what using it costs in action points.
field-accuracy = Accuracy
    .help = added to the skill of every strike, less as energy drains.
field-critical = Critical
    .help = the chance that a hit swings at full force.
field-block_break = Block break
    .help = the chance to hit through a block.
field-armor_pierce = Armor pierce
    .help = the chance that armor stops nothing.
field-skills = Skills
    .help = the arena's six trained skills.
field-second_wind = Second Wind
    .help = raises energy influence by 0.005 a point.
field-swift_strikes = Swift Strikes
    .help = flattens both OD ladders; from 72 they fall.
field-defense_master = Defense Master
    .help = makes blocks cheaper by this share.
field-unseen_techniques = Unseen Techniques
    .help = makes abilities cheaper, by 57% at most.
field-exhausting_technique = Exhausting Technique
    .help = damage also drains the target's energy.
field-weapons = Weapons
    .help = both strike together. There are two hands, and a shield takes one.
field-Weapon-od = OD
    .help = a strike's base cost is the sum for the weapons, and at least 40.
field-artifact = Artifact
    .help = only half of its protection counts toward the cost of blocks.
field-abilities = Abilities
    .help = up to four arrows and techniques, each usable once a round.
field-level = Level
    .help = an arrow costs one energy for every five levels.
field-Technique-accuracy = Accuracy
    .help = added to accuracy for the round.
field-Technique-evasion = Evasion
    .help = added to evasion for the round.
field-Technique-critical = Critical
    .help = added to the chance of a critical for the round.
field-Technique-block_break = Block break
    .help = added to block break for the round.
field-Technique-armor_pierce = Armor pierce
    .help = added to armor pierce for the round.
field-Technique-power = Power
    .help = added to each weapon and arrow for the round.

new-Arrow = Arrow
new-Technique = Technique
term-Arrow = Elemental arrow
    .help = an arrow flies at the torso past any block, and costs energy.
term-Technique = Technique
    .help = a technique raises some of its user's stats for one round.
term-Random = Random
    .help = takes whatever it can afford, in a shuffled order.
term-Aggressive = Aggressive
    .help = strikes and arrows first, then the rest with what is left.
term-Defensive = Defensive
    .help = one strike, then blocks, then the rest with what is left.
term-Priority = Priority
    .help = goes down your list, and takes each action that it can afford.
term-Strike = strike
    .help = taken if the plan can still afford it.
term-Block = block
    .help = taken if the plan can still afford it.
term-Ability = use
    .help = taken if the plan can still afford it.
weapon-none = bare hands
problem-hands = a fighter has two hands, which cannot hold { $weapons ->
        [one] a weapon
       *[other] { $weapons } weapons
    } and { $shields ->
        [one] a shield
       *[other] { $shields } shields
    }

## Settings.

field-ladder = Ladder
    .help = the zone at which the OD ladders start.
term-FromHead = From the head
    .help = the ladder starts at the head, as the origin writes it.
term-FromFirstMark = From first mark
    .help = it starts at the first marked zone, so any tight cluster is cheap.
field-energy_regen = Energy regained
    .help = added at the end of each round.
field-pierced_armor = Pierced armor
    .help = the share of the armor that counts when it is pierced.
field-base_skill = Base skill
    .help = the skill of a strike, before accuracy and evasion.
field-least_hit_chance = Least hit chance
    .help = no strike is less likely to hit.
field-most_hit_chance = Most hit chance
    .help = no strike is more likely to hit.
field-least_strike_od = Least strike OD
    .help = the base strike is never cheaper.
field-block_base = Block base
    .help = added to the items' defense in the base block.
field-block_factor = Block factor
    .help = k in the base block.
field-shield_block_factor = Shield block factor
    .help = k with both a shield and a weapon in hand.
field-ladder_coefficient = Ladder coefficient
    .help = each rung adds this share of the first.
field-swift_strikes_divisor = Swift Strikes divisor
    .help = the skill over this leaves the coefficient.
field-unseen_techniques_divisor = Unseen Techniques divisor
    .help = the skill over this is the discount.
field-exhausting_divisor = Exhausting divisor
    .help = energy drained = damage × skill / this.
field-arrow_levels_per_energy = Arrow levels per energy
    .help = an arrow costs its level over this.
field-influence = Energy influence
    .help = E = peak − fall × exp(−energy / maximum) + Second Wind's part.
field-peak = Peak
    .help = the constant that tiredness is taken from.
field-fall = Fall
    .help = what is taken from the peak when energy is spent.
field-second_wind_divisor = Second Wind divisor
    .help = the skill over this is added to E.
problem-no-influence = it must be at least { $least } below the peak, or a spent fighter's costs have no end
field-drain = Energy for each strike
    .help = what the attacker spends and the target loses.
field-attacker = Attacker spends
    .help = energy, for each such strike.
field-target = Target loses
    .help = energy, for each such strike.
field-block_broken = Block broken
    .help = a hit through a block.
field-block_held = Block held
    .help = a strike that a block stopped.
field-hit_or_miss = Hit or miss
    .help = any other strike.
field-Drains-critical = Also, if critical
    .help = added for a critical hit.
field-pierced = Also, if pierced
    .help = added for pierced armor.
field-bare_hands = Bare hands
    .help = what a fighter without a weapon strikes with.

## The planner.

field-strikes = Strikes
field-blocks = Blocks
gauge-od = OD
planner-armor = armor
planner-strike = strike
planner-block = block
planner-hint-strike = Strike the { $zone }: { $cost } OD.
planner-hint-block = Block your { $zone } (armor { $armor }): { $cost } OD.
planner-hint-ability = { $name }: { $cost } OD{ $energy ->
        [0] {""}
       *[other] {" "}and { $energy } energy
    }.
planner-hidden = The plan is secret; { $key } lets you play this side.
planner-secret = The plan is secret.
planner-over = The fight is over.
notice-empty-plan = Nothing is marked for { $side }. { $mark } marks a cell; or go on again to do nothing this round.
planner-revealed = The round is being played.
planner-unaffordable = Too dear: { $reason }.
planner-marks = { $marked ->
        [true] It is marked; { $key } clears it.
       *[false] { $key } marks it.
    }
plan-lacks-od = it lacks { $lacking } OD ({ $cost } of { $od })
plan-lacks-energy = it lacks { $lacking } energy ({ $needed } of { $energy })
notice-unaffordable = That cannot be afforded: { $reason }.
notice-mid-round = This round's plans are being played. { $go } finishes it, and { $back } steps back.
notice-trimmed = The last plan of { $side } no longer fits, so it has lost { $dropped ->
        [one] a mark
       *[other] { $dropped } marks
    }.

## The log.

figure-influence = influence { $influence }
figure-costs = This round's costs
heading-strikes = Strikes
heading-blocks = Blocks

roll-block-break = block break
roll-armor-pierce = armor pierce
step-influence = { $named ->
        [true] { $whose }:{" "}
       *[false] {""}
    }min(1, { $peak } − { $fall } × exp(−{ $energy } / { $max_energy }) + Second Wind { $second_wind } / { $divisor }) = { $result }
    .label = influence
step-base-strike = { $count ->
        [0] no weapon, so the least: { $result }
       *[other] max({ $least }, weapons { $terms }) = { $result }
    }
    .label = base strike
step-item = { $artifact ->
        [true] an artifact: protection { $defense } in all / 2, rounds to { $result }
       *[false] protection in all zones: { $result }
    }
    .label = { $item }
step-no-item = neither worn nor a shield, so it counts { $result }
    .label = { $layer }
step-base-block = { $factor }{ $shield_and_weapon ->
        [true] {" "}(shield and weapon)
       *[false] {""}
    } × ({ $terms }) = { rounded }
    .label = base block
step-defense-master = { $base } × (1 − { $defense_master } / 100) = { rounded }
    .label = Defense Master
step-first = { $base } / influence { $influence } = { rounded }
    .label = first
step-coefficient = { $plain } − Swift Strikes { $swift_strikes } / { $divisor } = { rounded }
    .label = coefficient
step-rise = { $first } × { $coefficient } = { rounded }
    .label = step
step-rung = { $first } + { $place } × { $step }{ $floored ->
        [true] , and at least 0,
       *[false] {""}
    } = { $result }
    .label = { $zone }
step-ability-od = { $od } × (1 − Unseen Techniques { $unseen_techniques } / { $divisor }) = { rounded }
    .label = OD
step-plan = { $count ->
        [0] nothing is marked, so { $result }
        [1] { $result }
       *[other] { $terms } = { $result }
    } of { $od } OD
    .label = plan
step-technique = { $stat } { $before } + { $added } = { $result }
    .label = { $technique }
step-arrow = rolls like a strike at the { $result }, but meets no block and pierces no armor
    .label = arrow
step-bare-hands = Blunt, with power { $result } and penetration { $penetration }
    .label = bare hands
step-ratio = { $influence } / { $target_influence } = { $result }
    .label = ratio
step-skill = { $base } + accuracy { $accuracy } × { $influence } − evasion { $evasion } × { $target_influence }{ $off_balance ->
        [true] {" "}+ { $opening } for off balance
       *[false] {""}
    } = { $result }
    .label = skill
step-hit-chance = { $on_curve } × ratio { $ratio } = { $result }
    .label = hit chance
step-hit-held = { $uncut }, held to { $least }–{ $most }%, is { $result }
    .label = hit chance
step-by-ratio = the fighter's { $percent }% × ratio { $ratio } = { $result }
    .label = { $what }
step-two-weapons = { $terms } = { $result }
    .label = both weapons
step-arrow-energy = level { $level } / { $divisor }, rounded down, is { $result }
    .label = arrow energy
drain-miss = a miss
drain-held = block held
drain-broken = block broken
drain-hit = a hit
drain-critical = also, a critical
drain-pierced = also, armor pierced
step-drain = { $cause }: the attacker spends { $spent }, the target loses { $result }
    .label = energy
step-exhaustion = damage { $damage } × skill { $exhausting_technique } / { $divisor } = { rounded }
    .label = exhausting
step-drain-total = in all, the attacker spends { $spent } and the target loses { $result }
    .label = energy
step-settle = { $regen ->
        [0] max(0, { $before } − { $drained } this round) = { $result }
       *[other] min({ $max_energy }, max(0, { $before } − { $drained } this round) + { $regen }) = { $result }
    }
    .label = { $side }

## Formulas.

formula-energy-influence = E, by which tiredness weakens a fighter
formula-strike-od = the base cost of a strike
formula-block-od = the base cost of a block
formula-zones-od = the cost of striking or blocking some zones
formula-ability-od = the cost of an ability
formula-arrow-energy = the energy that an elemental arrow costs
formula-exhaustion = the energy that Exhausting Technique drains
formula-hit-chance = the chance that a strike hits
field-max_energy = Maximum energy
field-strike-od-weapons = Each weapon's OD
field-items = Each item's defense
field-artifacts = Each artifact's defense, not yet halved
field-shield_and_weapon = Shield and weapon
field-base = Base cost
field-zones = Marked zones
field-damage = Damage
field-target_influence = Target's energy influence
problem-zone-twice = a zone can be marked only once
