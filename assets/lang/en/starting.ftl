## Going on with the last sandbox, or starting afresh.

arg-fresh = Start afresh, and do not go on with the last fight
action-afresh = Start afresh, with the first two built-in fighters
action-earlier-sandbox = Go back to an earlier sandbox, with its fighters and its fight
notice-resumed = { $is_unsaved ->
        [true] Resumed where you left off, with your unsaved changes.
       *[false] Resumed where you left off.
    } { $key } starts afresh.
notice-not-resumed = The earlier sandbox could not be resumed, and its file is left as it is. { $problem }
notice-changed-on-disk = The file of { $name } has changed since; { $key } opens it again.
notice-earlier-edits = An earlier sandbox has unsaved changes; { $key } lists it.
notice-afresh = { $is_set_aside ->
        [true] Started afresh. { $key } brings the last fight back.
       *[false] Started afresh.
    }
notice-afresh-unsaved = Started afresh. Your unsaved changes to { $names } are kept; { $key } brings them back.
notice-no-earlier = There is no earlier sandbox to go back to.
picker-earlier = Earlier sandboxes, the newest first
picker-earlier-pair = { $a } against { $b }
ask-unsaved-kept = If you quit, they stay unsaved, and the next start goes on with them.
answer-afresh = Discard them, and start afresh
error-sandbox-in-use = it is open in another terminal
error-line-and-fighter = a shared line has both fighters, so give it alone, in the place of A and B

## A new fighter.

action-new-fighter = Make a new fighter on this side
picker-new-fighter = Start from a plain fighter who is ready to fight, and make it your own.
notice-new-fighter = Here is a new fighter. Change any field; { $save } saves, and { $undo } brings the old one back.
field-Protection-all = All zones
    .help = this sets all five zones at once. It shows — while they differ.
