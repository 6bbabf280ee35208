## Help, and mistakes in the arguments.

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-more-usage = For more, add --help.
arg-help = Print help
arg-version = Print the version
usage-unknown = “{ $argument }” is not expected here
usage-missing = this is missing: { $argument }
usage-conflict = { $argument } cannot be used with { $other }
usage-no-value = { $argument } needs a value
usage-value = { $argument } cannot be “{ $found }”{ $is_known ->
        [true] ; it takes { $allowed }
       *[false] {""}
    }
usage-other = the arguments cannot be read: { $cause }
action-language = Русский / English
