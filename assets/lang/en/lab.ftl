## The Lab view.

view-lab = Lab
action-lab-view = Lab view
action-inspect = Open this step's formula in the lab, with its numbers
action-drill = Drill a formula
offer-inspect = in the lab
offer-formula = formula
offer-next-formula = next
offer-picture = picture
offer-drill = drill
offer-return = return
lab-inputs = Inputs
lab-result = Result: { $result }
lab-plot = The result by { $input }
lab-picture = Picture
lab-pick = Formulas
lab-marks = { $mark }, partly { $least }
lab-hint = { $label }{ $numeric ->
        [true] {" "}({ $range })
       *[false] {""}
    }: ← → change it, and the plot shows its effect.
lab-opened = These are the numbers of that step. { $back } returns.
lab-opened-near = This is the formula nearest to that step, with the fight's numbers. { $back } returns.
lab-no-formula = This line has no formula.
lab-origin = { $ours ->
        [true] House rule: it fills a gap in { $origin }.
       *[false] From { $origin }.
    }{ $changed ->
        [true] {" "}Your changed rules apply here.
       *[false] {""}
    }
source-arena = a Russian browser game's published formulas
source-layers = the rules appendix of a Russian LitRPG novel
source-d12 = a Russian role-playing forum's fight rules
source-fallout_classic = the Russian Fallout wiki, and the games
source-fallout3 = the Russian Fallout wiki, and the game
source-new_vegas = the Russian Fallout wiki, and the game
source-dnd5e = the 5e basic rules, and tomedunn's The Finished Book

reference-curve = Chances at skill 0, 5, 10…: { $rules-curve }%.
reference-zones = Zone modifiers: torso { $rules-zone_figure-torso }, legs { $rules-zone_figure-legs }, arms { $rules-zone_figure-arms }, groin { $rules-zone_figure-groin }, head { $rules-zone_figure-head }, eyes { $rules-zone_figure-eyes }.
item-weapons = Weapon { $number }
item-items = Item { $number }
item-artifacts = Artifact { $number }
item-armor = Protection { $number }
item-hardness = Hardness { $number }
item-versus = Versus { $number }
picture-total = in all
picture-limit = you have { $limit }
picture-plain = Plain
picture-force = force
picture-layer = past layer { $layer }
picture-resisted = past resistance
picture-wound = damage
picture-band = { $low }–{ $high } ({ $faces } in 12)

## Formulas that only the lab and `calc` use.

formula-strike-energy = the energy that a strike's target loses
formula-ratio-chance = the chance of a block break, a critical or a pierce
formula-swing = the share of its power that a blow lands with
formula-fallout-classic-hit = the chance to hit
formula-fallout3-weapon = a weapon's damage, before armor
formula-fallout3-damage = the damage that passes armor
formula-new-vegas-weapon = a weapon's damage, before armor
formula-attack-roll = the chance that an attack hits
formula-saving-throw = the chance that a save succeeds
formula-mean-damage = the average of a damage roll
formula-party-budget = a party's XP budget for one encounter
field-zones-od-od = OD to spend
field-outcome = Outcome
term-Missed = miss
term-BlockHeld = block held
term-Landed = hit
term-BlockBroken = block broken
field-strike-energy-pierced = Armor pierced
field-percent = Own chance
field-ratio = Freshness ratio
field-drawn = The two dice
field-damage-versus = Each layer's factor against the kind
field-armor_counts = Armor that counts
field-fallout-classic-hit-agility = Target's Agility
field-fallout-classic-hit-skill = Skill
field-fallout3-weapon-skill = Skill
field-new-vegas-weapon-skill = Skill
field-blind = Blinded
field-prone = Target is down
field-fallout3-weapon-base = Base damage
field-new-vegas-weapon-base = Base damage
field-melee = Melee
field-edge = Roll
field-saving-throw-bonus = Save bonus
field-dice = Dice
field-halved = Halved by a save
field-resistant = Resistant
field-vulnerable = Vulnerable
field-difficulty = Difficulty
problem-critical-and-saved = only an attack can be critical, and only a power can be saved against
step-swing-odds = { $result } of swings are { $swing } or more
    .label = how often
step-needs = { $target } − { $bonus } = { $result }{ $natural ->
        [true] ; but a 1 always misses, and a 20 always hits
       *[false] {""}
    }
    .label = roll needed
step-faces = { $result ->
        [0] none will do
       *[other] { $lowest } to 20, which is { $result } of them
    }
    .label = faces
step-d20-odds = { $edge ->
        [Advantage] 1 − (1 − { $faces } / 20)²
        [Disadvantage] ({ $faces } / 20)²
       *[Normal] { $faces } / 20
    } = { $result }
    .label = chance
step-dice-mean = { $pool }{ $critical ->
        [true] , with its dice doubled,
       *[false] {""}
    } averages { $result }
    .label = dice
step-taken-mean = each roll is at least 0{ $halved ->
        [true] , is halved by the save
       *[false] {""}
    }{ $resistant ->
        [true] , is halved by resistance
       *[false] {""}
    }{ $vulnerable ->
        [true] , is doubled
       *[false] {""}
    }, and rounds down; they average { $result }
    .label = taken
step-party-budget = { $party } × { $each }, the threshold at level { $level }, = { $result }
    .label = { $difficulty }

## The pages. A formula quotes the rules in force, and a question is what a drill or a lesson asks.

page-success-chance = The skill curve
    .table = skill 0 → { $rules-curve-0 }%,  25 → { $rules-curve-5 }%,  40 → { $rules-curve-8 }%,  50 → { $rules-curve-10 }%,  60 → { $rules-curve-12 }%,  75 → { $rules-curve-15 }%,  100 → { $rules-curve-20 }%
    .meaning = Every check reads its chance from one S-shaped table, with a point for each 5 of skill. By default a point near 50 is worth 2%; near the ends, almost nothing. So a bonus matters most in an even contest.
    .reference = { reference-curve }
    .question = What is the chance that a check at this skill succeeds?
page-check-degree = Degrees of success
    .meaning = The skill needed is the least that would pass with this roll. Each 10 points of skill above or below it are one degree. A degree tells how well it went, and changes no damage.
    .reference = { reference-curve }
    .question = What degree does this check get? Give a failure as a negative number.
page-swing = The swing
    .meaning = A blow lands with half to one and a half times its power, and mostly near the middle. Good Strike takes the better of two swings, which adds about 12% on average.
    .question = By how much does this swing multiply the weapon's power?
page-armor-factor = Penetration against hardness
    .meaning = The factor multiplies a layer's protection. Penetration does nothing until it passes the hardness, and then each point halves the layer. Each point below 0 doubles the armor instead.
    .question = By how much is this layer's protection multiplied?
page-resist-factor = Resistance against intensity
    .meaning = The factor multiplies what gets through the armor. Each point of resistance above the intensity halves it, so nobody is ever quite immune. Negative resistance is a vulnerability.
    .question = By how much does this resistance multiply the damage?
page-damage = A blow through armor
    .meaning = Each layer takes away a fixed amount, and resistance then takes a share. So armor smothers many light blows, and does little against one heavy blow.
    .reference = Each point of penetration above the hardness halves a layer, and each of resistance above the intensity halves what passes. A point below 0 doubles instead. Versus and Armor that counts multiply protection.
    .question = How much damage does this blow deal?
page-energy-influence = Freshness (energy influence)
    .meaning = Freshness multiplies accuracy and evasion, and divides every strike and block cost. It falls slowly at first, and ever faster as energy runs out. Second Wind delays the first loss.
    .question = What is this fighter's freshness, from 0 to 1?
page-strike-od = The base strike
    .meaning = OD are action points. Both weapons strike as one, so both are paid for. Under { $rules-least_strike_od } OD a lighter weapon saves nothing, and a small second one can be free.
    .question = What is the base cost of a strike with these weapons, in OD?
page-block-od = The base block
    .meaning = The more armor you wear, the more OD a block costs. A shield beside a weapon has its own factor, and an artifact counts only half of its defense.
    .question = What is the base cost of a block in this armor, in OD?
page-zones-od = What each zone costs
    .table = Places count down the body from 0
    .meaning = Lower zones cost more OD. The original formula counts from the head. Its text also calls any neighboring zones cheap, which means counting from the top zone you choose.
    .reference = The order is head, torso, right arm, left arm, legs. Freshness = min(1, { $rules-influence-peak } − { $rules-influence-fall } × exp(−energy / maximum) + Second Wind / { $rules-influence-second_wind_divisor }).
    .question = How many OD do these zones cost together?
page-ability-od = The cost of an ability
    .meaning = Unlike strikes and blocks, an ability costs no more as you tire. Unseen Techniques takes off up to 100 parts in { $rules-unseen_techniques_divisor }.
    .question = How many OD does this ability cost?
page-arrow-energy = An arrow's energy
    .meaning = An elemental arrow costs this whether it hits or not. The cost rises only when the level reaches a multiple of { $rules-arrow_levels_per_energy }.
    .question = How much energy does this arrow cost?
page-hit-chance = Hitting in the arena
    .meaning = Tiredness counts twice: it shrinks accuracy, and then scales the chance itself. The fresher fighter gains far more than the difference in energy suggests.
    .reference = { reference-curve }
    .question = What is the chance that this strike hits?
page-ratio-chance = Block break, critical and pierce
    .meaning = All three chances favor whoever is fresher. By default they more than double against an exhausted target, and an exhausted attacker keeps less than half of them.
    .question = What does the fighter's chance become, once freshness is counted?
page-strike-energy = The energy of a strike
    .table = the attacker spends / the target loses: hit or miss { $rules-drain-hit_or_miss-attacker } / { $rules-drain-hit_or_miss-target }, block held { $rules-drain-block_held-attacker } / { $rules-drain-block_held-target }, broken { $rules-drain-block_broken-attacker } / { $rules-drain-block_broken-target }; a critical adds { $rules-drain-critical-attacker } / { $rules-drain-critical-target }, and a pierce { $rules-drain-pierced-attacker } / { $rules-drain-pierced-target }
    .meaning = The result is the target's loss. By default even a miss tires the target more than the attacker. Only a block that holds turns that around.
    .question = How much energy does the target lose to this strike?
page-exhaustion = Exhausting Technique
    .meaning = The target loses this much energy on top of the strike's own. { $rules-energy_regen ->
        [0] Energy does not come back, so it pays most early in a long fight.
       *[other] It regains { $rules-energy_regen } a round.
    }
    .question = How much extra energy does this hit drain from the target?
page-d12-damage = A d12 roll
    .meaning = The ranks give attack and defense. Rates and damage are rounded to the nearest five, so 1% more bonus usually changes nothing, and sometimes a lot.
    .reference = Attack and defense are { $rules-ranks-adolescent }, { $rules-ranks-young }, { $rules-ranks-veteran } and { $rules-ranks-leader }, from adolescent to leader. The attack rate is attack + its bonus, and the defense rate { $rules-defense_base } + its bonus. Rates and damage round to fives.
    .question = How much damage does this roll deal?
page-fallout-classic-hit = Fallout: the chance to hit
    .table = Reach is 2, or 4 for a long-range gun. A hex is worth 4, or 12 if a blind shooter is too far. Blindness takes 5 Perception, and Fallout 2's player has 2 less
    .meaning = Skill above the cap is not wasted, as it pays for aiming. PE is Perception; a long-range gun has 4 × PE − distance. Melee ignores distance, and halves the zone's modifier.
    .reference = { reference-zones } The distance is { $rules-distance }. Blind: PE − 5, and a hex too far costs 12. Fallout 2's player: PE − 2 before the distance. Accurate: +20. Unspent action points add to AC.
    .question = What is the chance that this attack hits?
page-fallout-classic-crit = Fallout: criticals
    .meaning = Aiming adds far more than Luck does. Sniper checks at Luck × 10%, and the wiki may mean a second check or a replacement. Slayer makes every melee hit critical.
    .reference = { reference-zones } { $rules-sniper ->
        [Replaces] With Sniper, Luck × 10% is the whole chance.
       *[SecondCheck] Sniper gives the other hits a second check, at Luck × 10%.
    }
    .question = What is the chance that this hit is critical?
page-fallout-classic-damage = Fallout: damage
    .meaning = The multiplier is 2, or up to 8 for a critical. Damage threshold (DT) stops small hits, and damage resistance (DR) takes a share of the rest. Bypassing armor leaves { $rules-bypass }% of both.
    .question = How much damage gets through the armor?
page-fallout3-crit = Fallout 3: criticals
    .meaning = A sniper rifle owes its criticals to its multiplier. The wiki can be read as adding V.A.T.S. before or after it, and the larger it is, the more that matters.
    .question = What is the chance that this hit is critical?
page-fallout3-weapon = Fallout 3: weapon damage
    .meaning = With no skill a weapon still does half of its damage. Wear costs a gun at most a third, and a blade half.
    .question = How much damage does this weapon deal, before armor?
page-fallout3-damage = Fallout 3: armor
    .meaning = Damage resistance (DR) takes the same share of every hit. Each point of DR is worth more than the last: from 70% to 85% halves what gets through.
    .question = How much damage gets through the armor?
page-new-vegas-crit = New Vegas: criticals
    .meaning = Only Luck and the standing bonuses are multiplied, so even a ×0 weapon keeps the rest. The wiki gives V.A.T.S. 6 points, and the game 5.
    .question = What is the chance that this hit is critical?
page-new-vegas-weapon = New Vegas: weapon damage
    .meaning = A weapon does its full damage down to 75% condition, so repair above that adds nothing. A ruined one does half.
    .question = How much damage does this weapon deal, before armor?
page-new-vegas-damage = New Vegas: armor
    .meaning = Damage resistance (DR) takes a share. Damage threshold (DT) takes a fixed amount from each hit, which punishes fast, light weapons. At least { $rules-least_damage }% always gets through.
    .question = How much damage gets through the armor?
page-attack-roll = 5e: the attack roll
    .meaning = Each point of bonus or armor class is worth 5%. Advantage takes the better of two dice, and helps most when you need about an 11.
    .question = What is the chance that this attack hits?
page-saving-throw = 5e: the saving throw
    .meaning = The target rolls, and the result is its chance to save. Unlike an attack, a save can be certain or hopeless.
    .question = What is the chance that the target makes this save?
page-mean-damage = 5e: average damage
    .table = A die of n sides averages (n + 1) / 2, and a critical doubles the dice
    .meaning = A critical leaves the flat bonus alone, so it favors many dice. Rounding down makes resistance worth a little more than half.
    .question = How much damage does this roll deal on average?
page-effective-hp = 5e: effective hit points
    .meaning = Armor makes each hit point last longer. A point of armor class is worth about 8% more hit points.
    .question = How many effective hit points does this monster have?
page-effective-damage = 5e: effective damage
    .meaning = Damage counts only as often as it lands. A point of attack bonus is worth about 8% more damage.
    .question = How much effective damage does this monster deal in a round?
page-monster-xp = 5e: a monster's XP
    .meaning = A monster is worth the damage that it deals before it dies: how long it lasts times how hard it hits. The article's linear and exponential forms differ at the extremes.
    .question = How much XP is this monster worth?
page-fractional-cr = 5e: challenge rating
    .table = CR 1 → 200 XP,  2 → 450,  3 → 700,  4 → 1,100,  5 → 1,800,  10 → 5,900,  20 → 25,000
    .meaning = A challenge rating is only a name for an amount of XP. We draw straight lines between the rows. Twice the rating is far more than twice the monster.
    .reference = More rows: CR 7 → 2,900, 13 → 10,000, 15 → 13,000, 17 → 18,000.
    .question = What is the challenge rating of a monster worth this much XP?
page-party-budget = 5e: a party's budget
    .table = characters × the threshold for their level and the difficulty; a medium one is 50 at level 1, 500 at 5, 1,200 at 10 and 5,700 at 20
    .meaning = An encounter is as hard as the highest budget that its adjusted XP reaches. The thresholds double from level 4 to level 5.
    .question = What is this party's XP budget for such an encounter?
page-adjusted-budget = 5e: magic items and short days
    .table = +1 to +3 is worth { $rules-roll_bonus_worth }% on attack or defense, and { $rules-damage_bonus_worth }% on damage; one encounter a day { $rules-short_day_worth-0 }%, and two { $rules-short_day_worth-1 }%
    .meaning = The thresholds assume no magic items and a long day. A party with either advantage can take on more for the same risk.
    .question = What does the XP budget come to, with these items and this day?
page-encounter-multiplier = 5e: many monsters
    .table = 1 monster ×1,  2 ×1.5,  3–6 ×2,  7–10 ×2.5,  11–14 ×3,  15 or more ×4
    .meaning = Monsters who wait their turn to die keep attacking, so a group is worse than its sum. A party under three uses the next higher multiplier, and one of six or more the next lower.
    .question = By how much is these monsters' XP multiplied?
