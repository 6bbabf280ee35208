## The solver, `plan` and the coach. Points always have decimals, so they take «очка».

term-Solver = Решатель
    .help = тянет план из лучшей смеси раунда. Смотрит на один раунд вперёд.
solver-note = Решатель смотрит на один раунд вперёд. Очко — это 1% полного здоровья: сколько план отнимает у противника минус сколько позволяет отнять ему.
error-no-solver = Решатель есть только на арене, а эти бойцы играют по системе { $game }
plan-strikes = удары: { $marks }
plan-blocks = блоки: { $marks }
plan-uses = способности: { $marks }
plan-and = { $first }; { $then }
plan-nothing = ничего не делать

command-plan = Найти лучшие смешанные стратегии обеих сторон на раунд арены
arg-matrix = Перечислить все рассмотренные планы и выигрыш для каждой пары
plan-title = { $a } — { $b }: при лучшей игре { $a } получает за раунд { $value } очка.
plan-matrix = Сколько очков получает { $a }; в строках — планы этой стороны, в столбцах — планы противника ({ $b }):
plan-rules-changed = Это смеси для изменённых правил.

action-coach = Открыть или закрыть Тренера на арене
action-take-advice = Отметить план, вытянутый из лучшей смеси
offer-coach = тренер
offer-take-plan = взять план
coach-title = Тренер · смотрит на один раунд вперёд
coach-marks = Ваши метки
coach-against-mix = против лучшей смеси
coach-against-tactic = против тактики «{ $tactic }»
coach-at-worst = при худшем ответе — { $plan }
coach-counter = лучший ответ на «{ $tactic }» — { $plan }
coach-mix = Лучшая смесь даёт { $value } очка
coach-rarer = Остальные планы смеси
coach-fails-at = При энергии { $energy } они уже не по силам.
coach-always-fits = Они по силам при любой энергии.
coach-one-more-strike = Ещё один удар: { $ways }.
coach-one-more-block = Ещё один блок: { $ways }.
coach-fits-now = уже по силам
coach-never-fits = одного изменения не хватит
coach-or = {" или "}
coach-taken = Отмечено — { $plan }. { $go } — сыграть раунд.
coach-help-mix = Как часто играть этот план. При любом ответе противника смесь в целом даёт не меньше указанного.
coach-help-tactic = Против того, как тактика противника строит планы вообще, по 40 000 розыгрышей. Его плана на этот раунд Тренер не видит.
coach-help-worst = Ответ, которым противник сильнее всего наказал бы ваши метки, если бы знал их.
coach-help-breakpoints = Для ваших нынешних меток. Любого из этих изменений достаточно при нынешней энергии.
