way = Le trajet : { $start }, { $first }, { $second }, { $end }.
card-won = Carte { $number } : gagnée en { $seconds } s.
card-late = Carte { $number } : trouvée en { $seconds } s, avec seulement { $behind } s de retard.
card-wrong = Carte { $number } : ratée en { $seconds } s. { $way }
card-not-called = Carte { $number } : pas de réponse à temps. { $way }
lesson-ready =
    { $card ->
        [0] Une carte donne trois étapes autour du cercle. Trouve l’arrivée.
       *[other] En vrai, la bonne réponse la plus rapide gagne la carte.
    }
lesson-call =
    { $card ->
        [1] Pars du dessin de la carte, suis ses trois étapes et touche l’arrivée.
        [2] La gauche et la droite sont celles de l’agent. S’il est de face, elles sont inversées.
       *[other] Prends ton temps : une erreur coûte une carte.
    }
lesson-watch = Regarde le cercle.
