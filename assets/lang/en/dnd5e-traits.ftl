## dnd5e: what an attack or a power can do besides its damage.

group-more = More
    .help = More: few creatures need these.
field-ranged = Ranged
    .help = a ranged attack is not within 5 feet, which matters against a prone or paralyzed target.
field-Attack-finesse = Finesse
    .help = Sneak Attack needs a finesse or ranged weapon.
field-critical_from = Critical from
    .help = a natural roll of at least this always hits, as a critical.
field-critical_dice = Critical dice
    .help = a critical rolls these dice once, besides doubling the others.
field-rider = Rider
    .help = on a hit the target saves against damage, a condition or both.
field-Rider-damage = Damage
    .help = type dice such as 3d6, or 0 for none. A critical does not double them.
field-automatic = No first save
    .help = it takes hold with no save, as a grapple does.
field-Rider-condition = Condition
    .help = a failed save inflicts this. With no end given, it lasts the whole fight.
field-Power-condition = Condition
    .help = a failed save inflicts this. With no end given, it lasts the whole fight.
field-Rider-turns = Lasts, in turns
    .help = the condition ends after this many of the target's turns.
field-Power-turns = Lasts, in turns
    .help = the condition ends after this many of the target's turns.
field-save_ends = A save ends it
    .help = the target repeats the save at the end of each of its turns.
field-follows = Is made
term-Always = always
    .help = the attack is made whatever the one before it did.
term-AfterHit = after a hit
    .help = it is made only if the attack before it hit, and at the same target.
term-AtOtherTarget = at another target
    .help = it is made only at another target than the attack before it.
field-timing = Takes
term-Action = the action
    .help = it takes the turn's action. All such attacks share one action.
term-BonusAction = a bonus action
    .help = it is used beside the action, and a turn has one bonus action.
term-Free = nothing
    .help = it is used once a turn, beside the action and the bonus action.
term-InPlaceOfAttack = one attack
    .help = it replaces the weakest of the turn's attacks.
term-LegendaryOnly = a legendary action
    .help = it is used only as a legendary action, so it needs a legendary cost.
field-legendary_cost = Legendary cost
    .help = for this many points, it can be used at the end of another creature's turn.
term-Prone = prone
    .help = melee attacks on it have advantage, and ranged ones disadvantage, until it stands up.
term-Poisoned = poisoned
    .help = it attacks with disadvantage.
term-Frightened = frightened
    .help = it attacks with disadvantage.
term-Blinded = blinded
    .help = it attacks with disadvantage, and attacks on it have advantage.
term-Restrained = restrained
    .help = its attacks and Dexterity saves have disadvantage, and attacks on it have advantage.
term-Stunned = stunned
    .help = it cannot act, fails Strength and Dexterity saves, and attacks on it have advantage.
term-Paralyzed = paralyzed
    .help = it is as if stunned, and every melee hit on it is a critical.

## Defenses and features.

field-nonmagical_resistances = Resists if plain
    .help = damage of these kinds is halved, unless it is magical.
field-nonmagical_immunities = Immune if plain
    .help = damage of these kinds is cancelled, unless it is magical.
field-condition_immunities = Never becomes
    .help = the fighter is immune to these conditions.
field-Dnd5e-evasion = Evasion
    .help = where a Dexterity save halves damage, a success takes none and a failure half.
field-uncanny_dodge = Uncanny Dodge
    .help = once a round, as its reaction, the fighter halves the damage of a hit.
group-features = Features
    .help = Features: death saves, pack tactics, healing, legendary actions and the like.
field-death_saves = Death saves
    .help = at 0 HP the fighter falls and rolls death saves, as a character does.
field-humanoid = Humanoid
    .help = Hold Person works only on a humanoid.
field-pack_tactics = Pack Tactics
    .help = its attacks have advantage while an ally stands and can act.
field-undead_fortitude = Undead Fortitude
    .help = at 0 HP a Constitution save leaves it at 1, unless the blow was radiant or a critical.
field-regeneration_stopped_by = Regen. stopped by
    .help = damage of these kinds cancels the next turn's regeneration.
field-once_a_turn = Once a turn
    .help = this damage adds to the turn's first hit that qualifies, as Sneak Attack does.
field-OnceATurn-damage = Damage
    .help = type dice such as 3d6. A critical rolls them twice.
field-needs = Needs
term-AnyHit = any hit
    .help = any hit with a weapon qualifies.
term-AllyNear = an ally
    .help = an ally must stand and be able to act.
term-SneakAttack = as Sneak Attack
    .help = it needs a finesse or ranged weapon, and advantage, or an ally and no disadvantage.
field-extra_actions = Extra actions
    .help = this many times a fight, a turn has a second action, as with Action Surge.
field-legendary_actions = Legendary actions
    .help = these points return as its turn starts, and buy whatever has a legendary cost.
field-heals = Healing
    .help = healing that is not a spell, such as Second Wind.
field-healing = Restores
    .help = type dice such as 1d10+5.
field-self_only = Self only
    .help = otherwise it goes to a fallen ally.
new-Heal = Healing
field-Dnd5e-level = Level
    .help = `encounter` takes a character's XP budget from this.
field-not_played = Not played
    .help = name here what the creature has and the loadout lacks. It shows beside the odds.

## Casting.

group-spells = Spells
    .help = Spells: what the fighter casts, with which slots, and how well.
field-spells = Prepared
    .help = these are cantrips, and spells that take a slot.
field-spell_slots = Slots
    .help = the number of slots of level 1, of level 2 and so on, as in 4, 3, 2.
field-innate_spells = Innate
    .help = these take no slot. Each has its uses, or is cast at will.
field-caster_level = Caster level
    .help = cantrips grow at levels 5, 11 and 17.
field-spell_attack = Spell attack
    .help = the caster adds this to the d20 of a spell's attack.
field-spell_dc = Spell save DC
    .help = the target of a spell saves if d20 + its bonus reaches this.
field-spell_modifier = Ability modifier
    .help = Cure Wounds and some other spells add this to their dice.
field-disciple_of_life = Disciple of Life
    .help = a healing spell restores 2 + its level more.
field-legendary_cantrip_cost = Legendary cantrip
    .help = for this many points, it casts a cantrip as a legendary action.
field-legendary_spell_cost = Legendary spell
    .help = for this many points, it casts a spell as a legendary action.
field-slot = Slot level
    .help = left unset, it is the lowest slot that is left.
term-Cast = spell
term-Innate = innate
term-Healing = healing
order-not-on-turn = { $name } cannot be used on one's own turn

## A fighter's state.

condition-dying = dying: successes { $successes }, failures { $failures }
    .short = dying { $successes }:{ $failures }
condition-stable = down, and stable
    .short = stable
condition-dead = dead
    .short = dead
condition-named = { $condition }
condition-keeps = keeps up { $spell }
condition-slots = slots: { $slots }

## Events.

event-shielded = { $target }'s Shield spell stops { $actor }'s { $what }
event-harmless-power = { $actor } uses { $power } on { $target }, { $lands ->
        [true] and it works
       *[false] to no effect
    }
event-immune-to = { $actor } cannot be { $condition }
event-condition = { $actor } is { $condition }
event-recovers = { $actor } is no longer { $condition }
event-stays = { $actor } is still { $condition }
event-ward = { $actor } casts { $spell }, for +{ $armor } to armor class
event-legendary-action = { $actor } takes a legendary action: { $what } (points left: { $left })
event-extra-action = { $actor } takes an extra action
event-heals = { $actor } uses { $what }{ $is_own ->
        [true] , and
       *[false] , and { $patient }
    } regains { $healed } HP{ $was_down ->
        [true] {" "}and gets up
       *[false] {""}
    }
event-no-regeneration = { $actor } does not regenerate this turn
event-fortitude = { $actor } { $saved ->
        [true] stays up with 1 hit point, by Undead Fortitude
       *[false] fails the save of Undead Fortitude
    }
event-concentration = { $actor } { $saved ->
        [true] keeps
       *[false] loses
    } concentration on { $spell }
event-drops = { $actor } { $is_dead ->
        [true] is killed outright
       *[false] drops to 0 hit points, and is dying
    }
event-death-save = { $actor } rolls { $roll } on a death save{ $result ->
        [Up] , and gets up with 1 hit point
        [Stable] , and is stable
        [Dead] , and dies
       *[Dying] {" "}(successes { $successes }, failures { $failures })
    }

## Steps.

cause-always = the loadout's attack roll
cause-pack-tactics = Pack Tactics
cause-own = the attacker is { $condition }
cause-targets = the target is { $condition }
step-advantage = { $result }{ $is_cancelled ->
        [true] ; disadvantage cancels it
       *[false] {""}
    }
    .label = advantage
step-disadvantage = { $result }{ $is_cancelled ->
        [true] ; advantage cancels it
       *[false] {""}
    }
    .label = disadvantage
step-paralyzed-critical = a melee hit on a paralyzed target is a critical
    .label = critical?
step-once-a-turn = { $result } more, once a turn{ $needs ->
        [SneakAttack] , with advantage or an ally
        [AllyNear] , with an ally
       *[AnyHit] {""}
    }
    .label = { $name }
step-critical-dice = a critical adds { $result }, which is not doubled
    .label = critical
step-warded = { $own } + { $added } from spells = { $result }
    .label = armor class
step-shield = as a reaction, it adds { $result } to armor class until the caster's next turn
    .label = Shield
roll-shield = Shield spell
step-evasion = { $result ->
        [true] a success takes no damage
       *[false] a failure takes only half
    }
    .label = Evasion
step-outright = { $result ->
        [true] the spell needs no roll
       *[false] the target is beyond what the spell works on
    }
    .label = hit?
step-rider = { $result ->
        [true] the hit calls for a save
       *[false] the hit's effect takes hold with no save
    }
    .label = rider
step-slain = the spell kills, and so takes all { $result } hit points
    .label = damage
step-spared = the spell leaves 1 hit point, so { $damage } is cut to { $result }
    .label = damage
way-spared = 1 hit point is left
step-uncanny-dodge = as a reaction: { $working }
    .yours = as a reaction: { $working }
    .label = Uncanny Dodge
way-uncanny-dodge = Uncanny Dodge
step-condition-immune = the target is immune to being { $result }
    .label = condition
step-condition = { $result }, { $until ->
        [Stands] until it stands up as its turn starts
        [Saves] until it makes a DC { $dc } save at the end of a turn
        [Turns] for { $turns } of its turns
       *[End] for the rest of the fight
    }
    .label = condition
step-released = { $result } { $by_concentration ->
        [true] no longer keeps up the spell
       *[false] can no longer hold on
    }
    .label = condition
step-stands = standing up as the turn starts ends being { $result }
    .label = condition
step-wears-off = the time of being { $result } is over
    .label = condition
step-ward = the spell adds { $result } while it is kept up
    .label = armor class
step-legendary-action = it costs { $cost }, which leaves { $result }
    .label = legendary points
step-extra-action = one is spent, which leaves { $result }
    .label = extra actions
step-bonus-action = { $result }
    .label = bonus action
step-slot = one of level { $level } is spent, which leaves { $result }
    .label = spell slots
step-kept-up = { $result } is kept up, and works again on the caster's turn
    .label = spell
step-healing = { $pool } gives { $result }
    .label = healing
step-follow-up = the attack before hit, so this one follows at { $result }
    .label = target
step-save-fails = one who cannot act fails every { $ability } save
    .label = save?
step-rescue = { $result } is down, so healing comes first
    .label = tactic
step-incapacitated = one who is { $result } cannot act
    .label = turn
step-regeneration-stopped = since its last turn it took damage that stops this: { $result }
    .label = regeneration
step-fortitude-dc =
    .label = DC
step-concentration-dc =
    .label = DC
step-left-over = { $slain ->
        [true] the spell kills
       *[false] { $left_over } damage is left over, against a maximum of { $most } hit points
    }: { $result ->
        [true] yes
       *[false] no
    }
    .label = killed outright?
step-death-save = { $result } { $band ->
        [0] counts as two failures
        [1] is under 10: a failure
        [2] is 10 or more: a success
       *[3] gives back 1 hit point
    }
    .label = death save
purpose-rider_save = save against a rider
purpose-rider_damage = a rider's damage dice
purpose-recovery = save against a condition
purpose-healing = healing dice
purpose-concentration = concentration save
purpose-fortitude = Undead Fortitude
purpose-death_save = death save

## In the rating.

rated-part = { $name } { $damage }
rated-legendary = legendary { $name }
step-rated-round = { $terms }: { $result } in all
    .label = round { $number }
step-rated-trait = { $cause ->
        [Pack] Pack Tactics
        [Exposes] a condition that exposes its target
        [Hampers] a condition that hampers its target
       *[Parries] a reaction that wards off a hit
    } counts as +1: { $figure } + 1 = { $result }
    .label = trait
step-fortitude-hp = Undead Fortitude: { $hp } + { $added } = { $result }
    .label = HP
step-healing-hp = { $name }: { $hp } + { $count } × { $each } = { $result }
    .label = HP

## Targets.

step-passed-over = opponents that this cannot harm are passed over: { $result }
    .label = target
