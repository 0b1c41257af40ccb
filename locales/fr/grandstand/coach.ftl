hire =
    { $rank ->
        [1] C’est la carte libre la plus rapide, avec de bonnes chances de finir.
       *[other] Avec la grille, les mécanos et le risque d’abandon, c’est la voiture la plus prometteuse.
    }
charge = Attaquer devrait rapporter plus de points que le risque d’accident n’en coûte.
no-charge = Attaquer risquerait plus de points que ça n’en rapporterait.
pit-under-caution = Un arrêt coûte moins quand un accident ralentit le peloton.
pit =
    Après { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } avec ces pneus, s’arrêter maintenant coûte moins qu’attendre.
stay-out = Ces pneus peuvent tenir, et un accident offrira peut-être un arrêt moins cher.
nothing-to-choose = Il n’y a rien à choisir ici.
lesson-draft =
    { $picked ->
        [0] Tu diriges une écurie. Ouvre la carte d’un pilote, et recrute-le.
       *[other] Recrutes-en un autre. Plus une carte a de grands nombres, plus la voiture est rapide.
    }
lesson-rival-drafts = Les écuries recrutent à tour de rôle.
lesson-race =
    { $part ->
        [0] À chaque tour, chaque voiture lance sur sa carte. Le plus grand total mène.
        [1] Tes mécanos font les arrêts. Un mauvais lancer peut causer un accident ou une panne.
       *[other] Chaque place à l’arrivée vaut des points. L’écurie qui en a le plus gagne.
    }
lesson-charge = Vers la fin, une voiture proche de la tête peut attaquer : plus rapide, mais plus risqué.
