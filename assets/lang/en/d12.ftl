## d12.

field-rank = Rank
    .help = gives both the attack a and the defense z.
field-D12-health = Health
    .help = the bar at the start. Lower it to begin wounded.
field-attack_bonus = Attack bonus
    .help = from achievements. It raises the attack rate.
field-defense_bonus = Defense bonus
    .help = from achievements. It raises the defense rate.
field-crit_bonus = Critical bonus
    .help = from the shop, in fives. It raises an 11 or a 12.
field-Order-roll = Your roll
    .help = type the d12 that you rolled, or leave it unset to roll here.
field-target_rank = Target's rank
term-Adolescent = Adolescent
term-Young = Young
term-Veteran = Veteran
term-Leader = Leader
problem-not-fives = { $found } is not a multiple of 5

field-mode = Mode
term-Death = Death
    .help = the fight ends when one bar is empty.
term-Quest = Quest
    .help = the fight ends when one bar is down to the quest's threshold.
field-scripted_winner = Scripted winner
    .help = in Quest mode only, this side wins whatever the bars say.
field-first = First
    .help = who takes the first turn.
about-coin = a coin decides.
field-quest_threshold = Quest threshold
    .help = a quest fight ends at this health or lower.
field-defense_base = Defense base
    .help = what the defense rate starts from.
field-ranks = Ranks
    .help = the attack and the defense of each rank.
field-adolescent = Adolescent
    .help = its attack a, and its defense z.
field-young = Young
    .help = its attack a, and its defense z.
field-veteran = Veteran
    .help = its attack a, and its defense z.
field-leader = Leader
    .help = its attack a, and its defense z.

condition-first-aid = needs first aid
figure-bands = damage { $glancing } / { $half } / { $full } / { $critical }
    .short = dmg { $glancing } / { $half } / { $full } / { $critical }
heading-band = { $band ->
        [0] On 1–3
        [1] On 4–7
        [2] On 8–10
       *[3] On 11–12
    }
fives = { $rounds ->
        [true] { $exact }, to the nearest five { $result }
       *[false] { $result }
    }
step-named-first = the rules name { $result }
    .label = first
step-attack-rate = five({ $a } + { $bonus }) = { $result }%
    .label = attack rate
step-defense-rate = five({ $base } + { $bonus }) = { $result }%
    .label = defense rate
step-full = { $a } + { $a } × { $attack_rate }% − { $z } × { $defense_rate }%{ $capped ->
        [true] {" "}(the most that defense absorbs)
       *[false] {""}
    }{ $floored ->
        [true] , and at least 0,
       *[false] {""}
    } = { $result }
    .label = full
step-glancing = on 1–3, { $a } / 2 = { fives }
    .label = damage
step-half = on 4–7, { $full } / 2 = { fives }
    .label = damage
step-whole = on 8–10, { fives }
    .label = damage
step-crushing = on 11–12, ({ $full } + { $a }) × (100% + { $crit_bonus }%) = { fives }
    .label = damage
step-first-aid = at { $result }, which is { $threshold } or lower, one cannot leave without first aid
    .label = quest
step-scripted = the quest names { $result } the winner, whatever the bars say
    .label = quest
formula-d12-damage = the damage of one roll
