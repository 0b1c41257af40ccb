tournament-of =
    { $final ->
        [yes] Finale { $game }
       *[no] Tournoi { $game }
    }
former-member = Ex-membre
a-bot = Un robot
absent-ones-bot = Robot pour { $name }
a-visitor = Quelqu’un de passage
no-such-club = Il n’y a pas de club ici. Il a peut-être changé de lien, ou été supprimé.
club-locked = Ce club est verrouillé : seuls ses membres le voient, ainsi que ses tables. Si tu es membre et sur un nouvel appareil, demande ta place à la personne qui le gère.
club-takes-nobody = Ce club est verrouillé : il n’accepte plus personne.
only-members = Seuls les membres du club peuvent faire ça.
only-organiser = Seule la personne qui gère le club peut faire ça.
only-insiders-keep = Seuls les joueurs et l’hôte peuvent garder ce groupe.
no-such-club-member = Ce membre n’existe pas.
member-has-no-device = Ce membre n’a pas d’appareil. Rends-lui d’abord sa place.
last-organiser = Il faut quelqu’un pour gérer le club. Partage d’abord ce rôle, ou supprime le club.
no-such-result = Le club n’a pas ce résultat.
no-such-sheet = Cette feuille n’existe pas. Choisis parmi : { JOIN($sheets, separator: ", ") }.
pass-used = Ce code a déjà servi ou a expiré. Demandes-en un autre à la personne qui gère le club.
no-such-tournament = Il n’y a pas de tournoi ici. Il a peut-être été annulé.
wrong-entrants = Chaque personne inscrite doit être membre du club, et ne figurer qu’une fois.
too-few-entrants = Il faut au moins deux personnes pour un tournoi.
table-needs-two = Les tables d’un tournoi doivent avoir au moins deux places.
no-round-to-enter = Il ne reste aucune ronde à laquelle s’inscrire.
tournament-over = Le tournoi est fini.
round-not-over = Cette ronde n’est pas finie. Attends sa dernière table, ou arrête ses parties en l’état.
no-round-yet = Aucune ronde n’a encore été lancée.
next-round-is = La prochaine ronde est la ronde { $number }.
not-in-this-round = Cette table n’est pas dans cette ronde.
limit-members = Un club peut avoir { $most } membres.
limit-tournaments = Un club peut garder { $most } tournois. Supprimes-en d’abord un ancien.
limit-entrants = Un tournoi peut accueillir { $most } personnes.
limit-rounds = Un tournoi peut avoir { $most } rondes.
