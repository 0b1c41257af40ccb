turn =
    { $others ->
        [0] C’est à toi.
       *[other] C’est à toi, dans la partie avec { $names }.
    }
warning-hour =
    Ton tour finit dans environ { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }. Ensuite, un robot le jouera pour toi.
warning-minute =
    Ton tour finit dans environ { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }. Ensuite, un robot le jouera pour toi.
nudge = { $name } t’attend.
start =
    { $others ->
        [0] La partie a commencé.
       *[other] La partie avec { $names } a commencé.
    }
end-won = La partie est finie, et tu as gagné !
end =
    { $count ->
        [0] La partie est finie.
        [one] La partie est finie, et { $names } a gagné.
       *[other] La partie est finie, et { $names } ont gagné.
    }
full = Toutes les places sont prises. Tu peux lancer la partie.
invited = Une place t’attend à une nouvelle table.
opened = Une table s’est ouverte dans ton club.
knock = Quelqu’un a perdu sa place et demande à revenir.
knock-for-yours = Quelqu’un demande ta place en disant être toi. Si ce n’est pas toi, ouvre la table.
