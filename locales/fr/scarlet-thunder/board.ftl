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
vehicle-name =
    { $side ->
        [team] { CAPITAL(kind) } ({ $name })
        [hostile] { CAPITAL(kind) } hostile
       *[none] { CAPITAL(kind) }
    }
whose-it-is = { $label }. Ce véhicule est à { $name }
odds = { NUMBER($some, useGrouping: 0) }{ "\u00a0" }sur{ "\u00a0" }{ NUMBER($all, useGrouping: 0) }
round-number = Manche { $round }
phase-deal = On distribue les cartes
phase-reveal = Le traître se dévoile
phase-take-over = Un véhicule est détourné
phase-traffic = Le trafic avance
phase-move = Le traître avance
phase-attack = Le traître attaque
phase-jetcopter = Le Jetcopter frappe
phase-guard = Au tour d’un garde
phase-round-over = La manche est finie
phase-game-over = La partie est finie
phase-ended-early = Partie écourtée
steps = La manche
step-traitor = Le traître
step-take-over = Détourne un véhicule
step-traffic = Le trafic avance
step-attack = Avance et attaque
step-jetcopter = Pilote le Jetcopter
step-guard = Garde, carte { $card }
card-is-yours = Toi
standing-escort = Escorte
standing-nobody = Personne
standing-race = Course !
standing-first-over = En tête
reveal-question = Qui est le traître ?
reveal-you = Le traître, c’est toi !
reveal-name = Le traître, c’est { $name } !
status-traitor = Traître
status-escort = Escorte { $armour }
status-guard = Garde { $armour }
road = L’autoroute
tag-traitor = Traître
tag-president = Président
road-shut = Fermé : on attend le Président
road-ahead = La route continue
road-finish = Arrivée
road-finish-barred = Seule l’escorte peut le faire passer
road-danger = Trop loin : risque d’abandon
road-escort-zone =
    Zone
    escorte
road-odds = { $some } sur { $all }
key-president = La voiture du Président
key-armoured = Blindé : solide
key-patrol = Voiture de patrouille
key-hostile = Dans le camp du traître
key-shield = Un bouclier
key-wreck = Épave : un dé pour passer
key-shot = Tir possible d’ici
key-ram = Choc possible d’ici
throw-needs = Il faut { $need }+
throw-hit = Touché !
throw-miss = Raté
throw-wreck = Épave !
throw-crash = Accident !
throw-through = Ça passe !
throw-ram-won = Percuté !
throw-ram-tied = Égalité
throw-ram-lost = Repoussé !
stopped-at-the-line = Stop ! Pas l’escorte
dock = Ce tour
dock-traitor = Le traître
dock-guard = Un garde
dock-cards = La carte 1 est le traître.
dock-own-card = Tu as la carte { $card }. { dock-cards }
dock-vehicles = Véhicules
dock-targets = Cibles
dock-dice = Dés
dock-die = Dé { $face }
dock-used-die = Dé { $face }, utilisé
dock-bonus = Bonus de route { $bonus }
dock-too-far-back = Tu risques de perdre { $kinds } en route !
goal-escort = Garde le plus de boucliers près du Président, et fais-lui franchir la ligne.
goal-drive = Qui fait franchir la ligne au Président gagne.
goal-treason = Dans cette manche, tout ce qui a des piques vertes se bat pour le traître.
goal-race = Le Président est perdu. La première équipe à franchir la ligne gagne.
goal-safe = Le Président est en sécurité.
goal-lost = Le Président n’est pas arrivé.
goal-called-off = La poursuite a été annulée.
facts = À savoir
how-vehicle = Déplace chacun une fois, dans l’ordre que tu veux.
how-die = Il peut avancer d’autant de rangées, ou plus avec le bonus jaune.
how-waiting = On cherche le chemin…
how-square = Touche une case allumée.
how-square-with-bonus = Touche une case allumée. Celles avec un + ajoutent le dé jaune.
how-president = Touche une case allumée. Il n’avance qu’avec le dé jaune.
how-target = Touche une cible.
how-take-over = Touche un véhicule gris. Il se battra pour toi.
prompt-phase = { $phase }.
prompt-which-die = Quel dé pour { kind } ?
prompt-which-vehicle = Quel véhicule prend le { $die } ?
prompt-sure = C’est sûr ? Appuie sur « { $button } »
prompt-fatal = C’est sûr ? Le Président risque d’y rester.
button-drive = Rouler
button-stay = Rester
button-fire = Feu !
button-hold-fire = Passer
button-ram = Percuter !
button-swipe = Coup de flanc
button-no-swipe = Sans coup
button-take-over = Détourner
move-rows =
    { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }
move-with-bonus = { move-rows }, avec le bonus
move-onto-new-board = { move-rows }, sur un nouveau plateau
move-nowhere = Rester ici
move-to-safety = Mets-le en sécurité !
move-off-the-end = Franchir la ligne
leaving-wins = Tu gagnes !
leaving-for-good = Ce véhicule part pour de bon.
leaving-late = Ce véhicule ne protégera plus le Président.
leaving-first = Il ne protège plus, mais tu gagnes si le Président meurt.
fact-wrecks =
    { $count ->
        [one] Une épave : { $odds } de passer
       *[other] { $count } épaves : { $odds } de passer
    }
fact-ram = { $vehicle } : choc gagné { $win }, perdu { $lose }
fact-shot = Peut viser { kind } : { $odds }
fact-in-zone = Dans la zone d’escorte
fact-out-of-zone = Hors de la zone d’escorte
fact-lifts = On abandonne : { $vehicles }
fact-too-far-back = Là, ce véhicule risque d’être abandonné.
fact-hits-on = Touche sur { $need }+ : { $odds }
fact-armour =
    Il lui reste { $armour ->
        [one] { $armour } bouclier
       *[other] { $armour } boucliers
    }.
fact-last-armour = Un seul coup en fait une épave.
fact-stays-hostile = Ce véhicule reste hostile pour de bon.
stakes =
    Ça peut tuer le Président ! { $outcome ->
        [winner] La partie finit alors, et { $name } gagne.
        [nobody] La partie finit alors, et personne ne gagne.
       *[race] La première équipe arrivée gagne alors.
    }
why-road-shut = Pas de nouvelle route tant que le Président est sur le plateau arrière.
why-not-escort =
    Seule l’escorte peut lui faire franchir la ligne. Près de lui, { $name } a { $most ->
        [one] { $most } bouclier
       *[other] { $most } boucliers
    }, et toi { $yours }.
why-pick-first = Choisis d’abord un véhicule et un dé.
why-wreck = Une épave. Il faut lancer un dé pour la traverser.
why-backwards = Les véhicules ne roulent qu’en marche avant.
why-too-far =
    Trop loin. Pas plus { $rows ->
        [one] d’une rangée
       *[other] de { $rows } rangées
    }.
why-too-near = { CAPITAL(kind) } ne peut pas s’arrêter avant.
why-no-way = Pas de passage. À chaque rangée, on peut changer d’une voie, si elle est libre.
why-taken = Cette case est prise.
why-no-ram = Pour percuter, il faut arriver sur la cible au tout dernier pas.
why-just-looking =
    { $vehicle } : { $armour ->
        [one] { $armour } bouclier
       *[other] { $armour } boucliers
    }.
why-moved = { $vehicle } : a déjà roulé à ce tour.
why-guards-only = { $vehicle } : seuls les gardes conduisent ce véhicule.
why-traitor-only = { $vehicle } : seul le traître conduit ce véhicule.
why-traffic = { $vehicle } : le trafic roule tout seul.
why-not-yours = { $vehicle } : ce véhicule n’est pas à toi.
why-not-traffic = { $vehicle } : on ne peut détourner que le trafic ordinaire.
why-own-side = { $vehicle } : dans ton camp.
why-not-hostile = { $vehicle } : les gardes n’attaquent que le camp du traître.
why-out-of-range = { $vehicle } : hors de la ligne de tir.
why-other-half = { $vehicle } : pas sur cette moitié de la route.
tip-take-over = Dans cette manche, tu peux attaquer. Détourne un véhicule près de tes rivaux.
tip-escort = Pour gagner, garde le plus de boucliers près du Président, puis fais-lui franchir la ligne.
tip-no-escort = Pour gagner, fais franchir la ligne au Président toi-même.
tip-drive = Touche une case allumée. Viseur rouge : tu peux tirer de là. Éclat : tu percutes.
tip-new-board = Un nouveau plateau est posé, et celui de l’arrière a disparu. Finis ton déplacement.
tip-shoot = Les piques vertes marquent le camp du traître. Un coup enlève un bouclier.
tip-jetcopter = Il tire deux fois. Si le Président est perdu, la première équipe arrivée gagne.
position-round = Manche { $round } : { $phase }.
position-card = Tu as la carte noire { $card }.
position-traitor = Le traître, c’est { $name }.
position-dice = Les dés font { JOIN($dice, separator: ", ") }, avec un bonus de { $bonus }.
position-rows = Les rangées { $first } à { $last } sur { $rows } sont en jeu.
position-race = Le Président est perdu : la première équipe à franchir la ligne gagne.
position-escorts = Escorte : { $names }.
position-finishers = Ligne franchie : { $names }.
position-vehicle = { $description }.
wreck-description = Épave, rangée { $row }, sur { lane }
vehicle-description = { $vehicle }, rangée { $row }, sur { lane }, { JOIN($facts, separator: ", ") }
vehicle-armour =
    { $armour ->
        [one] { $armour } bouclier
       *[other] { $armour } boucliers
    }
vehicle-hostile = hostile
vehicle-oncoming = en sens inverse
vehicle-too-far-back = risque d’abandon
end-nobody = Les Mysterons gagnent !
end-all-lost = Le Président a été perdu, et il ne restait aucune équipe pour atteindre la ligne.
end-race = Le Président a été perdu : tout s’est joué à la course. { $name } a franchi la ligne en tête.
end-escort = { $name } a fait franchir la ligne au Président, en l’escortant avec le plus de boucliers.
end-level = À égalité de boucliers près du Président, { $name } lui a fait franchir la ligne avant les autres.
end-unguarded = { $name } a fait franchir la ligne au Président. Aucune équipe n’était près de lui : tout le monde le pouvait.
end-no-escort-rule = { $name } a fait franchir la ligne au Président. Sans la règle de l’escorte, ça suffit pour gagner.
end-early-escort = Qui a le plus de boucliers près du Président gagne.
end-early-first-off = La première équipe à franchir la ligne gagne.
end-early-furthest = L’équipe la plus avancée gagne.
score-shields =
    { $count ->
        [one] { $count } bouclier
       *[other] { $count } boucliers
    }
score-rows-to-go =
    Encore { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
score-first-over = En tête
score-over-later = Ensuite
score-out = Hors course
