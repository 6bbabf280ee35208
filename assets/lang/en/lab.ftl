## The Lab view.

view-lab = Lab
action-lab-view = Lab view
action-inspect = Open this step's formula in the lab, with its numbers
action-picture = Switch between the lab's picture and its plot
action-drill = Drill a formula
offer-inspect = in the lab
offer-formula = formula
offer-next-formula = next
offer-picture = picture
offer-drill = drill
offer-return = return
lab-inputs = Inputs
lab-result = Result: { $result }
lab-plot = By { $input }
lab-picture = Picture
lab-pick = Formulas
lab-marks = { $mark }, with { $least } steps
lab-hint = { $label }{ $numeric ->
        [true] {" "}({ $range })
       *[false] {""}
    }: ← → move it, and the plot runs along it.
lab-opened = These are the numbers of that step. { $back } returns.
lab-opened-near = This is the formula nearest to that step, with the fight's numbers. { $back } returns.
lab-no-formula = No formula stands behind this line.
lab-origin = { $ours ->
        [true] Our own, to fill a gap in { $origin }.
       *[false] Origin: { $origin }.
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

reference-curve = The curve, at every 5 of skill from 0: 1, 1.9, 2.7, 3.7, 6, 9.5, 14.5, 21.6, 30.2, 40, then 50 at 50, and 60, 69.8, 78.4, 85.5, 90.5, 94, 96.3, 97.3, 98.1, 99%.
reference-zones = The zones' figures: legs 20, arms and groin 30, head 40, eyes 60.
item-weapons = Weapon { $number }
item-items = Item { $number }
item-artifacts = Artifact { $number }
item-armor = Protection { $number }
item-hardness = Hardness { $number }
item-versus = Versus { $number }
picture-total = in all
picture-limit = budget { $limit }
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
formula-mean-damage = the mean of a damage roll
formula-party-budget = a party's XP budget for one encounter
field-zones-od-od = OD to spend
field-outcome = Outcome
term-Missed = miss
term-BlockHeld = block held
term-Landed = hit
term-BlockBroken = block broken
field-strike-energy-pierced = Armor pierced
field-percent = Own chance
field-ratio = Ratio
roll-any = chance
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
    .label = needs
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

## The pages. A formula gives the default settings.

page-success-chance = The skill curve
    .formula = skill 0 → 1%,  25 → 9.5%,  40 → 30.2%,  50 → 50%,  60 → 69.8%,  75 → 90.5%,  100 → 99%
    .meaning = Every check reads its chance from one S-shaped table, with a point for each 5 of skill. Near 50, a point of skill is worth 2%; near the ends, almost nothing. So a bonus matters most in an even contest.
    .reference = { reference-curve }
page-check-degree = Degrees of success
    .formula = max(1, |skill − threshold| / 10), and 2 more if critical; a failure is negative
    .meaning = The threshold is the skill that the roll would just have needed. Each 10 points to spare are one degree. A degree tells how well it went, and changes no damage.
    .reference = { reference-curve }
page-swing = The swing
    .formula = swing = 0.5 + (two dice of 0–50) / 100; a critical makes it 1.5
    .meaning = A blow lands with half to one and a half times its power, and mostly near the middle. Good Strike takes the better of two swings, which adds about 12% on average.
page-armor-factor = Penetration against hardness
    .formula = K = 1 / 2^(penetration − hardness), and at most 1; below 0, K = 2^(−penetration)
    .meaning = K multiplies a layer's protection. Penetration does nothing until it passes the hardness, and then each point halves the layer. Each point below 0 doubles the armor instead.
page-resist-factor = Resistance against intensity
    .formula = K1 = 1 / 2^(resistance − intensity), and at most 1; below 0, K1 = 2^(−resistance)
    .meaning = K1 multiplies what gets through the armor. Each point of resistance above the intensity halves it, so nobody is ever quite immune. Negative resistance is a vulnerability.
page-damage = A blow through armor
    .formula = round(max(0, power × swing − Σ protection × K) × K1 × zone factor)
    .meaning = Each layer takes away a fixed amount, and resistance then takes a share. So armor smothers many light blows, and does little against one heavy blow.
    .reference = K halves for each point of penetration over the hardness, and K1 for each of resistance over the intensity. Each doubles for a point below 0. A layer's factor against the kind, and the share that counts, multiply its protection.
page-energy-influence = Energy influence
    .formula = E = min(1, 1.323 − 0.879 × exp(−energy / maximum) + Second Wind / 200)
    .meaning = E multiplies accuracy and evasion, and divides every strike and block cost. It falls slowly at first, and ever faster, to 0.444. Second Wind delays the first loss.
page-strike-od = The base strike
    .formula = the weapons' OD together, and at least 40
    .meaning = Both weapons strike as one, so both are paid for. Under 40 OD a lighter weapon saves nothing, and a small second one can be free.
page-block-od = The base block
    .formula = round(k × (50 + items' defense)), less Defense Master's share; k is 0.4, or 0.2 with a shield and a weapon
    .meaning = The more armor you wear, the dearer a block is. A shield beside a weapon halves the cost, and an artifact counts only half of its defense.
page-zones-od = The OD ladder
    .formula = first = round(base / E);  step = round(first × c), where c = 0.2 − Swift Strikes / 350, to two decimals;  a zone costs first + place × step
    .meaning = Each zone further down costs one step more. The origin counts places from the head, but also says that tight clusters are cheap, which needs them counted from the first mark.
    .reference = Head, torso, right arm, left arm and legs are places 0 to 4. E = min(1, 1.323 − 0.879 × exp(−energy / maximum) + Second Wind / 200).
page-ability-od = The cost of an ability
    .formula = round(OD × (1 − Unseen Techniques / 175))
    .meaning = Unlike strikes and blocks, an ability gets no dearer as you tire. Unseen Techniques takes off up to 57%.
page-arrow-energy = An arrow's energy
    .formula = level / 5, rounded down
    .meaning = An elemental arrow costs this whether it hits or not. It rises in stairs, so level 24 costs no more than level 20.
page-hit-chance = Hitting in the arena
    .formula = curve(50 + accuracy × E − evasion × the target's E) × E / the target's E, held to 1–99%
    .meaning = Tiredness counts twice: it shrinks accuracy, and then scales the chance itself. The fresher fighter gains far more than the difference in energy suggests.
    .reference = { reference-curve }
page-ratio-chance = Block break, critical and pierce
    .formula = the fighter's percentage × ratio, where ratio = E / the target's E
    .meaning = All three chances follow who is fresher. Against a spent foe they more than double, and a spent attacker keeps less than half of them.
page-strike-energy = The energy of a strike
    .formula = the attacker spends / the target loses: hit or miss 1 / 2, block held 3 / 1, broken 2 / 3; a critical adds 1 / 3, and a pierce 1 / 2
    .meaning = The result is the target's loss. Even a miss tires the target more than the attacker. Only a block that holds turns that around.
page-exhaustion = Exhausting Technique
    .formula = round(damage × skill / 300)
    .meaning = The target loses this much energy on top of the strike's own. Energy does not come back, so it pays most early in a long fight.
page-d12-damage = A d12 roll
    .formula = full = a + a × attack rate − z × defense rate;  1–3: a / 2,  4–7: full / 2,  8–10: full,  11–12: (full + a) × (100% + bonus)
    .meaning = a and z come from the two ranks. Rates and damage are rounded to the nearest five, so most points of a bonus change nothing, and one changes much.
    .reference = a and z are 5, 10, 15 and 20, from adolescent to leader. The attack rate is a + its bonus, and the defense rate 1 + its bonus. Rates and damage round to fives.
page-fallout-classic-hit = Fallout: the chance to hit
    .formula = skill − (Agility + AC + ammo) − zone + 4 × min(2 × PE − distance, 2 × PE) − 20 a point of Strength lacking, − 25 if blind, + 40 if down; at most 95%
    .meaning = Skill above the cap is not wasted, as it pays for aiming. A long-range gun has 4 × PE − distance. Melee has no range term, and halves the zone's figure.
    .reference = { reference-zones } The distance is 10, and blindness takes 5 from Perception and makes each hex too far cost 12. Fallout 2's player has 2 less Perception for range. An accurate weapon adds 20, and the target's unspent action points add to its armor class.
page-fallout-classic-crit = Fallout: criticals
    .formula = Luck + (hit chance − roll) / 10, rounded down, + Finesse 10 + More Criticals 5 a rank, and if aimed 5 + the zone's figure
    .meaning = Aiming adds far more than Luck does. Sniper checks at Luck × 10%, and the origin can mean a second check or a replacement. Slayer makes every melee hit critical.
    .reference = { reference-zones } Sniper gives the other hits a second check, at Luck × 10%.
page-fallout-classic-damage = Fallout: damage
    .formula = (roll × M × ammo / 2 − DT), less DR per cent of that; Finesse first takes 30% off the roll; every division rounds down
    .meaning = M is 2 for a plain hit, and up to 8 for a critical. DT stops small hits outright, and DR takes a share of the rest. A critical that bypasses armor leaves a fifth of both.
page-fallout3-crit = Fallout 3: criticals
    .formula = (Luck + perks) × the weapon's multiplier × its condition + 15 in V.A.T.S.
    .meaning = The multiplier is what makes a sniper rifle. The origin can be read as adding V.A.T.S. before the multiplier or after it, and the two part ways as it grows.
page-fallout3-weapon = Fallout 3: weapon damage
    .formula = base × (0.5 + skill / 200) × (0.66 + 0.34 × condition); melee has (0.5 + 0.5 × condition), and adds Strength / 2
    .meaning = With no skill a weapon still does half of its damage. Wear costs a gun at most a third, and a blade half.
page-fallout3-damage = Fallout 3: armor
    .formula = round(damage × (1 − DR)), with DR at most 85%
    .meaning = Armor takes the same share of every hit. Each point of DR is worth more than the last: from 70% to 85% halves what gets through.
page-new-vegas-crit = New Vegas: criticals
    .formula = (Luck + standing bonuses) × the weapon's multiplier + conditional bonuses + V.A.T.S.
    .meaning = Only Luck and the standing bonuses are multiplied, so even a ×0 weapon keeps the rest. The wiki gives V.A.T.S. 6 points, and the game 5.
page-new-vegas-weapon = New Vegas: weapon damage
    .formula = base × (0.5 + skill / 200) × (1 − 0.67 × the condition lost below 75%)
    .meaning = A weapon does its full damage down to 75% condition, so repair above that adds nothing. A ruined one does half.
page-new-vegas-damage = New Vegas: armor
    .formula = round(max(damage × (1 − DR) − DT, 20% of damage))
    .meaning = DT takes a fixed amount from each hit, which punishes fast, light weapons. A fifth always gets through.
page-attack-roll = 5e: the attack roll
    .formula = d20 + bonus ≥ armor class; a 20 always hits, and a 1 always misses
    .meaning = Each point of bonus or armor class is worth 5%. Advantage takes the better of two dice, and helps most when you need about an 11.
page-saving-throw = 5e: the saving throw
    .formula = d20 + bonus ≥ DC
    .meaning = The target rolls, and the result is its chance to save. Unlike an attack, a save can be certain or hopeless.
page-mean-damage = 5e: mean damage
    .formula = a die of n sides averages (n + 1) / 2; a critical doubles the dice, and each halving rounds down
    .meaning = A critical leaves the flat bonus alone, so it favors many dice. Rounding down makes resistance worth a little more than half.
page-effective-hp = 5e: effective hit points
    .formula = HP / √0.65 × (1 + (AC − 12) / 13)
    .meaning = Armor makes each hit point last longer. A point of armor class is worth about 8% more hit points.
page-effective-damage = 5e: effective damage
    .formula = damage a round × √0.65 × (1 + (attack bonus − 3) / 13)
    .meaning = Damage counts only as often as it lands. A point of attack bonus is worth about 8% more damage.
page-monster-xp = 5e: a monster's XP
    .formula = HP × damage a round / 4 × (AC + attack bonus − 2) / 13
    .meaning = A monster is worth the damage that it deals before it dies: how long it lasts times how hard it hits. The origin also gives an exponential form, which parts from this one at the extremes.
page-fractional-cr = 5e: challenge rating
    .formula = CR 1 → 200 XP,  2 → 450,  3 → 700,  4 → 1,100,  5 → 1,800,  10 → 5,900,  20 → 25,000
    .meaning = A challenge rating is only a name for an amount of XP. We draw straight lines between the rows. Twice the rating is far more than twice the monster.
    .reference = More rows: CR 7 → 2,900, 13 → 10,000, 15 → 13,000, 17 → 18,000.
page-party-budget = 5e: a party's budget
    .formula = characters × the threshold for their level and the difficulty; a medium one is 50 at level 1, 500 at 5, 1,200 at 10 and 5,700 at 20
    .meaning = An encounter is as hard as the highest budget that its adjusted XP reaches. The thresholds double from level 4 to level 5.
page-adjusted-budget = 5e: magic items and short days
    .formula = budget × (1 + the items' worth) × (1 + a short day's worth); each + is worth 4% on attack or defense, and 6.8% on damage; one encounter a day 40%, and two 20%
    .meaning = The thresholds assume no magic items and a long day. A party with either advantage can take on more for the same risk.
page-encounter-multiplier = 5e: many monsters
    .formula = 1 monster ×1,  2 ×1.5,  3–6 ×2,  7–10 ×2.5,  11–14 ×3,  15 or more ×4
    .meaning = Monsters who wait their turn to die keep attacking, so a group is worse than its sum. A party under three moves one row up, and one of six or more one row down.
