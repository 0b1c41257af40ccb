turn = { $others ->
        [0] Du bist dran.
       *[other] Du bist dran, im Spiel mit { $names }.
    }
warning-hour = Dein Zug endet in etwa { $count ->
        [one] einer Stunde
       *[other] { $count } Stunden
    }. Danach zieht ein Bot für dich.
warning-minute = Dein Zug endet in etwa { $count ->
        [one] einer Minute
       *[other] { $count } Minuten
    }. Danach zieht ein Bot für dich.
nudge = { $name } wartet auf dich.
start = { $others ->
        [0] Das Spiel hat begonnen.
       *[other] Das Spiel mit { $names } hat begonnen.
    }
end-won = Das Spiel ist aus, und du hast gewonnen!
end = { $count ->
        [0] Das Spiel ist aus.
        [one] Das Spiel ist aus, und { $names } hat gewonnen.
       *[other] Das Spiel ist aus, und { $names } haben gewonnen.
    }
full = Alle Plätze sind besetzt. Du kannst das Spiel starten.
invited = An einem neuen Tisch ist ein Platz für dich reserviert.
opened = In deinem Club gibt es einen neuen Tisch.
knock = Jemand hat den Platz verloren und möchte wieder hinein.
knock-for-yours = Jemand fragt in deinem Namen nach deinem Platz. Wenn du das nicht bist, öffne den Tisch.
