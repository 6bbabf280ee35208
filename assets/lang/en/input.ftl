## Input that could mean two things.

problem-ambiguous-number = { $found } is ambiguous; write { $whole } if the mark groups thousands, or { $fraction } if it starts a fraction
problem-dice-average = “{ $found }” is ambiguous, since { $average } is not the average of { $dice }; give one or the other
problem-dice-below = “{ $found }” is ambiguous, since dice rollers disagree on <; write ro<=2 to reroll 1 and 2, or ro1 to reroll only 1
syntax-spaced-number = { $found } has a space in it; remove it if it groups thousands, or put a comma between the numbers
problem-hides-built-in = using { $path }, which hides the built-in “{ $other }”
problem-hides-saved = using { $path }; “{ $other }” also has this name
list-hidden = hidden by the saved “{ $other }”

## Files.

arg-encoding = The encoding of the files to read, such as windows-1251, in place of UTF-8
usage-encoding = “{ $name }” is not a known encoding; give a name such as windows-1251, windows-1252 or koi8-r
error-encoding = the file is not { $encoding }, or is damaged; save it as UTF-8, or name its encoding, as in --encoding windows-1251
error-keeps-encoding = { $path } is not UTF-8, which is what Tiltyard writes, so it is left as it is; save under another name
error-device-name = On Windows “{ $name }” names a device, so a file cannot be called that.
import-too-many = the file holds more than { $entries } entries or { $values } values; if it is a list of monsters, split it
