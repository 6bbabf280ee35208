## Words that every ruleset and view uses.
## A `.short` form is used where the full one does not fit. A step's `.label` stands to its left.

nothing = none
value-yes = yes
value-no = no
value-unset = —
range-signed = { $min } to { $max }

mark-published = published
    .help = Published: the rules' origin states this.
mark-reading = reading
    .help = Reading: the origin can be read two ways, and this is our choice.
mark-house = house
    .help = House: the origin is silent, and we made this up so that a fight can be played.
rules-changed-note = These rules have been changed. The marks speak only for the default settings.

origin-built-in = built-in
origin-saved = saved
part-rules = the rules
part-rules-of = the rules of { $game }

field-name = Name
    .help = what the log calls it.
field-notes = Notes
    .help = anything worth remembering. Notes change nothing in a fight.
group-stats = Stats
    .help = Stats: the fighter's own figures, before gear.
field-health = Health
    .help = the maximum. A fighter falls at 0.
field-start_health = Start health
    .help = begin wounded. Unset means full health.
field-round_limit = Round limit
    .help = a fight with no winner by then is a draw.
field-tactic = Tactic
    .help = how the fighter plans when no person plays it.
tactic-named = { $tactic }

# For steps that have an `$exact` figure, and round it.
rounded = { $rounds ->
        [true] { $exact }, rounds to { $result }
       *[false] { $result }
    }
step-standing = { $a } has { $health_a } health and { $b } has { $health_b }, in round { $result } of at most { $limit }
    .label = result
step-limit-winner = the rounds have run out, and the rules name { $result } the winner
    .label = result
step-health = { $side }: { $before } − { $damage } = { $result }{ $overkill ->
        [true] , as health stops at 0
       *[false] {""}
    }
    .label = health
step-roll = roll { $roll } { $result ->
        [true] ≤
       *[false] >
    } { $chance }{ $cut ->
        [true] {" "}(cut from { $uncut })
       *[false] {""}
    }: { $result ->
        [true] yes
       *[false] no
    }
    .label = { $what }?
step-sum = { $terms } = { $result }
    .label = total
roll-hit = hit
roll-critical = critical
weapon-named = { $name }

tally-damage = damage
tally-attacks = attacks
tally-hits = hits
tally-blocks = blocks
tally-criticals = criticals

order-names-nothing = it uses “{ $name }”, which the fighter no longer has

## For the rulesets that have no planner.

tactic-auto = auto
step-coin = a coin picks { $result }
    .label = first
term-A = side A
term-B = side B
field-aim = Aim
    .help = the zone to aim for. Unset means no aim.

# Words that a ruleset brings with it.
literal = { $text }
