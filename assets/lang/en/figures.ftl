## What qualifies a figure: how it came about, and how far to trust it.

roll-forced = (forced)

## Far weaker monsters in an encounter.

field-skip_weak_monsters = Skip weak monsters
    .help = far weaker monsters add their XP, but do not raise the multiplier.
field-weak_monster_share = Far weaker, below
    .help = far weaker is under this share of the strongest's XP.
step-weak-monsters = left out of the count, with under { $share }% of the strongest one's { $strongest } XP: { $result }
    .label = far weaker
encounter-recounted = It is { $difficulty } if { $weak ->
        [one] the far weaker monster is
       *[other] the { $weak } far weaker monsters are
    } { $counted ->
        [true] counted
       *[false] not counted
    }: { $is_own ->
        [true] your formula makes { $xp } XP count as { $adjusted } XP.
       *[false] { $xp } XP × { $multiplier } = { $adjusted } XP.
    }
    “Far weaker” is under { $share }% of the strongest one's XP (a house rule).

## How soon a side wins.

odds-to-kill-note = (the median, if never hurt)
odds-round = round
chart-won = Won by round
    .help = This is the chance to have won by each round. Zoom in for the figures.

arg-excel = Print CSV for Excel, with a byte-order mark, CRLF, and the language's separator and decimal sign

## The roster.

roster-margins = That margin is the widest of any pair. Each average has its own beside it.
roster-too-wide = Only the averages fit here; --csv and --json give every pair.
roster-columns = Columns { $first }–{ $last } of { $count }; ← → scroll them.
roster-rough = Rough figures, from the pairs played so far: { $done } of { $pairs }…
roster-sharpening = Sharpening the rough figures. Pairs done: { $done } of { $pairs }…
entrants-title = Who takes part in the roster ({ $game })
entrants-chosen = Chosen: { $count }. Pairs to play: { $pairs }. Press { $start } to start.
entrants-in-hand = Your two, as they stand
entrants-saved = Saved fighters
entrants-built-in = Built-in fighters
entrants-gone = the file of { $name } no longer loads
offer-entrants = who takes part
offer-start-roster = start
offer-in-or-out = in/out
offer-nobody = nobody
