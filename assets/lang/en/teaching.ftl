offer-hint = hint
offer-run = run
offer-difficulty = difficulty
offer-longer = longer
lessons-hint-choose = ↑ ↓ pick an answer, and Enter checks it.
lessons-hint-trials = Each run has dice of its own.
lesson-hint = Hint: { $hint }
lesson-not-that = ✗ Not that one. Try again.
lesson-altered = Use the numbers below. They may differ from those in the text above.
lesson-comes-back = You were shown this answer, so the step has come back for you to solve.
lesson-drill-place = Question { $number }{ $length ->
        [0] {""}
       *[other] {" "}of { $length }
    }, { $difficulty ->
        [Easy] easy
        [Hard] hard
       *[Normal] normal
    }.
lesson-drill-over = The drill is over. Right at the first try: { $right } of { $asked }.
lesson-neighbors = With { $input } at { $from } it is { $low }, and at { $to } it is { $high }. Estimate it from those.
lesson-dice = { $is_chance ->
        [true] What is the chance that { $dice }?
       *[false] What is the average of { $dice }?
    }
lesson-dice-where = { $text }, where { $rolls }
lesson-dice-ways = The dice can fall in { $ways } equally likely ways.
lesson-dice-each = These values count, each with its chance: { $values }.
lesson-dice-share = The share that count is { $share } = { $result }.
lesson-dice-mean = Each value times its chance: { $sum } = { $result }.
lesson-dice-many = It is the sum of each value times its chance, of which there are too many to list.
lesson-trials-dice = { $is_chance ->
        [true] How often is { $dice }?
       *[false] What does { $dice } come to on average?
    } Each row has five separate runs.
lesson-trials-fight = How often does { $a } beat { $b }? Each row has five separate runs.
lesson-trials-size = { $size } trials
lesson-trials-spread = { $is_chance ->
        [true] { $spread } points apart
       *[false] { $spread } apart
    }
lesson-trials-next = Enter runs { $size } trials.
lesson-trials-truth = In the long run it is { $answer }.
mistake-unrounded = it looks as if a rounding was left out. “{ $step }” is a whole number.
mistake-rounded-otherwise = you are close. Check which way, and at which step, “{ $step }” is rounded.
mistake-stopped = that is “{ $step }”, which is only a step on the way. Go on from it.
mistake-left-out = that is what it would be without “{ $input }”.
mistake-opposite = that is the chance that it does not happen.
mistake-decimal-point = the digits are right, and the decimal point is not.
mistake-equally-likely = the values are not equally likely. Count the ways in which the dice can fall, and not their sums.
mistake-boundary = check whether the number that it is compared with counts or not.
mistake-start = start with “{ $step }”: { $working }.
mistake-count-ways = the dice can fall in { $ways } equally likely ways. Go through them.
problem-one-right = exactly one option must have right: true, and here { $count } do
problem-trials-of-what = give either an expression, as is, or a fight
problem-dice-size = dice are written with plain numbers, as in 2d6: up to { $dice } dice, of up to { $sides } sides
problem-dice-query = { $name } takes dice and a plain number, as in { $name }(4d6, 3)
problem-dice-work = it has too many outcomes to count; use fewer or smaller dice
arg-length = How many questions a drill has; 0 is endless
arg-difficulty = How hard a drill is. Easy questions can be done on paper

command-class = Show how far each pupil has got, and the steps that most got wrong
arg-class-folders = Each pupil's saves folder, or one folder that holds them
problem-no-progress = { $folder } has no progress: no lesson was begun with it as the saves folder
class-title = Pupils by lesson ({ $count } in all)
class-pupil = Pupil
class-revealed = Revealed
class-wrong = Wrong
class-drills = Drills
class-hardest = The steps that most got wrong
class-no-hard-steps = Nobody has got a step wrong.
class-step-heading = Step
class-step = Step { $step }: { $lesson }
class-stumbled = Pupils
class-stumbled-axis = Pupils who got it wrong or revealed it, % of those who met it
class-usual-answer = Usual wrong answer
class-method = A lesson's cell is the steps solved, out of all; a step that is only read counts. “Revealed” is the steps that were shown and not solved since, and “Wrong” the wrong answers. “Drills” is the answers right at the first try, out of all. “Pupils” is those who got a step wrong or revealed it, out of those who met it.
class-unread = The progress of { $name } could not be read: { $cause }

command-worksheet = Print a lesson or a drill, in a version for each pupil, with an answer key
arg-worksheet-drill = Make it from a drill on this formula, in place of a lesson
arg-pupils = How many versions to make
arg-worksheet-names = The pupils' names, one for each version
arg-worksheet-seed = Another number gives other versions
arg-worksheet-html = Write the sheets as a web page to print, each starting on a new sheet of paper
arg-key = Where to write the answer key (beside the sheets, as NAME-key.html, if left out)
usage-endless-worksheet = a worksheet cannot be endless; give --length 1 or more
error-nothing-to-print = this lesson has no question that can be answered on paper
problem-left-off-paper = steps that need the sandbox, such as a fight to win, are left out: { $count }
problem-repeated-versions = the questions have too few numbers to vary, so some versions repeat an earlier one: { $count }
worksheet-version = Version { $number }
worksheet-name = Name:
worksheet-question = Question { $number }
worksheet-answer = Your answer:
worksheet-goal = Find a value of { $inputs } at which the result is { $goal }{ $barely ->
        [true] , and only just
       *[false] {""}
    }.
worksheet-solution = { $values }{ $is_only_one ->
        [true] {""}
       *[false] {" "}(others may do too)
    }
worksheet-key = Answers: { $title } · { $name }
worksheet-step = Step
worksheet-working = Working
worksheet-source = Source
worksheet-written = Wrote the sheets to { $path }, and the answer key to { $key }.

lesson-fighter = { $who }: { $facts }.
