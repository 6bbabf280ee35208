## The Lessons view.

view-lessons = Lessons
action-lessons-view = Lessons view
keys-learning = Learning
lesson-offer = New here? Press { $key } for a short first lesson.
lesson-new = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
lesson-begun = { $passed } of { $steps }
lesson-done = ✓ done
lesson-drill = Drill a formula…
lesson-title = { $title } · { $step } of { $steps }
lesson-drill-title = Drill: { $title } · { $right } of { $asked } right · seed { $seed }
lesson-finished = That lesson is done. The next is selected.
lesson-skipped = Some steps are not solved yet, and the lesson will resume at the first of them.
lesson-not-remembered = Your progress could not be kept: { $cause }
lessons-hint = Each lesson takes a few minutes, and your place is kept.
lessons-hint-guess = Type a number. Until you answer or leave, digits do not switch views.
lessons-hint-reach = ← → move a slider, and L and H by ten steps. Or type its number.
lessons-hint-typed = Typed: { $text }. Enter checks it.
lesson-not-a-number = “{ $found }” is not one number, and sums are not worked out here. Type the result, such as 12.5, 55% or 11/20.
lesson-edited = ✗ An edit to a fighter or to the rules voids the win. Enter starts the fight again, as the lesson set it.
lesson-fight-voided = The fight is over, but an edit to a fighter or to the rules voids it. { $back } returns to the lesson.
lesson-never-won = step { $step } seems impossible to win: side A won none of { $fights } fights, under any tactic
lessons-hint-win = The fight is played in the Fight view.
lessons-hint-settled = ↑ ↓ scroll.
offer-begin = begin
offer-from-file = from a file
offer-language = русский
offer-go-on = go on
offer-fight = to the fight
offer-skip = skip
offer-check = check
offer-show = show me
offer-list = list
prompt-lesson = Open a lesson
prompt-lesson-about = The path of a lesson file. Those in the saves folder are listed already.

lesson-next-step = What does the next step, “{ $label }”, come to?
lesson-odds = What is the chance that { $a } beats { $b }?
lesson-your-answer = Your answer ({ $precision }):
lesson-in-percent = in %, to ±{ $points }
lesson-exactly = exactly
lesson-roughly = an estimate will do
lesson-no-number = Type a number first.
lesson-too-low = ✗ Too low. Try again.
lesson-too-high = ✗ Too high. Try again.
lesson-right = ✓ Right. { $text }
lesson-answer = It is { $answer }.
lesson-at-least = { $goal } or more
lesson-at-most = { $goal } or less
lesson-goal = The result is now { $now }. Move the slider until it is { $goal }{ $barely ->
        [true] , and stop as soon as it is
       *[false] {""}
    }.
lesson-not-met = ✗ The goal is not met yet.
lesson-overshot = ✗ You went further than you need to. Move back until the goal is only just met.
lesson-goal-met = This meets the goal.
lesson-no-solution = No setting was found that meets the goal.
lesson-win = Win as { $a }, against { $b }.
lesson-won = You won. This was your hardest blow:
lesson-lost = ✗ You did not win. Enter starts the fight again.
lesson-forced = ✗ Forced rolls do not count. Enter starts the fight again.
lesson-not-yours = ✗ The tactic played that fight for you. Enter starts it again.
lesson-fight = You play { $side }. Choose with the arrows and enter, then press { $go }. { $back } returns to the lesson.
lesson-fight-over = The fight is over. { $back } returns to the lesson.

## A lesson's file.

command-lesson = Open the lessons, or one of them
command-drill = Ask a series of questions on one formula
arg-lesson = A lesson file, or the name of a saved or built-in lesson
arg-drill-seed = The seed of the questions (random if left out)
error-no-lesson = “{ $name }” is not a file, or a saved or built-in lesson; the built-in ones are { $known }
problem-no-title = a lesson needs a title, in en or in ru
problem-bad-fighter = { $file } does not load; `tiltyard check` says why
problem-out-of-reach = no setting of the sliders was found that meets this goal
problem-already-met = the given inputs meet this goal already
problem-too-rare = the step “{ $rule }” does not occur that often in this fight
