page-part-missing = Une partie de cette page ne s’est pas chargée. Recharge-la une fois en ligne.
page-board-missing = Le plateau ne s’est pas chargé. Ta partie est à l’abri.
banner-polling = Ce réseau est lent pour les jeux de vitesse. Tes temps peuvent compter un peu en retard.
banner-understood = OK
banner-reconnecting = Reconnexion…
banner-table-full = La table est pleine. On attend une place…
banner-put-away = Cette table a été rangée.
banner-closed = L’hôte t’a fermé cette table.
banner-players-only = Cette table est réservée à ses joueurs.
banner-try-again = Réessayer
banner-knock = Quelqu’un veut revenir.
banner-who = Qui ?
banner-paused = La partie est en pause.
banner-bot-plays = Un robot joue pour toi.
banner-i-am-back = Me revoilà
banner-resting =
    En pause : on attend { $count ->
        [0] les joueurs
       *[other] { $names }
    }.
line-for-player = { $name } : { $prompt }
line-doing = { $name } { $doing }…
line-waiting = On attend { $names }…
line-waiting-for-many = On attend { $count } joueurs…
line-waiting-for-return = On attend de revoir { $names }.
line-done = C’est fait.
line-stand-in = Remplacer…
line-join-in = Participer
line-clock-hours = { $hours } h
line-clock-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
line-nudge = Relancer
line-next-game = Partie suivante
hide-the-tip = Cacher l’astuce
turn-in-title = À toi ! { $title }
turn-notification = À toi de jouer à { $game }
voice-is-on = Je vais lire tout haut ce qu’il faut faire.
offer-keeping = Reçois une alerte quand c’est à toi, et garde ta place à l’abri.
offer-accept = Activer
notice-close = Fermer
missed-some = Regarde ce que tu as manqué.
missed-see = Voir
missed-title = Pendant ton absence
missed-watch = Voir sur le plateau
missed-watching = Voici ce que tu as manqué.
missed-skip = Passer
keeping-mute = Pas d’alertes pour cette table
keeping-more = Heures calmes et appareils
cover-title = Passe à { $name }
cover-spoken = Passe à { $name }.
cover-look-away = Les autres, on ne regarde pas !
cover-i-am = Je suis { $name }
player-you = toi
player-host = hôte
player-bot =
    { $level ->
        [easy] robot facile
        [normal] robot normal
        [hard] robot difficile
       *[random] robot au hasard
    }
player-bot-stands-in = robot remplaçant
player-stands-in = { $name } remplace
player-away = hors ligne
player-on-the-way = en route
player-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
player-to-play = doit jouer
watchers-nameless = { $count } dans le public
watchers-named =
    Public : { JOIN($names, separator: ", ") }{ $more ->
        [0] { "" }
       *[other] , et { $more } de plus
    }
panel-moves = Coups
panel-chat = Chat
panel-rules = Règles
panel-moves-and-chat = Coups et chat
panel-close = Fermer
panel-menu = Menu
panel-no-rules = Les règles ne se sont pas chargées.
chat-message = Message
chat-say-something = Dis quelque chose
chat-send = Envoyer
chat-from-watcher = (public)
chat-spoken = { $name } dit : { $text }
menu-how-to-play = Règles du jeu
menu-read-position = Lire la position
menu-position = La position
menu-people = Participants
menu-invite = Inviter
menu-host = Commandes de l’hôte
menu-normal-screen = Écran normal
menu-big-screen = Grand écran
menu-tips-again = Revoir les astuces
menu-all-games = Tous les jeux
menu-sounds = Sons
menu-read-aloud = Lire les consignes tout haut
menu-keeping = Alertes et ma clé
menu-own-link = Ton lien personnel
menu-own-link-how =
    Ouvre ce lien là-bas. Il marche une fois, pendant { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
fair-dice = Dés honnêtes
fair-dice-seal = Avant que quiconque s’assoie, le serveur a scellé le secret dont découlent tous les lancers et mélanges. Voici le sceau :
fair-dice-players = Le navigateur de chaque joueur ajoute ensuite son propre nombre au hasard. Après la partie, le tien peut recalculer chaque lancer.
fair-dice-check = Vérifier les dés
leave-table = Quitter la table
leave-question = Quitter la table ?
leave-confirm = Quitter
leave-frees-seat = Ta place sera libre pour quelqu’un d’autre.
leave-as-stand-in = Tu arrêtes de remplacer, et tu regardes.
leave-in-play =
    { $isLast ->
        [yes] Personne d’autre ne joue : la partie s’arrête sans résultat.
       *[no] Un robot prend ta place jusqu’à la fin de la partie.
    } Pour revenir plus tard, ferme plutôt la page.
confirm-cancel = Annuler
host-no-longer = Quelqu’un d’autre est maintenant l’hôte.
host-done = Terminé
host-pause =
    { $slow ->
        [yes] Pause vacances
       *[no] Pause
    }
host-resume = Reprendre
host-end = Arrêter la partie…
host-end-question = Arrêter la partie maintenant ?
host-end-warning = Elle ne pourra pas reprendre.
host-end-scored = Compter les points en l’état
host-end-unscored = Arrêter sans résultat
host-delete = Supprimer la table…
host-delete-question = Supprimer la table ?
host-delete-warning = La partie, ses coups et son chat disparaîtront pour tout le monde.
host-delete-confirm = Supprimer
host-not-saved = Non enregistré. { $reason }
link-to-table = Lien vers cette table
link-code = Ou va sur { $site } et tape { $code }
link-copy = Copier
link-share = Partager
link-copied = Lien copié.
link-not-copied = Copie ce lien : { $link }
naming-question = Qui regarde ?
naming-why = Avec un nom, tu peux écrire dans le chat, et l’hôte peut te donner la place d’une personne absente.
naming-your-name = Ton nom
naming-confirm = C’est moi
people-more-watching = { $count } de plus dans le public.
people-watching = regarde
people-you-watching = toi, dans le public
people-bot-stand-in = Remplacer par un robot
people-make-host = Nommer hôte
people-remove = Exclure…
people-remove-name = Exclure { $name }
people-remove-question = Exclure { $name } ?
people-remove-warning = Cette personne ne pourra pas revenir à cette table. En cours de partie, un robot prend sa place.
people-remove-one-warning = Le jeu continue pour { $names }. En cours de partie, un robot prend cette place.
people-remove-confirm = Exclure
hand-over = Donner la place à…
hand-over-title = La place qu’occupe { $name }
hand-over-to-owner = Sur un nouvel appareil, { $name } peut ouvrir le lien de la table et toucher « { way-back } ».
hand-over-to-others = Les autres doivent y toucher « { line-join-in } » et donner un nom.
hand-over-no-watchers = Pour quelqu’un d’autre, autorise d’abord les spectateurs dans les commandes de l’hôte.
hand-over-help = Un remplacement dure jusqu’au retour de la personne absente. Si c’est elle, sur un nouvel appareil, laisse-lui la place.
hand-over-for-now = Remplace
hand-over-for-good = Garde la place
way-back = Reprendre ma place
way-back-the-host = l’hôte
way-back-host-name = Hôte
way-back-title = Reprends ta place
way-back-say-who = Dis qui tu es, et quelqu’un à la table pourra te laisser revenir.
way-back-i-am = Je suis { $name }
way-back-not-listed = Pas dans la liste ? Alors la table est encore ouverte sur ton autre appareil ou dans une autre appli. Ferme-la là-bas, ou choisis « { other-device } » dans son menu.
way-back-waiting = On attend qu’on te laisse entrer. Donne ce code aux autres :
way-back-who-answers = L’hôte peut dire oui, ou n’importe quel joueur en son absence. Si tu jouais en solo, la personne qui gère ce serveur le peut, depuis sa page d’administration. Tu peux fermer et revenir plus tard.
way-back-by-key = J’ai une clé
way-back-never-mind = Laisser tomber
way-back-refused = Ta demande a été refusée.
knock-question = Laisser revenir cette personne ?
knock-claim = Quelqu’un, sur un nouvel appareil, dit être { $name }.
knock-code = Si tu peux, demande-lui si son écran affiche ce code :
knock-yes = Laisser entrer
knock-no = Non
room-sit-down = S’asseoir
room-invite = Invite tes amis
room-players = Joueurs
room-this-game = Cette partie
room-options = Options
room-seal = Les dés sont scellés, et tu pourras les vérifier après la partie. Sceau : { $seal }
room-start = Lancer
room-start-or-wait = Lance la partie, ou attends du monde.
room-all-here = Tout le monde est là.
room-cannot-start = Change les options ou les joueurs pour commencer.
room-need-more =
    Il manque { $missing ->
        [one] { $missing } joueur
       *[other] { $missing } joueurs
    } : ami ou robot.
room-sit-or-watch = Tape ton nom et assieds-toi, ou reste pour regarder.
room-waiting-for-host = L’hôte va lancer la partie…
room-waiting-for-name = { $name } va lancer la partie…
room-starts-itself = La partie commence quand toutes les places sont prises.
room-locked = La table est verrouillée, alors tu regardes.
room-full = La table est pleine, alors tu regardes.
room-empty-seat = Place libre
room-add-seat = Ajouter une place
room-add-bot = Ajouter un robot
room-bot-level = Niveau du robot
room-bot-easy = Facile
room-bot-normal = Normal
room-bot-hard = Difficile
room-bot-random = Au hasard
room-add-local = Ajouter un joueur sur cet appareil
room-local-title = Un autre joueur sur cet appareil
room-local-why = Vous partagerez cet écran, à tour de rôle.
room-local-name = Son nom
room-swap = Échanger
room-swap-with = Échanger avec { $name }
room-move-up = Faire monter { $name }
room-stand-up = Lève-toi, { $name }
room-move-here = Venir ici
room-move-to-seat = Venir ici, à la place { $seat }
chosen-value = { $title } : { JOIN($values, separator: ", ") }
chosen-off = { $title } : non
chosen-for-player = { $value } pour { $name }
chosen-for-seat = { $value } pour la place { $seat }
chosen-no-chat = Sans chat
chosen-locked = Verrouillée
chosen-listed = Affichée à l’accueil
chosen-clock = { $time } par tour
chosen-slow = Sur plusieurs jours
chosen-auto-start = Départ dès que c’est complet
result-ended-early = La partie a été écourtée.
result-nobody-wins = Personne ne gagne cette fois.
result-you-win = Tu as gagné !
result-winners =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
result-many-winners = { $count } joueurs gagnent !
result-their-names = { $names }.
result-as-it-stood = Points comptés en l’état.
result-game-over = Partie finie.
result-show = Voir le résultat
result-hide = Voir le plateau
result-place =
    { $place ->
        [2] 2e
       *[3] 3e
    }
result-scores = Scores
result-wins-so-far = Victoires jusqu’ici
result-replay = Revoir
result-won-by = Avec { $amount } d’avance
result-level-on = Égalité à { $amount }
rematch-start = Rejouer
rematch-join = Rejoindre la suivante
rematch-watch = Regarder la suivante
rematch-spoken = On rejoue ! Je t’emmène à la nouvelle table.
rematch-leaving = On rejoue ! En route pour la nouvelle table…
rematch-go-now = Y aller
rematch-stay = Rester ici
rematch-gone = Cette table a été rangée.
replay-slider = Coup
replay-position = Coup { NUMBER($move, useGrouping: 0) } sur { NUMBER($last, useGrouping: 0) }.
replay-back = Coup précédent
replay-on = Coup suivant
replay-play = Lecture
replay-pause = Pause
replay-copy-link = Copier le lien de ce coup
replay-download = Télécharger le relevé
replay-close = Fermer la rediffusion
club-back = Retour au club
club-going-back = Retour au club…
club-keep = Créer un club
club-keep-why = Tout le monde ici forme un club : un lien durable, avec vos tables et vos victoires. Cette partie en est la première.
club-keep-name = Le nom du club
club-keep-confirm = Créer le club
club-keep-passphrase = Phrase secrète
club-seat-member = Installer { $name }
other-game = Changer de jeu
other-game-too-small = { $name } n’a que { $most } places
hint-ask = Conseil
chosen-hints = Conseils permis
lesson-offer = Tu découvres ce jeu ? Apprends-le en deux minutes, en attendant.
lesson-begin = Apprendre en jouant
result-review = Analyse
result-hinted = Partie jouée avec des conseils.
result-next-level =
    { $level ->
        [easy] Défier le robot facile
        [normal] Défier le robot normal
       *[hard] Défier le robot difficile
    }
