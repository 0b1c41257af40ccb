shelf-title = Tes saisons
shelf-new = Nouvelle
shelf-shipped = Fournie avec Glovebox. Ses pilotes et ses circuits sont inventés.
shelf-race = Courir
shelf-edit = Modifier
shelf-fit = Fidélité
shelf-download = Télécharger
shelf-rename = Renommer
shelf-remove = Retirer
shelf-remove-question = Retirer { $season } ?
shelf-remove-help = Elle quitte ta liste. Les tables qui l’utilisent déjà gardent leur copie.
edit-title = Éditeur de saison
edit-season-name = Nom de la saison
edit-copy-name = Ma saison { $season }
edit-save = Enregistrer une copie
edit-kept = Voici les changements que tu n’avais pas enregistrés.
edit-start-again = Les abandonner
edit-part =
    { $part ->
        [drivers] Pilotes
        [events] Courses
       *[charts] Tableaux
    }
edit-unnamed = Pas encore de nom
edit-add = Ajouter
edit-remove = Retirer
edit-undo = Remettre { $name }
edit-earlier = Plus tôt
edit-later = Plus tard
edit-driver-name = Nom du pilote
edit-number = Numéro de la voiture
edit-make = Marque
edit-crew = Mécanos
edit-qualifying = Qualifications
edit-card-help = Tape chaque ligne comme elle est imprimée : des lancers comme 00-09, puis des points, MECH (panne) ou CRASH. Tu peux coller une colonne entière.
edit-no-card = Pas de carte : ce pilote ne court pas ici.
edit-races-entered = Courses disputées
edit-event-name = Nom de la course
edit-track = Circuit
edit-type = Type de circuit
edit-figure =
    { $name ->
        [laps] Tours de piste
        [miles] Miles
        [turns] Tours de jeu
        [stops] Arrêts au stand
       *[field] Partants
    }
edit-crash-range = Lancers d’accident
edit-mech-range = Lancers de panne
edit-event-help = Une voiture qui tire CRASH ou MECH a des ennuis si son lancer suivant tombe dans la zone de risque du circuit, comme 00-27. Sans tours de jeu, on les déduit de la distance.
edit-chart =
    { $name ->
        [qualifying] Qualifications
        [pit_stop] Arrêt au stand
        [mech_trouble] Ennui mécanique
        [crash_trouble] Accident
        [failure] Ce qui a cassé
        [charge] Attaque
       *[coast] Gestion
    }
edit-rating = Note { $rating }
column-rolls = Lancers
column-result = Résultat
column-rolls-of = Lancers, ligne { $line }
column-result-of = Résultat, ligne { $line }
column-clear = Effacer
column-wants-rolls = Écris les lancers du plus petit au plus grand, comme 00-09, ou un seul, comme 45.
column-wants-result =
    { $holds ->
        [points] Un résultat va de 0 à 999 points.
        [fate] Un résultat est OUT (abandon) ou CONTINUES (continue).
        [cause] Dis ce qui a cassé, par exemple « moteur ».
       *[outcome] Un résultat est MECH, CRASH, ou de −50 à +50 points.
    }
column-gap = Aucun résultat pour { $rolls }.
column-overlap = Deux résultats pour { $rolls }.
edit-fault = { $place } : { $cause }
edit-card-of = { $driver }, { $type }
edit-wants-season-name = Donne un nom à la saison.
edit-wants-name = Il manque un nom.
edit-name-taken = Un autre pilote porte ce nom.
edit-wants-number = Un numéro de voiture a trois chiffres au plus, avec ou sans lettre.
edit-wants-card = Remplis une carte pour au moins un type de circuit.
edit-wants-figure = « { $name } » doit être un nombre de { $least } à { NUMBER($most, useGrouping: 0) }.
edit-wants-entries = Il faut engager au moins deux pilotes qui ont une carte pour ce type de circuit.
