field-bag = Bag
    .help = gear that the fighter owns and is not using. s swaps an item in or out.
bag-pocket-help = these take no part in a fight. s swaps one with an item in use.
action-swap = Swap the item with one in the bag, or put it there
offer-bag = bag
bag-not-gear = { $has_bag ->
        [true] Only a weapon, an attack or armor goes into the bag.
       *[false] Fighters of this ruleset have no gear, and so no bag.
    }
bag-swap-with = Swap { $item } with
bag-only-move = { $is_in_bag ->
        [true] Nothing: use it as well
       *[false] Nothing: only put it in the bag
    }
bag-swapped = Now in use: { $taken }. In the bag: { $stowed }. { $undo } undoes it.
bag-taken = Now in use: { $item }. { $undo } undoes it.
bag-stowed = { $is_copy ->
        [true] A copy is now in the bag
       *[false] Now in the bag
    }: { $item }. { $undo } undoes it.

command-compare = Find the best of several builds, or compare two sets of rules
arg-compare-builds = The builds: loadouts, teams or folders of them
arg-against = Their opponents
arg-before = Compare rules over these fighters: the earlier rules (the default ones if left out)
arg-after = The later rules, which --set rules.FIELD=VALUE changes too
arg-compare-fights = Sample, and play at most this many fights of one matchup
usage-same-rules = the rules before and after are the same; change them with --after or --set rules.FIELD=VALUE
usage-set-id = --set starts with all, rules or a fighter's id: { $problem }
error-no-fighters = { $folder } has no fighters of the ruleset that is needed
error-builds = from 1 to { $most } builds can be compared, not { $count }
error-opponents = there must be from 1 to { $most } opponents, not { $count }
compare-title = Builds against { $against } ({ $game })
compare-leader = { $name } is the best, { $lead } percentage points ahead of { $next }.
compare-no-leader = { $is_exact ->
        [true] These are exactly equal
       *[false] These are too close to call
    }: { $names }.
compare-alone = There is only one build. Add another to compare it with.
compare-build = Build
compare-behind = Behind
compare-fights = Fights
compare-versus = vs { $name }
compare-method = A score is the chance to win, with a draw counted as half. All builds were sampled on the same dice, { $fights } fights in all, and each stopped once it was clearly behind.
compare-rules-title = The roster before and after a change of rules ({ $game })
compare-rules-spread = Average scores span { $before } before the change, and { $after } after it.

command-optimize = Find the best way to spend points, or to choose gear
arg-optimize-fighter = The fighter or team to improve
arg-opponents = The opponents: loadouts, teams or folders of them
arg-points = How many points there are to spend
arg-spend = A number that points can raise, and the price of +1 (1 if left out). A negative price buys −1
arg-choose = A field to try every way: gear with what is in the bag, a choice, or the values listed
usage-one-to-optimize = name one fighter or team to improve, and not a folder of them
error-points = “{ $found }” is no number of points; give one from 0 to { $most }
error-price = “{ $found }” is no price for { $field }; give a number other than 0, as in { $field }=0.5
error-nothing-to-optimize = name from 1 to { $most } fields to spend on or to choose
error-not-own-field = “{ $found }” is not a field of the fighter that is being improved
error-several-values = { $field } has several values, so there is none to add to; name one zone or one member
error-no-alternatives = { $is_gear ->
        [true] the bag has nothing to use in place of { $field }; put some gear in it first
       *[false] { $field } has nothing else to choose; list some values, as in { $field }=1,2
    }
optimize-title = The best builds of { $name } against { $against } ({ $game })
optimize-best = The best is: { $changes }. It scores { $score }, against { $start } now.
optimize-unchanged = no change
optimize-swap = { $taken } in place of { $stowed }
optimize-spent = Points
optimize-close = ≈ marks a build that cannot be told from the first.
optimize-all-tried = Every build was tried: { $tried } in all.
optimize-searched = There are too many builds to try them all. A search tried { $tried }, so a better one may exist.
optimize-sampled = A score is the chance to win, with a draw counted as half. The first build was scored again on { $fights } fresh fights against each opponent, and the others by how far they fell behind it.

arg-with = One more fighter or team to take part; give it as often as needed
arg-roster-balance = Find each fighter's value of this field that brings all scores to 50%
arg-roster-save = Write the balanced fighters into this folder
arg-along = Play the roster at each value of a field, such as extra.level=1..10
even-title = A roster balanced by { $field } ({ $game })
even-reached = Every average score is within one percentage point of 50%.
even-missed = No values of { $field } were found that bring these within one percentage point of 50%: { $names }.
even-lopsided = The most lopsided pair: { $winner } scores { $score } against { $loser }.
even-tactics = If everyone plays one tactic
even-no-tactics = These fighters have no other tactic to try.
even-tactic = Tactic
even-weakest = Weakest
even-strongest = Strongest
even-for-the-head = Head first
even-pairs = Each row's score against each column, once balanced
even-fresh-dice = The scores after are from fresh dice, which the search did not see. Other tactics were tried on fewer fights.
even-saved = The balanced fighters are saved in { $folder }.
even-along-title = Each fighter's average score, by { $field } ({ $game })
even-along-sampled = A score is the chance to win, with a draw counted as half. Each pair was sampled for { $fights } fights from each side, and no margin is wider than { $margin }.

tool-compare = Compare
    .help = Enter changes a setting. All builds meet the same dice.
tool-optimize = Optimize
    .help = Enter changes a setting, or gives the first fighter a build.
tool-even = Even out
    .help = Balances a whole roster by one field, or plays it along a level.
tool-why = Why
    .help = Where each side's damage comes from and goes. ↑ ↓ scroll.
tool-files = Files
    .help = Spreadsheets of fighters, and the results that you have kept.
study-subject = Compare
study-subject-is = { $rules ->
        [true] the default rules with yours
       *[false] builds
    }
study-builds = Builds
study-opponents = Against
study-fighters = Roster
study-points = Points
study-points-about = How many points the first fighter has to spend.
study-spend = Spend on
study-price-about = The price of +1, in points. A negative price buys −1. Leave it empty to spend nothing on this.
study-priced = { $field } at { $price }
study-choose = Choose
study-even-by = Balance by
study-along = Or run along
study-span-about = From which value to which, as in 1..10, or with a step, as in 1..20:2.
study-save = Save the balanced fighters
study-save-folder = A folder for the balanced fighters
study-kept = History
study-pick-many = { $what }: Enter ticks, Esc closes
study-no-history = The history is empty. In the Odds view, or in any tool of the Tune view, P keeps the result here.
study-change-rules = The rules are still the default ones. Change them in the Rules view, and come back.
study-pick-purchases = Pick the numbers to spend points on, or something to choose, such as gear from the bag.
study-pick-field = Pick the field that is to even out the roster, such as health, or a level to play it along.
study-taken = { $side } now has this build. { $undo } undoes it.
