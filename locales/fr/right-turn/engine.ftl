name = Right Turn, Left Turn
tagline = Sa gauche, pas la tienne ! Trouve avant les autres où les agents t’envoient.
handicap = Secondes en plus
handicap-help = Donne-les à un adulte qui joue contre un enfant : ses réponses comptent avec ce retard.
deck = Pioche
deck-help = Si personne n’a six cartes quand la pioche est vide, qui en a le plus gagne.
deck-full = Les 43 cartes
deck-short = 21 cartes
round-seconds = Secondes par carte
round-seconds-help = Passé ce temps, une carte que personne n’a trouvée est écartée.
buzz-seconds = Secondes après le buzzer
buzz-seconds-help = Sur un appareil partagé, le temps pour toucher un agent après avoir buzzé.
place =
    { $place ->
       *[house] la maison
        [tree] l’arbre
        [ambulance] l’ambulance
        [streetlight] le lampadaire
        [bicycle] le vélo
        [traffic_light] le feu rouge
        [stop_sign] le stop
    }
step =
    { $count } à { $side ->
        [left] gauche
       *[right] droite
    }
ask-ready = On tire une carte ?
doing-ready = se prépare
ready = Go !
ask-call = Où arrives-tu ?
doing-call = réfléchit
no-answer = Pas de réponse
buzz = Buzzer
call-place = { CAPITAL(place) }
circle-laid = Les agents forment un cercle. Dans le sens des aiguilles d’une montre : { JOIN($places, separator: ", ") }.
countdown-began = Voici une carte.
countdown-stopped = La carte attend que tout le monde soit de nouveau prêt.
card-turned = Depuis { place } : { JOIN($steps, separator: ", ") }.
buzzed = { $name } buzze.
called = { $name } a répondu.
route = Le trajet passe par { $first } et { $second }, et finit devant { $end }.
takes-card =
    { $name } gagne la carte en { NUMBER($seconds, minimumFractionDigits: 2) } { $draw ->
        [yes] s, après tirage au sort.
       *[no] s.
    }
put-away =
    { $ending ->
        [all_wrong] Personne n’a trouvé : la carte est écartée.
        [paused] La pause écarte la carte.
       *[time_up] Le temps est écoulé : la carte est écartée.
    }
penalised = { $name } se trompe et rend une carte.
