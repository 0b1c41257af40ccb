club-all-games = Tous les jeux
club-cancel = Annuler
club-save = Enregistrer
club-name = Nom
club-numbered = { $name } ({ $number })
club-locked = Verrouillé
club-big-screen = Grand écran
club-join-title = Rejoindre ce club
club-your-name = Ton nom
club-join = Rejoindre
club-join-again = Déjà membre sur un autre appareil ? La personne qui gère le club peut te rendre ta place.
club-join-too = Jouer aussi
club-add-local = Ajouter quelqu’un sur cet appareil
club-add-local-why = Chaque personne sur cet appareil est membre à part entière, avec ses propres résultats.
club-invite = Inviter
club-share = Partager
club-link = Le lien du club
club-go-to = Scanne, ou tape ceci sur { $site }
club-members = Membres
club-here-count = { $here } sur { $all } en ligne
club-nobody-yet = Il n’y a encore personne.
club-runs-it = Gère le club
club-is-here = En ligne
club-tables = Tables
club-open-table = Ouvrir une table
club-no-tables = Aucune table n’est ouverte pour l’instant.
club-alert-me = M’avertir des nouvelles tables
club-passphrase = Phrase secrète
club-free-seats =
    { $count ->
        [0] Départ imminent
        [one] Une place libre
       *[other] { $count } places libres
    }
club-to-move =
    { $count ->
        [one] { $names } doit jouer
       *[other] { $names } doivent jouer
    }
club-under-way = En cours
club-your-turn = À toi
club-back-to-table = Revenir
club-sit = S’asseoir
club-watch = Regarder
club-standings = Classement
club-every-game = Tous les jeux
club-which-game = Jeu
club-not-played = Personne n’a encore fini de partie de ce jeu.
club-played = Jouées
club-won = Gagnées
club-rating = Cote
club-show-all = Tout voir ({ $count })
club-tap-for-rivals = Touche un nom pour voir son bilan face aux autres.
club-chart-ratings = Évolution des cotes
club-chart-wins = Évolution des victoires
club-record =
    { $played ->
        [0] Pas encore de partie.
       *[other]
            { $played ->
                [one] { $played } partie
               *[other] { $played } parties
            }, { $won ->
                [one] { $won } victoire
               *[other] { $won } victoires
            }.
    }
club-against = Contre
club-ahead = Devant
club-level = Égalité
club-behind = Derrière
club-past-games = Parties passées
club-older = Parties plus anciennes
club-winners =
    { $count ->
        [0] Pas de vainqueur
       *[other] { $names }
    }
club-also-played = avec { $names }
club-ended-early = Écourtée
club-struck = Rayée
club-replay = Revoir
club-strike = Rayer ce résultat
club-strike-why = Il reste dans la liste, mais ne compte pour personne. Tu pourras le rétablir.
club-unstrike = Rétablir ce résultat
club-run = Gérer le club
club-run-members = Touche un membre pour partager le rôle, le renommer, le retirer ou lui rendre sa place.
club-save-key = Garde une clé, pour ne pas perdre le club si tu perds cet appareil
club-show-ratings = Afficher les cotes
club-show-ratings-why = Un nombre qui mesure le niveau de chaque membre, visible de tout le club.
club-allow-chat = Autoriser le chat
club-allow-chat-why = Sinon, aucun hôte ne peut activer le chat aux tables du club.
club-lock = Verrouiller le club
club-lock-why = Plus personne ne peut le rejoindre, et seuls ses membres voient le club et ses tables.
club-rename = Renommer
club-download = Télécharger en CSV
club-new-code = Changer le code
club-new-code-why = Le code du jour ne marche plus. Le lien ne change pas.
club-new-link = Changer le lien
club-new-link-why = L’ancien lien et l’ancien code ne marchent plus. Les membres restent, et retrouvent le club sur leur page d’accueil.
club-step-down = Ne plus le gérer
club-step-down-why = Les autres responsables du club continuent sans toi.
club-delete = Supprimer le club
club-delete-why = Ses membres, ses résultats, ses tournois et ses tables sont supprimés pour de bon.
club-leave = Quitter le club
club-remove = Retirer
club-remove-why = { $name } quitte le classement pour de bon. Les parties restent, sans son nom.
club-share-role = Partager le rôle
club-share-role-why = Sur l’appareil dont se sert { $name }, tout le monde pourra faire les mêmes choses que toi.
club-end-role = Lui retirer le rôle
club-enter = Inscrire au tournoi
club-withdraw = Retirer du tournoi
club-new-device = Nouvel appareil
club-pass-how = Ceci rend sa place à { $name } sur un nouvel appareil. Ça marche une fois, dans les { $minutes } minutes.
club-pass-warning = Ne le montre qu’à { $name } : la personne qui s’en sert prend cette place.
contest-list = Tournois
contest-new = Nouveau tournoi
contest-format-title = Formule
contest-format =
    { $format ->
        [swiss] Suisse
        [knockout] Coupe
       *[round-robin] Championnat
    }
contest-format-help = Suisse : tout le monde joue chaque ronde, contre des scores proches du sien. Coupe : qui gagne sa table se qualifie. Championnat : tout le monde se rencontre.
contest-rounds = Rondes
contest-table-size = Joueurs par table
contest-table-size-help = Certaines tables sont plus petites si le compte ne tombe pas juste.
contest-title =
    { $format ->
        [final] Finale { $game }
        [swiss] Tournoi { $game }
        [knockout] Coupe { $game }
       *[round-robin] Championnat { $game }
    }
contest-not-begun = Départ imminent
contest-over = Terminé
contest-final = Finale
contest-round = Ronde { $number }
contest-round-of = Ronde { $number } sur { $of }
contest-table-ready = La table est prête pour { $names }.
contest-go = Aller à la table
contest-your-rank =
    Place { $rank }, avec { NUMBER($points, maximumFractionDigits: 2) } { $points ->
        [one] point
       *[other] points
    }
contest-your-place = Place { $rank }
contest-still-in = Encore en lice
contest-knocked-out = Hors course
contest-your-bye = Pas de partie à cette ronde : ça vaut une victoire
contest-you-are-in = Joue la prochaine ronde
contest-withdrawn = Forfait
contest-keep-open = Garde cette page ouverte : elle t’emmènera toute seule à ta table.
contest-run = Gérer le tournoi
contest-follow = Voir où on en est
contest-podium = Podium
contest-and-more = et { $more } de plus
contest-to-club = La page du club
contest-joined =
    { $count ->
        [0] Encore personne
        [one] Une inscription
       *[other] { $count } inscriptions
    }
contest-table = Table { $number }
contest-bye = Au repos
contest-to-move = Doit jouer
contest-bot-plays = Un robot remplace
contest-seated = { $here } sur { $all } à table
contest-stuck =
    Aucun coup depuis { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
contest-table-done = Finie
contest-bracket = Tableau
contest-through = Se qualifie
contest-points-how = Une victoire vaut 1 point, la dernière place 0. Le petit chiffre départage : ce sont les points des adversaires.
contest-knockout-how = Qui gagne sa table se qualifie. En cas d’égalité, la meilleure tête de série passe.
contest-deal = Lancer la ronde { $number }
contest-tables-done = Tables finies : { $done } sur { $all }
contest-start = Lancer sans les absents
contest-enter-late =
    { $count ->
        [one] Inscrire { $name }
       *[other] Inscrire { $count } personnes
    }
contest-play-final = Finale entre les { $count } premiers
contest-more = Plus
contest-end-table = Arrêter la table { $number }
contest-end-round = Arrêter la ronde
contest-end-why = Le jeu s’arrête, et les points sont comptés en l’état.
contest-finish = En faire la dernière ronde
contest-finish-why = Il n’y aura plus d’autre ronde : le classement sera définitif après celle-ci.
contest-delete = Supprimer le tournoi
contest-delete-why = Ses tables en cours sont supprimées aussi. Les parties finies restent au classement du club.
contest-tap-member = Touche un membre pour l’inscrire, le retirer ou lui rendre sa place.
