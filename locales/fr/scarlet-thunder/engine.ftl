name = Scarlet Thunder
tagline = Escorte le Président sur l’autoroute. À chaque manche, un traître se cache parmi vous.
option-boards = Longueur du trajet
option-boards-help = En plateaux de six rangées. D’habitude, on compte deux plateaux par joueur.
option-boards-usual = Habituelle
option-escort = Règle de l’escorte
option-escort-help = Seule l’équipe qui a le plus de boucliers près du Président peut le mener à l’arrivée.
option-sudden-death = Mort subite
option-sudden-death-help = Un seul coup détruit tout véhicule, sauf la voiture du Président, qu’un accident suffit à détruire.
kind =
    { $kind ->
       *[car] la voiture
        [light_lorry] la camionnette
        [coach] le car
        [heavy_lorry] le poids lourd
        [patrol_car] la voiture de patrouille
        [spv] le blindé
        [msv] la voiture du Président
    }
lane =
    { $lane ->
        [0] le bas-côté gauche
        [5] le bas-côté droit
       *[other] la voie { $lane }
    }
vehicle-as-subject =
    { $side ->
        [team] { CAPITAL(kind) } ({ $name })
        [hostile] { CAPITAL(kind) } hostile
       *[none] { CAPITAL(kind) }
    }
vehicle-as-object =
    { $side ->
        [team] { kind } ({ $name })
        [hostile] { kind } hostile
       *[none] { kind }
    }
the-jetcopter = Le Jetcopter
vehicle-at =
    { $hostile ->
        [yes] { kind } hostile, rangée { $row }, sur { lane }
       *[no] { kind }, rangée { $row }, sur { lane }
    }
the-only-vehicle = { kind }
your-vehicle = { kind } de ton équipe
ask-take-over = Le traître, c’est toi ! Détourne un véhicule.
doing-take-over = détourne un véhicule
ask-pick = Choisis un véhicule, puis un dé.
doing-pick = choisit un véhicule
ask-change = Ou choisis un autre véhicule ou un autre dé.
doing-change = peut changer d’avis
ask-drive = Où va { kind } ?
ask-drive-on = Nouvelle route ! Fais avancer { kind }.
doing-drive = conduit { kind }
ask-shoot = Tu tires ?
doing-shoot = vise
ask-jetcopter-rear = Jetcopter : choisis une cible à l’arrière.
ask-jetcopter-front = Jetcopter : choisis une cible à l’avant.
doing-jetcopter = pilote le Jetcopter
hold-fire = Ne pas tirer
take-over = Détourner { $vehicle }
move-with-die = Déplacer { $vehicle } avec le { $die }
move-with-bonus = Déplacer { $vehicle } avec le dé bonus
pick-and-drive = { $pick }. { $drive }
shoot-at =
    Tirer sur { $vehicle } : { $hits ->
        [one] { $hits } chance
       *[other] { $hits } chances
    } sur 6
risks-the-president =
    { $ends ->
        [yes] { $label }. Le Président peut être perdu, ce qui finit la partie
       *[no] { $label }. Le Président peut être perdu
    }
drive-label = { JOIN($parts, separator: ", ") }
drive-to = Avancer de { $rows } vers { lane }
drive-nowhere = Rester ici
drive-to-safety = Mettre le Président en sécurité
drive-off = Franchir la ligne
with-bonus = avec le bonus de route
through-wrecks =
    à travers { $wrecks ->
        [one] { $wrecks } épave
       *[other] { $wrecks } épaves
    } ({ NUMBER($safe, useGrouping: 0) } sur { NUMBER($throws, useGrouping: 0) } de passer)
onto-new-board = sur un nouveau plateau
and-ram = et percuter { $vehicle } ({ $won } sur 36 de gagner, { $lost } de perdre)
and-swipe = et frapper de flanc { $vehicle } ({ $won } sur 36 de gagner, { $lost } de perdre)
with-targets =
    avec { $targets ->
        [one] { $targets } cible
       *[other] { $targets } cibles
    } à portée
sets-off =
    Le convoi du Président démarre, pour un trajet de { $boards ->
        [one] { $boards } plateau
       *[other] { $boards } plateaux
    }.
cards-dealt = Manche { $round }. Les cartes noires sont distribuées face cachée.
traitor-throws = Le traître, c’est { $name } ! Ses dés font { $dice }, avec un bonus de { $bonus }.
guard-throws = { $name } est garde, et fait { $dice }, avec un bonus de { $bonus }.
takes-over = Le traître détourne { kind } de la rangée { $row }.
traffic-moves = Le trafic avance.
traffic-stands = Le trafic est à l’arrêt.
stays = { $who } reste sur place.
rows =
    { $rows ->
        [1] d’une rangée
        [one] de { $rows } rangée
       *[other] de { $rows } rangées
    }
drives = { $who } avance { rows } vers { lane }.
gets-through = { $who } avance { rows } vers { lane }, fait { JOIN($rolls, separator: " et ") } et passe à travers les débris.
crashes = { $who } avance { rows } vers { lane }, fait { JOIN($rolls, separator: " et ") } et s’écrase sur une épave.
drives-off-the-end = { $who } franchit la ligne.
drives-out-of-sight = { $who } disparaît au loin.
not-the-escort =
    Seule l’escorte peut lui faire franchir la ligne : près de lui, { $escort } avait { $most ->
        [one] { $most } bouclier
       *[other] { $most } boucliers
    }, et { $name } en avait { $armour }.
road-rolls = Le plateau arrière est retiré, et un nouveau est posé.
left-behind = { $who } reste en arrière et quitte le jeu.
shoots =
    { $who } tire sur { $whom } : il faut { $need }, le dé fait { $roll }. { $hit ->
        [yes] Touché !
       *[no] Raté.
    }
rams =
    { $outcome ->
        [wins] { $who } percute { $whom } et gagne, { $own } à { $other }.
        [loses] { $who } percute { $whom } et perd, { $own } à { $other }.
       *[ties] { $who } percute { $whom } : égalité, { $own } à { $other }.
    }
damaged =
    { $who } n’a plus { $armour ->
        [0] de bouclier
        [one] qu’un bouclier
       *[other] que { $armour } boucliers
    }.
wrecked = { $who } n’est plus qu’une épave.
president-wrecked = { $who } n’est plus qu’une épave. Le Président est perdu !
wins-as-escort = { $name } met le Président en sécurité, et gagne !
wins-the-race = { $name } a franchi la ligne en tête, et gagne !
mysterons-win = Il ne reste aucune équipe sur la route. Les Mysterons gagnent.
