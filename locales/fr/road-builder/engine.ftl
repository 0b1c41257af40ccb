name = Road Builder
tagline = Construis la route plus vite que les autres n’en sortent.
team-sun = Équipe Soleil
team-moon = Équipe Lune
option-mode = Façon de jouer
option-mode-help = Le duel se joue à 2, les équipes à 4, et un contre tous à 3 ou 4.
mode-auto = Selon les joueurs
mode-duel = Duel
mode-teams = Équipes
mode-one-against-all = Un contre tous
option-rounds = Chantiers par camp
option-rounds-help = Laisse vide pour en jouer 4 comme d’habitude, ou 3 à un contre tous.
option-grass = L’herbe peut toucher l’herbe
option-grass-help = Les tuiles peuvent aussi se toucher sans route entre elles. Ça aide le constructeur.
option-orders = Pilote automatique
option-orders-help = Dans une partie sur plusieurs jours, on peut laisser sa voiture filer toute seule vers la sortie la plus proche jusqu’à la fin de la manche.
wrong-players = « { $mode } » se joue à { OR($needed) }, et vous êtes { $players } à cette table. Change les joueurs ou la façon de jouer.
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
the-tile =
    { $bearing ->
        [start] la tuile Départ
       *[other] la tuile ({ cell })
    }
new-tile =
    { $kind ->
        [straight] une ligne droite
        [straight_tunnel] une ligne droite à tunnel
        [curve] un virage
        [curve_tunnel] un virage à tunnel
        [tee] un croisement en T
       *[crossroads] un carrefour
    } en { cell }, sens { JOIN($ways, separator: "-") }
destination =
    { $to ->
        [off] hors de la route, par la sortie { compass } de { the-tile }
        [tunnel] jusqu’au tunnel de { the-tile }
        [start] jusqu’à la case START
        [end] jusqu’au bout { compass } de { the-tile }
       *[middle] jusqu’au milieu de { the-tile }
    }
compass =
    { $side ->
        [north] nord
        [east] est
        [south] sud
       *[west] ouest
    }
ask-lay = Pose une tuile.
doing-lay = construit
choice-lay = Poser { new-tile }
ask-roll = Lance le dé.
doing-roll = va lancer le dé
choice-roll = Lancer le dé
ask-drive =
    Avance { $roll ->
        [one] d’une case
       *[other] de { $roll } cases
    }.
doing-drive = conduit
choice-drive = Rouler { destination }
ask-tunnel = Choisis un tunnel.
doing-tunnel = est dans un tunnel
choice-tunnel = Ressortir sur { the-tile }
ask-order = Ta voiture peut filer toute seule vers la sortie la plus proche jusqu’à la fin de la manche.
doing-order = peut lâcher le volant
choice-order =
    { $on ->
        [yes] Conduis pour moi
       *[no] Prendre le volant
    }
round-began = Manche { $round } sur { $rounds } : { $builder } construit.
laid = { $name } pose { new-tile }.
redrew = Aucune tuile visible ne va : { $name } en pioche d’autres.
passed = { $name } n’a aucune tuile qui va : { $partner } construit à sa place.
rolled = { $name } fait { $roll }.
drove = { $name } roule { destination }.
bumped = { $name } trouve une voiture sur son chemin et continue { destination }.
tunnelled = { $name } ressort par le tunnel de { the-tile }.
ordered =
    { $on ->
        [yes] { $name } laisse sa voiture filer toute seule vers la sortie la plus proche jusqu’à la fin de la manche.
       *[no] { $name } reprend le volant.
    }
round-ended =
    { $ending ->
        [trapped] Toutes les sorties sont fermées : le piège a marché !
        [all_laid] Toutes les tuiles sont posées !
        [stuck] Plus aucune tuile ne peut être posée.
       *[escaped] Il ne reste aucune voiture sur la route.
    } { $builder } marque { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
