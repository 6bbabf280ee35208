## The solver, `plan` and the coach.

term-Solver = Solver
    .help = draws from the round's best mix. It looks one round ahead.
solver-note = The solver looks one round ahead. A point is 1% of maximum health: what a plan takes from the foe, less what it lets the foe take.
error-no-solver = the solver is for the arena, and these fighters play by { $game }
plan-strikes = strike { $marks }
plan-blocks = block { $marks }
plan-uses = use { $marks }
plan-and = { $first }; { $then }
plan-nothing = do nothing

command-plan = Give both sides' best mix of plans for an arena round
arg-matrix = List every plan considered, and the payoff of each pair
plan-title = { $a } against { $b }: with the best play, the round is worth { $value } points to { $a }.
plan-matrix = Points to { $a }, by its plan (down) and that of { $b } (across):
plan-rules-changed = These mixes are for changed rules.

action-coach = Open or close the arena's coach
action-take-advice = Mark a plan drawn from the best mix
offer-coach = coach
offer-take-plan = take a plan
coach-title = Coach · looks one round ahead
coach-marks = Your marks
coach-against-mix = against the best mix
coach-against-tactic = against { $tactic }
coach-at-worst = at worst, if they { $plan }
coach-counter = best against { $tactic }: { $plan }
coach-mix = The best mix is worth { $value } points
coach-rarer = The rest of the mix
coach-fails-at = They stop fitting at { $energy } energy.
coach-always-fits = They fit at any energy.
coach-one-more-strike = One more strike: { $ways }.
coach-one-more-block = One more block: { $ways }.
coach-fits-now = it fits now
coach-never-fits = no one change buys it
coach-or = {" or "}
coach-taken = Marked: { $plan }. { $go } plays the round.
coach-help-mix = How often to play this plan. No reply does better against the whole mix than its worth says.
coach-help-tactic = Against how the foe's tactic plans in general, counted over 40,000 draws. The coach never sees this round's plan.
coach-help-worst = The reply that would punish your marks most, if the foe knew them.
coach-help-breakpoints = For your marks as they stand. Each change is enough by itself, at the present energy.
