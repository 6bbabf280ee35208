## The Fight view: its stage, its plots, and what stands around the log.

gauge-health = HP
    .word = health
gauge-energy = EN
    .word = energy
panel-player = player { $number }

action-picture = Show the stage in the panels' place; in the lab, switch between the picture and the plot
action-auto-play = Let the fight play by itself, until any key stops it
notice-auto-play = The fight plays by itself. { $slower } and { $faster } change the pace, and any other key stops it.
offer-stage = stage
offer-panels = panels
offer-unfold = unfold
offer-unfold-all = every step

log-welcome =
    The fight is ready.

    { $step } plays one action, and { $round } plays a round.

    { $take } lets you plan a side yourself.

    { $pane } moves between the panes. Here, { $enter } opens a line's calculation.

    { $open } opens another fighter.
log-hint-closed = ↑ ↓ pick a line for the stage, and { $enter } opens its calculation.
log-hint-part = The least certain source among these steps is “{ $source }”. { $enter } shows each.
log-hint-open = ↓ picks a part, { $enter } unfolds it, and { $all } unfolds all. ← → go to the lines around.

stage-title = Stage
stage-title-round = Stage · round { $round }
stage-empty = Each action is drawn here as it is played.
stage-struck = X struck at
stage-planned = X will be struck at
stage-blocked = [ ] blocked
stage-arrow = { $tone ->
        [critical] critical { $damage }
        [hit] hit { $damage }
        [blocked] blocked
        [fumble] fumble
       *[miss] miss
    }
stage-check = { $what } { $chance }: { $passed ->
        [true] yes
       *[false] no
    }
stage-more = { $count } more
stage-life = { $target }'s { $pool }: { $before } → { $after }{ $falls ->
        [true] , and { $target } falls
       *[false] {""}
    }

plots-title = By round
plots-chance = Chance to win{ $known ->
        [true] {" "}{ $margin }
       *[false] {""}
    }

forecast-edit = { $what }: { $opened ->
        [true] chance to win
       *[false] { $side } wins
    } { $chances }
forecast-chances = { $from } → { $to } ({ $gain })
forecast-opened = Opened { $side }
forecast-new-plan = That move
forecast-planned = These odds assume your plan for this round, and the fighters' tactics after it.
forecast-tactics = These odds assume that from here both fighters follow their own tactics.
