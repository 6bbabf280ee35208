## Edits that outlive a crash.

ask-restore = The sandbox closed unexpectedly, and left unsaved changes to { $names }.
answer-restore = Restore them
answer-forget = Discard them
answer-later = Ask at the next start
notice-not-kept = This fight and its unsaved edits will not be here at the next start, as { $folder } cannot be written.

## Sharing and installing.

action-share = Copy the matchup as one line, for a chat
share-about = To open this line, press o in a sandbox and paste it, or run: tiltyard LINE
share-opened = The matchup is open.
error-damaged-line = this shared line is cut off or damaged; copy the whole of it again
command-share = Print a matchup as one line, which `tiltyard LINE` opens
command-completions = Print a shell's completions
command-man = Print the man page
arg-shell = The shell
man-files = FILES AND EXIT STATUS
man-files-text = Saves go to --saves DIR, else $TILTYARD_SAVES, else ./saves if it exists, else the platform's data folder. The exit code is 0, 1 for bad data, or 2 for bad usage.
