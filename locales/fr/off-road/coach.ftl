remembered =
    { $surface ->
        [dirt] Face visible, ce tronçon était en terre.
       *[asphalt] Face visible, ce tronçon était en bitume.
    }
forgotten = Le coach a oublié celui-là aussi : c’est pile ou face.
stop-short =
    { $hazard ->
        [oil] Le compte finirait sur l’huile. S’arrêter avant coûte moins qu’un tour passé.
       *[wreck] Le compte finirait sur l’épave. S’arrêter avant permet de garder l’avance.
    }
peek-unknown = C’est le prochain tronçon difficile à retenir.
peek-known = Vérifier la route devant ne fait jamais de mal.
try-again = Le tronçon vient d’être montré : impossible de se tromper.
any-will-do = Ici, tous les choix se valent.
lesson-study = Regarde la route : la terre est marron, le bitume est gris. Elle va être retournée.
lesson-roll-off = Lance le dé pour savoir qui commence.
lesson-roll = Lance le dé. Il dit jusqu’où tu peux rouler.
lesson-guess =
    { $surface ->
        [dirt] Devine le prochain tronçon. Celui-ci était en terre.
       *[asphalt] Devine le prochain tronçon. Celui-ci était en bitume.
    }
lesson-roll-again = Tout juste ! Alors tu relances.
lesson-peek = La voiture te fait foncer de deux cases, et tu peux regarder un tronçon.
lesson-look = Retiens-le. Ensuite, c’est à l’autre voiture.
lesson-watch = Une erreur met fin au tour. Regarde : chaque réponse montre un tronçon.
