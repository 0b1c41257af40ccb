tip-lay = Choisis terre ou bitume, puis touche la direction.
tip-study = Où est la terre, où est le bitume ? Bientôt, tout sera retourné !
tip-reshuffle = Cette route ne te plaît pas ? Demande un autre parcours.
tip-roll-off = Lance le dé. Le plus fort commence, et la voiture bat le 3.
tip-roll = Le dé dit combien de tronçons tu dois deviner.
tip-guess = Que cache le « ? » ? Touche Terre ou Bitume.
tip-second-chance = Dépense un cœur pour retenter ce tronçon.
tip-peek = La voiture t’offre un coup d’œil secret. Touche un tronçon caché.
tip-look = Il se retourne quand tu touches le bouton vert.
section-face =
    { $face ->
        [dirt] terre
        [oil] bitume avec de l’huile
        [wreck] bitume avec une épave
       *[asphalt] bitume
    }
section-bend =
    { $bend ->
        [L] virage à gauche
        [R] virage à droite
       *[S] ligne droite
    }
piece-face =
    { $face ->
        [dirt] terre
        [oil] huile
        [wreck] épave
       *[asphalt] bitume
    }
tap-any-section = Touche un tronçon
keep-looking = Regarder encore
sections-to-peek = Les tronçons à regarder
track-name = Un parcours de { $sections } tronçons
peek-button = { $label } : tronçon { $section }, { section-face }
section-revealed = { CAPITAL(section-face) }.
lay-back = Retour
lay-finish = Finir
lay-sure = Sûr ?
take-one-back = En reprendre un
does-not-fit = Celui-là ne va pas ici. Garde-le pour plus tard.
none-in-box = Il n’y en a plus dans la boîte.
no-way-to-finish = Par là, la route n’atteindrait jamais l’arrivée.
hazard-is-curve = Celui-là est un virage.
face-in-box = { piece-face }, { $count } dans la boîte
piece-in-box = { CAPITAL(section-bend) }, { piece-face }, { $count } dans la boîte
no-more-pieces =
    Il n’y a plus de { $bend ->
        [S] lignes droites
       *[curve] virages
    } « { piece-face } » dans la boîte.
tap-again-to-finish = { $label } ? Touche encore.
sure-to-finish = Sûr ? { $label }
face-up-count = Tronçons visibles : { $count } sur { $sections }.
face-up-section = { $section }, { section-bend }, { section-face }.
course-length =
    Le parcours a { $sections ->
        [one] { $sections } tronçon
       *[other] { $sections } tronçons
    }.
car-at-start =
    { $skidded ->
        [yes] { $name } est au départ, et passe son prochain tour.
       *[no] { $name } est au départ.
    }
car-over-line = { $name } a franchi la ligne.
car-on-section =
    { $skidded ->
        [yes] { $name } est sur le tronçon { $section }, { section-bend }, { section-face }, et passe son prochain tour.
       *[no] { $name } est sur le tronçon { $section }, { section-bend }, { section-face }.
    }
chances-left = Secondes chances : { $count }.
steps-to-guess = { $name } a fait { $roll }, encore { $steps } à deviner. Ensuite : tronçon { $section }, { section-bend }.
you-see-section = Tu vois le tronçon { $section } : { section-face }.
steps-to-go = Encore { $count }
steps =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
car-finished = Arrivée
won-at-start = Aucune voiture n’avait quitté le départ : égalité pour tout le monde.
won-in-front = La voiture de tête gagne.
won-over-line = La première voiture à franchir l’arrivée gagne.
won-together = Tout le monde a joué autant de fois : toutes les voitures arrivées au dernier tour gagnent.
