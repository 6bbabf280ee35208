## All three Fallout rulesets.

# Ends a step whose rule comes from the games, not from the wiki page on critical chance.
-game = (game rule)

field-FalloutClassic-level = Level
    .help = each level adds hit points.
field-Fallout3-level = Level
    .help = each level adds 10 hit points.
field-NewVegas-level = Level
    .help = each level adds 5 hit points.
field-strength = Strength
    .help = adds to melee damage.
field-FalloutClassic-strength = Strength
    .help = adds hit points and melee damage. Weapons need some.
field-perception = Perception
    .help = the higher goes first, and shoots better at range.
field-endurance = Endurance
    .help = adds hit points.
field-agility = Agility
    .help = adds action points.
field-luck = Luck
    .help = a point of critical chance for each.
field-FalloutClassic-skill = Skill
    .help = the chance to hit, before range, aim and armor.
field-Fallout3-skill = Skill
    .help = half damage at 0, and full damage at 100.
field-NewVegas-skill = Skill
    .help = half damage at 0, and full damage at 100.
field-weapon = Weapon
field-FalloutClassic-armor = Armor
field-Fallout3-armor = Armor
field-NewVegas-armor = Armor
field-perks = Perks
    .help = perks, traits and small items. Explain the panel to see which apply.
field-class = Class
    .help = decides which rules and bonuses apply.
field-ap = AP
    .help = action points for one attack.
field-ac = AC
    .help = taken from the attacker's chance to hit.
field-dt = DT
    .help = damage threshold: subtracted from each hit.
field-dr = DR
    .help = damage resistance: the share of each hit that is stopped.
term-Custom = Custom
    .help = figures of your own.
problem-above-hit-points = { $found } is more than the { $most } hit points that the stats give

## Fallout, Fallout 2 and Tactics.

field-FalloutClassic-aim = Aim
    .help = costs 1 AP and some chance to hit, and adds critical chance.
field-finesse = Finesse
    .help = +10% critical chance, for 30% of the damage.
field-more_criticals = More Criticals
    .help = +5% critical chance for each rank.
field-better_criticals = Better Criticals
    .help = +20 on the table of critical effects.
field-sniper = Sniper
    .help = with a gun, a second check for a critical at Luck × 10%.
field-slayer = Slayer
    .help = every melee hit is critical.
field-min_damage = Least damage
    .help = the low end of the damage roll.
field-max_damage = Most damage
    .help = the high end of the damage roll.
field-min_strength = Strength needed
    .help = −20% to hit for each point short.
field-ammo_ac = Ammo AC
    .help = added to the target's AC.
field-ammo_dr = Ammo DR
    .help = added to the target's DR.
field-ammo_multiplier = Ammo multiplier
    .help = multiplies the damage.
field-ammo_divisor = Ammo divisor
    .help = divides the damage.
about-classic-weapon = { $min }–{ $max } damage, { $ap } AP, ST { $strength }, { $class }{ $house ->
        [true] {" "}(house figures)
       *[false] {""}
    }
about-classic-armor = AC { $ac }, DT { $dt }, DR { $dr }%
term-Pistol = pistol
term-Gun = two-handed gun
term-LongRangeGun = long-range gun
term-OneHanded = one-handed melee
term-TwoHanded = two-handed melee
term-Groin = groin
term-Eyes = eyes
term-Endurance = Endurance
term-Luck = Luck
term-Bypass = armor bypassed
    .short = bypass
term-LoseTurn = turn lost
term-KnockDown = knocked down
    .short = down
term-KnockOut = knocked out
    .short = out
term-Cripple = crippled
term-Blind = blinded
term-Dead = killed outright
    .short = dead

field-distance = Distance
    .help = between the fighters, in hexes.
field-aim_bonus = Aim bonus
    .help = critical chance for aiming at all. The game has none.
field-Settings-sniper = Sniper
term-SecondCheck = Second check
    .help = a hit that is not critical is checked again, as in the game.
term-Replaces = Replaces
    .help = Luck × 10% replaces the formula, as some believe.
field-Settings-finesse = Finesse
term-LessDamage = Less damage
    .help = it takes its cost off the damage roll, as the wiki says.
term-MoreResistance = More DR
    .help = it adds its cost to the target's DR, as in the game.
field-finesse_cost = Finesse cost
    .help = the damage that it loses, or the DR that it adds.
field-finesse_bonus = Finesse bonus
    .help = the critical chance that it adds.
field-more_criticals_bonus = More Criticals bonus
    .help = critical chance for each rank.
field-better_criticals_bonus = Better Criticals bonus
    .help = added to the table's d100.
field-bypass = Bypass
    .help = the share of DT and DR that is left. Fallout 1 has 0.
field-prone_bonus = Prone bonus
    .help = added to the chance to hit one who is down.
field-stand_up_ap = Standing up
    .help = what it costs in AP.
field-zone_figure = Zone figures
    .help = added to critical chance, and taken from hit chance.
field-ZoneFigure-torso = Torso
    .help = added to critical chance, and taken from hit chance.
field-ZoneFigure-legs = Legs
    .help = added to critical chance, and taken from hit chance.
field-arms = Arms
    .help = added to critical chance, and taken from hit chance.
field-groin = Groin
    .help = added to critical chance, and taken from hit chance.
field-ZoneFigure-head = Head
    .help = added to critical chance, and taken from hit chance.
field-eyes = Eyes
    .help = added to critical chance, and taken from hit chance.

figure-classic-turn = { $ap } AP a turn and { $cost } an attack, for { $min }–{ $max } damage
    .short = { $ap } AP, { $cost } each, dmg { $min }–{ $max }
figure-classic-chances = chance to hit: unaimed { $plain }%, legs { $legs }%, arm { $arm }%, groin { $groin }%, head { $head }%, eyes { $eyes }%
    .short = hit { $plain }%, legs { $legs }, arm { $arm }, head { $head }, eyes { $eyes }
heading-aim = Aimed at the { $zone }
condition-out = out for { $turns }
condition-down = down
condition-blind = blind
condition-crippled = { $both ->
        [true] no arms
       *[false] one arm
    }
order-cannot-aim = an aimed attack costs { $cost } AP, and there are { $ap }
roll-sniper = Sniper

step-classic-hp = 15 + ST { $strength } + 2 × EN { $endurance } + levels { $levels } × { $each } = { $result } { -game }
    .label = hit points
step-classic-ap = 5 + AG { $agility } / 2, rounded down, is { $result } { -game }
    .label = AP
step-sequence = Perception { $result }, then Luck { $luck }
    .label = { $side }
step-lost-turn = this turn is lost, and then { $result } more { -game }
    .label = turn
step-stand-up = { $ap } − { $cost } to stand up = { $result } { -game }
    .label = AP
step-hands = { $weapon } needs { $needed }, and { $result } can be used
    .label = hands
step-house-weapon = { $weapon } does { $min }–{ $max } for { $result } AP, and needs ST { $min_strength }
    .label = weapon
step-too-few-ap = there are { $ap }, and { $aimed ->
        [true] an aimed attack
       *[false] an attack
    } costs { $result } { -game }
    .label = AP
step-spend-ap = { $ap } − { $cost } for { $aimed ->
        [true] an aimed attack
       *[false] an attack
    } = { $result } { -game }
    .label = AP
step-armor-class = skill { $before } − max(0, AG { $agility } + armor { $ac } + ammo { $ammo }) = { $result } { -game }
    .label = armor class
step-aim-penalty = { $before } − { $figure }{ $melee ->
        [true] {" "}/ 2 in melee
       *[false] {""}
    } for the { $zone } = { $result } { -game }
    .label = aim
step-too-weak = { $before } − 20 × { $missing } missing = { $result } { -game }
    .label = strength
step-distance = the fighters stand { $result ->
        [one] 1 hex
       *[other] { $result } hexes
    } apart
    .label = distance
step-range = { $before } + 4 × min({ $k } × PE { $perception } − distance { $distance }, 2 × { $perception }) = { $result } { -game }
    .label = range
step-blind = { $before } − { $size } = { $result } { -game }
    .label = blind
step-prone = { $before } + { $size } = { $result } { -game }
    .label = target down
step-hit-cap = { $uncut } is held to { $result }% { -game }
    .label = hit chance
step-d100 = d100 { $roll } { $result ->
        [true] ≤ { $hit_chance }: yes
       *[false] > { $hit_chance }: no
    } { -game }
    .label = hit?
step-slayer = every melee hit is critical: { $result }%
    .label = Slayer
step-sniper-replaces = Luck { $luck } × 10 = { $result }%, in place of the formula
    .label = Sniper
step-sniper-check = failing that, a second check at Luck { $luck } × 10 = { $result }%
    .label = Sniper
step-margin = ({ $hit_chance } − { $roll }) / 10, rounded down, is { $result }
    .label = margin
step-aim-bonus = { $bonus } + { $figure } for the { $zone } = { $result }
    .label = aim
step-classic-critical = Luck { $luck } + margin { $margin } + Finesse { $finesse } + More Criticals { $more } + aim { $aimed } = { $result }%
    .label = critical
step-either-check = { $twice ->
        [true] { $first } + (100% − { $first }) × { $second } = { $result }
       *[false] held to 0–100%: { $result }
    }
    .label = in all
step-severity = d100 { $roll } + { $bonus } on the men's table for the { $zone }: M = { $result }; effects: { $effects } { -game }
    .label = severity
step-stat-check = d10 { $roll } { $result ->
        [true] >
       *[false] ≤
    } { $stat } { $own } + { $modifier }: { $result ->
        [true] yes
       *[false] no
    } { -game }
    .label = { $effect }?
step-melee-bonus = { $max } + max(1, ST { $strength } − 5) = { $result } { -game }
    .label = most damage
step-damage-roll = { $weapon }, { $min }–{ $max }: { $result }
    .label = damage roll
step-finesse = { $roll } × { $kept }%, rounded down, is { $result }
    .label = Finesse
step-raw-damage = { $roll } × M { $m } × ammo { $multiplier } / { $divisor } / 2, rounded down, is { $result } { -game }
    .label = damage
step-bypass = DT { $dt } and DR { $dr } fall to { $share }%, rounded down: { $left_dt } and { $result } { -game }
    .label = bypass
step-threshold-damage = max(0, { $raw } − { $dt }) = { $result } { -game }
    .label = DT
step-classic-dr = { $dr } + ammo { $ammo } + Finesse { $finesse }, held to 0–100, is { $result }% { -game }
    .label = DR
step-classic-damage = { $past } − { $resisted } ({ $resistance }% of it, rounded down) = { $result } { -game }
    .label = after DR
step-dead = { $side } is killed outright, so { $result } { -game }
    .label = health
step-knock-out = (35 − 3 × EN { $endurance }) / 5, rounded down, is { $result } { -game }
    .label = turns out

formula-fallout-classic-crit = the chance that a hit is critical
formula-fallout-classic-damage = the damage of one hit
field-m = M, the critical multiplier
field-bypassed = Armor bypassed
problem-sniper-and-slayer = Sniper is for guns and Slayer for melee, so one attack cannot have both

## Fallout 3 and New Vegas.

field-hit_chance = Hit chance
    .help = these games aim in real time, so here it is a stat.
field-vats = V.A.T.S.
    .help = adds critical chance.
field-Order-vats = Your V.A.T.S.
    .help = whether you attack in V.A.T.S. this round.
field-condition = Condition
    .help = a worn weapon does less.
field-robot = Robot
    .help = Certified Tech works against robots.
field-headgear = Headgear
    .help = a hat or helmet that adds critical chance.
field-Custom-damage = Damage
    .help = at full skill and condition.
field-critical_damage = Critical damage
    .help = added by a critical.
field-multiplier = Multiplier
    .help = multiplies Luck and the standing bonuses.
field-weight = Weight
    .help = Light Touch needs light armor, or none.
term-Firearm = gun
term-Laser = laser
term-Plasma = plasma
term-HandToHand = melee or unarmed
term-Light = light
term-Heavier = not light
problem-ranks = { $perk } can be taken only { $ranks ->
        [one] once
       *[other] { $ranks } times
    }
about-weapon = damage { $damage }, critical +{ $critical } ×{ $multiplier }, { $ap } AP, { $class }{ $house ->
        [true] {" "}(partly house)
       *[false] {""}
    }
about-armor = { $has_dt ->
        [true] DT { $dt }, { $weight }
       *[false] DR { $dr }%
    }{ $house ->
        [true] {" "}(house)
       *[false] {""}
    }{ $helps ->
        [true] ; { $bonus }
       *[false] {""}
    }
about-bonus = { $effect }{ $always ->
        [true] {""}
       *[false] ; needs { $need }
    }
effect-nothing = no effect
effect-luck = +{ $points } Luck
effect-standing = +{ $points }% critical, before the multiplier
effect-conditional = +{ $points }% critical, after the multiplier
effect-tech = more critical chance, after the multiplier
effect-critical-damage = critical damage × { $factor }
need-nothing = nothing
need-melee = a melee or unarmed attack
need-laser = a laser
need-energy = a laser or plasma weapon
need-light-armor = light armor, or none
need-robot = a robot for a target
need-perk = { $perk }

field-Settings-vats = V.A.T.S.
term-AfterMultiplier = Added last
    .help = its bonus comes after the multiplier, as in the game.
term-BeforeMultiplier = Multiplied
    .help = its bonus is multiplied along with Luck.
field-vats_bonus = V.A.T.S. bonus
    .help = the critical chance that it adds.
field-most_dr = Most DR
    .help = no armor stops a larger share.
field-ninja = Ninja
term-Adds = Adds
    .help = it adds 15 points, as the wiki says.
term-Multiplies = Multiplies
    .help = it multiplies the total by 1.15, as in the game.
field-certified_tech = Certified Tech
    .help = what it adds against robots. The game has 0.25.
field-least_damage = Least damage
    .help = this share of a hit always passes the armor.

figure-critical = critical chance { $plain }, or { $vats } in V.A.T.S.
    .short = crit { $plain }, VATS { $vats }
figure-volley = { $attacks } a round, each for { $plain }, or { $critical } if critical
    .short = { $attacks } × { $plain } dmg, crit { $critical }
heading-vats = In V.A.T.S.
heading-hit = { $critical ->
        [true] A critical
       *[false] A plain hit
    }
step-modern-hp = { $base } + 20 × EN { $endurance } + { $each } × level { $level } = { $result } { -game }
    .label = hit points
step-modern-ap = 65 + { $each } × AG { $agility } = { $result } { -game }
    .label = AP
step-weapon-ap = { $weapon } costs { $result } AP
    .label = weapon
step-attacks = { $ap } / { $cost }, rounded down and at least 1, is { $result }
    .label = attacks
step-weapon-multiplier = { $weapon } has multiplier { $result }
    .label = weapon
step-weapon-figures = { $weapon } has damage { $result }, and critical damage { $critical }
    .label = weapon
step-armor-figures = { $armor } has { $has_dt ->
        [true] DT { $dt }
       *[false] DR { $result }%
    }
    .label = armor
step-weight = { $armor } counts as { $result }
    .label = armor
step-bonus-idle = { $bonus } does not apply: it needs { $need }
    .label = bonus
step-bonus-luck = { $bonus }: +{ $result } Luck
    .label = bonus
step-bonus-standing = { $bonus }: +{ $result } standing
    .label = bonus
step-bonus-conditional = { $bonus }: +{ $result } conditional
    .label = bonus
step-bonus-factor = { $bonus }: the total × { $result }
    .label = bonus
step-bonus-damage = { $bonus }: critical damage × { $result }, and no more chance
    .label = bonus
step-never-critical = a weapon with multiplier 0 never scores one: { $result }
    .label = critical
step-fallout3-critical = (Luck { $luck } + perks { $perks }) × { $multiplier } × condition { $condition }{ $vats ->
        [true] {" "}+ V.A.T.S. { $bonus }
       *[false] {""}
    } = { $result }
    .label = critical
step-vats-first = (Luck { $luck } + perks { $perks } + V.A.T.S. { $bonus }) × { $multiplier } × condition { $condition } = { $result }
    .label = critical
step-luck = min({ $most }, { $luck } + { $added }) = { $result }
    .label = Luck
step-new-vegas-critical = (Luck { $luck } + standing { $standing }) × { $multiplier } + conditional { $conditional }{ $vats ->
        [true] {" "}+ V.A.T.S. { $bonus }
       *[false] {""}
    } = { $result }
    .label = critical
step-ninja = { $total } × { $factor } = { $result } { -game }
    .label = Ninja
step-cut = { $uncut } is cut to { $result }
    .label = chance
step-fallout3-gun = { $base } × (0.5 + skill { $skill } / 200) × (0.66 + 0.34 × condition { $condition }) = { $result } { -game }
    .label = damage
step-fallout3-melee = { $base } × (0.5 + skill { $skill } / 200) × (0.5 + 0.5 × condition { $condition }) + ST { $strength } / 2 = { $result } { -game }
    .label = damage
step-wear = 1 − 0.67 × (0.75 − condition { $condition }) = { $result } { -game }
    .label = wear
step-new-vegas-weapon = { $base } × (0.5 + skill { $skill } / 200) × wear { $wear } = { $result } { -game }
    .label = damage
step-critical-damage = { $damage } + { $critical }{ $better ->
        [true] {" "}× { $factor }
       *[false] {""}
    } = { $result } { -game }
    .label = critical
step-dr = { $damage } × (100% − { $dr }%{ $capped ->
        [true] , the most that DR stops
       *[false] {""}
    }) = { $result } { -game }
    .label = DR
step-dt = max({ $left } − { $dt }, { $least }% of { $damage }) = { $result } { -game }
    .label = DT
step-rounding = { rounded }
    .label = dealt

formula-fallout3-crit = the chance that a hit is critical
formula-new-vegas-crit = the chance that a hit is critical
formula-new-vegas-damage = the damage that passes armor
field-fallout3-crit-perks = Perks together
field-standing = Standing bonuses
field-conditional = Conditional bonuses
