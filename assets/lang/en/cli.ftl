## The command line.

command-tiltyard = A combat sandbox for the terminal. With no command, it opens the sandbox.
command-fight = Play one fight, and print its log
command-calc = Calculate one formula, or list them all
command-check = Say what is wrong with loadouts, rules files, replays and lessons
command-list = List the saved and built-in loadouts (fighters' files)
command-rate = Explain a 5e monster's XP and challenge rating
command-encounter = Give a 5e encounter's difficulty by the book, and play it out with characters

arg-a = Side A: a file, the name of a saved or built-in loadout, or a team such as knight+duelist:2. A shared line stands for both A and B
arg-b = Side B
arg-seed = The seed: the same number gives the same dice (random if left out)
arg-rules = A rules file, a game file, or the name of a preset or a game
arg-set = Change one field, as in a.health=500, b.weapons.0.power=90, all.extra.level=7 or rules.round_limit=20
arg-saves = The folder of saved files
arg-lang = The language
arg-json = Print JSON
arg-explain = Show the calculation behind every line
arg-formula = The formula's name
arg-inputs = Its inputs, each as name=value; a list is written with commas
arg-files = The files to check
arg-monster = A dnd5e loadout; --set names its fields a.FIELD
arg-monsters = Each a dnd5e loadout, cr=N or xp=N, and then :COUNT if there are several
arg-party = The characters' levels, as in 5,5,4,4, or the characters, as in fighter-5+cleric-5
arg-attack = Magic bonuses to attack or save DC, 0 to 3: one for all, or one for each
arg-defense = Magic bonuses to AC or saves, written as for --attack
arg-damage = Magic bonuses to damage, written as for --attack
arg-encounters = The number of encounters in the day
arg-rated = Calculate each monster's XP, even if it lists a challenge rating

usage-before-command = fighters, --seed, --rules and --set go after the command
usage-one-fighter = “{ $found }” is not a command; name two fighters to open the sandbox with, or open a file with `replay` or `lesson`
usage-set = --set takes a.FIELD=VALUE, b.FIELD=VALUE, all.FIELD=VALUE or rules.FIELD=VALUE, not “{ $found }”
usage-rules-only = this command has no fighters, so --set takes only rules.FIELD=VALUE, not “{ $found }”
usage-one-side = this command has one fighter, whose fields start with a., not “{ $found }”
usage-input = an input is written name=value, not “{ $found }”
usage-formula = formula { $problem }

fight-title = { $a } against { $b } ({ $game }, seed { $seed })
calc-required = (required)
calc-default = (default { $default })
check-good = { $file }: ok ({ $kind ->
        [lesson] lesson
       *[other] { $game } { $kind }
    })
list-saves = Saved files are in { $saves }
