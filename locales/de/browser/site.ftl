made-up-names = Flinker Otter, Schlauer Fuchs, Frecher Dachs, Schneller Hase, Flotte Biene, Turbo-Elch, Fixer Gecko, Mutiger Panda, Flinke Maus, Wilde Hummel, Rasender Igel, Kluge Eule, Flotte Robbe, Turbo-Schnecke, Fixes Wiesel, Mutiges Zebra
other-device = Gerät wechseln
other-device-how = Öffne das auf deinem anderen Gerät. Es geht einmal, innerhalb { $minutes ->
        [one] einer Minute
       *[other] von { $minutes } Minuten
    }.
link-this-computer = Der Link geht nur auf diesem Computer. Um ein Handy einzuladen, öffne Glovebox über die Netzwerkadresse dieses Computers.
link-this-network = Der Link geht nur in diesem Netzwerk, etwa in eurem WLAN.
other-device-warning = Behalte es für dich: Wer es öffnet, spielt unter deinem Namen.
link-as-qr = Der Link als QR-Code
continue-gives-up = Dieser Browser spielt schon als { $name }, an { $tables ->
        [one] { $tables } Tisch
       *[other] { $tables } Tischen
    }. Gehört der Link jemand anderem, gibst du das hier auf, wenn du weitermachst.

alerts-here = Mitteilungen auf diesem Gerät
alerts-need-https = Browser erlauben Mitteilungen nur bei Adressen, die mit https beginnen, und diese tut das nicht. Die Serverleitung kann das ändern. Bis dahin zeigt dir die Startseite, wo du dran bist.
alerts-need-install = Auf iPhone und iPad muss Glovebox für Mitteilungen auf dem Home-Bildschirm liegen.
alerts-show-how = Zeig mir, wie
alerts-unsupported = Dieser Browser kann keine Mitteilungen zeigen. In privaten Fenstern oder Chat-Apps geht das oft nicht.
alerts-blocked = Dein Browser blockiert Mitteilungen von dieser Seite. In seinen Website-Einstellungen kannst du sie erlauben.
alerts-not-allowed = Mitteilungen bleiben aus, bis du sie erlaubst, wenn der Browser fragt.
alerts-only-while-open = Kein Push-Dienst war erreichbar. Mitteilungen kommen darum nur, solange der Tisch in einem Tab offen ist.
key-why = Nur dieser Browser weiß, dass diese Spiele dir gehören. Mit einem Schlüssel holst du sie auf jedem Gerät zurück, auch wenn dieses sie vergisst.
key-exists = Du hast einen Schlüssel. Ist er weg oder hat ihn jemand gesehen, erstelle einen neuen. Der alte gilt dann nicht mehr.
key-make = Schlüssel erstellen
key-replace = Neuer Schlüssel
key-how = Das ist dein Schlüssel. Heb ihn gleich gut auf, denn er wird nur einmal gezeigt.
key-label = Dein Glovebox-Schlüssel
key-copy = Kopieren
key-copied = Kopiert.
key-send = An mich senden
key-save-picture = Bild speichern

create-guest = Gast
create-you = Du
create-when = Wann
create-now = Jetzt
create-slow = Über Tage
create-turns = Alle ziehen, wenn sie gerade Zeit haben. Mit { $players } Personen dauert ein Spiel insgesamt etwa { $turns } Züge.
create-slow-help = Alle ziehen, wenn sie gerade Zeit haben.
create-seats = Plätze
create-seats-help = Was beim Start noch frei ist, fällt weg.
create-watch = Ich schaue nur zu
create-watch-help = Du leitest das Spiel trotzdem.

form-type-number = { $whole ->
        [yes] Gib eine ganze Zahl
       *[no] Gib eine Zahl
    }{ $bounds ->
        [both] { " " }von { $min } bis { $max }
        [min] { " " }ab { $min }
        [max] { " " }bis { $max }
       *[none] { "" }
    } ein.
form-others-later = Für die anderen stellst du das unter „Optionen“ ein, sobald sie sitzen.
form-more-options = Mehr Optionen

setting-pace = Tempo
setting-pace-help = Wie lange der Tisch bei Countdowns, beim Aufdecken und für Bots wartet.
setting-pace-normal = Normal
setting-pace-fast = Schnell
setting-pace-instant = Sofort
setting-slow = Über Tage spielen
setting-slow-help = Ihr müsst nicht gleichzeitig da sein.
setting-auto-start = Starten, wenn voll
setting-auto-start-help = Das Spiel beginnt, sobald alle Plätze besetzt sind.
setting-clock = Zeit pro Zug
setting-clock-help = Ist sie um, zieht stattdessen ein Bot.
setting-no-clock = Ohne Uhr
setting-hints = Tipps für alle
setting-hints-help = Gegen Bots gibt es sie immer. Ein Spiel mit Tipp zählt für keine Wertung.
setting-chat = Chat
setting-chat-help = Schalte ihn für Kinder aus.
setting-spectators = Publikum
setting-spectators-help = Wer den Link hat, darf zuschauen.
setting-listed = In der Lobby zeigen
setting-listed-help = Wer diese Website öffnet, kann den Tisch finden.
setting-locked = Tisch sperren
setting-locked-help = Niemand darf sich mehr dazusetzen.
setting-wait = Auf alle warten
setting-wait-help = Das Spiel ruht, solange jemand weg ist.
