## The tactics that play like people.

term-Habits = Habits
    .help = the fighter draws moves by the weights below, which the last round can change. The bars in its plan show what it is likely to do.
field-Habits-strikes = Strikes
    .help = how much the fighter likes to strike each zone.
field-Habits-blocks = Blocks
    .help = how much the fighter likes to block each zone.
field-Weights-head = Head
    .help = a weight of 2 is drawn twice as readily as 1, and 0 never.
field-Weights-torso = Torso
    .help = { field-Weights-head.help }
field-Weights-right_arm = Right arm
    .help = { field-Weights-head.help }
field-Weights-left_arm = Left arm
    .help = { field-Weights-head.help }
field-Weights-legs = Legs
    .help = { field-Weights-head.help }
field-Habits-abilities = Abilities
    .help = the weight of each ability that has none of its own.
field-by_ability = By ability
    .help = abilities that have a weight of their own.
field-AbilityWeight-name = Ability
    .help = the ability that has this weight.
field-AbilityWeight-weight = Weight
    .help = { field-Weights-head.help }
field-after_landing = After landing
    .help = it multiplies the weight of a strike at a zone that the fighter hit last round.
field-after_blocked = After blocked
    .help = it multiplies the weight of a strike at a zone where a block stopped it last round.
field-after_hurt = After hurt
    .help = it multiplies the weight of a block at a zone where the fighter was hit last round.
field-after_blocking = After blocking
    .help = it multiplies the weight of a block that stopped a strike last round.
planner-leaning = By its habits, it does so this round with a chance of { $chance }.

term-Adaptive = Adaptive
    .help = the fighter plays like Solver until it sees a pattern in your plans, and then punishes it.
step-belief = after { $rounds } { $rounds ->
        [one] plan
       *[other] plans
    }, the chance that they follow a pattern is { $result }
    .label = belief
noticed-nothing = { $side } saw no clear pattern in { $foe }'s plans.
noticed-cycle = { $side } noticed that { $foe } came back to the same plan every { $length } rounds.
noticed-little-change = { $side } noticed that { $foe } changed little from one round to the next.
noticed-moves = { $side } noticed that { $foe } chose to { $moves } in { $always ->
        [true] each
       *[false] at least { $least }
    } of the last { $rounds } rounds.
