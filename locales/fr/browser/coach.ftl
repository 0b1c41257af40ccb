hint-move = { $move }.
hint-hide = Cacher le conseil
lesson-leave = Quitter la partie guidée
lesson-over = Tu sais tout. Amuse-toi bien !
lesson-back = Retour à la table
lesson-play = Jouer pour de vrai
review-title = Le bilan de la partie
review-working = Le coach repasse la partie…
review-whose = La partie de qui
review-ahead = Chances de gagner
review-chart = { $name } a mené pendant { $percent } % de la partie.
review-tally =
    { $decisions ->
        [0] Il n’y avait aucun choix à juger.
       *[other]
            { $mistakes ->
                [0] Le coach n’aurait jamais fait mieux. Bravo !
               *[other]
                    { $sound ->
                        [0] On apprend à chaque partie. Voici quoi essayer la prochaine fois.
                        [one] { $sound } choix sur { $decisions } valait celui du coach.
                       *[other] { $sound } choix sur { $decisions } valaient ceux du coach.
                    }
            }
    }
review-best = Meilleur coup
review-moments = À essayer la prochaine fois
review-remarks = Manche par manche
review-show = Voir sur le plateau
review-luck = Chance
review-luck-was =
    { $way ->
        [good] Les dés ont été gentils : ils ont offert environ { $percent } % d’une victoire.
        [bad] Les dés ont été durs : ils ont coûté environ { $percent } % d’une victoire.
       *[even] Les dés n’ont pas pris parti.
    }
