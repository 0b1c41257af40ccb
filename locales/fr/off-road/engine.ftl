name = Off Road Fun
tagline = Terre ou bitume ? Retiens la route et fonce vers l’arrivée.
length = Longueur
length-help = Le nombre de tronçons à retenir. Le parcours court convient aux petits.
length-short = Court (12)
length-medium = Moyen (24)
length-full = Long (36)
course = Parcours
course-help = Partez tout de suite sur un nouveau parcours, ou posez le vôtre à tour de rôle.
course-random = Surprise
course-by-hand = Fait maison
second-chances = Secondes chances
second-chances-help = Des erreurs qu’on peut rattraper, pour qu’un enfant tienne tête à un adulte.
study-seconds = Secondes pour observer
study-seconds-help = Sans limite, le parcours reste visible jusqu’à ce que tout le monde soit prêt.
equal-turns = Autant de tours
equal-turns-help = On finit le dernier tour, et toutes les voitures arrivées partagent la victoire.
equal-turns-short = Sur le parcours court
equal-turns-always = Toujours
equal-turns-never = Jamais
ask-study = Retiens la route, puis touche « Go ! »
doing-study = observe la route
ask-reshuffle = Ou essaie un autre parcours.
doing-reshuffle = peut changer de parcours
ask-roll-off = Lance le dé : qui commence ?
doing-roll-off = lance pour le départ
ask-roll = Lance le dé.
ask-roll-again = Relance le dé.
doing-roll = lance le dé
ask-guess = Terre ou bitume ?
doing-guess = devine
ask-second-chance = Utiliser une seconde chance ?
doing-second-chance = peut réessayer
ask-peek = Choisis un tronçon à regarder.
ask-peek-on-oil = De l’huile ! Tu passeras ton tour, mais regarde d’abord un tronçon.
doing-peek = choisit un tronçon
ask-look = Personne d’autre ne le voit. Retiens-le !
doing-look = jette un coup d’œil
doing-lay = pose un tronçon
ask-lay = Pose le tronçon { $section } sur { $sections }.
ask-dead-end =
    Une impasse ! Reprends { $count ->
        [one] { $count } tronçon
       *[other] { $count } tronçons
    }.
ready = Go !
reshuffle = Autre parcours
roll = Lancer
try-again = Réessayer
stay = Rester ici
done = C’est vu
take-back = En reprendre un
finish-course = Finir pour nous
pass-dead-end = Laisser faire le suivant
guess-dirt = Terre
guess-asphalt = Bitume
peek-at = Regarder le tronçon { $section }
lay-section =
    { $way ->
        [left] Virage à gauche
        [right] Virage à droite
       *[straight] Ligne droite
    }, { $face ->
        [dirt] terre
        [oil] huile
        [wreck] épave
       *[asphalt] bitume
    }
take-back-and-finish =
    Reprendre { $count ->
        [one] { $count } tronçon
       *[other] { $count } tronçons
    } et finir pour nous
mat-spread = Posez le parcours à tour de rôle.
turned-over = Tous les tronçons sont retournés.
section-taken-back = { $name } reprend un tronçon.
left-dead-end = { $name } laisse l’impasse au joueur suivant.
got-ready = { $name } a fini d’observer.
won-roll-off = { $name } commence.
section-laid =
    { $name } pose { $shape ->
        [curve] un virage
       *[straight] une ligne droite
    }.
course-ready = Le parcours est prêt : observez-le bien.
course-replaced = { $name } demande un autre parcours. { course-ready }
course-finished = { $name } fait poser le reste. { course-ready }
rolled-off =
    { $name } { $roll ->
        [car] obtient la voiture
       *[number] fait { $roll }
    } pour le départ.
tied = { $names } sont à égalité, et relancent.
rolled =
    { $name } { $roll ->
        [car] obtient la voiture
       *[number] fait { $roll }
    }.
guessed-right = { $name } devine juste.
guessed-wrong = { $name } se trompe.
turn-passed = C’est à { $name }.
drove-on = { $name } rejoint l’autre voiture, sans deviner.
zoomed = { $name } fonce de deux cases.
peeked = { $name } jette un coup d’œil.
tried-again = { $name } utilise une seconde chance.
skidded = { $name } dérape, et passera un tour.
missed-turn = { $name } passe son tour.
finished = { $name } franchit la ligne d’arrivée !
saw = Personne ne le voit, sauf { $name }.
swapped-places = { $name } doit changer de place avec { $other }.
race-ended = La course est finie.
