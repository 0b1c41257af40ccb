tip-lay = Tu construis ! Pose de la route devant la voiture. Chaque tuile vaut un point.
tip-roll = Tu conduis ! Sors par un bout de la route le plus vite possible.
tip-drive = Touche un repère, puis Rouler. Un drapeau te fait sortir de la route !
tip-tunnel = Tu t’arrêtes sur un tunnel, alors tu ressors par un autre. Prends-en un près d’une sortie.
tile-kind =
    { $kind ->
        [straight] une ligne droite
        [straight_tunnel] une ligne droite à tunnel
        [curve] un virage
        [curve_tunnel] un virage à tunnel
        [tee] un croisement en T
       *[crossroads] un carrefour
    }
way-north = nord
way-east = est
way-south = sud
way-west = ouest
cell =
    { $bearing ->
        [north] { $down } nord
        [north-east] { $across } est { $down } nord
        [east] { $across } est
        [south-east] { $across } est { $down } sud
        [south] { $down } sud
        [south-west] { $across } ouest { $down } sud
        [west] { $across } ouest
       *[north-west] { $across } ouest { $down } nord
    }
space-on-tile =
    { $part ->
        [north] le bout nord
        [east] le bout est
        [south] le bout sud
        [west] le bout ouest
       *[middle] le milieu
    } de { $bearing ->
        [start] la tuile Départ
       *[other] la tuile ({ cell })
    }
next-builder = { $side } va construire. Attention…
pick-tile = Choisis une tuile.
pick-tile-first = Choisis d’abord une de tes tuiles.
pick-new-tile = Aucune tuile n’allait : en voici d’autres. Choisis-en une.
tile-fits-nowhere = Cette tuile ne va nulle part : la route doit toucher la route.
tap-a-site = Touche un emplacement jaune.
turn-then-lay = Tourne-la, puis pose-la.
fits-one-way = Elle ne va que dans ce sens. Tu la poses ?
site-blocked =
    { $by ->
        [first_tile] La première tuile va à gauche ou à droite de la tuile Départ.
       *[grass] Aucune tuile ne va là : elle toucherait l’herbe.
    }
roads-must-meet = Là, la route doit toucher la route. Essaie une autre tuile.
not-a-road-end = Une tuile se pose à un bout de la route.
head-for-a-tile =
    Avance { $roll ->
        [one] d’une case
       *[other] de { $roll } cases
    }. Passe par une autre tuile avant de sortir.
drive-exactly =
    Tu dois avancer { $roll ->
        [one] d’une case
       *[other] de { $roll } cases
    }, pile. Touche un repère.
car-in-the-way = Une voiture te gêne, alors tu la dépasses.
into-tunnel = Tu t’arrêtes dans un tunnel, et tu ressors par un autre.
drive-off = Sors de la route !
no-free-tunnel = Aucun autre tunnel n’est libre : tu restes dans celui-ci.
road-map = La route
road-zoom-out = Dézoomer
road-zoom-in = Zoomer
whole-road = Voir toute la route
tiles-laid =
    { $count ->
        [one] { $number } tuile
       *[other] { $number } tuiles
    }
place-at = Placer en { cell }
turn-at = Tourner la tuile ({ cell })
move-on-trial = { $move } ?
tiles-of = Tuiles : { $name }
face-down =
    { $count ->
        [one] { $count } cachée
       *[other] { $count } cachées
    }
face-down-revealed =
    { $count ->
        [one] { $count } cachée
       *[other] { $count } cachées
    }, la prochaine est { tile-kind }
pick-kind = Choisir { tile-kind }
pick-misfit = Choisir { tile-kind } (ne va nulle part)
turn-tile = Tourner
finish-move =
    { $phase ->
        [lay] Poser
        [roll] Lancer
        [drive] Rouler
       *[tunnel] Ressortir
    }
someone-builds = { $name } construit
someone-drives = { $name } conduit
role-building = Construit
role-driving = Conduit
round-heading = Manche
round-of-rounds = { $round } sur { $rounds }
open-pad = Ouvrir la feuille de score
score-pad = Feuille de score
pad-builder = Nom
pad-builds = Chantiers
pad-total = Total
round-ending =
    { $ending ->
        [trapped] Piégée ! Plus de sortie.
        [all_laid] Toutes les tuiles sont posées !
        [stuck] Plus aucune tuile ne va.
       *[escaped] Sortie de route !
    }
road-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
why-tied = Chaque tuile posée vaut un point. À égalité, la victoire est partagée.
why-unfinished =
    Le plus grand total gagne, en comptant { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    } pour la manche inachevée.
why-most-points =
    Chaque tuile posée vaut un point, et un piège 20. Le plus grand total gagne. Le meilleur chantier du vainqueur a rapporté { $best ->
        [one] { $best } point
       *[other] { $best } points
    }.
position-round = Manche { $round } sur { $rounds }.
position-scores = Scores : { JOIN($scores, separator: ", ") }.
position-score = { $side } { $points }
position-builder =
    { $name } construit, avec { $count ->
        [0] les mains vides
       *[other] { JOIN($tiles, separator: ", ") }
    }, et { $hidden ->
        [one] { $hidden } tuile cachée
       *[other] { $hidden } tuiles cachées
    }.
position-car =
    La voiture ({ $names }) { $status ->
        [waiting] attend le départ
        [off] est sortie de la route
       *[other] est sur { space-on-tile }
    }.
position-exits =
    Sorties : { $count ->
        [0] aucune
       *[other] { JOIN($exits, separator: " ; ") }
    }.
position-start = Les positions se comptent en tuiles depuis la tuile Départ, qui est orientée est-sud-ouest et a un tunnel.
position-tile = En { cell }, { tile-kind }, sens { JOIN($ways, separator: "-") }.
