## Odds, and how they were found.

thousands = ,
method-exact = exact
method-sampled = { $partly ->
        [true] partly sampled
       *[false] sampled
    }: { $fights } { $count ->
        [one] fight
       *[other] fights
    }, { $margin } percentage points (95% confidence)
    .short = sampled { $margin }
exact-states = it has more than { $thousands },000 states
exact-outcomes = it has more than { $millions } million outcomes to visit
exact-products = it takes more than { $millions } million multiplications
exact-stopped = the work was stopped
error-not-exact = this fight is too large for exact odds: { $reason }; leave out --exact to estimate the odds from sampled fights
error-threads = cannot start the threads: { $cause }

odds-title = { $a } against { $b } ({ $game }), { $method }
odds-wins = { $side } wins
odds-draws = Draws
odds-out-of-rounds = {"  "}out of rounds
odds-rounds = Average rounds
rules-changed-odds = These odds are for changed rules.

## The tools.

problem-not-numeric = only a number or dice can be tuned
error-sweep-size = that is { $points } points, and a sweep may have at most { $most }
error-sweep-twice = the two fields of a sweep must differ
error-roster-size = a roster needs from 2 to { $most } fighters of one ruleset, and there { $count ->
        [one] is 1
       *[other] are { $count }
    }
knob-of = { $field } ({ $owner })
score-note = A score is the chance to win, with a draw counted as half. Method: { $method }.
sweep-title = The chance that { $side } wins, by { $fields } ({ $method })
sweep-jump = a jump of { $change } percentage points from { $from } to { $to }
sweep-legend = A jump in the chance: → from the cell on the left, ↓ from the one above, » from both.
weights-title = { $side } scores { $score }. Each change adds, in percentage points:
weight-nothing = no effect
weight-unclear = too small to tell
weight-tied = same as next row
balance-now = { $field } is { $value }, and { $side } scores { $score }.
balance-reached = For { $target }, make it { $value }: { $side } then scores { $score }.
balance-jumped = No value gives { $target }: the score jumps from { $score } at { $value } to { $other_score } at { $other }.
balance-none = No value in { $range } was found to give { $target }. The nearest is { $score }, at { $value }.
roster-title = The score of each row's fighter against each column's ({ $game })
roster-mean = avg.

## Their commands.

command-odds = Give each side's chance to win
command-sweep = Show how the odds change as one field changes, or two
command-weights = Rank the stats by how much one step of each helps to win
command-balance = Find the value of a field that evens the fight
command-roster = Play everyone against everyone, and rank them
arg-exact = Give exact odds, or fail if the fight is too large
arg-fights = Estimate the odds from this many fights
arg-margin = Play fights until the margin of error (95%) is this small, as in 0.001 or 0.1%
arg-threads = How many threads to sample on (all cores if left out)
arg-effort-seed = The seed of the sampled fights
arg-csv = Print CSV
arg-across = The field to sweep, as in a.health or a.health=400..800:20
arg-down = A second field, written the same way, for a grid
arg-of = Whose fields to compare
arg-steps = How many steps to change each field by
arg-field = The field to change, as in b.health
arg-target = The score wanted for the first fighter (wins, plus half of the draws), as in 0.6 or 60%
arg-folder = A folder of loadouts (the built-in ones if left out)
arg-ruleset = The ruleset whose fighters take part
usage-field = a field is written a.FIELD, b.FIELD, all.FIELD or rules.FIELD, not “{ $found }”
usage-span = a span is written FROM..TO or FROM..TO:STEP, with a step above 0, not “{ $found }”
usage-fraction = { $flag } takes a fraction from { $least } to { $most }, or a percentage with its % sign, not “{ $found }”
usage-fights = this command samples at most { $most } fights for each matchup
usage-roster-ruleset = the folder has fighters of several rulesets; choose one of { $names } with --ruleset

## The odds bar, and the Odds view.

odds-working = working…
odds-tail = draw { $draws } · { $method }
odds-about = Both on their tactics, a fight averages { $rounds } rounds. Plots: { $fights } fights.
odds-summary = Figures and fights
odds-effective = damage a round
odds-to-kill = rounds to win
odds-mean = avg. { $mean } HP
odds-harmless = { $share } harmless
chart-length = Rounds
    .help = This shows how long fights last. The last column includes all longer ones.
chart-health-left = Winner's health
    .help = This shows how much health each side has left when it wins.
chart-damage = One attack's damage
    .help = Only attacks that deal damage are drawn. The rest miss or are stopped.
chart-health = Average health
    .help = This is health by round. A finished fight counts with its last figures.
chart-energy = Average energy
    .help = This is energy by round. A finished fight counts with its last figures.
example-win = Typical win
example-loss = Typical loss
example-closest = Closest fight
example-found = round { $rounds }, { $health } HP
example-none = No sampled fight ended that way.
example-opened = This is seed { $seed }, played to its end. { $again } starts it over, and { $undo } brings your fight back.
offer-open-fight = open the fight
offer-plot = plot

## The Tune view.

tool-sweep = Sweep
    .help = ↑ ↓ choose a field, and ← → move the ● off its present value, o.
tool-weights = Weights
    .help = A score is the chance to win, with a draw counted as half.
tool-balance = Balance
    .help = ↑ ↓ choose the field to change, and ← → the target.
tool-roster = Roster
    .help = Everyone who takes part plays everyone else. A draw counts as half.
tune-fields = Fields
tune-sweep = The chance that { $side } wins
tune-weights = What { $steps ->
        [one] one step is
       *[other] { $steps } steps are
    } worth: { $owner }
tune-balance = Target: { $side } scores { $target }
tune-pinned = This field gives the heat map's rows. Choose another for its columns; { $key } cancels.
tune-applied = Applied: { $change } ({ $undo } takes it back).
sweep-reading = { $wins } wins, { $draws } draws · { $method }
sweep-refused = The rules do not allow this value.
sweep-smooth = The chance changes smoothly, with no jumps.
offer-tool = tool
offer-apply = apply
offer-find = find
offer-pin = heat map
offer-unpin = line
offer-row = row
offer-wider = wider
offer-whose = side
offer-steps = steps
offer-target = target

## Our guesses.

part-all = all fighters
command-guesses = Say whether the winner depends on our readings and house rules
action-guesses = Ask whether the winner depends on our readings and house rules
offer-guesses = our guesses
guesses-title = Does the winner depend on our guesses?
guesses-trying = Each reading is being tried the other way, and each house constant moved by a fifth.
guesses-now = { $even ->
        [true] Neither side is the favorite: { $side } scores { $score }.
       *[false] { $side } is the favorite, with a score of { $score }.
    }
guesses-hold = { $side } stays the favorite under every guess that was tried.
guesses-come-near = No guess that was tried changes the favorite, but some make the fight too close to call.
guesses-stay-even = No guess that was tried gives either side a clear lead.
guesses-decide = { $count ->
        [one] One change of a guess makes
       *[other] { $count } changes of a guess each make
    } another fighter the favorite.
guesses-heading = Each change alone shifts the score of { $side }, in percentage points:
guesses-unclear = { $count ->
        [one] One change that was tried shifts
       *[other] { $count } of the changes that were tried shift
    } nothing that can be measured.
guess-changes-favorite = { $side } leads
guesses-untried = Not tried: any guess without a setting, such as the order of play.{ $has_settings ->
        [true] {" "}Settings with no other value to try: { $settings }.
       *[false] {""}
    }{ $has_formulas ->
        [true] {" "}Formulas that only you can replace: { $formulas }.
       *[false] {""}
    }
