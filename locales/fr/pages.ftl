page-title = { $page } · Glovebox
footer = Glovebox est un logiciel libre, sans lien avec les éditeurs de ces jeux épuisés. Leurs noms appartiennent à leurs propriétaires ; les textes et les images sont les nôtres.
language = Langue
language-note = Les traductions sont faites par un modèle d’IA. Pour en corriger une, préviens la personne qui gère ce serveur : son manuel explique comment faire.
app-description = Des jeux de société sur roues, entre amis et en famille.
facts-players = { $least } à { $most } joueurs
facts-minutes = { $minutes } minutes
facts-age = Dès { $age } ans
players-names = { JOIN($names, separator: ", ") }
home-description = Des jeux de société sur roues, entre amis et en famille. Partage un lien et joue.
home-welcome = Des jeux de voitures pour toute la famille. Choisis-en un, partage le lien, et en route !
home-your-tables = Tes tables
home-open-tables = Tables ouvertes
home-finished = Tes parties finies
home-open-count =
    { $count ->
        [one] { $count } table ouverte
       *[other] { $count } tables ouvertes
    }
pick-a-game = Choisis un jeu
play-with-friends = Jouer entre amis
play-now = Défier un robot
how-to-play = Règles du jeu
home-you-are = Tu joues sous le nom <strong>{ $name }</strong>.
home-other-device = Continuer sur un autre appareil
home-have-key = J’ai une clé pour mes parties
listed-nobody = Encore personne
listed-your-turn = À toi
listed-finished = Finie
listed-playing = En cours
listed-watch = Regarder
listed-free-seats =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
listed-about-to-start = Départ imminent
me-title = Alertes, clé et appareils
me-alerts = Alertes
me-key = Garder mes parties
me-devices = Tes appareils
me-forget = M’oublier…
me-nobody = Ce navigateur n’a pas encore joué ici.
install-title = Ajoute Glovebox à ton écran d’accueil
install-why = Un iPhone ou un iPad n’affiche que les alertes des sites placés sur son écran d’accueil. Tes parties te suivent.
install-share = Reste sur cette page et touche le bouton <strong>Partager</strong> de ton navigateur.
install-add = Choisis <strong>Sur l’écran d’accueil</strong>.
install-open = Ouvre Glovebox depuis cet écran dans les dix minutes, et active les alertes.
offline-title = Tu es hors ligne
offline-lead = Glovebox est injoignable pour l’instant. Tes parties sont à l’abri et t’attendent là où tu les as laissées.
play-game = Jouer à { $game }
create-your-name = Ton nom
create-passphrase = Phrase secrète
create-passphrase-help = La personne qui gère ce serveur la connaît. Les amis que tu invites n’en ont pas besoin.
create-more-options = Plus d’options
create-submit = Créer la table
create-needs-scripts = Glovebox a besoin de JavaScript pour préparer une table.
rules-title = Comment jouer à { $game }
rules-play = Jouer
rules-practise = S’entraîner
editor-title = { $game } : l’éditeur
editor-needs-scripts = L’éditeur a besoin de JavaScript.
practice-title = S’entraîner à { $game }
table-invitation = Viens jouer à { $game }
table-all-games = Tous les jeux
table-players = Joueurs
table-needs-scripts = La table a besoin de JavaScript.
table-board = Le plateau
table-result = Le résultat
table-loading = On met la table…
table-clock = Temps restant pour ce coup
table-replay = Revoir
table-panel = Coups, chat et règles
table-moves = Coups
table-chat = Chat
table-chat-empty = Personne n’a encore rien dit.
table-chat-held = Les joueurs verront tes messages après la partie.
table-announcements = Annonces
back-to-table = Retour à la table
report-print = Imprimer
report-download = Télécharger le CSV
dice-title = Les dés de cette partie ({ $game })
dice-question = Les dés étaient-ils honnêtes ?
dice-check = La vérification
dice-fetching = Chargement de la partie…
dice-progress = Tirages vérifiés
dice-odds = Les lancers face aux probabilités
dice-odds-help = Chaque barre montre combien de fois ce résultat est sorti. Des dés honnêtes restent dans la fourchette environ 19 fois sur 20 : quelques barres en dehors, c’est juste le hasard.
dice-how = Comment ça marche
dice-how-seal = Avant que quiconque s’assoie, le serveur a choisi un nombre secret et a montré son <strong>sceau</strong> à tout le monde. Aucun autre nombre ne correspond à ce sceau.
dice-how-lucky-number = Le navigateur de chaque joueur a ajouté son propre <strong>nombre porte-bonheur</strong>, que le serveur ne pouvait pas connaître à l’avance.
dice-how-rolls = Chaque lancer et chaque mélange découle de ces nombres. Après la partie, le secret est révélé, et cette page les recalcule tous.
dice-proves = Ce que ça prouve
dice-proves-fixed = Si ton nombre porte-bonheur a servi, les dés étaient déterminés avant le premier coup, et le serveur ne les a pas choisis.
dice-limits = Ce que ça ne prouve pas
dice-limits-peeking = La personne qui gère le serveur aurait pu regarder les dés à l’avance.
dice-limits-bots = Ça ne dit rien des choix des robots, ni de la rapidité de chaque joueur.
dice-limits-page = Cette page vient du même serveur. Pour ne te fier à personne, télécharge le relevé et vérifie-le ailleurs avec <code>glovebox verify</code>, qui contrôle aussi que chaque coup suit les règles.
dice-download = Télécharger le relevé
continue-title = Continuer sur cet appareil
continue-lead = Ton nom et tes places te suivent.
continue-paste = Ta clé
continue-paste-help = Colle en entier le lien que tu as gardé. Si tu arrives par un lien, il en manque un bout.
continue-here = Continuer ici
continue-not-now = Plus tard
error-not-found = Voie sans issue
error-other = Route barrée
error-check-link = Si on t’a envoyé ce lien, vérifie qu’il est arrivé en entier, ou demandes-en un autre.
admin = Administration
admin-password = Mot de passe
admin-password-help = Pour la personne qui gère ce serveur. Les joueurs n’en ont pas besoin.
admin-sign-in = Se connecter
admin-wrong-password = Ce n’est pas le bon mot de passe.
admin-sign-in-first = Connecte-toi d’abord. Rien n’a été modifié.
admin-refused = Rien n’a été modifié
admin-back = Retour aux tables
admin-sign-out = Se déconnecter
admin-tables = Tables
admin-search = Joueur, lien ou code
admin-find = Chercher
admin-show = Afficher
admin-show-all = Toutes ({ $count })
admin-show-status = { $status } ({ $count })
admin-status-waiting = En attente
admin-status-playing = En cours
admin-status-finished = Finies
admin-no-match = Aucune table ne correspond.
admin-no-tables = Il n’y a aucune table.
admin-nobody = Personne n’a pris place.
admin-code = Code <code>{ $code }</code>
admin-changed-now = modifiée à l’instant
admin-changed-minute =
    modifiée il y a { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
admin-changed-hour =
    modifiée il y a { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
admin-changed-day =
    modifiée il y a { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
admin-knock = Quelqu’un demande à continuer comme { $name }. Son écran affiche le code <span translate="no">{ $code }</span>.
admin-the-host = l’hôte
admin-let-in = Laisser entrer
admin-end = Arrêter…
admin-end-warning = La partie s’arrête sans vainqueur. On pourra toujours la revoir.
admin-end-confirm = Oui, l’arrêter
admin-delete = Supprimer…
admin-delete-warning = La table, ses coups et son chat disparaissent pour de bon.
admin-delete-confirm = Oui, la supprimer
admin-pages = Pages
admin-newer = Plus récentes
admin-older = Plus anciennes
home-have-code = J’ai un code
join-title = Rejoindre une table
join-code = Le code de sa salle d’attente
join-go = Rejoindre
start-too-old = Ce navigateur est trop ancien pour Glovebox. Il faut Safari 16.4, ou un Chrome, Edge ou Firefox de 2023 ou après.
start-failed = Une partie de cette page ne s’est pas chargée.
start-again = Réessayer
home-clubs = Clubs
home-your-clubs = Tes clubs
club-description = Un club, c’est un lien durable pour une famille, des amis ou une classe. Il garde tes tables, les victoires et les tournois.
club-start = Fonder un club
club-its-name = Le nom du club
club-name-example = Les Pilotes du dimanche
club-create = Créer le club
club-needs-scripts = Les pages d’un club ont besoin de JavaScript.
club-reconnecting = Reconnexion…
club-tournament = Tournoi { $game }
club-create-tournament = Créer le tournoi
club-back-title = Te revoilà !
club-back-lead = La personne qui gère ton club t’a rendu ta place. Tu la retrouves sur cet appareil, avec tes résultats et tes tables.
club-back-go = Reprendre ma place
admin-search-clubs = Nom, lien ou code d’un club
admin-club-locked = Verrouillé
admin-club-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
admin-delete-club-warning = Le club est supprimé pour de bon, avec ses membres, ses résultats, ses tournois et ses tables.
admin-no-clubs = Aucun club trouvé.
rules-learn = Apprendre en jouant
ladder-title = Toi contre les robots
ladder-choose = Niveau du robot pour { $game }
ladder-level =
    { $level ->
        [easy] Facile
        [normal] Normal
       *[hard] Difficile
    }
ladder-record =
    { $played ->
        [0] Pas encore essayé
       *[other]
            { $won ->
                [one] { $won } victoire
               *[other] { $won } victoires
            } sur { $played }
    }
ladder-streak = Record de victoires d’affilée : { $wins }.
ladder-quickest =
    Victoire la plus rapide en { ladder-level } : { $days ->
        [0] { $minutes } min { $seconds } s
        [one] { $days } jour
       *[other] { $days } jours
    }.
