## A formula's working.

working-rounds = , rounds to { $rounded }
working-rounds-down = , rounded down is { $rounded }
working-to-multiple = , to the nearest { $step } is { $rounded }
working-stops-at = , but it stops at { $limit }
working-od = {" "}OD
sign-and = and
sign-or = or
sign-not = not
sign-if = if
working-when = , if
working-otherwise = otherwise
step-formula =
    .label = { $title }
step-no-value = { $failure }
    .label = no value
step-own-faces = by your formula, the faces that succeed are { $faces }: { $result }
    .label = chance
step-own-mean = by your formulas, the rolls average { $result }
    .label = taken
figure-no-value = a formula of yours gives no figure here
    .short = your formula fails
way-own = your formula
way-own-armor = armor (your formula)
picture-past-armor = past armor
field-check = Check
term-CriticalHit = critical
term-BlockBreak = block break
term-ArmorPierce = armor pierce

lab-single = { $game }: { $title }
lab-single-meaning = In the rules it is { $name }, and { $help }
lab-single-question = What does “{ $title }” come to?
problem-no-page = { $name } is a part of another page of the lab, and has none of its own

## Fields.

field-formulas = Formulas
    .help = open it to put a formula of your own in the place of any of these.
extra-stats = Extra stats
extra-stats-help = these are numbers of your own, such as a level. Derived numbers and your formulas can use them.
field-derived = Derived
    .help = each of these numbers follows a formula of the extra stats.
allowed-formula = a formula in quotes, such as "max(0, force - armor)"
allowed-named = { $stats ->
        [true] up to { $max } names with their numbers, such as {"{"}"level": 5{"}"}
       *[false] up to { $max } fields with their formulas, such as {"{"}"health": "400 + 30 * level"{"}"}
    }

## Faults in a formula's text.

problem-formula-at = at character { $place } (“{ $quoted }”): { $cause }
problem-formula-at-end = at its end: { $cause }
problem-formula-empty = the formula is empty. Write a number or an expression, such as max(0, force - armor)
problem-formula-too-long = a formula can have at most { $longest } characters
problem-formula-too-deep = brackets, functions, powers and signs can be nested at most { $deepest } deep
problem-formula-stray = “{ $found }” is no part of a formula. Use numbers, names, round brackets and + - * / ^ % < > =
problem-formula-bad-number = { $found } is not a number. Write one like 12 or 0.5
problem-formula-dice = { $found } is a roll, and a formula rolls no dice. Use a fixed number, such as the roll's average
problem-formula-ambiguous-comma = the comma in { $found } can be read two ways. Write a fraction with a point, thousands with no comma, and a space after a comma that parts two values
problem-formula-missing-value = a number, a name or an opening bracket is missing here
problem-formula-missing-operator = a sign is missing before “{ $found }”. To multiply, write *
problem-formula-remainder = % means a hundredth, as in 25%. To take a share, write 25% * x, and for a remainder, mod(a, b)
problem-formula-in-percent = the result is in percent already, so write 10 for 10%. To take a share, multiply by a fraction such as 0.9
problem-formula-unclosed = this bracket is never closed. Add a )
problem-formula-unopened = this bracket closes nothing. Remove it, or add a ( before it
problem-formula-stray-comma = “{ $found }” can only part a function's values, as in min(a, b)
problem-formula-chained = two comparisons cannot be chained. Write a < b and b < c
problem-formula-unknown-function = there is no function “{ $found }”. The functions are { $known }. To multiply by a bracket, write *
problem-formula-wrong-count = { $found } is given { $count } { $count ->
        [one] value
       *[other] values
    }. Write { $usage }
problem-formula-usage = { $function ->
        [if] if(condition, then, otherwise)
        [min] min(a, b, …)
        [max] max(a, b, …)
        [clamp] clamp(x, least, most)
        [round] round(x) or round(x, decimals)
        [steps] steps(x, from, value, from, value, …)
        [lines] lines(x, at, value, at, value, …)
        [mod] mod(x, divisor)
        [item] item(place, first, second, …)
        [position] position(x, first, second, …)
       *[other] { $function }(x)
    }
problem-formula-unknown-name = there is no “{ $name }” here. { $is_near ->
        [true] Did you mean { $meant }?{" "}
       *[false] {""}
    }The inputs are { $inputs }. A constant is rules.NAME, and a fighter's number is attacker.NAME or target.NAME
problem-formula-list = { $name } is a list. Take one item, as { $name }.0, or look it up with item(place, { $name })
problem-formula-no-stat = { $plain ->
        [true] { $fighter } has no number “{ $path }”, and needs it as an extra stat if it is one of your own ({ $cause })
       *[false] { $fighter } has no number “{ $path }”. One that a fighter leaves unlisted, such as a resistance, must be added, even as 0 ({ $cause })
    }
problem-formula-no-fighter = it reads { $name }, and there is no such fighter here. For calc, name one with --attacker or --target

## A formula that gives no number.

problem-formula-unusable = the formula { $name } cannot be used { $cause }
problem-formula-fails = the formula { $name } fails with { $inputs }: { $cause }
problem-formula-input = { $name } = { $number }
problem-formula-divides-by-zero = it divides by zero
problem-formula-not-finite = it gives no finite number
problem-formula-table-falls = the rows of its table must rise
problem-formula-too-large = its result is further than { $largest } from 0

## Extra stats and derived numbers.

problem-stat-name = “{ $found }” cannot be used in a formula. A stat's name is one word of letters, digits and _, and starts with a letter
problem-no-such-stat = there is no extra stat “{ $name }”. { $count ->
        [0] The fighter has none yet, so add it first
       *[other] The fighter has { $known }
    }
problem-not-derivable = { $path } is not a number of the fighter, so it cannot be derived
problem-derived = { $count ->
        [0] { $cause }
       *[other] with { $stats }, { $cause }
    }
problem-is-derived = it is derived, as { $formula }. Change an extra stat, or change or remove its entry in derived

## The list of formulas.

command-formulas = List a ruleset's formulas, any of which can be replaced with your own
arg-formulas-ruleset = The ruleset's name, such as arena
arg-calc-attacker = The loadout that a formula of your own reads as attacker
arg-calc-target = The loadout that a formula of your own reads as target
usage-ruleset = ruleset { $problem }
result-is-rounded = Its result is rounded.
result-is-truth = Any result but 0 means yes.
result-at-least = It stops at { $least }.
result-at-most = It goes no higher than { $most }.
result-between = It stays between { $least } and { $most }.
formulas-how = To change one, add --set "rules.formulas.NAME=EXPRESSION" to a command, or open Formulas in the sandbox's Rules view.

## The editor of a formula.

draft-inputs = It is given { $inputs }. It can also read rules.NAME, attacker.NAME and target.NAME: start typing one to see the names.
draft-stats = { $count ->
        [0] This fighter has no extra stats yet. Add one under Extra stats, and then use its name here.
       *[other] It can use the extra stats: { $inputs }.
    }
draft-derived = Write a formula of the extra stats. Its result must lie within { $range }.
draft-old = old: { $value }
draft-new = new: { $value }
draft-at = at { $inputs }
draft-along = The result by { $input }:
offer-complete = complete
offer-next-name = next name
offer-next-input = plot by another input
prompt-stat = A new extra stat
prompt-stat-about = Type its name, such as level. It is one word of letters, digits and _.
picker-derive = The number to derive
hint-derived = { $label } is derived, as { $formula }. Enter edits the formula.
problem-stat-unread = no formula reads the new stat { $path }, so it changes nothing{ $has_others ->
        [true] . The fighter had { $others }
       *[false] {""}
    }
