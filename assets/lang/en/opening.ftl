## Searching and opening, and the questions that keep a person's play from being lost.

picker-find = Go to
picker-shared = The shared line
ask-switch = { $name } plays by { $game }. Switch to that ruleset and open it there? The fight and the edits here will wait for you.
answer-switch = Switch and open
ask-drop-choices = You have chosen for { $side } in { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }. Another fighter will play by its tactic instead.
answer-drop-choices = Open, and drop my choices
notice-is-a-lesson = That file is a lesson. Press { $view }, then { $open }, to open it.
notice-no-roll = It is the turn of { $side }, and no roll is typed. Press { $enter } to type it, or { $go } to have it rolled here.

## Copied text.

copied-heading = Copied. If your terminal did not take it, select it below.
copied-lines = Lines { $first }–{ $last } of { $count }. { $down } and { $up } turn the page.
