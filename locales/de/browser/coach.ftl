hint-move = { $move }.
hint-hide = Tipp ausblenden

lesson-leave = Lernspiel verlassen
lesson-over = Mehr musst du nicht wissen. Viel Spaß!
lesson-back = Zurück zum Tisch
lesson-play = Richtig spielen

review-title = So lief es
review-working = Der Coach geht das Spiel durch …
review-whose = Wessen Spiel
review-ahead = Siegchance
review-chart = { $name } lag { $percent } % des Spiels vorn.
review-tally = { $decisions ->
        [0] Es gab keine Entscheidung zu bewerten.
       *[other]
            { $mistakes ->
                [0] Der Coach hätte nichts besser gemacht. Klasse!
               *[other]
                    { $sound ->
                        [0] Aus jedem Spiel lernt man etwas. Das kannst du nächstes Mal probieren.
                       *[other] So gut wie der Coach: { $sound } von { $decisions } Entscheidungen.
                    }
            }
    }
review-best = Bester Zug
review-moments = Fürs nächste Mal
review-remarks = Runde für Runde
review-show = Auf dem Spielplan zeigen
review-luck = Glück
review-luck-was = { $way ->
        [good] Die Würfel meinten es gut: Sie brachten etwa { $percent } % eines Sieges.
        [bad] Die Würfel meinten es nicht gut: Sie kosteten etwa { $percent } % eines Sieges.
       *[even] Die Würfel hielten zu niemandem.
    }
