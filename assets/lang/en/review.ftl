## The Review view.

view-review = Review
action-review-view = Review view
review-empty =
    No round has been played yet.

    { $finish } plays the fight to its end, and { $open } opens a replay.
review-chart = The chance to win, if tactics play the rest · { $method }
review-after = { $round ->
        [0] At the start
       *[other] After round { $round }
    }
review-turning-point = turning point: round { $round }
review-whole = The whole fight
review-what-if = What if
review-as-played = As played
review-unfinished = Not over yet in round { $round }
review-health = health left
review-dealt = damage dealt
review-expected = expected
review-luck = luck (damage)
review-luck-energy = luck (energy)
review-given-up = misplay, points
review-plan = { $side } in round { $round }: { $plan }.
review-habit = { $side } { $habit }.
habit-strike = struck the { $zone } in { $played ->
        [one] 1 round
       *[other] { $played } rounds
    } of { $rounds }; best play would do so in { $advised }
habit-block = blocked the { $zone } in { $played ->
        [one] 1 round
       *[other] { $played } rounds
    } of { $rounds }; best play would do so in { $advised }
review-hint = Luck is damage dealt minus expected damage, and ± is how much the dice usually vary. It leaves out other effects, such as blinding.
review-hint-solver = Luck is what the attacks did beyond their average; ± is its usual size. Misplay is the points of chance to win that the plans gave up.
offer-review = review
offer-log = log
offer-swap = swap
offer-table = table
offer-drop-line = drop other
offer-export = export
offer-turning-point = turning point

## What if.

action-what-if = What if: change a plan or force a roll, and play on
action-swap-lines = Switch between the what-if and the fight as played
offer-what-if = what if
whatif-which = What if: which action of round { $round }?
whatif-title = What if: { $entry }
whatif-critical = Make it a critical
whatif-hit = Make it a hit
whatif-blocked = Make the block hold
whatif-miss = Make it a miss
whatif-fumble = Make it a fumble
whatif-force = Force { $roll }
whatif-type = Force { $purpose }, { $low } to { $high }…
whatif-type-about = A number from { $low } to { $high }. Every other die stays as it was.
whatif-free = Stop forcing { $purpose }
whatif-was = { $side }: { $fell }
whatif-revise = Change what { $side } chose in round { $round }…
whatif-revising = Change the choice of { $side }, then press { $go }. The fight plays on with the same dice and the same later plans.
whatif-nothing = Nothing was rolled or chosen there.
whatif-one-line = There is no what-if yet. { $key } starts one.
whatif-lines = What if: { $what_if }. As played: { $played }. { $review } shows them side by side.
whatif-result = { $result } (health { $a } to { $b })

purpose-hit = hit
purpose-block_break = block break
purpose-critical = critical
purpose-armor_pierce = armor pierce
purpose-fumble = fumble
purpose-swing = swing dice
purpose-zone = zone
purpose-save = saving throw
purpose-damage = damage dice
purpose-initiative = initiative
purpose-recharge = recharge
purpose-sniper = Sniper
purpose-severity = severity
purpose-stat_check = stat check
purpose-d12 = d12
purpose-coin = coin

## Replays and Markdown.

action-export = Export the log as Markdown
export-title = Export the log as Markdown
export-events = The log alone
export-working = With every calculation
picker-replay = Open a replay
prompt-replay = Save the replay as
replay-opened = The replay is open at the end of the fight. { $back } steps back, and { $review } reviews it.
replay-opened-but = The replay is open, but { $problem }.
replay-differs = from round { $round } on, this fight no longer comes out as it was recorded
problem-said-twice = an earlier item already decides this in round { $round }; keep one
error-exists = { $path } already exists, and is left as it is; choose another name
warning-level = warning

command-replay = Open a saved fight, or print its log
arg-replay = A replay: a file, or the name of a saved one
arg-print = Print the log, and do not open the sandbox
arg-markdown = Print Markdown
arg-save = Also save the fight as a replay
