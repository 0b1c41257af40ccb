page-title = { $page } · Glovebox
footer = Glovebox ist freie Software und hat nichts mit den Verlagen dieser vergriffenen Spiele zu tun. Die Namen gehören ihren Inhabern; Texte und Bilder stammen von uns.
language = Sprache
language-note = Die Übersetzungen stammen von einem KI-Modell. Fehler gefunden? Sag es der Serverleitung: Im Handbuch steht, wie man ihn verbessert.
app-description = Auto-Brettspiele für Freunde und Familie.
facts-players = { $least }–{ $most } Personen
facts-minutes = { $minutes } Minuten
facts-age = Ab { $age } Jahren
players-names = { JOIN($names, separator: ", ") }

home-description = Auto-Brettspiele für Freunde und Familie. Link teilen und losspielen.
home-welcome = Autospiele für die ganze Familie. Such eins aus, teile den Link, und los geht’s!
home-your-tables = Deine Tische
home-open-tables = Offene Tische
home-finished = Deine beendeten Spiele
home-open-count = { $count ->
        [one] { $count } offener Tisch
       *[other] { $count } offene Tische
    }
pick-a-game = Such dir ein Spiel aus
play-with-friends = Mit Freunden spielen
play-now = Gegen einen Bot spielen
how-to-play = Spielregeln
home-you-are = Du spielst als <strong>{ $name }</strong>.
home-other-device = Gerät wechseln
home-have-key = Ich habe einen Schlüssel
listed-nobody = Noch niemand
listed-your-turn = Du bist dran
listed-finished = Beendet
listed-playing = Läuft
listed-watch = Zuschauen
listed-free-seats = { $count ->
        [one] { $count } Platz frei
       *[other] { $count } Plätze frei
    }
listed-about-to-start = Startet gleich

me-title = Mitteilungen, Schlüssel und Geräte
me-alerts = Mitteilungen
me-key = Meine Spiele sichern
me-devices = Deine Geräte
me-forget = Vergiss mich …
me-nobody = Mit diesem Browser wurde hier noch nicht gespielt.
install-title = Leg Glovebox auf deinen Home-Bildschirm
install-why = iPhone und iPad zeigen Mitteilungen nur für Seiten auf dem Home-Bildschirm. Deine Spiele kommen mit.
install-share = Bleib auf dieser Seite und tippe im Browser auf <strong>Teilen</strong>.
install-add = Wähle <strong>Zum Home-Bildschirm</strong>.
install-open = Öffne Glovebox innerhalb von zehn Minuten von dort und schalte die Mitteilungen ein.
offline-title = Du bist offline
offline-lead = Glovebox ist gerade nicht erreichbar. Deine Spiele sind sicher und warten auf dich.

play-game = { $game } spielen
create-your-name = Dein Name
create-passphrase = Kennwort
create-passphrase-help = Die Serverleitung kennt es. Wen du einlädst, braucht keins.
create-more-options = Mehr Optionen
create-submit = Tisch eröffnen
create-needs-scripts = Glovebox braucht JavaScript, um einen Tisch zu eröffnen.
rules-title = So geht { $game }
rules-play = Spielen
rules-practise = Allein üben
editor-title = { $game }: der Editor
editor-needs-scripts = Der Editor braucht JavaScript.
practice-title = { $game } üben

table-invitation = Spiel mit bei { $game }
table-all-games = Alle Spiele
table-players = Mitspielende
table-needs-scripts = Der Tisch braucht JavaScript.
table-board = Der Spielplan
table-result = Das Ergebnis
table-loading = Das Spiel wird aufgebaut …
table-clock = Restzeit für diesen Zug
table-replay = Wiederholung
table-panel = Züge, Chat und Regeln
table-moves = Züge
table-chat = Chat
table-chat-empty = Noch hat niemand etwas gesagt.
table-chat-held = Wer mitspielt, sieht deine Nachrichten erst nach dem Spiel.
table-announcements = Ansagen

back-to-table = Zurück zum Tisch
report-print = Drucken
report-download = CSV herunterladen

dice-title = Die Würfel dieser Partie { $game }
dice-question = Waren die Würfel fair?
dice-check = Die Prüfung
dice-fetching = Das Spiel wird geladen …
dice-progress = Geprüfte Ziehungen
dice-odds = Würfe und Wahrscheinlichkeit
dice-odds-help = Jeder Balken zeigt, wie oft etwas gefallen ist. Faire Würfel landen in etwa 19 von 20 Fällen in der Klammer. Ein paar Balken außerhalb sind also einfach Zufall.
dice-how = So funktioniert es
dice-how-seal = Bevor jemand am Tisch saß, hat der Server eine Geheimzahl gewählt und allen ihr <strong>Siegel</strong> gezeigt. Keine andere Zahl passt zu diesem Siegel.
dice-how-lucky-number = Jeder Browser am Tisch hat eine eigene <strong>Glückszahl</strong> beigesteuert, die der Server vorher nicht kennen konnte.
dice-how-rolls = Jeder Wurf und jedes Mischen folgt aus diesen Zahlen. Nach dem Spiel wird die Geheimzahl verraten, und diese Seite rechnet alles nach.
dice-proves = Was das beweist
dice-proves-fixed = Wurde deine Glückszahl benutzt, standen die Würfe vor dem ersten Zug fest, und der Server hat sie nicht ausgesucht.
dice-limits = Was es nicht beweist
dice-limits-peeking = Wer den Server betreibt, hätte sich die Würfe vorher ansehen können.
dice-limits-bots = Es sagt nichts darüber, wie die Bots entschieden haben oder wer wie schnell war.
dice-limits-page = Diese Seite kommt vom selben Server. Wenn du niemandem trauen willst, lade das Protokoll herunter und prüfe es woanders mit <code>glovebox verify</code>. Dabei wird auch geprüft, ob jeder Zug den Regeln folgt.
dice-download = Protokoll herunterladen

continue-title = Auf diesem Gerät weiterspielen
continue-lead = Dein Name und deine Plätze kommen mit.
continue-paste = Dein Schlüssel
continue-paste-help = Füge den ganzen Link ein, den du gespeichert hast. Falls du über einen Link hier bist, fehlt ein Stück davon.
continue-here = Hier weiterspielen
continue-not-now = Jetzt nicht

error-not-found = Sackgasse
error-other = Straße gesperrt
error-check-link = Hat dir jemand diesen Link geschickt? Prüfe, ob er vollständig ist, oder frag nach einem neuen.

admin = Verwaltung
admin-password = Passwort
admin-password-help = Für die Serverleitung. Zum Spielen brauchst du keins.
admin-sign-in = Anmelden
admin-wrong-password = Das Passwort stimmt nicht.
admin-sign-in-first = Melde dich zuerst an. Es wurde nichts geändert.
admin-refused = Es wurde nichts geändert
admin-back = Zurück zu den Tischen
admin-sign-out = Abmelden
admin-tables = Tische
admin-search = Name, Link oder Code
admin-find = Suchen
admin-show = Anzeigen
admin-show-all = Alle ({ $count })
admin-show-status = { $status } ({ $count })
admin-status-waiting = Wartet
admin-status-playing = Läuft
admin-status-finished = Beendet
admin-no-match = Kein Tisch passt dazu.
admin-no-tables = Es gibt keine Tische.
admin-nobody = Niemand hat sich gesetzt.
admin-code = Code <code>{ $code }</code>
admin-changed-now = gerade geändert
admin-changed-minute = vor { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    } geändert
admin-changed-hour = vor { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    } geändert
admin-changed-day = vor { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    } geändert
admin-knock = Jemand möchte als { $name } weiterspielen. Auf dem Bildschirm dort steht der Code <span translate="no">{ $code }</span>.
admin-the-host = Spielleitung
admin-let-in = Hereinlassen
admin-end = Beenden …
admin-end-warning = Das Spiel endet, ohne dass jemand gewinnt. Die Wiederholung bleibt erhalten.
admin-end-confirm = Ja, beenden
admin-delete = Löschen …
admin-delete-warning = Tisch, Züge und Chat werden für immer gelöscht.
admin-delete-confirm = Ja, löschen
admin-pages = Seiten
admin-newer = Neuere
admin-older = Ältere

home-have-code = Ich habe einen Code
join-title = An einen Tisch kommen
join-code = Der Code aus dem Warteraum
join-go = Mitmachen

start-too-old = Dieser Browser ist zu alt für Glovebox. Du brauchst Safari 16.4 oder Chrome, Edge oder Firefox ab 2023.
start-failed = Ein Teil dieser Seite wurde nicht geladen.
start-again = Noch mal versuchen

home-clubs = Clubs
home-your-clubs = Deine Clubs
club-description = Ein Club ist ein fester Link für Familie, Freunde oder Schulklasse. Er merkt sich eure Tische, Siege und Turniere.
club-start = Einen Club gründen
club-its-name = Name des Clubs
club-name-example = Die Sonntagsfahrer
club-create = Club gründen
club-needs-scripts = Die Seiten eines Clubs brauchen JavaScript.
club-reconnecting = Verbinde neu …
club-tournament = { $game }: Turnier
club-create-tournament = Turnier anlegen
club-back-title = Willkommen zurück
club-back-lead = Die Clubleitung hat dir deinen Platz zurückgegeben. Er zieht auf dieses Gerät um, mit deinen Ergebnissen und Tischen.
club-back-go = Platz einnehmen
admin-search-clubs = Clubname, Link oder Code
admin-club-locked = Gesperrt
admin-club-members = { $count ->
        [one] ein Mitglied
       *[other] { $count } Mitglieder
    }
admin-delete-club-warning = Der Club wird für immer gelöscht, samt Mitgliedern, Ergebnissen, Turnieren und Tischen.
admin-no-clubs = Keine Clubs gefunden.

rules-learn = Spielend lernen
ladder-title = Du gegen die Bots
ladder-choose = Stärke des Bots für { $game }
ladder-level = { $level ->
        [easy] Leicht
        [normal] Mittel
       *[hard] Schwer
    }
ladder-record = { $played ->
        [0] Noch nicht probiert
       *[other] { $won } von { $played } gewonnen
    }
ladder-streak = Die meisten Siege in Folge: { $wins }.
ladder-quickest = Schnellster Sieg auf „{ ladder-level }“: { $days ->
        [0] { $minutes } min { $seconds } s
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
