## The sandbox's frame.

view-fight = Fight
view-odds = Odds
view-tune = Tune
view-rules = Rules
too-small = Tiltyard needs { $least_width }×{ $least_height }, and this terminal is { $width }×{ $height }.
standing-seed = seed { $seed }
standing-ruleset = { $game }{ $changed ->
        [true] {" "}(changed)
       *[false] {""}
    }
standing-round = round { $round }
standing-over = over in round { $round }
    .short = over, round { $round }
standing-halted = stopped at round { $round }
    .short = stopped
standing-auto = auto { $speed }/s

## Actions: the help and the palette.

keys-time = Time
keys-playing = Playing a side
keys-moving = Moving about
keys-editing = Editing
keys-files = Files
keys-sandbox = Sandbox

action-step = Play the next action
action-finish-round = Finish the round
action-finish-fight = Finish the fight, or play on until you must choose
action-back = Step back
action-back-round = Go back to the start of the round
action-jump-here = Rewind to the selected line of the log
action-faster = Auto-play faster
action-slower = Auto-play slower
action-restart = Restart with the same seed
action-new-seed = Restart with a new seed
action-type-seed = Restart with a seed that you type
action-take-side = Play this side yourself, or hand it back to its tactic
action-mark = Add or remove a move, or pick a second field to sweep
action-clear-plan = Clear the plan
action-explain = Explain the panel's figures, or the line of the log
action-copy = Copy the last attack, or the selected line, with its calculation
action-up = Up
action-down = Down
action-left = Left: lower a value, fold, or the previous calculation
action-right = Right: raise a value, unfold, or the next calculation
action-page-up = A page up
action-page-down = A page down
action-top = To the top
action-bottom = To the bottom
action-next-pane = Next pane
action-previous-pane = Previous pane
action-zoom = Zoom the pane to the whole screen
action-cancel = Close, or cancel
action-activate = Type a value, choose, plan a move or open
action-raise = Raise the value by one step
action-lower = Lower the value by one step
action-raise-ten = Raise the value by ten steps
action-lower-ten = Lower the value by ten steps
action-add = Add an item to the list
action-remove = Remove the item, unset the field, or reset the setting
action-move-up = Move the item up
action-move-down = Move the item down
action-undo = Undo
action-redo = Redo
action-open = Open a file by its name or path, or a shared line
action-save = Save
action-save-as = Save as
action-fight-view = Fight view
action-odds-view = Odds view
action-tune-view = Tune view
action-find = Search the view's list
action-rules-view = Rules view
action-ruleset = Switch ruleset; unsaved changes are kept
action-palette = Search all commands
action-help = Help
action-suspend = Suspend to the shell
action-quit = Quit

help-title = Help
help-more =
    A click selects a row, and a second click edits it. The ‹ and › around a value nudge it, and the wheel scrolls. A * after a name means unsaved changes.

    Every step of a calculation shows its source. Published: the original rules say it. Reading: they can be read two ways, and we chose one. House: they do not cover it, so we made it up.

## The footer.

offer-step = step
offer-round = round
offer-back = back
offer-new-fight = new fight
offer-edit = edit
offer-add = add
offer-open = open
offer-close = close
offer-remove = remove
offer-up = move up
offer-mark = plan
offer-take = play
offer-release = tactic
offer-explain = explain
offer-jump = rewind here
offer-copy = copy
offer-default = default
offer-presets = presets
offer-ruleset = ruleset
offer-pane = pane
offer-save = save
offer-undo = undo
offer-auto = auto
offer-zoom = zoom
offer-palette = commands
offer-help = help
offer-quit = quit
offer-scroll = scroll
offer-accept = accept
offer-choose = choose
offer-cancel = cancel

## Panels and the log.

panel-you = you
panel-locked = plan ready
row-add = add
hint-field = { $label }: { $help }
hint-number = { $label } ({ $range }): { $help }
explain-title = { $side }: how the figures are calculated

log-title = Log
log-hint-empty = Nothing has happened yet.

## Notices.

notice-history = { $done ->
        [true] { $undo ->
            [true] Undone.
           *[false] Redone.
        }
       *[false] { $undo ->
            [true] There is nothing to undo.
           *[false] There is nothing to redo.
        }
    }
change = { $field } { $from } → { $to }
notice-default = It has its default again.
notice-removed = Removed { $item } ({ $undo } brings it back).
notice-side = { $person ->
        [true] You play { $side }. Choose what to do, then press { $go }. { $key } hands it back.
       *[false] { $side } is played by its tactic again.
    }
notice-working = { $keys ->
        [0] Working…
        [one] Working… 1 key waits
       *[other] Working… { $keys } keys wait
    }
notice-at-start = This is the start of the fight.
notice-speed = Auto-play speed, in actions a second: { $speed }.
notice-your-move = Auto-play has stopped for you to choose.
notice-locked = The plan of { $other } is locked and hidden. Now { $side } plans.
notice-is-locked = A plan is locked. { $back } unlocks it.
notice-refused = The plan of { $side } cannot be played: { $reason }.
notice-halted = Stopped at round { $round }, on the plan of { $side }: { $reason }. Change the plan, or undo with { $undo }. Later plans are kept until you play a different one.
notice-over = The fight is over. { $back } steps back, { $again } restarts it, { $anew } restarts on new dice.
notice-restarted = Restarted with seed { $seed }.
notice-jumped = Rewound to just before that line, in round { $round }.
notice-saved = Saved { $path }
notice-saved-with-backup = Saved { $path }. The old file had comments or had changed on disk, so it is kept as { $backup }

## Dialogs.

picker-palette = Commands
picker-open = Open in place of { $name }
picker-search = Search:
picker-filling = reading files… { $count } so far
picker-no-match = Nothing matches.
picker-broken = does not load
prompt-save = Save { $name } as
prompt-save-about = A file name, in { $folder }
prompt-seed = Seed
prompt-seed-about = The fight restarts. The same seed always gives the same dice.
ask-title = One moment
ask-unsaved = There are unsaved changes to { $names }.
ask-replace = { $path } already exists. Replace it?
answer-save = Save
answer-quit = Quit without saving
answer-discard = Open anyway, without saving
answer-replace = Replace it
answer-cancel = Cancel
picker-ruleset = Ruleset

## The Rules view, and the rulesets.

rules-title = Rules of { $game } · { $source }{ $unsaved ->
        [true] {"*"}
       *[false] {""}
    }
rules-value = value
rules-default = default
rules-mark = source
rules-changed = changed
ruleset-arena = Action points, energy and five zones
ruleset-layers = Skill checks and layered armor
ruleset-d12 = Forum role-play fights
ruleset-fallout_classic = Fallout, Fallout 2 and Tactics
ruleset-fallout3 = Fallout 3
ruleset-new_vegas = Fallout: New Vegas
ruleset-dnd5e = Fifth-edition duels and ratings
