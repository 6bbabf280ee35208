## d12.

field-rank = Rank
    .help = it sets both attack and defense, from { $rules-ranks-adolescent } to { $rules-ranks-leader }.
field-D12-health = Health
    .help = the fighter starts with this much. Lower it to start wounded.
field-attack_bonus = Attack bonus
    .help = achievements give it, and it raises damage on a 4 or more.
field-defense_bonus = Defense bonus
    .help = achievements give it, and it lowers the damage taken.
field-crit_bonus = Critical bonus
    .help = the shop sells it in fives. It raises damage on 11 or 12.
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
    .help = the fight ends when a fighter has no health left.
term-Quest = Quest
    .help = the fight ends when a fighter's health is down to the quest threshold.
field-scripted_winner = Scripted winner
    .help = in Quest mode, this side wins whatever health is left.
field-first = First turn
    .help = this side takes the first turn.
about-coin = a coin decides.
field-quest_threshold = Quest threshold
    .help = a quest fight ends at this health or lower.
field-defense_base = Defense base
    .help = the defense rate is this plus the defense bonus, in percent.
field-ranks = Ranks
    .help = each rank has one number, for both attack and defense.
field-adolescent = Adolescent
    .help = this rank has this much attack, and as much defense.
field-young = Young
    .help = this rank has this much attack, and as much defense.
field-veteran = Veteran
    .help = this rank has this much attack, and as much defense.
field-leader = Leader
    .help = this rank has this much attack, and as much defense.

condition-first-aid = needs first aid
figure-bands = Damage on a roll of 1–3: { $glancing }, 4–7: { $half }, 8–10: { $full }, 11–12: { $critical }
    .short =
        damage by roll
        1–3: { $glancing }  4–7: { $half }
        8–10: { $full }  11–12: { $critical }
heading-band = { $band ->
        [0] On 1–3
        [1] On 4–7
        [2] On 8–10
       *[3] On 11–12
    }
step-named-first = the rules name { $result }
    .label = first turn
step-attack-rate =
    .label = attack rate
step-defense-rate =
    .label = defense rate
step-full =
    .label = full damage
step-glancing = on 1–3, { $working }
    .yours = on 1–3, { $working }
    .label = damage
step-half = on 4–7, { $working }
    .yours = on 4–7, { $working }
    .label = damage
step-whole = on 8–10, { $working }
    .yours = on 8–10, { $working }
    .label = damage
step-crushing = on 11–12, { $working }
    .yours = on 11–12, { $working }
    .label = damage
step-first-aid = at { $result } health, which is { $threshold } or lower, a fighter cannot leave without first aid
    .label = quest
step-scripted = the quest names { $result } the winner, whatever health is left
    .label = quest
formula-d12-damage = the damage of one roll
