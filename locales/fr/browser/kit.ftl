server-unreachable = Le serveur est injoignable. Réessaie dans un instant.
server-answered = Le serveur a répondu { $status }. Réessaie dans un instant.
close-dialog = Fermer
unnamed-seat = Place { $seat }
