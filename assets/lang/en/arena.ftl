## The arena: fighters.

field-energy = Energy
    .help = strikes drain it, and a tired fighter pays more OD and misses more.
field-start_energy = Start energy
    .help = set it to start the fight tired. Unset means full energy.
field-Arena-od = OD a round
    .help = these action points pay for a round's moves.
field-od = OD
    .help = using it costs this many action points.
field-accuracy = Accuracy
    .help = it makes strikes hit more often, less so when tired.
field-critical = Critical
    .help = this is the chance that a hit lands with the best swing.
field-block_break = Block break
    .help = this is the chance that a hit gets through a block.
field-armor_pierce = Armor pierce
    .help = this is the chance that a hit ignores armor.
field-skills = Skills
    .help = an arena fighter can train these six skills.
field-second_wind = Second Wind
    .help = a tired fighter gains this / { $rules-influence-second_wind_divisor } of freshness.
field-swift_strikes = Swift Strikes
    .help = each zone further down costs less extra OD.
field-defense_master = Defense Master
    .help = blocks cost this much less OD.
field-unseen_techniques = Unseen Techniques
    .help = abilities cost less OD, by this / { $rules-unseen_techniques_divisor } of their cost.
field-exhausting_technique = Exhausting Technique
    .help = damage dealt also drains the target's energy.
field-weapons = Weapons
    .help = two weapons strike together. A shield takes one of the two hands.
field-Weapon-od = OD
    .help = a strike's base cost is both weapons' OD, and at least { $rules-least_strike_od }.
field-artifact = Artifact
    .help = only half of its protection counts toward the cost of blocks.
field-abilities = Abilities
    .help = a fighter has up to four, and can use each once a round.
field-level = Level
    .help = an arrow costs one energy for every five levels.
field-Technique-accuracy = Accuracy
    .help = the user gains this much accuracy for the round.
field-Technique-evasion = Evasion
    .help = the user gains this much evasion for the round.
field-Technique-critical = Critical
    .help = the user's critical chance rises by this for the round.
field-Technique-block_break = Block break
    .help = the user's block break rises by this for the round.
field-Technique-armor_pierce = Armor pierce
    .help = the user's armor pierce rises by this for the round.
field-Technique-power = Power
    .help = each weapon and arrow gains this much power for the round.

new-Arrow = Arrow
new-Technique = Technique
term-Arrow = Elemental arrow
    .help = an arrow flies at the torso past any block, and costs energy.
term-Technique = Technique
    .help = a technique raises some of its user's stats for one round.
term-Random = Random
    .help = the fighter picks random moves until no more can be afforded.
term-Aggressive = Aggressive
    .help = the fighter spends OD on strikes and arrows first.
term-Defensive = Defensive
    .help = the fighter takes one strike, then blocks, then anything else.
term-Priority = Priority
    .help = the fighter goes down your list, taking each move it can afford.
term-Strike = strike
    .help = the fighter takes this move if it can still afford it.
term-Block = block
    .help = the fighter takes this move if it can still afford it.
term-Ability = use
    .help = the fighter takes this move if it can still afford it.
weapon-none = bare hands
problem-hands = a fighter has two hands, which cannot hold { $weapons ->
        [one] a weapon
       *[other] { $weapons } weapons
    } and { $shields ->
        [one] a shield
       *[other] { $shields } shields
    }

## Settings.

field-ladder = Zone costs rise
    .help = this zone costs the base OD, and each one below it costs extra.
term-FromHead = From the head
    .help = the head is cheapest, as the original formula has it.
term-FromFirstMark = From top move
    .help = the top zone you choose is cheapest, so any neighbors are cheap.
field-energy_regen = Energy regained
    .help = each fighter regains this much energy after a round.
field-pierced_armor = Pierced armor
    .help = this much of the armor still works when it is pierced.
field-base_skill = Base skill
    .help = a strike has this skill before accuracy and evasion. 50 gives { $rules-curve-10 }%.
field-least_hit_chance = Lowest hit chance
    .help = no strike is less likely to hit.
field-most_hit_chance = Highest hit chance
    .help = no strike is more likely to hit.
field-least_strike_od = Lowest strike cost
    .help = a strike's base cost is at least this many OD.
field-block_base = Block base
    .help = a block costs (this + the armor's defense) × the block factor.
field-block_factor = Block factor
    .help = a block costs (the block base + the armor's defense) × this.
field-shield_block_factor = Shield block factor
    .help = a fighter with a shield and a weapon uses this block factor.
field-ladder_coefficient = Extra per zone
    .help = each zone further down adds this share of the first zone's OD.
field-swift_strikes_divisor = Swift Strikes divisor
    .help = the extra per zone falls by Swift Strikes / this.
field-unseen_techniques_divisor = Unseen Techniques divisor
    .help = an ability's discount is the skill / this.
field-exhausting_divisor = Exhausting divisor
    .help = a hit drains damage × the skill / this of energy.
field-arrow_levels_per_energy = Arrow levels per energy
    .help = an arrow costs 1 energy for this many levels.
field-influence = Freshness
    .help = it is at most 1, and falls as a fighter tires. The game calls it energy influence.
field-peak = Peak
    .help = freshness = this − fall × exp(−energy / maximum).
field-fall = Fall
    .help = with no energy left, freshness is the peak minus this.
field-second_wind_divisor = Second Wind divisor
    .help = freshness rises by Second Wind / this.
problem-no-influence = it must be at least { $least } below the peak, or an exhausted fighter's moves would cost endless OD
field-drain = Energy for each strike
    .help = every strike takes energy from both fighters.
field-attacker = Attacker spends
    .help = the attacker spends this much energy on such a strike.
field-target = Target loses
    .help = the target loses this much energy to such a strike.
field-block_broken = Block broken
    .help = this applies when a hit gets through a block.
field-block_held = Block held
    .help = this applies when a block stops the strike.
field-hit_or_miss = Hit or miss
    .help = this applies to a miss, and to a hit that meets no block.
field-Drains-critical = Also, if critical
    .help = a critical hit takes this much more energy.
field-pierced = Also, if pierced
    .help = a hit that pierces armor takes this much more energy.
field-bare_hands = Bare hands
    .help = a fighter with no weapon strikes with these figures.

## The planner.

field-strikes = Strikes
field-blocks = Blocks
gauge-od = OD
planner-armor = armor
planner-strike = strike
planner-block = block
planner-hint-strike = Strike the { $zone } for { $cost } OD.
planner-hint-block = Block your { $zone } (armor { $armor }) for { $cost } OD.
planner-hint-ability = { $name }: { $cost } OD{ $energy ->
        [0] {""}
       *[other] {" "}and { $energy } energy
    }.
planner-hidden = The plan is secret; { $key } lets you play this side.
planner-secret = The plan is secret.
planner-over = The fight is over.
notice-empty-plan = { $side } has no moves planned. { $mark } adds one; or go on again to do nothing this round.
planner-revealed = The round is being played.
planner-unaffordable = Too expensive: { $reason }.
planner-marks = { $marked ->
        [true] It is planned; { $key } removes it.
       *[false] { $key } adds it.
    }
plan-lacks-od = it is { $lacking } OD short (needs { $cost }, has { $od })
plan-lacks-energy = it is { $lacking } energy short (needs { $needed }, has { $energy })
notice-unaffordable = The plan cannot afford that move: { $reason }.
notice-mid-round = This round's plans are being played. { $go } finishes it, and { $back } steps back.
notice-trimmed = { $side } can no longer afford the last plan, and drops { $dropped ->
        [one] a move
       *[other] { $dropped } moves
    }.

## The log.

figure-influence = Freshness { $influence }: it multiplies accuracy and evasion, and divides OD costs
    .short = { $percent ->
        [100] fresh
       *[other] tired: { $percent }% freshness
    }
figure-costs = What each move costs this round, in OD
    .changed-strike = strikes now cost from { $now } OD, not { $was }
    .changed-block = blocks now cost from { $now } OD, not { $was }
heading-strikes = Strikes
heading-blocks = Blocks

roll-block-break = block break
roll-armor-pierce = armor pierce
step-influence = { $named ->
        [true] { $whose }:{" "}
       *[false] {""}
    }{ $working }
    .yours = { $named ->
        [true] { $whose }:{" "}
       *[false] {""}
    }{ $working }
    .label = freshness
step-base-strike = { $count ->
        [2] weapons { $terms }:{" "}
       *[other] {""}
    }{ $working }
    .yours = { $count ->
        [2] weapons { $terms }:{" "}
       *[other] {""}
    }{ $working }
    .label = base strike
step-item =
    .label = { $item }
step-no-item = neither worn nor a shield, so it adds { $result } to a block's cost
    .label = { $layer }
step-base-block =
    .label = base block
step-defense-master =
    .label = Defense Master
step-first =
    .label = first zone
step-coefficient =
    .label = extra's share
step-rise =
    .label = extra per zone
step-rung =
    .label = { $zone }
step-ability-od =
    .label = cost
step-plan = { $count ->
        [0] no moves are planned, so { $result }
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
step-ratio =
    .label = ratio
step-skill =
    .label = skill
step-hit-chance =
    .label = hit chance
step-hit-held =
    .label = hit chance
step-by-ratio =
    .label = { $what }
step-two-weapons = { $terms } = { $result }
    .label = both weapons
step-arrow-energy =
    .label = arrow energy
drain-miss = a miss
drain-held = block held
drain-broken = block broken
drain-hit = a hit
drain-critical = extra for a critical
drain-pierced = extra for pierced armor
step-drain = { $cause }: the attacker spends { $spent }, the target loses { $result }
    .label = energy
step-exhaustion = the target also loses { $working }
    .yours = the target also loses { $working }
    .label = energy
step-drain-total = in all, the attacker spends { $spent } and the target loses { $result }
    .label = energy
step-settle =
    .label = { $side }

## Formulas.

formula-energy-influence = a fighter's freshness, which falls with energy
formula-strike-od = the base cost of a strike, in OD
formula-block-od = the base cost of a block, in OD
formula-zones-od = the cost of striking or blocking some zones, in OD
formula-ability-od = the cost of an ability, in OD
formula-arrow-energy = the energy that an elemental arrow costs
formula-exhaustion = the energy that Exhausting Technique drains
formula-hit-chance = the chance that a strike hits
field-max_energy = Maximum energy
field-strike-od-weapons = Each weapon's OD
field-items = Each item's defense
field-artifacts = Each artifact's defense, not yet halved
field-shield_and_weapon = Shield and weapon
field-base = Base cost
field-zones = Chosen zones
field-damage = Damage
field-target_influence = Target's freshness
problem-zone-twice = a zone can be chosen only once
