## The log

event-game-takes = { $actor } uses { $what }{ $has_steps ->
        [true] , and nothing comes of it
       *[false] {""}
    }
event-game-fails = { $actor }'s { $what } fails
event-game-blocked = { $actor } attacks { $target } with { $what }, and is blocked
event-game-skips = { $actor } loses the turn ({ $effect })
event-game-idle = { $actor } has no action to take
event-game-pool = { $bearer } { $is_gain ->
        [true] gains
       *[false] loses
    } { $amount } { $pool } ({ $is_own ->
        [true] {""}
       *[false] { $actor }'s { "" }
    }{ $what })
event-game-effect = { $bearer } gets { $effect }{ $stacks ->
        [1] {""}
       *[other] {" "}×{ $stacks }
    }{ $is_timed ->
        [true] {" "}{ game-duration }
       *[false] {""}
    } ({ $is_own ->
        [true] {""}
       *[false] { $actor }'s { "" }
    }{ $what })
game-duration = { $turns ->
        [0] for the rest of the turn
        [1] for 1 turn
       *[other] for { $turns } turns
    }
event-game-removed = { $bearer } { $left ->
        [0] is rid of { $effect }
       *[other] is down to { $effect } ×{ $left }
    } ({ $is_own ->
        [true] {""}
       *[false] { $actor }'s { "" }
    }{ $what })
event-game-effect-ends = { $actor }'s effect “{ $effect }” wears off
event-game-out = { $actor } is out of the fight
event-game-plans = { $actor } plans: { $plan }{ $has_choice ->
        [true] {" "}(against { $foe })
       *[false] {""}
    }
event-game-exchange = { $actor } { $is_tie ->
        [true] ties
       *[false] loses
    } the exchange with { $target }, { $own } to { $other }
event-game-tie = { $actor } gains nothing on { $target } either

## Steps of a calculation

step-game-figure = { $sum }
    .label = { $what }
step-game-amount = { $sum }
    .label = { $what }
step-game-condition = { $sum }: { $result ->
        [true] yes
       *[false] no
    }
    .label = { $what }
step-game-dice = { $count }d{ $sides }: { $faces }{ $is_summed ->
        [true] , in all { $result }
       *[false] {""}
    }
    .label = { $what }
step-game-pool = { $side }: { $before } { $is_gain ->
        [true] +
       *[false] −
    } { $amount }{ $stops ->
        [true] , but it stops at
       *[false] {" "}=
    } { $result }
    .label = { $what }
step-game-bounded = { $side }: all that is done at once comes to { $exact }, but it stops at { $result }
    .label = { $what }
step-game-stacks = { $side }: stacks { $before } → { $result }
    .label = { $what }
step-game-choice = { $by_person ->
        [true] you chose
       *[false] the tactic { $tactic } takes
    } { $result }
    .label = action
step-game-plan = { $result }
    .label = plan
step-game-no-blow = none, as no blow lands
    .label = damage
step-game-no-change = no pool and no effect changes
    .label = result
game-cost = cost
game-amount = amount
game-times = times
game-turns = turns
game-stacks = stacks
game-percent = chance in %
game-check = success
game-roll = roll
game-dice = dice
game-sides = sides
game-order = order
game-score = score
game-margin = margin
game-tie = a tied exchange
game-tiebreak = tiebreak
game-budget = budget
game-price = price of { $action }
game-round = round
game-allies = allies
game-opponents = opponents
game-fighter = { $actor }
game-of-fighter = { $actor }'s { $what }
game-of-target = target's { $label }
game-pool-max = maximum { $pool }
game-turns-left = turns of { $effect }
game-planned = planned { $action }
game-purpose = { $owner }, { $what }
game-plan = { $actions }

## Panels

game-figure = { $label } { $value }
game-effect = { $effect }{ $stacks ->
        [1] {""}
       *[other] {" "}×{ $stacks }
    }{ $turns ->
        [0] {""}
       *[other] {" "}{ game-duration }
    }
game-uses = { $action }: { $left } left
game-cooldown = { $action } waits { game-duration }
game-is-out = out of the fight
game-action = Your action
game-action-help = left empty, it is up to the tactic.
game-ally = Ally number
game-ally-help = whom an action at an ally is for, by their place in the list. Left empty, it is the most hurt.
game-no-help = the game file has no help for it.
game-formula-help = the game file has no help for this formula.
game-random-help = the fighter picks at random among the actions that it can take.
game-refused = { $action } cannot be taken: { $reason }
game-is-denied = { $effect } denies it
game-is-used-up = it has no uses left
game-is-cooling = it must wait { game-duration }
game-is-unmet = “{ $when }” does not hold
game-lacks-pool = there is not enough { $pool }
game-lacks-points = the plan would be over its budget
game-fails = “{ $text }” has no value for fighter { $fighter }{ $has_inputs ->
        [true] , with { $inputs }
       *[false] {""}
    }: { $cause }

## The solver

game-coach-title = Best mix for { $side }
game-coach-about = If both play their best for this one round, { $side }'s average lead from it is { $lead }% of health. Enter takes a plan. Outside this list, { $draw } draws one by these chances.
game-plan-note = { $whole_fight ->
        [true] Every round up to the limit is solved exactly, and a draw counts as half a win.
       *[false] This looks one round ahead, and counts only the first pool, so it gives nothing for saved mana or a lasting effect. --whole-fight counts everything.
    }
error-game-too-large-to-solve = this fight is too large for the solver: a side has over { $plans } plans, or they can come out in too many ways. Try a smaller budget or smaller pools
error-game-not-planning = the solver needs a round that is about to be planned, with no dice still to roll before that
error-game-solver-in-team = the Solver tactic is for one fighter against one. Give the members of a team another tactic

## A designer's loop

command-new-game = Copy a game file to make your own, with two fighters
arg-new-game-name = The new game's name
arg-like = The game to start from: alley, high_low, dice_pool, or one of your own
game-made = Wrote { $path }, and the fighters { $a } and { $b } beside it. Run “tiltyard { $a } { $b }”, and then edit the game: the sandbox reloads it whenever you save.
list-games = Games:
lab-origin-file = From the file of the game { $game }.{ $changed ->
        [true] {" "}Your changed rules apply here.
       *[false] {""}
    }
game-file-changed = The game's file
game-reloaded = Reloaded { $game }, and replayed the fight on the same dice.
game-odds-moved = From the start, { $a } wins { $a_wins } and { $b } wins { $b_wins }, in { $rounds } rounds ({ $method }).
game-unchanged = The file of { $game } has the rules that are in play.
game-keeps-rules = The last good rules stay. { $fault }
game-renamed = The file now names another game, { $game }. Press { $key } to turn to it.
game-not-watched = The game's file cannot be watched, so it will not reload by itself: { $cause }
game-fitted = { $name }: { $change }
game-stat-moved = { $stat } cannot be { $from } in the game as it is now, so it is { $to }.
game-stat-dropped = the game has no stat { $stat }{ $is_kept ->
        [true] , so it waits among the extra stats
       *[false] {""}
    }.{ $is_near ->
        [true] {" "}Did you mean { $meant }?
       *[false] {""}
    }
game-derivation-dropped = the game has no stat { $stat }, so its formula in derived is left out.
game-unplayed-stat = { $name } (the game has no such stat)
game-never-ends = two fighters with every default drew all { $fights } trial fights at the round limit. Check that some action lowers the target's first pool
game-trial-fails = a trial fight of two fighters with every default stopped: { $cause }
usage-not-a-game-file = { $game } is not written as a game file, so it cannot be copied. Start from one of these: { $examples }
error-game-exists = { $path } is there already, and nothing was written. Pick another name
error-games-alike = both { $first } and { $second } are the game { $tag }. Change the name in one of them, or name the right file after its game
error-two-game-files = { $a } and { $b } play by two different files of the game { $game }. Name the one to use with --rules
problem-no-game = there is no game { $tag }. The built-in ones are { $known }. Your own game's file must be beside this one, or in the saves folder
problem-bad-game = the game { $file } has faults; tiltyard check lists them

## Faults in a game file

problem-game-is-built-in = { $name } is a built-in game. Give yours another name
problem-game-too-long = a game file may have { $longest } characters at most
problem-game-title = “{ $name }” cannot name a game. Start with a letter, and use up to { $longest } letters, digits, _ and -
problem-game-name = an expression could not use the name “{ $name }”. Start with a letter, use up to { $longest } letters, digits and _, and avoid words such as and, not or d6. Put any other text in its label
problem-game-reserved = Tiltyard has its own use for the name “{ $name }”. Pick another; its label can still be anything
problem-game-name-taken = the name “{ $name }” is taken already. Pick another: a stat health, say, can fill a pool hp
problem-game-wrong-kind = “{ $name }” is not { $kind ->
        [stat] a stat
        [pool] a pool
       *[effect] an effect
    }. Here it must be one of these: { $known }
problem-game-wrong-type = { $is_truth ->
        [true] this gives a yes or a no, where a number is needed. Write if(condition, one number, another)
       *[false] this gives a number, where a condition is needed. Compare it with something, as in hp ≥ 5
    }
problem-game-no-exchange = { $name } has a value only in the actions and the tie of an Exchange
problem-game-no-plan = { $name } can be read only once plans are revealed: in steps of a Plans or Exchange round
problem-game-too-early = this is worked out once, before the fight, when { $name } has no value yet. Use stats, constants, and figures that read only those
problem-game-no-target = there is no target here. Write { $own } for the fighter's own. An action has a target unless its aim is Oneself
problem-game-unset = { $name } is set only inside a branch or a Repeat, and may have no value here. Set it with a Let before that
problem-game-whose = there is no “{ $name }”. Write { $last } for the fighter's own, or target.{ $last } for the target's
problem-game-wrong-count = { $name } takes { $wanted } { $wanted ->
        [1] value
       *[other] values
    }, and here it has { $count }
problem-game-not-dice = the first value of { $name } must be dice: the name of a Roll, or dice such as 4d6
problem-game-no-dice = no dice are rolled here, because a fighter must know this before it acts. Roll in the action's steps
problem-game-dice-spelling = write dice as 2d6, or as dice(attack, 6) when their number is worked out. To keep some of them, write highest(4d6, 3) or lowest(2d20, 1)
problem-game-dice-limit = one roll may have up to { $dice } dice, each with 1 to { $sides } sides
problem-game-repeats = a Repeat may run { $most } times at most
problem-game-work = one turn could come to { $work } units of work, and the limit is { $most }. Repeat less, or write fewer steps. A Repeat whose times is not a plain number counts in full
problem-game-too-large = it comes to { $found }, and the limit here is { $most }
problem-game-no-life = the first pool is a fighter's life, so its maximum must be at least 1
problem-game-later-figure = a figure can read only the figures above it. Move { $name } up, unless it is this one
problem-game-figure-reads = a figure reads only its owner's stats, pools, effects and figures, and not { $name }. Work this out in a step, or pass it to a formula
problem-game-no-input = a formula reads only its inputs ({ $inputs }) and the constants. Add { $name } to its inputs, and pass it where the formula is called
problem-game-no-budget = a price comes out of the budget of a Plans round, and this game has none. To pay from a pool, use costs
problem-game-never-holds = { $name } can never be taken this way: the condition holds for no fighter that the ranges allow. Loosen it, widen a range, or add a step that brings it about
problem-game-never-paid = { $name } can never be taken: it costs at least { $least }, and { $pool } never holds more than { $most }. Lower the cost, or let the pool grow
problem-game-never-afforded = { $name } can never be taken: its price is at least { $least }, and the budget is never more than { $most }. Lower the price, or raise the budget
problem-game-hidden = this tactic never gets to { $name }, because { $other } comes first and can always be taken. Move it up, or give { $other } a when

## Other cures and notes

game-turn-start = start of the turn
game-turn-end = end of the turn
game-upkeep = { $actor }, { $what }
game-condition = condition
game-tactic-entry = { $action }?
game-stats-added = { $count ->
        [1] a stat is not set, and takes its default
       *[other] some stats are not set, and take their defaults
    }: { $all }.
problem-game-negative = an amount stops at 0, so this would do nothing. Write it without the minus, with Lose or Remove to take away and Gain or Add to give
problem-game-fraction = this could be { $number }% or { $percent }%. For the second write { $percent }, and for the first write "{ $percent } / 100"
problem-game-no-uses = { $name } can never be taken: it has no uses. Give it at least 1, or leave uses out
syntax-unquoted-expression = an expression goes in straight quotes, as in Damage("1d6 + 2") or by: "2 * level". Only a plain number needs none
syntax-quoted = { $refusal }, without quotes
syntax-empty-brackets = this takes no brackets; remove the ()
