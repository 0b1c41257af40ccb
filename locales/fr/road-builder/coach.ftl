traps = Ça ferme la dernière sortie, ce qui rapporte les 20 points.
holds =
    { $cars ->
        [one]
            { $rolls ->
                [0] Aucun lancer ne peut alors faire sortir la voiture.
                [one] Un seul lancer sur { $faces } fait alors sortir la voiture.
               *[other] Seuls { $rolls } lancers sur { $faces } font alors sortir la voiture.
            }
       *[other]
            { $rolls ->
                [0] Aucun lancer ne peut alors faire sortir la dernière voiture.
                [one] Un seul lancer sur { $faces } fait alors sortir la dernière voiture.
               *[other] Seuls { $rolls } lancers sur { $faces } font alors sortir la dernière voiture.
            }
    }
cannot-hold = Aucune tuile ne peut plus retenir la voiture, mais celle-ci rapporte encore un point.
leaves = La voiture sort de la route : elle ne rapportera plus rien au constructeur.
into-tunnel = Ce tunnel ressort là où le constructeur aura le plus de mal à suivre.
hard-to-stop = C’est là que même la meilleure tuile visible retient le moins la voiture.
only-roll = Il n’y a encore rien à choisir.
lesson-lay =
    { $laid ->
        [0] Tu construis d’abord. Pose une tuile au bout de la route : chacune vaut un point.
        [1] La voiture veut sortir de la route. Pose la tuile suivante sur son chemin.
        [2] La route doit toucher la route. Sans aide, tu choisis une tuile, touches un emplacement et la tournes.
       *[other] Garde chaque sortie aussi loin de la voiture que possible.
    }
lesson-watch =
    { $building ->
        [yes] Après chaque tuile, le pilote lance le dé et avance.
       *[no] Le constructeur pose une tuile pour te garder sur la route.
    }
lesson-scored = La voiture est sortie : le constructeur compte ses tuiles. On échange les rôles.
lesson-roll = C’est toi qui conduis. Lance le dé.
lesson-drive = Avance pile de ce nombre, vers une sortie.
lesson-into-tunnel = Arrête-toi sur un tunnel, et tu ressors par un autre.
lesson-tunnel = Ressors près d’une sortie.
lesson-leave = Sors de la route ! Plus tu fais vite, moins le constructeur marque.
