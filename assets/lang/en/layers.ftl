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
    .help = the fighter wears it. In the arena it makes blocks cost more OD.
term-Shield = Shield
    .help = in the arena it takes a hand, and with a weapon halves block costs.
term-Natural = Natural
    .help = it is hide or scales, and adds nothing to the cost of blocks.
term-Ward = Ward
    .help = it is magic, and adds nothing to the cost of blocks.

new-Layer = Layer
new-Weapon = Weapon
weapon-any = the blow
condition-off-balance = off balance

field-evasion = Evasion
    .help = it makes attacks on this fighter miss more often.
field-power = Power
    .help = a blow's force is this × a random swing of 0.5 to 1.5.
field-penetration = Penetration
    .help = each point above an armor layer's hardness halves that layer.
field-intensity = Intensity
    .help = each point cancels one point of the target's resistance.
field-kind = Kind
    .help = a target or its armor may be strong or weak against this kind of damage.
field-good_strike = Good Strike
    .help = the swing is rolled twice, and the higher counts.
field-armor = Armor
    .help = each layer over the struck zone stops part of the force.
field-source = Type
field-hardness = Hardness
    .help = penetration up to this does not weaken the layer.
field-protection = Protection
    .help = the layer stops this much of a blow's force in each zone.
field-versus = Versus
    .help = against this kind of damage, the layer's protection is multiplied by this.
field-resistances = Resistances
    .help = each point halves that kind of damage; each below 0 doubles it.
field-head = Head
    .help = this layer stops this much force at the head.
field-torso = Torso
    .help = this layer stops this much force at the torso.
field-right_arm = Right arm
    .help = this layer stops this much force at the right arm.
field-left_arm = Left arm
    .help = this layer stops this much force at the left arm.
field-legs = Legs
    .help = this layer stops this much force at the legs.

field-Settings-critical_success = Critical success
    .help = this share of hits are critical.
field-Settings-critical_failure = Critical failure
    .help = this share of misses leave the attacker off balance.
field-off_balance = Off balance
    .help = attacks gain this much skill against one who fumbled last round.
field-critical_swing = Critical swing
    .help = a critical hit lands with its power × this.
field-zone_factor = Zone factor
    .help = it multiplies the damage to each zone.
field-ZoneFactor-head = Head
    .help = it multiplies the damage to the head.
field-ZoneFactor-torso = Torso
    .help = it multiplies the damage to the torso.
field-ZoneFactor-right_arm = Right arm
    .help = it multiplies the damage to the right arm.
field-ZoneFactor-left_arm = Left arm
    .help = it multiplies the damage to the left arm.
field-ZoneFactor-legs = Legs
    .help = it multiplies the damage to the legs.
field-curve = Skill curve
    .help = it gives the chance of success at skill 0, 5, 10 and so on to 100.
problem-curve-dips = the curve must rise, so this point must be above { $previous }

roll-check = success
roll-fumble = fumble
step-curve-point = skill { $skill } gives { $result }
    .label = chance
step-curve = skill { $skill }, between { $from } ({ $low }%) and { $to } ({ $high }%), gives { $result }
    .label = chance
step-curve-below =
    .label = chance
step-curve-above =
    .label = chance
step-threshold = a roll of { $roll } succeeds from skill { $result } up
    .label = skill needed
step-success = success by { $working }
    .yours = success by { $working }
    .label = degree
step-failure = failure by { $working }
    .yours = failure by { $working }
    .label = degree
step-swing = { $working }, from two dice of 0–50{ $good_strike ->
        [true] , the higher of two rolls
       *[false] {""}
    }
    .label = swing
step-swing-critical =
    .label = swing
step-extra-power = { $power } + { $extra_power } from techniques = { $result }
    .label = power
step-force = { $weapon }: { $working }
    .yours = { $weapon }: { $working }
    .label = force
armor-blunt = the layer stops more than its protection
armor-holds = the layer counts in full
armor-gives = the layer gives way
step-armor-factor = { $working }: { $reason }
    .label = armor factor
step-layer =
    .label = { $layer }
step-layer-versus = against { $kind }: { $working }
    .yours = against { $kind }: { $working }
    .label = { $layer }
step-layers = { $terms } = { $result }
    .label = all layers
step-pierced =
    .label = pierced
step-through =
    .label = past armor
step-vulnerable =
    .label = resist. factor
step-resistance-overcome =
    .label = resist. factor
step-resists =
    .label = resist. factor
step-resisted =
    .label = resistance
step-wound =
    .label = damage

formula-success-chance = the chance that a skill check succeeds
formula-check-degree = the degree of a success, or (negative) of a failure
formula-armor-factor = the armor factor, which multiplies a layer's protection
formula-resist-factor = the resistance factor, which multiplies what passes the armor
formula-damage = the damage of one blow
field-skill = Skill
    .help = this minus the target's evasion sets the chance to hit; 50 gives { $rules-curve-10 }%.
field-roll = Roll
field-talent = Talent
    .help = it raises the degree of a success, and changes no chance or damage.
field-swing = Swing
field-resistance = Resistance
field-damage-armor = Each layer's protection
field-damage-hardness = Each layer's hardness
problem-out-of-step = it lists { $found } { $found ->
        [one] layer
       *[other] layers
    }, and armor lists { $layers }

## The duel.

field-critical_success = Crit. success
    .help = this is added to the { $rules-critical_success }% of hits that are critical.
field-critical_failure = Crit. failure
    .help = this is added to the { $rules-critical_failure }% of misses that are fumbles.
field-good_shot = Good Shot
    .help = a ranged attack's swing is rolled twice, and the higher counts.
field-Layers-attacks = Attacks
    .help = the fighter uses one of these weapons or spells each round.
field-Layers-aim = Aim
    .help = the fighter aims at this zone. Unset means a random zone.
field-Order-attack = Your attack
    .help = choose the weapon or spell for this round.
field-Order-aim = Your aim
    .help = choose the zone for your next attack. Unset means no aim.
field-style = Style
new-Move = Attack
term-Melee = Melee
    .help = it is a weapon in hand, which Good Strike helps.
term-Ranged = Ranged
    .help = it is a bow or the like, which Good Shot helps.
term-Spell = Spell
    .help = it is magic, and a critical failure distorts it.
term-First = First
    .help = the fighter always uses the first attack of the list.
about-any-attack = the fighter uses any of its attacks, at random.
figure-hits = { $name }: { $chance } to hit
    .short = { $name }: { $chance } to hit
step-effective-skill = { $name }: { $working }
    .yours = { $name }: { $working }
    .label = skill
step-critical-share =
    .label = { $what }
step-zone = { $aimed ->
        [true] aimed: { $result }
       *[false] one of five, at random: { $result }
    }
    .label = zone
