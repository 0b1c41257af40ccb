ordinal =
    { ORDINAL($place) ->
        [one] { $place }re
       *[other] { $place }e
    }
cause =
    { $code ->
        [brakes] freins
        [cooling] refroidissement
        [electrical] électricité
        [engine] moteur
        [fuel_pump] pompe à essence
        [handling] tenue de route
        [oil] huile
        [rear_end] pont arrière
        [steering] direction
        [transmission] transmission
        [wheel_bearing] roulement de roue
       *[other] { $cause }
    }
cause-crash = accident
sentences = { JOIN($parts) }
facts = { JOIN($parts, separator: ", ") }
track-type =
    { $type ->
        [superspeedway] Grand ovale
        [speedway] Ovale
        [short] Petit ovale
       *[road] Circuit routier
    }
crew-rating = Mécanos { $rating }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
stops-to-make =
    { $count ->
        [one] { $count } arrêt
       *[other] { $count } arrêts
    } à faire
behind = { NUMBER($gap, useGrouping: 0) } de retard
tip-draft = Touche un pilote pour voir sa carte et le recruter. Plus d’étoiles, meilleurs lancers.
tip-borrow = Ton pilote manque cette course. Empruntes-en un : ses points sont à toi pour cette fois.
tip-charge = Attaquer peut faire gagner des places, mais les ennuis sont bien plus probables.
tip-pit = Des pneus usés coûtent 2 points par tour. Un arrêt juste après un accident en rapporte 5.
tip-ready = Ouvre Scores pour voir le classement, ou revoir la course.
prompt-step = Touche « 1 tour », ou « Jouer ».
prompt-held = L’hôte a mis la course en pause.
prompt-skipping = Avance rapide…
prompt-flag = Le drapeau à damier est sorti !
prompt-racing = Ça roule ! Touche un pilote pour voir son lancer.
prompt-start = Démarrez les moteurs !
fact-car = { $place } place, { $driver }, voiture { $number }
fact-owner = écurie { $name }
fact-out = abandon : { $cause }
fact-up =
    gagne { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
fact-down =
    perd { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
describe-team =
    { $name } a { $drivers }, et { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
describe-race = { $event }, { $track }. { $progress }.
describe-car = { $facts }.
describe-running =
    { $count ->
        [one] { $count } voiture
       *[other] { $count } voitures
    } en course.
progress-series = { $count } courses
progress-draft = Recrutement
progress-finished = Terminée
progress-grid = Sur la grille
progress-turn = Tour { $turn } sur { $turns }
booth-series = Tu gardes tes pilotes toute la série.
booth-winner = { $driver } remporte l’épreuve { $event } depuis la { $place } place sur la grille !
booth-front-row = { $driver } est en pole, devant { $other }.
booth-pole = { $driver } est en pole.
booth-length =
    Encore { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } et { $stops ->
        [one] { $stops } arrêt
       *[other] { $stops } arrêts
    } au stand.
camera-to-own = On suit la voiture { $number }, { $driver }. Suivre { $next }
camera-to-leader = On suit la voiture { $number }, { $driver }. Suivre la voiture de tête
sign-race = Course { $number } : { $event }
sign-replay = Rediffusion : { $event }
track-label = { $type } : { $track }. { $progress }.
sign-progress = { $progress } · { $news }
sign-crash = Accident !
sign-last-turn = Plus qu’un
sign-pit-stops = Aux stands
dock-crew = Radio
dock-laps = Tours
dock-charts = Fiches
dock-results = Scores
your-crew = Tes mécanos
fetching-results = Chargement des résultats…
full-results = Tous les résultats
dock-play = Jouer
dock-hold = Pause
dock-step = 1 tour
dock-start = Départ
dock-skip = Passer
skip-title = Avance rapide
skip-help = L’avance rapide attend dès qu’une écurie a une décision à prendre.
crew-help = Si tu le laisses faire, ton chef mécano s’arrête avec le peloton et attaque dès que c’est permis.
crew-orders = Consignes
crew-orders-help = Tes mécanos les suivent à chaque course : personne n’a à t’attendre. Tes rivaux ne les voient pas.
prompt-race-day = Prochaine course : { $when }
crew-offer-for = { $name } : { $offer }
dock-back = Retour
dock-live = Direct
back-to-live = Retour au direct
chart-tag =
    { $chart ->
        [pit] Stand
        [charge] Attaque
       *[coast] Gère
    }
head-points = Pts
head-stops = Arr.
head-driver = Pilote
head-dice = Dés
head-gap = Écart
head-grid = Grille
head-card = Carte
head-average = Moy.
head-crew = Méca.
tag-out = Abandon
tag-part-time = Occasionnel
fact-part-time = saison partielle
running-order-label = Ordre de la course. Les flèches font monter et descendre.
drivers-label = Pilotes. Les flèches font monter et descendre.
fact-driver =
    { $driver }, voiture { $number }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 5, mécanos { $crew }
fact-start = part en position { $place }
lap-chart = Tour par tour
lap-grid = Grille
lap-story = { $driver }, de la { $start } à la { $place } place
lap-chart-label = Places par tour : { JOIN($cars, separator: " ; ") }.
own-call =
    { $call ->
        [pit] Va au stand
        [charge] Va attaquer
       *[card] Continue
    }
own-cars = Tes voitures
own-leading = En tête
teams = Écuries
call-cheap-stop = Drapeau jaune : bon moment
call-tyres-worn = Pneus usés !
own-out = Abandon : { $cause }
picks-left = Encore { $count } choix
call-tyres-left =
    Pneus : encore { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
call-odds = Moy. { $mean } · { $trouble } % d’ennuis
outcome-mech = PANNE
outcome-crash = CRASH
outcome-out = ABANDON
outcome-continues = Continue
line-rolled = Lancer :
event-size =
    { NUMBER($laps, useGrouping: 0) } tours de piste, { NUMBER($miles, useGrouping: 0) } miles, { $stops ->
        [one] { $stops } arrêt
       *[other] { $stops } arrêts
    } au stand
event-ranges = Accident { $crash } · Panne { $mech }
chart-bonuses = Mener à la fin d’un tour ajoute { NUMBER($led, useGrouping: 0) } ; mener le plus longtemps ajoute encore { NUMBER($most, useGrouping: 0) }.
event-title = { $event }, { $track } · { $type }
chart-qualifying = Qualifications
chart-grid = Grille de départ
chart-pit = Arrêt au stand
chart-mech = Ennui mécanique
chart-crash = Accident
chart-failure = Panne mécanique
chart-what-broke = Ce qui a cassé
chart-charge = Attaque
chart-coast = Gestion
chart-any-crew = Tous les mécanos
chart-points = Points de championnat
qualifying-rating = Note { $rating }
card-make = { $make } · Mécanos { $rating }
card-place =
    { $place } place, avec { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
card-start = { $place } place au départ
card-column =
    { $type }
    Qualif. { $rating }
card-draft = Recruter { $driver }
card-borrow = Emprunter { $driver }
rolled = Lancer : { $dice }
roll-qualifying = Qualifications, colonne { $rating } : { $result }
roll-tie = Pour départager
card-out = Abandon au tour { $turn } : { $cause }.
roll-where =
    { $chart ->
        [pit] Sur le tableau des stands
        [charge] Sur le tableau d’attaque
        [coast] Sur le tableau de gestion
       *[card] Sur la carte
    }
roll-result = { $where } : { $result }
roll-under-caution = { $where } : { $result }, et { $extra } pour un arrêt sous drapeau jaune
roll-on-worn-tyres = { $where } : { $result }, et { $extra } pour les pneus usés
roll-outside = Hors de la zone de risque du circuit ({ $range }) : pas de mal
roll-inside = Dans la zone de risque du circuit ({ $range })
roll-trouble = Sur le tableau des ennuis, mécanos { $crew } : { $fate }
roll-failure = Sur le tableau des pannes : { $cause }
card-pit-column =
    Stand
    Mécanos { $crew }
card-charge-column =
    Attaque
    Mécanos { $crew }
sheets-print = Imprimer
watch-again = Revoir
no-race-yet = Aucune course n’a encore commencé.
sheets-races = Courses
sheets-download =
    { $section ->
        [owners] CSV des écuries
        [drivers] CSV des pilotes
        [provisional] CSV provisoire
        [scoresheet] CSV des scores
       *[results] CSV des résultats
    }
sheets-real-year = Ton année face à la vraie
league-share = Partager le classement
league-share-help = Le lien montre ce classement, toujours à jour. Il ne mène pas à la table.
league-get-link = Obtenir le lien
league-link = Lien vers le classement
league-copy = Copier
league-copied = Copié.
league-unshare = Ne plus partager
league-correct = Pénalité ou correction
league-owner = Écurie
league-points = Points
league-reason = Motif
league-reason-help = Tout le monde le voit, et il reste inscrit.
league-take = Retirer
league-give = Donner
league-correction = { $name }, { $points } : { $reason }
league-new-owner = Nouvelle écurie
league-admit-help = Entre deux courses, toute personne qui a ouvert le lien de la table et donné un nom peut participer. Elle recrute parmi les pilotes restants, et part de zéro point.
league-admit = Accueillir { $name }
league-replace-help = Pour donner l’écurie et les points d’une personne absente à quelqu’un d’autre, ouvre Participants dans le menu.
next-season = Saison suivante
verdict-champion = { $driver } remporte le championnat !
verdict-race-winner = { $driver } gagne la course !
verdict-not-started = La course n’avait pas commencé : personne n’a marqué.
honours-drafted = Recrues
honours-top = En tête des pilotes : { $driver }
honours-champion = Titre des pilotes : { $driver }
honours-winner = Victoire : { $driver }
verdict-most-points = L’écurie qui a le plus de points gagne.
verdict-level = Leurs places étaient aussi à égalité.
verdict-tie-broken = La meilleure place a fait la différence.
verdict-places = Ses voitures ont fini en { $places } position.
verdict-lone-owner = En solo, une écurie gagne si un de ses pilotes finit en tête.
verdict-behind =
    { $driver } avait { $count ->
        [one] { $count } point
       *[other] { $count } points
    } de retard.
verdict-top = { $driver } a fini en tête.
verdict-top-by =
    { $driver } a fini en tête, avec { $count ->
        [one] { $count } point
       *[other] { $count } points
    } d’avance.
verdict-top-on-finish = { $driver } a fini en tête, grâce à la meilleure place.
verdict-race-cut = La course compte en l’état après le tour { $turn }.
verdict-series-cut = La course { $number } compte en l’état après le tour { $turn }.
season-field = Saison
season-not-fetched = La saison n’a pas pu être chargée. Réessaie dans un instant.
season-shipped =
    { $id ->
        [modern] Moderne
        [seventies] Années 70
       *[other] { $id }
    }
season-edited = { $season } (version modifiée)
season-with-one = { $season } avec { $driver }
season-with-several = { $season } avec { $driver } et d’autres
season-newest = { $season } (la plus récente)
season-version = { $season } (version { $version })
season-editor = Modifier, renommer ou retirer des saisons
season-size = { $drivers } pilotes inventés, { $events } épreuves.
races-length = Combien de courses
races-one = Une course
races-several = Plusieurs
races-all = La saison
races-count = Nombre de courses
races-event = Épreuve
races-first = En commençant par
races-by-lot = Au choix des dés
races-opener = L’ouverture de la saison
races-lost = Cette saison n’a pas d’épreuve { $event }.
races-cut =
    À partir de là, la saison n’a plus { $count ->
        [one] qu’une course
       *[other] que { $count } courses
    }.
races-listed = { $number }. { $event }, { $track }
entries-grade-choice =
    { $grade ->
        [A] A : star
        [B] B : favori
        [C] C : milieu de grille
        [D] D : outsider
       *[E] E : fond de grille
    }
entries-yours = Tes pilotes
entries-join = S’ajoutent aux autres
entries-replace = Remplacent les autres
entries-added = Pilotes ajoutés
entries-who = Qui tente de se qualifier
entries-all = Tout cocher
entries-none = Tout décocher
entries-season = Les pilotes de la saison
entries-name = Ajouter un pilote
entries-grade = Niveau
entries-add = Ajouter
entries-count =
    Liste des engagés : { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    }
entries-graded = Niveau { $grade }
entries-remove = Retirer { $driver }
entries-empty = Coche au moins un pilote dans la liste des engagés.
upload-title = Apporte ta propre saison
upload-real-help = Rejoue une vraie année : envoie ses résultats, avec une ligne par pilote et par course.
upload-help = Ou modifie un modèle, et renvoie-le en entier ou feuille par feuille.
upload-progress = Lecture du fichier
upload-which =
    { $name ->
        [series] Championnat
       *[year] Année
    }
upload-choose = Choisir…
upload-guesses = Corrige les types de circuit mal devinés :
upload-drivers = Ses pilotes
upload-base = Ce qui manque vient de
upload-as-suggested = Comme le suggère le fichier
upload-button = Envoyer un .xlsx ou .csv
upload-go-on = Continuer sans ton fichier ?
upload-mend = Corriger le fichier
upload-reading = Lecture : { $file }…
upload-template = Modèle { $season }
upload-changed = { $file } a changé depuis que tu l’as choisi. Envoie-le de nouveau.
upload-instead = Courir plutôt la saison { $season }
fit-title = Est-ce proche de la vraie année ?
fit-running = Saisons d’essai : { $done } sur { $all }
fit-chart = La place moyenne de chaque pilote régulier, réelle et simulée
fit-real = Place moyenne réelle
fit-simulated = Place moyenne simulée
fit-head-real = Réel
fit-head-simulated = Simulé
fit-verdict = Une voiture sur la route finit comme dans la réalité. Pour les pilotes réguliers, l’écart moyen en places est de { $error }. { $ours } % des voitures abandonnent, contre { $real } % en réalité.
fit-figures = Les chiffres
fit-nobody = Aucun pilote régulier de la vraie année ne court dans cette saison.
