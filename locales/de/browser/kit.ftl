server-unreachable = Der Server ist nicht erreichbar. Versuch es gleich noch mal.
server-answered = Der Server hat mit { $status } geantwortet. Versuch es gleich noch mal.
close-dialog = Schließen
unnamed-seat = Platz { $seat }
