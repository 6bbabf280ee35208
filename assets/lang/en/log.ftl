## The log. Each line is a whole sentence. Besides its own operands, an event has `$actor`, and an
## attack `$target`. `$what` is a zone if `$zoned`, and else a weapon.

and = and
log-round = Round { $round }
log-forced = { $text } (forced: { $rolls })

event-won = { $winner } wins in round { $rounds }
event-both-fell = A draw: both fall in round { $rounds }
event-out-of-rounds = A draw: nobody has won after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
event-first = { $actor } goes first

log-hits = { $actor } { $critical ->
        [true] critically hits
       *[false] hits
    } { $zoned ->
        [true] { $target }'s { $what }
       *[false] { $target } with { $what }
    } for { $damage } damage
event-hit = { log-hits }
event-miss = { $actor } { $zoned ->
        [true] strikes at { $target }'s { $what }
       *[false] attacks { $target } with { $what }
    } and misses
event-fumble = { $actor } { $zoned ->
        [true] strikes at { $target }'s { $what }
       *[false] attacks { $target } with { $what }
    }, fumbles, and will be off balance next round

## arena

event-plan = { $actor } plans to { $plan } ({ $cost } of { $od } OD)
intent-strikes = strike the { $zones-object }
intent-blocks = block the { $zones-object }
intent-uses = use { $names }
intent-and = { $first }, { $then }
intent-nothing = do nothing
event-blocked = { $target } blocks { $actor }'s strike at the { $what }
event-strike = { log-hits }{ $broke_block ->
        [true] , breaking the block
       *[false] {""}
    }{ $pierced ->
        [true] , piercing the armor
       *[false] {""}
    }
event-energy = Energy: { $a } { $before_a } → { $after_a }, { $b } { $before_b } → { $after_b }

## layers

event-wound = { $actor } { $critical ->
        [true] critically hits
       *[false] hits
    } { $target }'s { $zone } with { $what } for { $damage } damage
event-distorted = { $actor } casts { $what } at { $target }, distorts it, and will be off balance next round
event-left-open = { $actor } attacks { $target } with { $what }, is left open, and will be off balance next round

## d12

event-d12 = { $actor } rolls { $roll }{ $typed ->
        [true] {" "}(typed in)
       *[false] {""}
    } and hits { $target } for { $damage } damage
event-first-aid = { $actor } needs first aid

## dnd5e

event-idle = { $actor } has no attack to make
event-regenerates = { $actor } regenerates { $healed } hit { $healed ->
        [one] point
       *[other] points
    }
event-recharge = { $actor }'s { $power } { $ready ->
        [true] recharges
       *[false] does not recharge
    }
event-power = { $actor } uses { $power } on { $target }, who { $saved ->
        [true] makes the save
       *[false] fails the save
    } and takes { $damage } damage

## fallout_classic

event-no-ap = { $actor } has too few AP to attack
event-loses-turn = { $actor } loses the turn
event-stands-up = { $actor } stands up
event-cannot-wield = { $actor } cannot hold the weapon
event-maims = { $actor } critically hits { $target }'s { $what } for { $damage } damage: { $effects }

## The parts that a calculation folds into.

roll-save = saving throw
roll-legendary = legendary resistance
roll-injury = extra injury
part-check = { $chance } chance: { $passed ->
        [true] yes
       *[false] no
    }
    .label = { $what }
part-degree = { $passed ->
        [true] a success
       *[false] a failure
    } by { $degree }, which changes nothing in a fight
    .label = degree
part-damage = { $sum } = { rounded }
part-energy = { $attacker } spends { $spent }, { $target } loses { $lost }
    .label = energy
part-strength = { $share }
    .label = freshness
part-zones = { $terms } OD
    .label = { $strikes ->
        [true] strikes
       *[false] blocks
    }
part-zone-cost = { $zone } { $cost }
part-ability = { $cost } OD
    .label = { $name }

## What adds to a blow or takes from it. Each stands before a number in a sum, and names a bar on the stage.

way-damage = damage
way-force = force ({ $weapon })
way-weapon = { $weapon }
way-layer = { $layer }{ $pierced ->
        [true] {" "}(pierced)
       *[false] {""}
    }
way-resistance = { $weak ->
        [true] weakness
       *[false] resistance
    }
    .all = resistance and weakness
way-zone = zone (×{ $zone_factor })
    .all = zone factors
way-attack = attack
way-defense = defense
way-band = { $band ->
        [0] roll of 1–3
        [1] roll of 4–7
        [2] roll of 8–10
       *[3] roll of 11–12
    }
    .all = the d12's roll
way-fives = rounding to fives
way-dice = { $kind } ({ $dice })
way-immune = { $kind } (immune)
way-saved = save
way-resistant = resistance
way-vulnerable = vulnerability
way-finesse = Finesse
way-multiplied = { $critical ->
        [true] critical{ $ammo ->
            [true] {" "}and ammo
           *[false] {""}
        }
       *[false] ammo
    }
    .all = ammo
way-critical = critical
way-threshold = armor (DT { $dt })
    .all = armor (DT)
way-dr = armor (DR { $dr }%)
    .all = armor (DR)
