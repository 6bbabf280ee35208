## The solver, `plan` and the coach.

term-Solver = Solver
    .help = the fighter picks plans by the best strategy for this one round.
solver-note = The solver looks one round ahead. A lead is the share of full health that a side takes from its opponent, minus the share that it loses.
error-no-solver = the solver is for the arena, and for a game file whose round is Plans or Exchange. These fighters play by { $game }
plan-strikes = strike { $marks }
plan-blocks = block { $marks }
plan-uses = use { $marks }
plan-and = { $first }; { $then }
plan-nothing = do nothing

command-plan = Show which secret plans each side should play in a round, and how often
arg-matrix = List every plan considered, and the result of each pair
plan-title = { $a } against { $b }: if both play their best, { $a }'s average lead from the round is { $value }% of health.
plan-matrix = { $a }'s lead in % of health, with { $a }'s plans in rows and { $b }'s in columns:
plan-rules-changed = These strategies are for changed rules.

action-coach = Open or close the arena's coach
action-take-advice = Let the coach pick a plan by the best strategy
offer-coach = coach
offer-take-plan = take a plan
coach-title = Coach · looks one round ahead
coach-marks = Your plan's lead, in % of health
coach-against-mix = against the best strategy
coach-against-tactic = against { $tactic }
coach-at-worst = at worst, if they { $plan }
coach-counter = best against { $tactic }: { $plan }
coach-mix = Best strategy: a lead of { $value }% of health
coach-rarer = Its rarer plans
coach-fails-at = At { $energy } energy, your plan costs too much.
coach-always-fits = You can afford your plan at any energy.
coach-one-more-strike = One more strike: { $ways }.
coach-one-more-block = One more block: { $ways }.
coach-fits-now = you can afford it now
coach-never-fits = no single change pays for it
coach-or = {" or "}
coach-taken = Planned: { $plan }. { $go } plays the round.
coach-help-mix = Play this plan this often, at random. Then no reply can cut your average lead below the one shown.
coach-help-tactic = This is the average lead over the plans that the opponent's tactic might make. The coach never sees the real one.
coach-help-worst = This reply would hurt you most, if the opponent knew your plan.
coach-help-breakpoints = This is for your plan and energy as they are now. Any one of the changes is enough.

## The whole fight.

term-Master = Master
    .help = the fighter plays for the best chance to win the whole fight. It first builds a table, which takes a few seconds.
master-note-exact = This looks at the whole fight, and its table is exact. A chance to win counts a draw as half.
master-note-untimed = This is an estimate for the whole fight. It does not count the round limit, which some fights come near. A chance to win counts a draw as half.
master-note-coarse = This is an estimate from a coarse table (levels of health: { $health }, of energy: { $energy }), and the chance to win can be several points off. A draw counts as half a win.
arg-whole_fight = Play for the whole fight, and not for one round's damage
plan-title-whole = { $a } against { $b }: if both play their best for the whole fight, { $a }'s chance to win is { $score }%.
plan-matrix-whole = { $a }'s chance to win in %, with { $a }'s plans in rows and { $b }'s in columns:
coach-title-building = Coach · one round, while it studies the fight
coach-title-exact = Coach · the whole fight, exact
coach-title-coarse = Coach · the whole fight, estimated
coach-mix-whole = Best strategy: { $score }% to win
coach-marks-whole = Your plan, in points of chance to win
coach-risk = its risk, if they { $plan }
coach-help-mix-whole = Play this plan this often, at random. By the coach's table, no reply then cuts your chance to win below the one shown. A draw counts as half a win.
coach-help-tactic-whole = What the plan adds to your chance to win against this tactic, if both play their best after this round. The coach never sees the real plan.
coach-help-points = The points that your plan adds to the best strategy's chance to win, or takes from it. A point is 1%.
