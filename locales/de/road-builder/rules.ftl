idea-heading = Darum geht’s
idea-roles = Eine Person <strong>baut</strong> und legt Straße. Die andere <strong>fährt</strong> und will über das Straßenende entwischen.
idea-points = Wer baut, bekommt einen Punkt für jedes Plättchen, das liegt, bevor das Auto entwischt. Dann wird getauscht. Nach je vier Baurunden gewinnt, wer die meisten Punkte hat.

build-heading = Wer baut, legt ein Plättchen
build-how = Du hast drei offene Plättchen. Wähle eins, tippe auf einen gelben Platz, dreh das Plättchen und drück auf <strong>Legen</strong>. Dann bekommst du ein neues.
build-alt = Ein Auto fährt auf das Straßenende zu. Gleich wird ein neues Plättchen davorgelegt.
build-caption = Sorg dafür, dass vor dem Auto immer Straße liegt.
build-where = Das erste Plättchen kommt links oder rechts an das Startplättchen. Die nächsten dürfen an jedes Straßenende.
match-alt = Straße an Straße hat einen Haken. Straße an Wiese hat ein Kreuz.
match-caption = Wo sich zwei Plättchen berühren, muss Straße an Straße.

drive-heading = Wer fährt, würfelt und zieht
drive-how = Jeder Punkt ist ein Feld, genau wie die Tunnel und START. Fahr so viele Felder, wie du würfelst. Ein Schritt über den letzten Punkt hinaus, und du bist entwischt!
drive-alt = Mit einer Drei fährt ein Auto zwei Felder und dann über das Straßenende hinaus.
drive-caption = Eins, zwei und weg! Mit einem höheren Wurf geht es auch.
drive-either-way = Du darfst in beide Richtungen losfahren, aber nicht mitten im Zug wenden.
drive-forks = An einer Abzweigung hast du die Wahl.
drive-first-move = Bei deinem ersten Zug zählt START als ein Feld.
drive-visit = Du musst erst ein anderes Plättchen besuchen, bevor du über das Startplättchen entwischen darfst.

tunnel-heading = Tunnel
tunnel-how = Endet dein Wurf genau auf einem Tunnel, musst du aus einem anderen herauskommen. Du suchst ihn aus. Ist kein anderer frei, bleibst du stehen.
tunnel-alt = Ein Auto fährt in einen Tunnel, und ein Pfeil führt zu einem anderen, zwei Plättchen weiter.
tunnel-caption = Hier rein, da raus.

end-heading = Das Ende einer Runde
end-how = Die Runde endet, wenn das Auto entwischt ist oder alle 20 Plättchen liegen. Das Startplättchen bringt keinen Punkt. Beendet die Spielleitung das Spiel mitten in einer Runde, zählen die bis dahin gelegten Plättchen.
trap-alt = Sechs Plättchen bilden eine Straße ohne Enden. Das Auto kommt nicht hinaus.
trap-caption = Schließ alle Ausfahrten, und das Auto sitzt in der Falle: 20 Punkte!

more-heading = Zu dritt oder zu viert
all-heading = Allein gegen alle
all-how = Eine Person baut. Alle anderen haben ein Auto und fahren nach jedem Plättchen einmal. Die Runde läuft, bis das letzte Auto entwischt ist. Alle bauen dreimal.
all-bumping = Autos dürfen sich überholen, aber nicht auf demselben Feld stehen. Würde deins auf einem anderen halten, fährt es zum nächsten freien Feld weiter, sogar von der Straße.
teams-heading = Teams
teams-how = Zwei spielen gegen zwei. Ein Team baut abwechselnd, mit je zehn Plättchen, zwei davon offen. Das andere fährt abwechselnd mit einem Auto. Nach jeder der acht Runden wird getauscht. Willst du vor dem Start die Seite wechseln, setz dich auf einen freien Platz im anderen Team oder drück dort neben einem Namen auf <strong>Tauschen</strong>.

map-heading = Die Karte bewegen
map-how = Wälder, Hügel und Flüsse sind nur Landschaft und nie im Weg. Zieh die Karte, um sie zu verschieben. Zoome mit zwei Fingern oder dem Mausrad. Auf der Tastatur spielst du mit <kbd>Tab</kbd> und <kbd>Enter</kbd> und verschiebst die Karte mit den Pfeiltasten.

ours-heading = Was wir erfinden mussten
ours-why = Unsere Anleitung zeigt weder die Plättchen noch den Würfel und lässt ein paar Fragen offen. Diese Antworten sind von uns.
ours-tiles = Die 20 Plättchen sind 7 Geraden, 9 Kurven, 3 Abzweigungen und eine Kreuzung. Zwei Geraden und zwei Kurven haben einen Tunnel.
ours-spaces = Ein Plättchen hat ein Feld in der Mitte und eins auf jedem Arm.
ours-die = Der Würfel zeigt 1, 2, 2, 3, 3 und 4.
ours-trap = Ein gefangenes Auto bringt 20 Punkte.
ours-no-fit = Passt kein offenes Plättchen, kommen sie unter den Stapel, und du ziehst neu. Passt gar keins, baut dein Teammitglied, oder die Runde endet.
ours-tunnel = Du wählst, aus welchem Tunnel du kommst, und das zählt als Besuch auf einem anderen Plättchen.
ours-bumped = Landest du wegen eines anderen Autos auf einem Tunnel, fährst du nicht hindurch.
ours-tie = Bei Gleichstand wird der Sieg geteilt.
ours-grass = Mit einer Option darf Wiese an Wiese. Das hilft beim Bauen.
