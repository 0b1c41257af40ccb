place-name =
    { $place ->
       *[house] la maison
        [tree] l’arbre
        [ambulance] l’ambulance
        [streetlight] le lampadaire
        [bicycle] le vélo
        [traffic_light] le feu rouge
        [stop_sign] le stop
    }
card-step =
    { $count } à { $side ->
        [left] gauche
       *[right] droite
    }
card-face-down = La carte itinéraire, face cachée.
officers = Les agents, dans le sens des aiguilles d’une montre
get-ready = Go !
show-route-again = Revoir le trajet
card-in-words = Depuis { place-name } : { JOIN($steps, separator: ", ") }.
card-side-left = GAUCHE
card-side-right = DROITE
officer =
    { $key } : { place-name }, { $seen ->
        [back] agent de dos
       *[front] agent de face
    }
deck-count = Encore { $count } dans la pioche
player-tiles = Joueurs
has-called = a répondu
has-buzzed = a buzzé
buzzer-of = Buzzer :
handicap-short = +{ $seconds }{ "\u00a0" }s
cards-short = { $count }/{ $goal }
cards-held = Cartes : { $count } sur { $goal }
call-time = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) }{ "\u00a0" }s
call-correct = a choisi { place-name } après { call-time } : juste
call-wrong = a choisi { place-name } après { call-time } : faux
call-missed = n’a rien répondu après { call-time } : faux
tip-ready = Suis la gauche et la droite de chaque agent, comme la voiture. Touche l’arrivée.
ready-for-first-card = On y va ? Touche le bouton vert.
green-button-first = Touche le bouton vert pour une carte.
card-waits = La carte attend tout le monde.
card-coming = Voici la carte…
hit-buzzer = Tu sais ? Appuie sur ton buzzer !
buzzer-first = Appuie d’abord sur ton buzzer !
one-answer-only = Une seule réponse par carte.
you-give-up-card = Mauvais agent : tu rends une carte.
round-paused = La pause a écarté la carte.
round-timed-out = Trop tard. Personne ne gagne la carte.
nobody-right = Personne n’a trouvé.
you-get-card = Tu gagnes la carte !
right-but-slower = Juste, mais pas assez vite.
gets-the-card = { $name } gagne la carte !
tap-the-officer = { $name }, touche l’agent !
news-then-ready = { $news } On y va ?
route-in-words = Le trajet : { JOIN($places, separator: ", ") }.
call-by = { $name } { $call }.
officer-in-list =
    { $key }, { place-name }, { $seen ->
        [back] de dos
       *[front] de face
    }
circle-in-words = Dans le sens des aiguilles d’une montre : { JOIN($officers, separator: " ; ") }.
which-way-round = De dos, la droite d’un agent suit le sens des aiguilles d’une montre. De face, c’est l’inverse.
cards-in-list = { $name } { $count }
cards-won = Cartes gagnées : { JOIN($scores, separator: ", ") }.
deck-in-words = Encore { $count } dans la pioche.
nobody-holds-card = Personne n’a de carte.
won-by-most = Qui a le plus de cartes gagne.
won-at-end-of-deck = La pioche est vide : qui a le plus de cartes gagne.
won-by-goal = Pour gagner, il faut avoir { $goal } cartes avant les autres.
cards-of-goal = { $count } sur { $goal }
cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
lesson-behind = De dos
lesson-facing = Face à face
lesson-steps = Pas à pas
lesson-in-head = De tête
lessons = Leçons
next-card = Carte suivante
practice-right = Oui !
practice-wrong = Pas tout à fait. Regarde la voiture.
count-again = Recompte, à partir de son voisin.
tap-for-another-card = Touche le bouton vert pour une autre carte.
all-steps-in-head = Fais les trois étapes dans ta tête. Touche l’arrivée.
practice-right-in = Oui, en { $time } !
stars-earned =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } sur { $goal }
that-way-is-his =
    { $side ->
        [left] Par là, c’est sa gauche.
       *[right] Par là, c’est sa droite.
    }
go-from-back =
    { $side ->
        [left] Depuis { place-name }, compte { $count } vers sa gauche. Il est de dos. Remets-le debout : sa gauche est la tienne.
       *[right] Depuis { place-name }, compte { $count } vers sa droite. Il est de dos. Remets-le debout : sa droite est la tienne.
    }
go-from-front =
    { $side ->
        [left] Depuis { place-name }, compte { $count } vers sa gauche. Il est de face : sa gauche, pas la tienne !
       *[right] Depuis { place-name }, compte { $count } vers sa droite. Il est de face : sa droite, pas la tienne !
    }
