## The check and the damage that `layers` and `arena` share.

term-Head = head
term-Torso = torso
term-RightArm = right arm
    .short = r. arm
term-LeftArm = left arm
    .short = l. arm
term-Legs = legs

term-Slash = Slash
term-Pierce = Pierce
term-Blunt = Blunt
term-Fire = Fire
term-Frost = Frost
term-Lightning = Lightning
term-Poison = Poison
term-Arcane = Arcane

term-Worn = Worn
    .help = worn armor. In the arena it makes blocks dearer.
term-Shield = Shield
    .help = in the arena it takes a hand, and with a weapon halves block costs.
term-Natural = Natural
    .help = hide or scales. It costs nothing to carry.
term-Ward = Ward
    .help = a magic ward. It costs nothing to carry.

new-Layer = Layer
new-Weapon = Weapon
weapon-any = the blow
condition-off-balance = off balance

field-evasion = Evasion
    .help = taken from the skill of every attack on this fighter.
field-power = Power
    .help = force = power × a swing of 0.5 to 1.5.
field-penetration = Penetration
    .help = each point over a layer's hardness halves it.
field-intensity = Intensity
    .help = each point overcomes one point of resistance.
field-kind = Kind
    .help = the kind of damage, for resistances and for layers weak against it.
field-good_strike = Good Strike
    .help = the swing is rolled twice, and the higher counts.
field-armor = Armor
    .help = each layer over the struck zone stops part of the force.
field-source = Source
field-hardness = Hardness
    .help = penetration up to this does not weaken the layer.
field-protection = Protection
    .help = the force that the layer stops, by zone.
field-versus = Versus
    .help = multiplies what the layer stops of this kind.
field-resistances = Resistances
    .help = each point halves that damage; below 0, doubles it.
field-head = Head
    .help = the force that this layer stops at the head.
field-torso = Torso
    .help = the force that this layer stops at the torso.
field-right_arm = Right arm
    .help = the force that this layer stops at the right arm.
field-left_arm = Left arm
    .help = the force that this layer stops at the left arm.
field-legs = Legs
    .help = the force that this layer stops at the legs.

field-Settings-critical_success = Critical success
    .help = the share of hits that are critical.
field-Settings-critical_failure = Critical failure
    .help = the share of misses that are fumbles.
field-off_balance = Off balance
    .help = skill added to attacks on one who fumbled last round.
field-critical_swing = Critical swing
    .help = the swing of a critical hit.
field-zone_factor = Zone factor
    .help = multiplies the damage to each zone.
field-ZoneFactor-head = Head
    .help = multiplies the damage to the head.
field-ZoneFactor-torso = Torso
    .help = multiplies the damage to the torso.
field-ZoneFactor-right_arm = Right arm
    .help = multiplies the damage to the right arm.
field-ZoneFactor-left_arm = Left arm
    .help = multiplies the damage to the left arm.
field-ZoneFactor-legs = Legs
    .help = multiplies the damage to the legs.
field-curve = Skill curve
    .help = the chance of success at skill 0, 5, 10 and so on to 100.
problem-curve-dips = the curve must rise, so this point must be above { $previous }

roll-check = success
roll-fumble = fumble
step-curve-point = skill { $skill } gives { $result }
    .label = curve
step-curve = skill { $skill }, between { $from } ({ $low }%) and { $to } ({ $high }%), gives { $result }
    .label = curve
step-curve-below = { $edge }% × 2^({ $skill } / 5) = { $result }, and at least 0.0001%
    .label = curve
step-curve-above = 100% − { $edge }% / 2^(({ $skill } − 100) / 5) = { $result }, and at most 99.9999%
    .label = curve
step-threshold = roll { $roll } is the chance of skill { $result }
    .label = threshold
step-success = success by max(1, ({ $skill } − { $threshold }) / 10){ $critical ->
        [true] {" "}+ 2 for a critical
       *[false] {""}
    }{ $talented ->
        [true] {" "}+ talent { $talent }
       *[false] {""}
    } = { $result }
    .label = degree
step-failure = failure by max(1, ({ $threshold } − { $skill }) / 10){ $critical ->
        [true] {" "}+ 2 for a critical
       *[false] {""}
    } = { $result }
    .label = degree
step-swing = 0.5 + { $drawn } / 100 = { $result }, from two dice of 0–50{ $good_strike ->
        [true] , the higher of two rolls
       *[false] {""}
    }
    .label = swing
step-swing-critical = a critical makes it { $result }
    .label = swing
step-extra-power = { $power } + { $extra_power } from techniques = { $result }
    .label = power
step-force = { $weapon }: power { $power } × swing { $swing } = { $result }
    .label = force
armor-blunt = K = 2^{ $minus }, as penetration { $penetration } is negative
armor-holds = K = 1, as penetration { $penetration } ≤ hardness { $hardness }
armor-gives = K = 1 / 2^(penetration { $penetration } − hardness { $hardness })
step-armor-factor = { $result }: { $reason }
    .label = K
step-layer = { $protection } × { $factor } = { $result }; { $reason }
    .label = { $layer }
step-layer-versus = { $protection } × { $factor } × { $versus } against { $kind } = { $result }; { $reason }
    .label = { $layer }
step-layers = { $terms } = { $result }
    .label = all layers
step-pierced = armor { $stopped } × { $share } = { $result }
    .label = pierced
step-through = max(0, force { $force } − armor { $stopped }) = { $result }
    .label = passes
step-vulnerable = 2^{ $minus } = { $result }, as resistance { $resistance } is a vulnerability
    .label = K1
step-resistance-overcome = { $result }, as resistance { $resistance } ≤ intensity { $intensity }
    .label = K1
step-resists = 1 / 2^(resistance { $resistance } − intensity { $intensity }) = { $result }
    .label = K1
step-resisted = { $through } × K1 { $factor } = { $result }
    .label = resistance
step-wound = { $passed } × zone { $zone_factor } = { rounded }
    .label = damage

formula-success-chance = the chance that a skill check succeeds
formula-check-degree = the degree of a success, or (negative) of a failure
formula-armor-factor = K, which multiplies a layer's protection
formula-resist-factor = K1, which multiplies what passes the armor
formula-damage = the damage of one blow
field-skill = Skill
    .help = the effective skill of an attack, before the target's evasion.
field-roll = Roll
field-talent = Talent
    .help = added to the degree of a success. It changes no chance.
field-swing = Swing
field-resistance = Resistance
field-damage-armor = Each layer's protection
field-damage-hardness = Each layer's hardness
problem-out-of-step = it lists { $found } layers, and armor lists { $layers }

## The duel.

field-critical_success = Crit. success
    .help = points added to the share of hits that are critical.
field-critical_failure = Crit. failure
    .help = points added to the share of misses that are fumbles.
field-good_shot = Good Shot
    .help = a ranged attack's swing is rolled twice, and the higher counts.
field-Layers-attacks = Attacks
    .help = weapons and spells. One of them is used each round.
field-Layers-aim = Aim
    .help = the zone to aim for. Unset means a random zone.
field-Order-attack = Your attack
    .help = the weapon or spell for this round.
field-Order-aim = Your aim
    .help = the zone for your next attack. Unset means no aim.
field-style = Style
new-Move = Attack
term-Melee = Melee
    .help = a weapon in hand. Good Strike applies.
term-Ranged = Ranged
    .help = a bow or the like. Good Shot applies.
term-Spell = Spell
    .help = a spell. A critical failure distorts it.
term-First = First
    .help = always uses the first attack of the list.
about-any-attack = uses any of its attacks, at random.
figure-hits = { $name } hits { $chance }
    .short = { $name } { $chance }
step-effective-skill = { $name } { $skill } − evasion { $evasion }{ $off_balance ->
        [true] {" "}+ { $opening } for off balance
       *[false] {""}
    } = { $result }
    .label = skill
step-critical-share = { $base }% + the fighter's { $own } + the attack's { $weapon } = { $result }%
    .label = { $what }
step-zone = { $aimed ->
        [true] aimed: { $result }
       *[false] one of five, at random: { $result }
    }
    .label = zone
