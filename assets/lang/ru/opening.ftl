## Searching and opening, and the questions that keep a person's play from being lost.

picker-find = Перейти
picker-shared = Бойцы из строки
ask-switch = { $name } — из системы { $game }. Перейти в неё и открыть там? Нынешний бой и правки не пропадут.
answer-switch = Перейти и открыть
ask-drop-choices = { $side }: вы выбирали действия в { $count ->
        [one] { $count } раунде
       *[other] { $count } раундах
    }. Другой боец сыграет их по своей тактике.
answer-drop-choices = Открыть и забыть мой выбор
notice-is-a-lesson = Это файл урока. Чтобы открыть его, нажмите { $view }, затем { $open }.
notice-no-roll = Ходит { $side }, а бросок не введён. { $enter } — ввести его, { $go } — бросить здесь.

## Copied text.

copied-heading = Скопировано. Если текст не попал в буфер обмена, выделите его ниже.
copied-lines = Строки { $first }–{ $last } из { $count }. { $down } и { $up } — листать.
