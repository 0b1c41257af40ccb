made-up-names = Loutre Rapide, Renard Veinard, Blaireau Pressé, Lièvre Éclair, Macareux Joyeux, Élan Turbo, Gecko Malin, Panda Vaillant, Macareux Rapide, Gecko Veinard, Élan Pressé, Panda Éclair, Loutre Joyeuse, Belette Turbo, Souris Futée, Tortue Fusée
other-device = Continuer sur un autre appareil
other-device-how =
    Ouvre ceci sur ton autre appareil. Ça marche une fois, pendant { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
link-this-computer = Le lien ne marche que sur cet ordinateur. Pour inviter un téléphone, ouvre Glovebox par l’adresse réseau de cet ordinateur.
link-this-network = Le lien ne marche que sur ce réseau, par exemple le Wi-Fi de ta maison.
other-device-warning = Garde-le pour toi : la personne qui l’ouvre joue à ta place.
link-as-qr = Le lien en code QR
continue-gives-up =
    Ce navigateur joue déjà sous le nom { $name }, à { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }. Si le lien est à quelqu’un d’autre, continuer t’y fait renoncer ici.
alerts-here = M’avertir sur cet appareil
alerts-need-https = Les navigateurs n’autorisent les alertes que si l’adresse commence par https, et ce n’est pas le cas ici. La personne qui gère ce serveur peut changer ça. En attendant, la page d’accueil montre où c’est à toi.
alerts-need-install = Sur un iPhone ou un iPad, les alertes demandent que Glovebox soit sur l’écran d’accueil.
alerts-show-how = Montre-moi comment
alerts-unsupported = Ce navigateur ne peut pas afficher d’alertes. C’est fréquent en fenêtre privée, ou dans une appli de messagerie.
alerts-blocked = Ton navigateur a bloqué les alertes de ce site. Tu peux les autoriser dans ses réglages.
alerts-not-allowed = Les alertes restent coupées tant que tu ne dis pas oui au navigateur.
alerts-only-while-open = Aucun service de notifications n’a répondu : les alertes n’arrivent que si la table est ouverte dans un onglet.
key-why = Seul ce navigateur sait que ces parties sont à toi. Une clé les retrouve sur n’importe quel appareil, même si celui-ci les oublie.
key-exists = Tu as une clé. Si elle est perdue, ou si quelqu’un l’a vue, crées-en une nouvelle : l’ancienne ne marchera plus.
key-make = Créer ma clé
key-replace = Créer une nouvelle clé
key-how = Voici ta clé. Mets-la tout de suite en lieu sûr : elle ne s’affiche qu’une fois.
key-label = Ta clé Glovebox
key-copy = Copier
key-copied = Copié.
key-send = Me l’envoyer
key-save-picture = Enregistrer l’image
create-guest = Pilote
create-you = Toi
create-when = Quand
create-now = Maintenant
create-slow = En différé
create-turns = Chacun joue quand il a un moment. À { $players }, une partie dure environ { $turns } tours en tout.
create-slow-help = Chacun joue quand il a un moment.
create-seats = Places
create-seats-help = Celles qui sont encore vides au départ sont retirées.
create-watch = Je regarde seulement
create-watch-help = Tu restes l’hôte.
form-type-number =
    { $whole ->
        [yes] Tape un nombre entier
       *[no] Tape un nombre
    }{ $bounds ->
        [both] { " " }de { $min } à { $max }
        [min] { " " }à partir de { $min }
        [max] { " " }jusqu’à { $max }
       *[none] { "" }
    }.
form-others-later = Pour les autres, ça se règle dans Options, une fois tout le monde assis.
form-more-options = Plus d’options
setting-pace = Rythme
setting-pace-help = La durée des pauses pour les comptes à rebours, les révélations et les robots.
setting-pace-normal = Normal
setting-pace-fast = Rapide
setting-pace-instant = Immédiat
setting-slow = Jouer sur plusieurs jours
setting-slow-help = Pas besoin d’être là en même temps.
setting-auto-start = Lancer dès que c’est complet
setting-auto-start-help = La partie commence dès que toutes les places sont prises.
setting-clock = Temps par tour
setting-clock-help = Quand il est écoulé, un robot joue le coup.
setting-no-clock = Sans limite
setting-hints = Conseils pour tous
setting-hints-help = Contre des robots, ils sont toujours permis. Une partie avec un conseil ne compte pas pour la cote.
setting-chat = Chat
setting-chat-help = Coupe-le pour les enfants.
setting-spectators = Spectateurs
setting-spectators-help = Avec le lien, tout le monde peut regarder.
setting-listed = Afficher à l’accueil
setting-listed-help = Toute personne qui ouvre ce site peut trouver la table.
setting-locked = Verrouiller la table
setting-locked-help = Plus personne ne peut s’asseoir.
setting-wait = Attendre tout le monde
setting-wait-help = La partie attend dès qu’il manque quelqu’un.
