club-all-games = Alle Spiele
club-cancel = Abbrechen
club-save = Speichern
club-name = Name
club-numbered = { $name } ({ $number })
club-locked = Gesperrt
club-big-screen = Großbild
club-join-title = Mach mit im Club
club-your-name = Dein Name
club-join = Beitreten
club-join-again = Schon auf einem anderen Gerät beigetreten? Die Clubleitung kann dir deinen Platz zurückgeben.
club-join-too = Selbst mitspielen
club-add-local = Noch jemand an diesem Gerät
club-add-local-why = Jede Person an diesem Gerät ist ein eigenes Mitglied mit eigenen Ergebnissen.
club-invite = Leute einladen
club-share = Teilen
club-link = Der Link des Clubs
club-go-to = Scannen oder auf { $site } eintippen
club-members = Mitglieder
club-here-count = { $here } von { $all } da
club-nobody-yet = Noch ist niemand beigetreten.
club-runs-it = Leitet den Club
club-is-here = Da

club-tables = Tische
club-open-table = Tisch eröffnen
club-no-tables = Gerade ist kein Tisch offen.
club-alert-me = Neue Tische melden
club-passphrase = Kennwort
club-free-seats = { $count ->
        [0] Startet gleich
        [one] Ein Platz frei
       *[other] { $count } Plätze frei
    }
club-to-move = { $count ->
        [one] { $names } ist dran
       *[other] { $names } sind dran
    }
club-under-way = Läuft
club-your-turn = Du bist dran
club-back-to-table = Zum Tisch
club-sit = Hinsetzen
club-watch = Zuschauen

club-standings = Tabelle
club-every-game = Alle Spiele
club-which-game = Spiel
club-not-played = Dieses Spiel hat noch niemand zu Ende gespielt.
club-played = Spiele
club-won = Siege
club-rating = Wertung
club-show-all = Alle { $count } zeigen
club-tap-for-rivals = Tippe auf einen Namen, um die Bilanz gegen alle anderen zu sehen.
club-chart-ratings = Wertungen im Verlauf
club-chart-wins = Siege im Verlauf
club-record = { $played ->
        [0] Noch keine Spiele.
        [one] Ein Spiel gespielt, { $won } gewonnen.
       *[other] { $played } Spiele gespielt, { $won } gewonnen.
    }
club-against = Gegen
club-ahead = Vorn
club-level = Gleich
club-behind = Hinten
club-past-games = Bisherige Spiele
club-older = Ältere Spiele
club-winners = { $count ->
        [0] Niemand gewinnt
       *[other] { $names }
    }
club-also-played = mit { $names }
club-ended-early = Vorzeitig beendet
club-struck = Gestrichen
club-replay = Wiederholung
club-strike = Ergebnis streichen
club-strike-why = Es bleibt in der Liste, zählt aber für niemanden. Du kannst es zurückholen.
club-unstrike = Ergebnis wieder zählen

club-run = Club leiten
club-run-members = Tippe auf ein Mitglied, um die Leitung zu teilen, es umzubenennen, zu entfernen oder ihm seinen Platz zurückzugeben.
club-save-key = Speichere einen Schlüssel, damit du mit diesem Gerät nicht auch den Club verlierst
club-show-ratings = Wertungen zeigen
club-show-ratings-why = Eine Zahl für die Spielstärke jedes Mitglieds, die alle im Club sehen.
club-allow-chat = Chat erlauben
club-allow-chat-why = Ist das aus, kann niemand an den Tischen des Clubs den Chat einschalten.
club-lock = Club sperren
club-lock-why = Niemand kann mehr beitreten, und nur Mitglieder sehen den Club und seine Tische.
club-rename = Umbenennen
club-download = Als CSV herunterladen
club-new-code = Code ändern
club-new-code-why = Der heutige Code gilt dann nicht mehr. Der Link bleibt gleich.
club-new-link = Link ändern
club-new-link-why = Der alte Link und der Code gelten dann nicht mehr. Die Mitglieder bleiben und finden den Club auf ihrer Startseite.
club-step-down = Leitung abgeben
club-step-down-why = Die übrige Clubleitung macht ohne dich weiter.
club-delete = Club löschen
club-delete-why = Mitglieder, Ergebnisse, Turniere und Tische werden für immer gelöscht.
club-leave = Club verlassen
club-remove = Entfernen
club-remove-why = { $name } verschwindet für immer aus der Tabelle. Die Spiele bleiben, ohne den Namen.
club-share-role = Leitung teilen
club-share-role-why = Wer das Gerät von { $name } benutzt, darf dann alles, was du darfst.
club-end-role = Leitung entziehen
club-enter = Zum Turnier anmelden
club-withdraw = Vom Turnier abmelden
club-new-device = Neues Gerät
club-pass-how = Damit bekommt { $name } den Platz auf einem neuen Gerät zurück. Das geht einmal, innerhalb von { $minutes } Minuten.
club-pass-warning = Zeig das nur { $name }: Wer es benutzt, übernimmt den Platz.

contest-list = Turniere
contest-new = Neues Turnier
contest-format-title = Modus
contest-format = { $format ->
        [swiss] Schweizer System
        [knockout] K.-o.-System
       *[round-robin] Alle gegen alle
    }
contest-format-help = Schweizer System: Alle spielen jede Runde, gegen andere mit ähnlich vielen Punkten. K.-o.-System: Wer am Tisch gewinnt, kommt weiter. Alle gegen alle: Alle treffen aufeinander.
contest-rounds = Runden
contest-table-size = Personen pro Tisch
contest-table-size-help = Geht die Zahl nicht auf, sind manche Tische kleiner.
contest-title = { $format ->
        [final] { $game }: Finale
        [swiss] { $game }: Turnier
        [knockout] { $game }: K.-o.-Turnier
       *[round-robin] { $game }: Alle gegen alle
    }
contest-not-begun = Beginnt gleich
contest-over = Beendet
contest-final = Finale
contest-round = Runde { $number }
contest-round-of = Runde { $number } von { $of }
contest-table-ready = Der Tisch für { $names } ist bereit.
contest-go = Zum Tisch
contest-your-rank = Platz { $rank }, mit { NUMBER($points, maximumFractionDigits: 2) } { $points ->
        [one] Punkt
       *[other] Punkten
    }
contest-your-place = Platz { $rank }
contest-still-in = Noch dabei
contest-knocked-out = Ausgeschieden
contest-your-bye = Freilos in dieser Runde: Es zählt als Sieg
contest-you-are-in = In der nächsten Runde dabei
contest-withdrawn = Abgemeldet
contest-keep-open = Lass diese Seite offen: Sie bringt dich von selbst an deinen Tisch.
contest-run = Turnier leiten
contest-follow = Stand ansehen
contest-podium = Siegertreppchen
contest-and-more = und noch { $more }
contest-to-club = Zur Clubseite
contest-joined = { $count ->
        [0] Noch niemand dabei
        [one] Eine Person ist dabei
       *[other] { $count } sind dabei
    }
contest-table = Tisch { $number }
contest-bye = Freilos
contest-to-move = Ist dran
contest-bot-plays = Ein Bot springt ein
contest-seated = { $here } von { $all } am Tisch
contest-stuck = Seit { $minutes } Minuten kein Zug
contest-table-done = Fertig
contest-bracket = Turnierbaum
contest-through = Kommt weiter
contest-points-how = Ein Sieg bringt 1 Punkt, der letzte Platz 0. Bei Gleichstand entscheidet die kleine Zahl: die Punkte der Gegner.
contest-knockout-how = Wer am Tisch gewinnt, kommt weiter. Bei Gleichstand entscheidet die Setzliste.
contest-deal = Runde { $number } ansetzen
contest-tables-done = { $done } von { $all ->
        [one] { $all } Tisch
       *[other] { $all } Tischen
    } fertig
contest-start = Ohne die Fehlenden starten
contest-enter-late = { $count ->
        [one] { $name } anmelden
       *[other] { $count } Neue anmelden
    }
contest-play-final = Finale der besten { $count } spielen
contest-more = Mehr
contest-end-table = Tisch { $number } beenden
contest-end-round = Runde beenden
contest-end-why = Das Spiel endet und wird nach dem jetzigen Stand gewertet.
contest-finish = Nach dieser Runde aufhören
contest-finish-why = Es folgt keine Runde mehr. Die Tabelle nach dieser Runde ist der Endstand.
contest-delete = Turnier löschen
contest-delete-why = Laufende Tische werden mit gelöscht. Beendete Spiele bleiben in der Clubtabelle.
contest-tap-member = Tippe auf ein Mitglied, um es an- oder abzumelden oder ihm seinen Platz zurückzugeben.
