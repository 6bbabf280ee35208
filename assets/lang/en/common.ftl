## Words that every ruleset and view uses.
## A `.short` form is used where the full one does not fit. A step's `.label` stands to its left.

nothing = none
value-yes = yes
value-no = no
value-unset = —
range-signed = { $min } to { $max }

mark-published = published
    .help = Published: the original rules say this.
mark-reading = reading
    .help = Reading: the original rules can be read two ways, and we chose this one.
mark-house = house
    .help = House rule: the original rules do not cover this, so we made it up.
mark-yours = yours
    .help = Yours: your own formula, or a rule of your own game file.
rules-changed-note = These rules have been changed. The sources shown apply only to the default settings.

origin-built-in = built-in
origin-saved = saved
part-rules = the rules
part-rules-of = the rules of { $game }

field-name = Name
    .help = the log uses this name.
field-notes = Notes
    .help = write anything here. Notes change nothing in a fight.
group-stats = Stats
    .help = Stats: these are the fighter's own figures, before gear.
field-health = Health
    .help = this is full health (HP). At 0 the fighter falls.
field-start_health = Start health
    .help = set it to start wounded. Unset means full health.
field-round_limit = Round limit
    .help = a fight with no winner by then is a draw.
field-tactic = Tactic
    .help = it chooses the fighter's moves when you do not.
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
        [true] {" "}(limited from { $uncut })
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
    .label = first turn
term-A = side A
term-B = side B
field-aim = Aim
    .help = the fighter aims at this zone. Unset means no aim.

# Words that a ruleset brings with it.
literal = { $text }
