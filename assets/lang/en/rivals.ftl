## The Rivals view.

view-rivals = Rivals
action-rivals-view = Rivals view: real fights, scouting and rehearsals
rivals-real-fight = Real fight
rivals-scouting = Scouting
rivals-rehearsals = Rehearsals
rivals-hint-real-fight = Health and energy are as our rules count them. Misplay is the points of chance to win that a plan gave up, against an opponent who plays its best.
rivals-hint-scouting = The table has the share of rounds with each move. Each habit is set against a fighter who picks at random with the same OD.
rivals-hint-rehearsals = Missed is the points of chance to win that your plans gave up in an average round, against this rival. Misplay is the same against best play.
rivals-elsewhere = { $reason }. { $key } switches the ruleset.
error-only-arena = real fights, scouting and rehearsals are for the arena, and these fighters play by { $game }
offer-write = write down
offer-new-record = new record
offer-next-page = next page
offer-keep-round = keep the round
offer-other-side = other side

## A real fight.

picker-record = Open a real fight
record-title = { $a } against { $b }
record-add = Write down round { $round }
record-empty =
    Write down a fight from your own game: what both sides planned, and what came of it. Each round is saved as you go.

    First set up yourself and your best guess at the rival in the Fight view ({ $view }). Scouting then finds the rival's habits and stats from your records.
record-left = health left { $health_a } and { $health_b }, energy { $energy_a } and { $energy_b }
record-misplay = Misplay { $points }.
record-round = Round { $round }{ $is_new ->
        [true] {" "}· leave it empty if the fight is over
       *[false] {""}
    }
record-keys = { $is_zone ->
        [true] Type the damage of a hit, with c for a critical and p for pierced armor. Or press m for a miss, f for a fumble, b if it was blocked. x marks this side's block here. Backspace erases.
       *[false] x marks a technique as used. For an arrow, type its damage, with c for a critical, or press m for a miss. Backspace erases.
    }
record-unfinished = Not over, or not known
record-outcome = The end: { $outcome }
record-ask-outcome = How did the fight end?
record-ask-remove = Remove round { $round } from the record? This cannot be undone.
record-ask-unsaved = The real fight in the Rivals view could not be saved, and would be lost.
answer-lose-record = Go on, and lose it
record-not-saved = This record could not be saved. { $save } tries again.
answer-remove-round = Remove it
record-begun = This is a new record. The last one is saved, and { $open } opens it again.
record-own-sheets = The Fight view has other fighters now, so this is reviewed by the record's own sheets.
record-flags = { $count ->
        [0] Our rules and these sheets allow every fact.
        [one] One fact, marked with !, falls outside what our rules allow. Either a stat on a sheet is wrong, or a house rule of ours is.
       *[other] { $count } facts, marked with !, fall outside what our rules allow. Either a stat on a sheet is wrong, or a house rule of ours is.
    }
problem-pierced-no-hit = only a strike that hit can have pierced armor

fact-used = used
fact-miss = miss
fact-fumble = fumble
fact-blocked = blocked
fact-hit = hit { $damage }{ $pierced ->
        [true] , pierced
       *[false] {""}
    }
fact-critical = critical { $damage }{ $pierced ->
        [true] , pierced
       *[false] {""}
    }

flag-in-round = round { $round }: { $flag }
flag-attack = { $is_strike ->
        [true] { $side }'s strike at the { $target }
       *[false] { $side }'s { $target }
    }
flag-unaffordable = { $side } could not afford this plan: { $reason }.
flag-no-ability = { $side }'s sheet has no ability named { $name }.
flag-other-ability = On { $side }'s sheet, { $name } is { $arrow ->
        [true] an arrow, which must hit or miss.
       *[false] a technique, which neither hits nor misses.
    }
flag-no-block = { $what } was blocked, but no block of { $foe }'s could have stopped it.
flag-no-break = { $what } went through a block, but its chance to break one is 0%.
flag-no-critical = { $what } was a critical, but the chance of one is 0%.
flag-no-pierce = { $what } pierced armor, but the chance of that is 0%.
flag-no-chance = { $what } went in a way that our rules give no chance.
flag-damage = { $what } did { $damage } damage, where our rules allow { $critical ->
        [true] a critical
       *[false] a hit
    } { $allowed }.
flag-range = { $is_one ->
        [true] { $least }
       *[false] { $least }–{ $most }
    }
flag-or = { $first } or { $then }
flag-fell = { $side } fell after losing { $lost } health, but the sheet gives { $most }.
flag-stands = { $side } was still standing after losing { $lost } health, but the sheet gives only { $most }.

## Scouting.

command-scout = Find an arena rival's habits and hidden stats, from replays and real fights
arg-scout-files = Replays, records of real fights, or folders of them
arg-scout-side = The rival's side in them
error-no-fight = { $path } holds no replay, and no record of a real fight
error-no-rounds = these fights have no whole round to learn from
scout-many-names = side { $side } is not the same fighter in every fight, and all are taken as one rival: { $names }
scout-page = Scouting { $side }
scout-title = { $name }: { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, from { $records } real { $records ->
        [one] fight
       *[other] fights
    } and { $replays } { $replays ->
        [one] replay
       *[other] replays
    }
scout-empty = No fight with a fighter named { $side } is counted yet. Write one down on the Real fight page, or save a replay with { $save } in the Review view ({ $review }).
scout-apply = Give { $side } these habits{ $has_stats ->
        [true] {" "}and stats
       *[false] {""}
    }
scout-applied = { $side } now plays as scouted. In the Fight view ({ $view }), { $coach } shows the best reply and its risk. { $undo } undoes this.
scout-fights = Fights with a fighter of this name
scout-in-hand = the fight in hand
scout-fight = { $name }{ $is_by_person ->
        [true] {""}
       *[false] {" "}(played by a tactic)
    }{ $is_across ->
        [true] {" "}(on the other side)
       *[false] {""}
    }
scout-habits = Habits
scout-too-few = { $rounds ->
        [one] One round proves
       *[other] { $rounds } rounds prove
    } nothing. It takes at least { $least } to tell a habit from luck.
scout-no-habit = In { $rounds } rounds, no habit stands out from luck.
scout-thrifty = It left enough OD for another move in { $thrifty } of { $rounds } rounds. The Habits tactic never does, so it will do more than this rival.
scout-stats = Hidden stats
scout-stat = { $stat }: { $range }. The sheet has { $on_sheet }{ $stays ->
        [true] , which fits.
       *[false] , and would get { $proposed }.
    }
scout-at-least = at least { $number }
scout-at-most = at most { $number }
scout-stats-note = Each range holds the truth about 99 times in 100, if our rules and the rest of both sheets are right.
scout-unexplained = Even with these stats, our rules do not allow { $count } of the facts. So something else is wrong, and the ranges may be too.
scout-to-use = To fight this rival, add:

tendency-line = { $certainty ->
        [sure] Sure
       *[likely] Likely
    }: { $what }
tendency-strikes = strikes the { $zone }
tendency-blocks = blocks the { $zone }
tendency-uses = uses { $name }
tendency-move = it { $often ->
        [true] { $action } in
       *[false] { $action } in only
    } { $uses } of { $rounds } rounds ({ $share }; by luck { $expected }).
tendency-reaction = { $cue ->
        [after_landing] where its strike has just landed, it strikes again
        [after_blocked] where its strike was just blocked, it strikes again
        [after_hurt] where it was just hit, it blocks
       *[after_blocking] where its block has just held, it blocks again
    } { $times } times { $more ->
        [true] more
       *[false] less
    } readily.

## Rehearsals.

rehearsal-title = Your fights against each rival
rehearsal-grading = Your fights against each rival · grading…
rehearsal-empty = There is no rehearsal yet. In the Fight view ({ $view }), take a side with { $take }, and play against a tactic to the end of the fight. Each seed counts once, and a fight in which you went back and planned anew does not count.
rehearsal-rival = { $rival } ({ $tactic }): won { $won }, drawn { $drawn }, lost { $lost }
rehearsal-bars = Missed, from the first fight to the latest: { $bars }
rehearsal-too-few = It takes { $more } more { $more ->
        [one] fight
       *[other] fights
    } to tell whether your choices are improving.
rehearsal-trend = { $verdict }: you missed { $earlier } points a round in the earlier half, and { $later } in the later.
rehearsal-better = Your choices are improving
rehearsal-worse = Your choices are getting worse
rehearsal-steady = No clear change yet
rehearsal-fight = { $number }. { $fighter } { $halves ->
        [2] won
        [1] drew
       *[0] lost
    } in round { $rounds }: missed { $missed }, misplay { $misplay }
rehearsal-not-one = this replay is not a finished fight of one person against a tactic
rehearsal-not-kept = This fight could not be added to your rehearsals: { $reason }
