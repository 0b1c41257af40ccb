shelf-title = Deine Saisons
shelf-new = Neu
shelf-shipped = Gehört zu Glovebox. Fahrer und Strecken sind erfunden.
shelf-race = Fahren
shelf-edit = Bearbeiten
shelf-fit = Vergleich
shelf-download = Herunterladen
shelf-rename = Umbenennen
shelf-remove = Entfernen
shelf-remove-question = „{ $season }“ entfernen?
shelf-remove-help = Sie verschwindet aus deiner Liste. Tische, die sie schon nutzen, behalten ihre Kopie.

edit-title = Saison-Editor
edit-season-name = Name der Saison
edit-copy-name = { $season } (meine)
edit-save = Als neue Saison speichern
edit-kept = Das sind deine noch nicht gespeicherten Änderungen.
edit-start-again = Verwerfen
edit-part = { $part ->
        [drivers] Fahrer
        [events] Rennen
       *[charts] Tabellen
    }
edit-unnamed = Noch ohne Namen
edit-add = Hinzufügen
edit-remove = Entfernen
edit-undo = { $name } zurückholen
edit-earlier = Früher
edit-later = Später

edit-driver-name = Fahrername
edit-number = Startnummer
edit-make = Marke
edit-crew = Crew
edit-qualifying = Qualifying
edit-card-help = Tippe jede Zeile ab, wie sie gedruckt ist: Würfe wie 00-09, dann Punkte, MECH oder CRASH. Du kannst auch eine ganze Spalte einfügen.
edit-no-card = Keine Karte: Dieser Fahrer startet hier nicht.
edit-races-entered = Gemeldete Rennen

edit-event-name = Name des Rennens
edit-track = Strecke
edit-type = Streckentyp
edit-figure = { $name ->
        [laps] Runden
        [miles] Meilen
        [turns] Etappen
        [stops] Boxenstopps
       *[field] Startplätze
    }
edit-crash-range = Unfallwürfe
edit-mech-range = Pannenwürfe
edit-event-help = Ein Auto, das CRASH oder MECH würfelt, ist in Gefahr, wenn sein nächster Wurf im Bereich der Strecke liegt, etwa 00-27. Gibst du keine Etappen an, folgen sie aus der Distanz.

edit-chart = { $name ->
        [qualifying] Qualifying
        [pit_stop] Boxenstopp
        [mech_trouble] Panne
        [crash_trouble] Unfall
        [failure] Was kaputt ist
        [charge] Angriff
       *[coast] Schonen
    }
edit-rating = Klasse { $rating }

column-rolls = Würfe
column-result = Ergebnis
column-rolls-of = Würfe, Zeile { $line }
column-result-of = Ergebnis, Zeile { $line }
column-clear = Leeren
column-wants-rolls = Schreib Würfe von klein nach groß, etwa 00-09, oder einzeln, etwa 45.
column-wants-result = { $holds ->
        [points] Ein Ergebnis liegt zwischen 0 und 999 Punkten.
        [fate] Ein Ergebnis ist OUT oder CONTINUES.
        [cause] Schreib, was kaputt ist, etwa „Motor“.
       *[outcome] Ein Ergebnis ist MECH, CRASH oder −50 bis +50 Punkte.
    }
column-gap = Kein Ergebnis für { $rolls }.
column-overlap = Zwei Ergebnisse für { $rolls }.

edit-fault = { $place }: { $cause }
edit-card-of = { $driver }, { $type }
edit-wants-season-name = Gib der Saison einen Namen.
edit-wants-name = Ein Name fehlt.
edit-name-taken = So heißt schon ein anderer Fahrer.
edit-wants-number = Eine Startnummer hat bis zu drei Ziffern, mit oder ohne Buchstabe.
edit-wants-card = Fülle eine Karte für mindestens einen Streckentyp aus.
edit-wants-figure = „{ $name }“ muss eine Zahl von { $least } bis { NUMBER($most, useGrouping: 0) } sein.
edit-wants-entries = Mindestens zwei Fahrer mit einer Karte für diesen Streckentyp müssen antreten.
