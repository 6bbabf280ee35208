## What may be written in a field.

allowed-flag = true or false
allowed-whole = a whole number from { $min } to { $max }
allowed-real = a number from { $min } to { $max }
allowed-text = text of up to { $longest } characters
allowed-name = a name of 1 to { $longest } characters
allowed-dice = dice such as 2d6+3, with at most { $dice } dice of { $sides } sides, and { $flat } added
allowed-optional = { $inner }, or nothing
allowed-choice = one of { $names }
allowed-list = a list of { $min } to { $max } items, in [square brackets]
allowed-map = a map in {"{"}braces{"}"}, with keys among { $names }
allowed-record = fields in (brackets), among { $names }

## What is wrong with a field.

problem-in-field = { $path }: { $problem }
problem-of-fighter = { $side }, { $field }: { $problem }.
problem-not-allowed = “{ $found }” is not allowed; give { $allowed }
problem-control = text cannot hold the control character { $code }
problem-above = { $found } is more than { $other }, which is { $most }
problem-misspelt = “{ $found }” is not known; did you mean “{ $meant }”?
problem-unknown-name = “{ $found }” is not known; the names here are { $known }
problem-no-names = “{ $found }” is not known; there is nothing here to name
problem-no-item = there is no item “{ $found }”; the list has { $count }, counted from 0
problem-missing = “{ $key }” is missing; give { $allowed }
problem-repeated = “{ $key }” is given twice; keep one
problem-name-taken = another one is already called “{ $name }”
problem-list-length = { $found } { $found ->
        [one] item is
       *[other] items are
    } not allowed; give { $allowed }
problem-list-full = there is no room for more than { $max }
problem-list-short = there must be at least { $min }
problem-not-an-item = only an item of a list can be removed or moved
problem-not-a-list = items can be added only to a list, such as weapons or armor
problem-seed = A seed is a whole number from 0 to { $most }.
problem-misfit = Tiltyard misread its own data, which is a bug: { $cause }
problem-newer-version = the file has version { $found }, and this Tiltyard reads up to { $known }; install a newer one
problem-other-format = this is { $found ->
        [rules] a rules file
        [fight] a replay
        [steps] a lesson
        [recorded] a record of a real fight
        [members] a team
        [actions] a game file
       *[fighter] a loadout
    }, where { $wanted ->
        [rules] a rules file
        [fight] a replay
        [steps] a lesson
        [recorded] a record of a real fight
        [members] a team
       *[fighter] a loadout
    } is needed

## What is wrong with a file's text.

syntax-empty = the file is empty
syntax-too-deep = brackets may nest at most { $most } deep
syntax-quotes = { $found } is not a quote that RON knows; use the straight "
syntax-decimal-comma = { $found } has a decimal comma; write { $meant }
syntax-any-comma = { $found } has a comma; write { $whole } if it groups thousands, or { $meant } if it is a decimal comma
syntax-minus = { $found } is not a minus that RON knows; use the plain -
syntax-percent = a percentage is written as a bare number; remove the %
syntax-cut-off = the file ends before the “{ $bracket }” of line { $line } is closed; it is cut off, or lacks a bracket or a quote
syntax-comma = a comma or a closing bracket is missing before this
syntax-colon = a colon is missing before this
syntax-trailing = nothing may follow the last bracket
syntax-escape = this text has a backslash that means nothing; write \\ for a backslash
syntax-unquoted = text needs "straight quotes" around it
syntax-other = this is not valid RON ({ $cause })

## Everything else.

error-level = error
error-brief = { $place }: { $fault }{ $more ->
        [0] {""}
       *[other] {" "}(and { $more } more)
    }
error-read = cannot read { $path }: { $cause }
error-write = cannot write { $path }: { $cause }; nothing was changed
error-keeps-unreadable = { $path } does not load as this kind of file, so it is left as it is; save under another name
error-too-large = the file is larger than the limit of { $most_mebibytes } MiB
error-not-text = this is not a text file
error-file-name = A file name cannot be empty, be very long, start with a dot, or hold / \ : * ? " < > |
error-no-loadout = “{ $name }” is not a file, or a saved or built-in loadout; `tiltyard list` shows them
error-no-loadout-but = “{ $name }” is not a file, or a saved or built-in loadout; did you mean “{ $meant }”?
error-no-rules = “{ $name }” is not a file, or a preset of { $game }; its presets are { $presets }
error-mixed-rulesets = { $a } plays by { $game_a } and { $b } by { $game_b }, so they cannot fight each other
error-foreign-rules = these rules are for { $rules }, and the fighters play by { $game }
error-foreign-formula = these rules are for { $rules }, and { $name } is a formula of { $game }
error-no-terminal = the sandbox needs a terminal; for scripts there are commands, which `tiltyard --help` lists
error-terminal = the terminal failed: { $cause }
error-output = cannot write the output: { $cause }

io-not-found = there is no such file
io-denied = permission is denied
io-folder = it is a folder
io-full = the disk is full
io-other = { $cause }
error-duels-only = The coach, plans and scouting are for one fighter against one, not for teams.
problem-nothing-to-add = there is nothing more to add here
