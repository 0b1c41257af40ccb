hint-move = { $move }.
hint-hide = Ocultar la pista
lesson-leave = Salir de la partida guiada
lesson-over = Ya lo sabes todo. ¡Diviértete!
lesson-back = Volver a la mesa
lesson-play = Jugar de verdad
review-title = Cómo fue
review-working = El entrenador repasa la partida…
review-whose = Partida de
review-ahead = Probabilidad de ganar
review-chart = { $name } fue en cabeza el { $percent } % de la partida.
review-tally =
    { $decisions ->
        [0] No hubo decisiones que valorar.
       *[other]
            { $mistakes ->
                [0] El entrenador no mejoraría ninguna decisión. ¡Muy bien!
               *[other]
                    { $sound ->
                        [0] De cada partida se aprende. Prueba esto la próxima vez.
                       *[other] Decisiones tan buenas como las del entrenador: { $sound } de { $decisions }.
                    }
            }
    }
review-best = Mejor jugada
review-moments = Para la próxima
review-remarks = Ronda a ronda
review-show = Ver en el tablero
review-luck = Suerte
review-luck-was =
    { $way ->
        [good] Los dados ayudaron: dieron cerca del { $percent } % de una victoria.
        [bad] Los dados no ayudaron: costaron cerca del { $percent } % de una victoria.
       *[even] Los dados no tomaron partido.
    }
