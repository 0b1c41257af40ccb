pick-title = Wähle deine Fahrer
you-own = Dir gehört ein Rennteam. Das Fahren übernehmen die Würfel: Du wählst die Fahrer und triffst die großen Entscheidungen.
draft = Reihum kommt die <b>Fahrerwahl</b>. Mehr Sterne heißt: bessere Karte. Crews gibt es von A, der besten, bis E. Eine gute Crew stoppt schneller und rettet mehr Autos.

qualifying-title = Das Qualifying
qualifying = Jeder Fahrer würfelt zweimal auf der Qualifying-Tabelle. Die kleinste Summe startet vorn, die Langsamsten fahren heim. Je weiter vorn ein Auto startet, desto mehr Punkte hat es zu Beginn.
grid-alt = Sechs Autos stehen hinter einer karierten Linie.
grid-caption = Im Einzelrennen siehst du die Startaufstellung, bevor du wählst.

turn-title = Eine Etappe
turn = Zwei Würfel ergeben eine Zahl von 00 bis 99. Jedes Auto würfelt, sucht die Zahl auf seiner Fahrerkarte und gewinnt oder verliert Punkte. Das Auto mit den meisten Punkten führt. Bei Gleichstand bleibt vorn, wer vorn war.
roll-alt = Die Würfel zeigen 15. Auf der Karte steht bei 10 bis 29 plus 5, und das Auto rückt vor.
roll-caption = Tippe auf einen Fahrer, um seine Karte zu sehen. Der letzte Wurf ist markiert.
camera = Die Kamera folgt deinem besten Auto. Tippe auf das <b>Auge</b>, um deinen anderen oder der Spitze zu folgen.

stops-title = Boxenstopps
stops = Alle Autos müssen gleich oft an die Box. Beim Stopp würfeln sie auf der Boxentabelle statt auf ihrer Karte. Wann gestoppt wird, bestimmt deine Crew. Willst du früher stoppen, tippe auf <b>Crew</b>.
stops-alt = Zehn Etappen in einer Reihe. Die Etappen 3 und 8 sind als Boxenstopps markiert.
stops-caption = In den ersten und den letzten beiden Etappen stoppt niemand.

trouble-title = Pannen und Unfälle
scare = <b>MECH</b> oder <b>CRASH</b> auf der Karte ist eine Schrecksekunde. Das Auto würfelt gegen den Gefahrenbereich der Strecke. Liegt der Wurf darin, entscheidet ein weiterer auf der Tabelle der Crew, ob es ausfällt.
after-scare = Ein Auto, das davonkommt, gewinnt in dieser Etappe nichts. Ein ausgefallenes verliert 100 Punkte pro Etappe.
trouble-alt = Drei Würfe: 97 ist auf der Karte ein Unfall, 12 liegt im Gefahrenbereich, und 04 bedeutet auf der Tabelle der Crew das Aus.
trouble-caption = Erst drei schlechte Würfe hintereinander beenden ein Rennen.

charge-title = Angreifen oder schonen
charge = Kurz vor Schluss darf ein Auto <b>angreifen</b>, wenn es nah genug dran ist. Es würfelt auf der Angriffstabelle. Die bringt im Schnitt etwas mehr, aber auch viel mehr Ärger. Für deine Autos entscheidest du.
charge-early = <b>Noch zwei Etappen:</b> Autos mit 30 bis 50 Punkten Rückstand dürfen angreifen.
charge-late = <b>Letzte Etappe:</b> Autos mit 10 bis 30 Punkten Rückstand dürfen angreifen.
coast = Wer in diesen Etappen mit 35 oder mehr führt, muss das Auto <b>schonen</b> und würfelt auf einer sanften Tabelle.
charge-alt = Ein Auto mit Flammen am Heck jagt das führende, das 20 Punkte voraus ist, zur Ziellinie.
charge-caption = Letzte Etappe, 20 zurück. Traust du dich?

winning-title = Wer gewinnt?
points = Im Ziel bekommen deine Fahrer Meisterschaftspunkte: 175 für Platz 1, 170 für Platz 2 und so weiter. Wer nach einer Etappe geführt hat, bekommt 5 dazu, wer am häufigsten geführt hat, noch mal 5.
winner = Das Team mit den meisten Punkten gewinnt. Bei Gleichstand zählt die beste Platzierung. Spielst du allein, gewinnst du, wenn einer deiner Fahrer ganz oben steht. Beendet die Spielleitung das Spiel vorzeitig, zählt ein laufendes Rennen mit seinem Zwischenstand.

yours-title = Spielt, wie ihr wollt
length = Fahrt ein Rennen, ein paar oder eine ganze Saison. Zwischen den Rennen wartet der Tisch auf alle Teams, gern auch tagelang, außer die Spielleitung stellt eine Uhr oder macht weiter. Verpasst dein Fahrer ein Rennen, leihst du dir einen anderen.
controls = Die Spielleitung kann das Rennen <b>anhalten</b>, <b>schrittweise</b> fahren oder zum Ziel <b>springen</b>.
pit-strategy = Mit <b>Boxenstrategie</b> entscheiden die Teams geheim über jeden Stopp. Alte Reifen kosten 2 Punkte pro Etappe, ein Stopp gleich nach einem Unfall bringt 5.
own-drivers = Setz deine Familie auf die Meldeliste oder bring eine ganze Saison als Tabelle mit.
results = Unter <b>Ergebnis</b> findest du den Gesamtstand, jedes Rennen zum Nachschauen und Bögen zum Drucken.
real-year = Lade die Ergebnisse eines echten Jahres hoch und fahr mit seinen Fahrern auf seinen Strecken. Im Saison-Editor änderst du jede Karte oder tippst die aus deiner Schachtel ab.
league = Stell für eine Liga die Tage zwischen den Rennen ein. Unter <b>Crew</b> gibst du Anweisungen im Voraus. Unter <b>Ergebnis</b> verteilt die Spielleitung Strafen, nimmt neue Teams auf und teilt den Gesamtstand.

invented-title = Was wir erfinden mussten
invented-seasons = Alle Fahrer, Karten, Strecken und Tabellen. Zwei Saisons haben wir so abgestimmt, dass sie sich wie die 1970er und die frühen 2000er fahren.
invented-owners = Teams, Fahrerwahl, Leihfahrer, Wertung und Boxenstrategie.
invented-unowned = Autos ohne Team stoppen gemeinsam und greifen an, wann immer sie dürfen.
invented-closing = Fürs Angreifen und Schonen gilt die Reihenfolge vor der Etappe. Ausgefallene Autos zählen nicht.
invented-retiring = Fallen zwei Autos in derselben Etappe aus, trifft es das hintere zuerst. Fallen alle aus, gewinnt das letzte.
