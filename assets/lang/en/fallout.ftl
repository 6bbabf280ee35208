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
    .help = each point adds half a point of melee damage.
field-FalloutClassic-strength = Strength
    .help = it adds hit points and melee damage. Weapons need some.
field-perception = Perception
    .help = whoever has more goes first. It helps guns to hit.
field-endurance = Endurance
    .help = each point adds hit points.
field-agility = Agility
    .help = it adds action points (AP), which pay for attacks.
field-luck = Luck
    .help = each point adds 1% to the chance of a critical hit.
field-FalloutClassic-skill = Skill
    .help = this is the chance to hit, before range, aim and armor.
field-player = Fallout 2 player
    .help = Fallout 2's player character shoots as if Perception were 2 less.
field-Fallout3-skill = Skill
    .help = a weapon does half damage at 0, and full damage at 100.
field-NewVegas-skill = Skill
    .help = a weapon does half damage at 0, and full damage at 100.
field-weapon = Weapon
field-FalloutClassic-armor = Armor
field-Fallout3-armor = Armor
    .help = it stops damage. What it does to stats in the game is not modelled.
field-NewVegas-armor = Armor
    .help = it stops damage. Of its other effects, only critical chance is modelled.
field-perks = Perks
    .help = these are perks, traits and small items. Each attack shows which apply.
field-class = Weapon type
    .help = it decides which rules and bonuses apply.
field-ap = Action points
    .help = one attack costs this many action points (AP).
field-ac = Armor class
    .help = attacks lose this much of their chance to hit.
field-dt = Damage threshold
    .help = armor takes this much damage off each hit.
field-dr = Damage resistance
    .help = armor stops this share of each hit.
term-Custom = Custom
    .help = you type in the figures yourself.
problem-above-hit-points = { $found } is more than the { $most } { $most ->
        [one] hit point
       *[other] hit points
    } that the stats give

## Fallout, Fallout 2 and Tactics.

field-FalloutClassic-aim = Aim
    .help = aiming costs 1 more action point and hits less, but makes criticals likelier.
field-finesse = Finesse
    .help = it adds { $rules-finesse_bonus }% to critical chance, but hits do less damage.
field-more_criticals = More Criticals
    .help = each rank adds { $rules-more_criticals_bonus }% to critical chance.
field-better_criticals = Better Criticals
    .help = it adds { $rules-better_criticals_bonus } to the roll for a critical's effect.
field-sniper = Sniper
    .help = a gun's hit gets a second chance to be critical, at Luck × 10%.
field-slayer = Slayer
    .help = every melee hit is critical.
field-min_damage = Least damage
    .help = the weapon never rolls less damage than this.
field-max_damage = Most damage
    .help = the weapon rolls up to this much. Melee adds Strength.
field-min_strength = Strength needed
    .help = each missing point takes 20% off the chance to hit.
field-ammo_ac = Ammo: armor class
    .help = this is added to the target's armor class.
field-ammo_dr = Ammo: resistance
    .help = this is added to the target's resistance.
field-ammo_multiplier = Ammo multiplier
    .help = the damage is multiplied by this.
field-ammo_divisor = Ammo divisor
    .help = the damage is divided by this.
field-accurate = Accurate weapon
    .help = an accurate weapon adds 20% to the chance to hit.
field-strength_bonus = Strength bonus
    .help = it counts for weapons and melee, not for hit points.
field-target_ap = Target's unspent action points
about-classic-weapon = { $min }–{ $max } damage for { $ap } action points, needs Strength { $strength }, { $class }{ $accurate ->
        [true] , +20% to hit
       *[false] {""}
    }{ $house ->
        [true] {" "}(house figures)
       *[false] {""}
    }
about-classic-armor = armor class { $ac }, damage threshold { $dt }, damage resistance { $dr }%{ $strength ->
        [0] {""}
       *[other] , Strength +{ $strength }
    }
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
    .help = they stand this many hexes apart. No weapon is ever out of range.
field-Settings-game = Game
term-Fallout2 = Fallout 2
    .help = ammo changes hit chance and damage. Everyone's action points refill as a round starts.
term-Fallout1 = Fallout 1
    .help = ammo changes nothing. Set the bypass to 0% too, or open the fallout1 preset.
field-ap_as_armor = Action points as armor
    .help = unspent action points add to armor class, as in the games.
field-aim_bonus = Aim bonus
    .help = any aim adds this to critical chance. The games add 0.
field-Settings-sniper = Sniper
term-SecondCheck = Second check
    .help = a hit that is not critical is checked again, as in the game.
term-Replaces = Replaces
    .help = Luck × 10% is the whole critical chance, as some players believe.
field-Settings-finesse = Finesse
term-LessDamage = Less damage
    .help = Finesse takes its cost off the damage roll, as the wiki says.
term-MoreResistance = More resistance
    .help = Finesse adds its cost to the target's resistance, as in the game.
field-finesse_cost = Finesse cost
    .help = Finesse loses this much damage, or adds this much resistance.
field-finesse_bonus = Finesse bonus
    .help = Finesse adds this to critical chance.
field-more_criticals_bonus = More Criticals bonus
    .help = each rank adds this to critical chance.
field-better_criticals_bonus = Better Criticals bonus
    .help = this is added to the roll for an effect.
field-bypass = Armor left by a bypass
    .help = bypassed armor keeps this share. For Fallout 1, open its preset.
field-prone_bonus = Bonus if target is down
    .help = this is added to the chance to hit.
field-stand_up_ap = Cost of standing up
    .help = standing up takes this many action points.
field-zone_figure = Aiming at each zone
    .help = aiming trades this much hit chance for critical chance.
field-ZoneFigure-torso = Torso
    .help = aiming here trades this much hit chance for critical chance.
field-ZoneFigure-legs = Legs
    .help = aiming here trades this much hit chance for critical chance.
field-arms = Arms
    .help = aiming here trades this much hit chance for critical chance.
field-groin = Groin
    .help = aiming here trades this much hit chance for critical chance.
field-ZoneFigure-head = Head
    .help = aiming here trades this much hit chance for critical chance.
field-eyes = Eyes
    .help = aiming here trades this much hit chance for critical chance.

figure-classic-turn = { $ap } action points (AP) a turn. { $aimed ->
        [true] An aimed
       *[false] An unaimed
    } attack costs { $cost } AP, and rolls { $min }–{ $max } damage.
    .short = { $ap } action points, { $cost } per attack; damage { $min }–{ $max }
figure-classic-critical = { $aimed ->
        [true] A hit to the { $zone }
       *[false] An unaimed hit
    } is critical { $chances } of the time. Critical failures are not modelled.
    .short = critical { $chances }{ $aimed ->
        [true] {" "}({ $zone })
       *[false] {""}
    }
figure-span = { $least }{ $varies ->
        [true] –{ $most }
       *[false] {""}
    }
figure-classic-chances = Chance to hit on the next turn: unaimed { $plain }%, legs { $legs }%, arm { $arm }%, groin { $groin }%, head { $head }%, eyes { $eyes }%. Darkness and cover are not modelled.
    .short = to hit: unaimed { $plain }%, legs { $legs }%, arm { $arm }%, head { $head }%, eyes { $eyes }%
heading-aim = Aimed at the { $zone }
heading-margin = { $best ->
        [true] The best roll to hit
       *[false] A roll that only just hits
    }
condition-out = loses { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
condition-down = lying down
condition-blind = blind
condition-crippled = { $both ->
        [true] both arms crippled
       *[false] arm crippled
    }
order-cannot-aim = an aimed attack costs { $cost } action points, and only { $ap } are left
roll-sniper = Sniper

step-classic-hp = { $working } { -game }
    .label = hit points
step-classic-ap = { $working } { -game }
    .label = action points
step-sequence = Perception { $result }, and Luck { $luck } to break a tie (game rule from round 2; using it in round 1 is a house rule)
    .label = { $side }
step-lost-turn = this turn is lost{ $result ->
        [0] {""}
       *[other] , and { $result } more after it
    } { -game }
    .label = turn
step-stand-up = { $ap } − { $cost } to stand up = { $result } left { -game }
    .label = action points
step-hands = { $weapon } needs { $needed ->
        [one] one good arm
       *[other] two good arms
    }, and the fighter has { $result }
    .label = arms
step-house-weapon = { $weapon } does { $min }–{ $max } damage for { $result } { $result ->
        [one] action point
       *[other] action points
    }, and needs Strength { $min_strength }
    .label = weapon
step-too-few-ap = the fighter has { $ap }, and { $aimed ->
        [true] an aimed attack
       *[false] an attack
    } costs { $result } { -game }
    .label = action points
step-spend-ap = { $ap } − { $cost } for { $aimed ->
        [true] an aimed attack
       *[false] an attack
    } = { $result } left { -game }
    .label = action points
step-armor-class = { $working } { -game }
    .label = armor class
step-aim-penalty = { $zone }: { $working } { -game }
    .label = aim
step-too-weak = { $working } { -game }
    .label = too weak
step-armor-strength = { $working } { -game }
    .label = Strength
step-accurate = { $working } { -game }
    .label = accurate weapon
step-ammo-ignored = Fallout 1 ignores the ammo's modifiers { -game }
    .label = ammo
step-blind-perception = { $working } { -game }
    .label = Perception
step-distance = the fighters stand { $result ->
        [one] 1 hex
       *[other] { $result } hexes
    } apart
    .label = distance
step-range = { $working } { $less ->
        [0] (game rule for Fallout 1 and for non-players)
       *[other] (game rule for Fallout 2's player)
    }
    .label = range
step-blind = { $working } { -game }
    .label = blind
step-prone = { $working } { -game }
    .label = target down
step-hit-cap = { $working } { -game }
    .label = hit chance
step-d100 = d100 roll { $roll } { $result ->
        [true] ≤ { $hit_chance }: yes
       *[false] > { $hit_chance }: no
    } { -game }
    .label = hit?
step-slayer = every melee hit is critical: { $result }%
    .label = Slayer
step-sniper-replaces = { $working }, in place of the formula
    .label = Sniper
step-sniper-check = if that fails, there is a second chance, as in the games: { $working }
    .label = Sniper
step-margin =
    .label = margin of the hit
step-aim-bonus = { $zone }: { $working }
    .yours = { $zone }: { $working }
    .label = aim bonus
step-classic-critical =
    .label = critical
step-either-check = { $twice ->
        [true] { $first } + (100% − { $first }) × { $second } = { $result }
       *[false] kept within 0–100%, it is { $result }
    }
    .label = in all
step-severity = d100 roll { $roll } + { $bonus } on the men's table for the { $zone } gives damage multiplier { $result }; effects: { $effects } { -game }
    .label = critical effect
step-stat-check = d10 roll { $roll } { $result ->
        [true] >
       *[false] ≤
    } target's { $stat } { $own } + { $modifier }: { $result ->
        [true] yes
       *[false] no
    } { -game }
    .label = { $effect }?
step-melee-bonus = { $working } { -game }
    .label = most damage
step-damage-roll = { $weapon } does { $min }–{ $max }, and rolls { $result }
    .label = damage roll
step-finesse =
    .label = Finesse
step-raw-damage = { $working } { -game }
    .label = damage
step-most-dr = { $working } { -game }
    .label = damage resistance
step-bypass = { $working } { -game }
    .label = armor bypassed
step-threshold-damage = { $working } { -game }
    .label = damage threshold
step-classic-dr = { $working } { -game }
    .label = damage resistance
step-classic-damage = { $working } { -game }
    .label = after resistance
step-dead = { $side } is killed outright, and has { $result } hit points { -game }
    .label = health
step-knock-out =
    .label = turns lost

formula-fallout-classic-crit = the chance that a hit is critical
formula-fallout-classic-damage = the damage of one hit
field-m = Multiplier (2 if not critical)
field-bypassed = Armor bypassed
problem-sniper-and-slayer = Sniper is for guns and Slayer for melee, so one attack cannot have both

## Fallout 3 and New Vegas.

field-hit_chance = Hit chance
    .help = players aim by hand in these games, so here you set it.
field-vats = V.A.T.S.
    .help = this is the game's aiming mode. It adds critical chance.
field-Order-vats = Your V.A.T.S.
    .help = choose whether to use the aiming mode this round.
field-condition = Condition
    .help = a worn weapon does less damage.
field-robot = Robot
    .help = the Certified Tech perk works only against robots.
field-headgear = Headgear
    .help = some hats and helmets add critical chance.
field-Custom-damage = Damage
    .help = a hit does this much at full skill and condition.
field-critical_damage = Critical damage
    .help = a critical hit adds this much damage.
field-multiplier = Crit. multiplier
    .help = the weapon multiplies critical chance by this.
field-weight = Weight
    .help = the Light Touch perk needs light armor, or none.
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
about-weapon = { $damage } damage (+{ $critical } if critical), critical chance ×{ $multiplier }, { $ap } action points, { $class }{ $house ->
        [true] {" "}(some are house figures)
       *[false] {""}
    }
about-armor = { $has_dt ->
        [true] damage threshold { $dt }, { $weight }
       *[false] damage resistance { $dr }%
    }{ $house ->
        [true] {" "}(a house figure)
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
effect-standing = +{ $points }% critical chance, which the weapon multiplies
effect-conditional = +{ $points }% critical chance, not multiplied
effect-tech = more critical chance, not multiplied
effect-critical-damage = critical damage × { $factor }
need-nothing = nothing
need-melee = a melee or unarmed attack
need-laser = a laser
need-energy = a laser or plasma weapon
need-light-armor = light armor, or none
need-robot = a robot for a target
need-perk = { $perk }
field-fallen_stop = The fallen stop shooting
    .help = if this is off, both finish the round, so both can fall.

field-Settings-vats = V.A.T.S.
term-AfterMultiplier = Added last
    .help = the bonus is added after the weapon's multiplier, as in the game.
term-BeforeMultiplier = Multiplied
    .help = the weapon multiplies the bonus along with Luck.
field-vats_bonus = V.A.T.S. bonus
    .help = the aiming mode adds this to critical chance.
field-most_dr = Most resistance
    .help = no armor's own damage resistance counts for more.
field-ninja = Ninja
term-Adds = Adds
    .help = Ninja adds 15% to critical chance, as the wiki says.
term-Multiplies = Multiplies
    .help = Ninja multiplies critical chance by 1.15, as in the game.
field-certified_tech = Certified Tech
    .help = it adds this critical chance against robots. The game adds 0.25%.
field-least_damage = Least damage
    .help = this share of a hit always passes the armor.

figure-critical = A hit is critical { $plain } of the time, or { $vats } in V.A.T.S., the aiming mode.
    .short = critical chance { $plain }, in V.A.T.S. { $vats }
figure-volley = { $attacks } { $attacks ->
        [one] attack
       *[other] attacks
    } a round. A hit does { $plain } damage through this armor, or { $critical } if it is critical.
    .short = { $attacks } { $attacks ->
        [one] attack
       *[other] attacks
    } a round for { $plain } damage, { $critical } if critical
heading-vats = In V.A.T.S.
heading-hit = { $critical ->
        [true] A critical hit
       *[false] A plain hit
    }
event-quicker = { $actor } wins the toss, and is first whenever both attack at once
step-moment = attack { $nth } of { $attacks } lands { $result } of the way through the round
    .label = order
step-modern-hp = { $working } { -game }
    .label = hit points
step-modern-ap = { $working } { -game }
    .label = action points
step-weapon-ap = { $weapon } costs { $result } { $result ->
        [one] action point
       *[other] action points
    } an attack
    .label = weapon
step-attacks =
    .label = attacks a round
step-weapon-multiplier = { $weapon } has multiplier { $result } for critical chance
    .label = weapon
step-weapon-figures = { $weapon } has damage { $result }, and critical damage { $critical }
    .label = weapon
step-armor-figures = { $armor } has { $has_dt ->
        [true] damage threshold { $dt }
       *[false] damage resistance { $result }%
    }
    .label = armor
step-weight = { $armor } counts as { $result }
    .label = armor
step-bonus-idle = { $bonus } does not apply: it needs { $need }
    .label = bonus
step-bonus-luck = { $bonus }: +{ $result } Luck
    .label = bonus
step-bonus-standing = { $bonus }: +{ $result }% critical chance, which the weapon multiplies
    .label = standing bonus
step-bonus-conditional = { $bonus }: +{ $result }% critical chance, not multiplied
    .label = conditional bonus
step-bonus-factor = { $bonus }: the whole critical chance × { $result }
    .label = bonus
step-bonus-damage = { $bonus }: critical damage × { $result }, with the same chance
    .label = bonus
step-never-critical = a weapon with multiplier 0 never scores a critical hit: { $result }
    .label = critical
step-fallout3-critical =
    .label = critical
step-vats-first =
    .label = critical
step-luck =
    .label = Luck
step-new-vegas-critical =
    .label = critical
step-ninja = { $working } { -game }
    .label = Ninja
step-cut = { $uncut } is cut to { $result }
    .label = chance
step-fallout3-gun = { $working } { -game }
    .label = damage
step-fallout3-melee = { $working } { -game }
    .label = damage
step-wear = { $working } { -game }
    .label = wear
step-new-vegas-weapon = { $working } { -game }
    .label = damage
step-critical-damage = { $working } { -game }
    .label = critical hit
step-dr = { $working } { -game }
    .label = damage resistance
step-dt = { $working } { -game }
    .label = damage threshold
step-rounding =
    .label = damage dealt

formula-fallout3-crit = the chance that a hit is critical
formula-new-vegas-crit = the chance that a hit is critical
formula-new-vegas-damage = the damage that passes armor
field-fallout3-crit-perks = Bonus from perks
field-standing = Standing bonuses
field-conditional = Conditional bonuses
