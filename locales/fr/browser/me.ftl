quiet-hours = Heures calmes : garder les alertes pour plus tard
quiet-from = De
quiet-until = À
alerts-none = Aucune alerte, sur aucun appareil
device-this = Cet appareil
device-used = Dernière utilisation : { $date }
device-unknown = Un navigateur ou un programme
device-sign-out = Déconnecter
sign-out-question = Déconnecter cet appareil ?
sign-out-warning =
    { $isLastWay ->
        [yes] Tu n’as ni clé ni autre appareil : tu perdrais tes places. Crée d’abord une clé.
       *[no] Ta clé, ou un lien venu d’un autre appareil, permet de le reconnecter.
    }
forget-question = T’oublier ?
forget-warning = Tu quittes toutes les tables et tous les clubs, et ton nom disparaît de tes places et de tes résultats. Ta clé, tes appareils et tes alertes ne marchent plus. Ce que tu as dit et fait reste dans le journal de chaque table jusqu’à sa suppression. C’est définitif.
forget-confirm = M’oublier
me-cancel = Annuler
