## Teams.

team-members = Members
team-targeting = Targets
team-targeting-name = { $how ->
        [Strongest] strongest
        [Random] at random
        [First] first
       *[Weakest] weakest
    }
team-unnamed = Team { $letter }
team-added = { $name } joins the team. { $undo } undoes this.
team-pick = Add a fighter to { $side }
team-not-a-fighter = Only a fighter or a team can join a team.
team-orders-of = orders for { $actor }
team-target = Target
team-add = Add a member
team-down = down
team-hint-targeting = Each member attacks { $how ->
        [Strongest] the opponent with the most life left
        [Random] an opponent picked at random
        [First] the first opponent who still stands
       *[Weakest] the opponent with the least life left
    }.
team-hint-back = Go back to the list of this side's members.
team-hint-add = Pick a fighter or a saved team to join this side.
team-hint-target = Choose whom { $actor } attacks. Left unset, the team's own rule chooses.
team-saved = Saved a team of { $count } as { $path }. Use it by the name { $id }.
offer-add-member = add member
offer-copy-member = copy
offer-open-member = edit
offer-team = team
offer-plots = plots
offer-members = who dies
action-add-member = Add a member to this side
action-copy-member = Add a copy of this member
action-import = Import a 5e monster from a stat block or a file
command-team = Save a team under a name
arg-team-name = The team's name
arg-team-members = Its members, as in reaver+torchbearer:2
arg-team-set = Change one field, as in a.targeting=Random or a2.hit_points=40
arg-team-force = Replace a file of that name
error-team-gap = “{ $found }” has a + with no fighter beside it; write a team as knight+duelist:2
error-team-count = in “{ $found }”, the count after the colon must be a whole number from 1
error-team-size = a side has from 1 to { $most } members, and this one would have { $count }
error-is-a-team = { $name } is a team, and this command takes one fighter
problem-no-member = there is no such member: this side has { $count }
usage-team-side = a team's fields start with a., or with a member such as a2., not “{ $found }”
usage-owner = --of takes a, b, a member such as a2, all or rules, not “{ $found }”

## In the log.

event-falls = { $actor } falls
step-still-standing = { $side } has { $result } left standing
    .label = team
step-target = { $how ->
        [Person] you chose
        [Strongest] the most life is left to
        [Random] the dice pick
        [First] the first who stands is
       *[Weakest] the least life is left to
    } { $result }
    .label = target
step-lot = a tie is settled by lot: { $result }
    .label = order
event-order = The order of turns: { $order }
event-quicker-side = { $side } wins the toss, and is first whenever attacks fall at once
event-plan-against = { $actor } faces { $foe }, and plans to { $plan } ({ $cost } of { $od } OD)
event-energies = Energy: { $each }
event-energy-of = { $actor } { $energy }

## Who dies.

risk-drops = drops
risk-falls = ends down
risk-dies = dies
risk-of = { $danger ->
        [everyone] everyone dies
       *[anyone] anyone dies
    }
risk-legend = Drops: reaches 0 at some time. Ends down: is at 0 when the fight ends.
unplayed-title = What is not played
unplayed-of = Not played for { $name }: { $all }
unplayed-line = Not played: { $all }
unplayed-more = ({ $key } lists all { $count })
unplayed-in-roster = Fighters who have something that is not played: { $count }. `odds` names it for each.
unplayed-in-part = part of { $spell }
unplayed-no-slot = { $spell } (no slot)

## A played encounter.

arg-find = Find how many of this monster give the wanted risk
arg-risk = The wanted chance that anyone in the party dies, as in 25%
arg-everyone = Aim at the chance that everyone dies
usage-level = a character's level is from 1 to 20, not “{ $found }”
usage-party-mixed = --party takes either levels or characters, not both
usage-find-needs-characters = --find plays the fight, so --party must name characters, as in fighter-5+cleric-5
usage-find-one = --find takes one monster, with no count, not “{ $found }”
usage-unplayable = “{ $found }” is only an amount of XP, and cannot fight; name a loadout, or give --party levels
usage-no-monsters = name the monsters that these characters fight, or use --find
encounter-no-levels = The book gives no difficulty, because a character has no level.
encounter-played = Played out, the party wins { $wins }, in { $rounds } rounds on average ({ $method }).
encounter-assumes = Everyone starts fresh and in reach of everyone, and nobody flees. A side that loses dies.
encounter-magic-unplayed = --attack, --defense and --damage change only the book's budgets. To play an item, put it in the loadout.
encounter-by-book = by the book
encounter-found = { $is_reached ->
        [true] The nearest is
       *[false] A side holds no more than
    } { $count } × { $name }: the chance that { $danger ->
        [everyone] everyone
       *[anyone] anyone
    } dies is { $risk }, for a wanted { $wanted }.

## Tuning.

balance-averaged = { $field } is not the same for all. With all set to their average, { $value }, { $side } would score { $score }.
