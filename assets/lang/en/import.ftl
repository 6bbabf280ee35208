## The command.

command-import = Turn a spreadsheet of fighters, or a file of 5e monsters, into loadouts
arg-import-file = A .csv, .xlsx or .ods spreadsheet; JSON from 5e-database, Open5e or 5etools; or stat blocks as text or Markdown
arg-import-out = The folder to write the loadouts into
arg-import-force = Replace loadouts that are already there

import-done = Imported { $imported } of { $total } into { $folder }.
import-none = no monster was imported
import-unwritten = some loadouts could not be written
import-skipped = Skipped:
import-backup = The old file had comments, and is kept as { $path }.

## What is wrong with the file.

import-empty = the file is empty; give a list of monsters, or one, as JSON or as a stat block
import-cut-off = the file ends too soon; copy it again if it is cut off, or add the bracket or quote that it lacks
import-last-comma = JSON allows no comma before a closing bracket; remove the comma
import-trailing = nothing may follow the last bracket; put all the monsters in one [list], with commas between them
import-quotes = { $found } is not a quote that JSON knows; use the straight "
import-comment = JSON has no comments; remove this one
import-key = a field's name must come here; write it in "straight quotes"
import-value = a value must come here; give a number, "text", a [list], an {"{"}object{"}"}, true, false or null
import-number = this number cannot be read; write it like 12 or 0.25
import-open-text = this text runs into a line break or a control character; close it with ", or write \n for a line break
import-not-json = this is not valid JSON ({ $cause }); correct it, or copy the file again
import-no-monsters = the file holds no monsters; give a list of them, or one, in the format of 5e-database, Open5e or 5etools

## Why a monster is skipped.

import-unnamed = entry { $number }
import-not-a-monster = it is not a monster, which is an object in {"{"}braces{"}"}
import-missing = “{ $key }” is missing
import-not-whole = “{ $key }” must be a whole number
import-not-text = “{ $key }” must be text
import-not-list = “{ $key }” must be a list
import-long-text = “{ $key }” is longer than the limit of { $most } characters
import-long-list = “{ $key }” has more than the limit of { $most } items
import-many-fields = an object in it has more than the limit of { $most } fields
import-harmless = it has no attack or power that deals damage outright{ $any ->
        [true] {" "}(it has { $actions })
       *[false] {""}
    }
import-refused = it does not fit a loadout: { $faults }
import-keeps-unreadable = { $path } is already there and cannot be read as a loadout, so even --force leaves it; move it away
import-exists = { $path } is already there; --force replaces it

## A loadout's notes.

import-note-spells = Spells not modelled: { $names }
import-note-effects = Modelled without their further effects or conditions: { $names }
import-note-riders = Further damage not counted: { $names }
import-note-actions = Actions not used: { $names }
import-note-bonus-actions = Bonus actions not modelled: { $names }
import-note-legendary = Legendary actions not modelled: { $names }
import-note-reactions = Reactions not modelled: { $names }
import-note-traits = Traits not modelled: { $names }
import-note-defenses = Defenses not modelled: { $names }
import-note-exceptions = Modelled without their exceptions: { $names }
import-note-conditions = Immunities to conditions that are not played: { $names }
import-note-movement = Movement and senses not modelled: { $names }
import-note-skills = Skills not modelled: { $names }
import-note-grips = Held in one hand, without the two-handed damage: { $names }
import-note-counts = Varying numbers of attacks, held fixed: { $names }
import-note-disputed = Taken from the text, where the data differs: { $names }
import-note-unread = Fields not read: { $names }

import-rider = { $damage } ({ $name })
import-resistance = resistance to { $what }
import-immunity = immunity to { $what }
import-vulnerability = vulnerability to { $what }
import-other-armor = AC { $value } ({ $cause })
import-count = { $name } × { $count } (for { $given })
import-exception = the exception “{ $what }”
import-not-played = { $partly ->
        [true] part of { $name }
       *[false] { $name }
    }
import-note-weaker = Weaker attacks, left out: { $names }
import-note-garbled = Taken from the data, where the text cannot be read: { $names }

## Other formats.

import-copy = it is a changed copy of another monster (“_copy”); export it in full
import-long-block = stat blocks as text have a limit of { $most } MiB; split the file
import-fence = the JSON is inside a Markdown fence; remove the lines with ```
import-neither = this is neither JSON nor a stat block, which has a line such as “Armor Class 15”
import-not-a-number = JSON has no { $found }; write a number, or null

## In the sandbox.

import-prompt = Import a monster
import-prompt-about = Paste a 5e stat block in English, or type the path of a file of monsters.
import-no-such-file = There is no such file, and this is not a stat block.
import-failed = The monster was not imported: { $reason }.
import-ask-place = Where shall { $name } go? It is not saved until you press { $save }.{ $count ->
        [0] {""}
        [one] {" "}One thing that it has is not played.
       *[other] {" "}{ $count } things that it has are not played.
    }
answer-import-as-a = in place of A
answer-import-as-b = in place of B
answer-import-to-a = add to A
answer-import-to-b = add to B

## What a file has beside its actions.

import-lair = lair actions
import-mythic = mythic actions
