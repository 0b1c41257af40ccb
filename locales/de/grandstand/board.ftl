ordinal = P{ $place }
cause = { $code ->
        [brakes] Bremsen
        [cooling] Kühlung
        [electrical] Elektrik
        [engine] Motor
        [fuel_pump] Benzinpumpe
        [handling] Fahrwerk
        [oil] Öl
        [rear_end] Hinterachse
        [steering] Lenkung
        [transmission] Getriebe
        [wheel_bearing] Radlager
       *[other] { $cause }
    }
cause-crash = Unfall
sentences = { JOIN($parts) }
facts = { JOIN($parts, separator: ", ") }
track-type = { $type ->
        [superspeedway] Superspeedway
        [speedway] Speedway
        [short] Kurzoval
       *[road] Straßenkurs
    }
crew-rating = Crew { $rating }
points = { $count ->
        [one] { $count } Punkt
       *[other] { NUMBER($count, useGrouping: 0) } Punkte
    }
stops-to-make = noch { $count ->
        [one] { $count } Stopp
       *[other] { $count } Stopps
    }
behind = { NUMBER($gap, useGrouping: 0) } zurück

tip-draft = Tippe auf einen Fahrer, um die Karte zu sehen und zu wählen. Mehr Sterne, bessere Würfe.
tip-borrow = Dein Fahrer fehlt diesmal. Leih dir einen: Seine Punkte gehören für ein Rennen dir.
tip-charge = Ein Angriff kann Plätze bringen, aber es geht viel öfter etwas schief.
tip-pit = Alte Reifen kosten 2 Punkte pro Etappe. Ein Stopp gleich nach einem Unfall bringt 5.
tip-ready = Unter „Ergebnis“ findest du den Gesamtstand und das Rennen zum Nachschauen.
prompt-step = Tippe auf „Schritt“ oder „Los“.
prompt-held = Die Spielleitung hält das Rennen an.
prompt-skipping = Wir springen vor …
prompt-flag = Die Zielflagge weht!
prompt-racing = Es läuft! Tippe auf einen Fahrer für den Wurf.
prompt-start = Startet die Motoren!

fact-car = { $place }, { $driver }, Auto { $number }
fact-owner = im Team von { $name }
fact-out = ausgefallen: { $cause }
fact-up = { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    } gewonnen
fact-down = { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    } verloren
describe-team = { $name } hat { $drivers } und { $count ->
        [one] { $count } Punkt
       *[other] { NUMBER($count, useGrouping: 0) } Punkte
    }.
describe-race = { $event }, { $track }. { $progress }.
describe-car = { $facts }.
describe-running = { $count ->
        [one] { $count } Auto fährt.
       *[other] { $count } Autos fahren.
    }

progress-series = { $count } Rennen
progress-draft = Fahrerwahl
progress-finished = Im Ziel
progress-grid = Am Start
progress-turn = Etappe { $turn } von { $turns }
booth-series = Deine Fahrer bleiben die ganze Serie bei dir.
booth-winner = { $driver } gewinnt „{ $event }“, gestartet von { $place }!
booth-front-row = { $driver } steht auf der Pole, neben { $other }.
booth-pole = { $driver } steht auf der Pole.
booth-length = Noch { $turns ->
        [one] { $turns } Etappe
       *[other] { $turns } Etappen
    } und { $stops ->
        [one] { $stops } Boxenstopp
       *[other] { $stops } Boxenstopps
    }.
camera-to-own = Die Kamera folgt Auto { $number }, { $driver }. Wechseln zu { $next }
camera-to-leader = Die Kamera folgt Auto { $number }, { $driver }. Zur Spitze wechseln
sign-race = Rennen { $number }: { $event }
sign-replay = Wiederholung: { $event }
track-label = { $type }: { $track }. { $progress }.
sign-progress = { $progress } · { $news }
sign-crash = Unfall!
sign-last-turn = Noch 1
sign-pit-stops = Boxenstopps

dock-crew = Crew
dock-laps = Verlauf
dock-charts = Tabellen
dock-results = Ergebnis
your-crew = Deine Crew
fetching-results = Die Ergebnisse werden geladen …
full-results = Alle Ergebnisse
dock-play = Los
dock-hold = Halt
dock-step = Schritt
dock-start = Start
dock-skip = Vor
skip-title = Vorspringen
skip-help = Ein Sprung wartet immer, wenn ein Team etwas entscheiden muss.
crew-help = Entscheidet deine Crew, stoppt sie mit dem Feld und greift an, wann immer sie darf.
crew-orders = Anweisungen im Voraus
crew-orders-help = Deine Crew befolgt sie in jedem Rennen, damit niemand auf dich warten muss. Die anderen sehen sie nicht.
prompt-race-day = Nächstes Rennen: { $when }
crew-offer-for = { $name }: { $offer }
dock-back = Zurück
dock-live = Live
back-to-live = Zurück zu live

chart-tag = { $chart ->
        [pit] Box
        [charge] Angriff
       *[coast] Schont
    }
head-points = Pkt.
head-stops = Box
head-driver = Fahrer
head-dice = Wurf
head-gap = Abst.
head-grid = Start
head-card = Karte
head-average = Ø
head-crew = Crew
tag-out = Aus
tag-part-time = Teilzeit
fact-part-time = fährt nicht jedes Rennen
running-order-label = Reihenfolge. Mit den Pfeiltasten geht es auf und ab.
drivers-label = Fahrer. Mit den Pfeiltasten geht es auf und ab.
fact-driver = { $driver }, Auto { $number }, { $stars } von 5 Sternen, Crew { $crew }
fact-start = startet von Platz { $place }

lap-chart = Rennverlauf
lap-grid = Start
lap-story = { $driver } von { $start } auf { $place }
lap-chart-label = Plätze nach Etappen: { JOIN($cars, separator: "; ") }.

own-call = { $call ->
        [pit] Stoppt gleich
        [charge] Greift an
       *[card] Fährt weiter
    }
own-cars = Deine Autos
own-leading = Führt
teams = Teams
call-cheap-stop = Günstig bei Gelb
call-tyres-worn = Die Reifen sind alt!
own-out = Aus: { $cause }
picks-left = Noch { $count } zu wählen
call-tyres-left = Reifen: noch { $count ->
        [one] { $count } Etappe
       *[other] { $count } Etappen
    }
call-odds = Ø { $mean } · { $trouble } % Risiko

outcome-mech = MECH
outcome-crash = CRASH
outcome-out = AUS
outcome-continues = Weiter
line-rolled = Gewürfelt:
event-size = { NUMBER($laps, useGrouping: 0) } Runden, { NUMBER($miles, useGrouping: 0) } Meilen, { $stops ->
        [one] { $stops } Boxenstopp
       *[other] { $stops } Boxenstopps
    }
event-ranges = Unfall { $crash } · Panne { $mech }
chart-bonuses = Wer nach einer Etappe führt, bekommt { NUMBER($led, useGrouping: 0) } dazu, wer am häufigsten führt, noch mal { NUMBER($most, useGrouping: 0) }.
event-title = { $event }, { $track } · { $type }
chart-qualifying = Qualifying
chart-grid = Startaufstellung
chart-pit = Boxenstopp
chart-mech = Panne
chart-crash = Unfall
chart-failure = Defekt
chart-what-broke = Was kaputt ist
chart-charge = Angriff
chart-coast = Schonen
chart-any-crew = Jede Crew
chart-points = Meisterschaftspunkte
qualifying-rating = Klasse { $rating }

card-make = { $make } · Crew { $rating }
card-place = { $place }, mit { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Punkt
       *[other] { NUMBER($count, useGrouping: 0) } Punkten
    }
card-start = Start von { $place }
card-column =
    { $type }
    Quali { $rating }
card-draft = { $driver } wählen
card-borrow = { $driver } leihen
rolled = Gewürfelt: { $dice }
roll-qualifying = Qualifying, Spalte { $rating }: { $result }
roll-tie = Zum Stechen
card-out = Aus in Etappe { $turn }: { $cause }.
roll-where = { $chart ->
        [pit] Auf der Boxentabelle
        [charge] Auf der Angriffstabelle
        [coast] Auf der Schontabelle
       *[card] Auf der Karte
    }
roll-result = { $where }: { $result }
roll-under-caution = { $where }: { $result }, dazu { $extra } für einen Stopp bei Gelb
roll-on-worn-tyres = { $where }: { $result }, dazu { $extra } für alte Reifen
roll-outside = Nicht im Gefahrenbereich { $range }: nichts passiert
roll-inside = Im Gefahrenbereich { $range }
roll-trouble = Auf der Tabelle von Crew { $crew }: { $fate }
roll-failure = Auf der Defekttabelle: { $cause }
card-pit-column =
    Boxenstopp
    Crew { $crew }
card-charge-column =
    Angriff
    Crew { $crew }

sheets-print = Drucken
watch-again = Noch mal ansehen
no-race-yet = Noch hat kein Rennen begonnen.
sheets-races = Rennen
sheets-download = { $section ->
        [owners] Teams als CSV
        [drivers] Fahrer als CSV
        [provisional] Zwischenstand als CSV
        [scoresheet] Wertungsbogen als CSV
       *[results] Ergebnisse als CSV
    }
sheets-real-year = Dein Jahr und das echte

league-share = Gesamtstand teilen
league-share-help = Der Link zeigt immer den aktuellen Stand. Er führt nicht zum Tisch.
league-get-link = Link holen
league-link = Link zum Gesamtstand
league-copy = Kopieren
league-copied = Kopiert.
league-unshare = Nicht mehr teilen
league-correct = Strafe oder Korrektur
league-owner = Team
league-points = Punkte
league-reason = Grund
league-reason-help = Alle sehen ihn, und er bleibt im Protokoll.
league-take = Abziehen
league-give = Geben
league-correction = { $name }, { $points }: { $reason }
league-new-owner = Neues Team
league-admit-help = Zwischen den Rennen kann einsteigen, wer den Link des Tisches geöffnet und einen Namen angegeben hat. Neue Teams wählen aus den übrigen Fahrern und starten ohne Punkte.
league-admit = { $name } aufnehmen
league-replace-help = Fehlt jemand, kannst du Team und Punkte im Menü unter „Leute“ weitergeben.
next-season = Nächste Saison

verdict-champion = { $driver } holt den Titel!
verdict-race-winner = { $driver } gewinnt das Rennen!
verdict-not-started = Das Rennen hatte noch nicht begonnen, also gibt es keine Punkte.
honours-drafted = Im Team
honours-top = Ganz vorn: { $driver }
honours-champion = Fahrertitel: { $driver }
honours-winner = Rennsieg: { $driver }
verdict-most-points = Das Team mit den meisten Punkten gewinnt.
verdict-level = Auch die Platzierungen waren gleich.
verdict-tie-broken = Die beste Platzierung hat entschieden.
verdict-places = Seine Autos kamen auf { $places }.
verdict-lone-owner = Wer allein spielt, gewinnt, wenn ein eigener Fahrer ganz oben steht.
verdict-behind = { $driver } lag { $count ->
        [one] { $count } Punkt
       *[other] { NUMBER($count, useGrouping: 0) } Punkte
    } zurück.
verdict-top = { $driver } steht ganz oben.
verdict-top-by = { $driver } steht ganz oben, mit { $count ->
        [one] { $count } Punkt
       *[other] { NUMBER($count, useGrouping: 0) } Punkten
    } Vorsprung.
verdict-top-on-finish = { $driver } steht dank der besten Platzierung ganz oben.
verdict-race-cut = Das Rennen zählt mit dem Stand nach Etappe { $turn }.
verdict-series-cut = Rennen { $number } zählt mit dem Stand nach Etappe { $turn }.

season-field = Saison
season-not-fetched = Die Saison ließ sich nicht laden. Versuch es gleich noch mal.
season-shipped = { $id ->
        [modern] Modern
        [seventies] Siebziger
       *[other] { $id }
    }
season-edited = { $season } (bearbeitet)
season-with-one = { $season } mit { $driver }
season-with-several = { $season } mit { $driver } und anderen
season-newest = { $season } (neueste)
season-version = { $season } (Version { $version })
season-editor = Saisons bearbeiten, umbenennen oder entfernen
season-size = { $drivers } erfundene Fahrer, { $events } Rennen.

races-length = Wie viele Rennen
races-one = Eins
races-several = Mehrere
races-all = Ganze Saison
races-count = Anzahl der Rennen
races-event = Rennen
races-first = Zuerst
races-by-lot = Die Würfel entscheiden
races-opener = Der Saisonauftakt
races-lost = „{ $event }“ gibt es in dieser Saison nicht.
races-cut = Von dort an hat die Saison nur noch { $count } Rennen.
races-listed = { $number }. { $event }, { $track }

entries-grade-choice = { $grade ->
        [A] A: Star
        [B] B: Spitzengruppe
        [C] C: Mittelfeld
        [D] D: Außenseiter
       *[E] E: Schlusslicht
    }
entries-yours = Deine Fahrer
entries-join = Kommen dazu
entries-replace = Ersetzen das Feld
entries-added = Zusätzliche Fahrer
entries-who = Wer zum Qualifying antritt
entries-all = Alle
entries-none = Niemand
entries-season = Die Fahrer der Saison
entries-name = Fahrer hinzufügen
entries-grade = Stufe
entries-add = Dazu
entries-count = Meldeliste: { $count } Fahrer
entries-graded = Stufe { $grade }
entries-remove = { $driver } entfernen
entries-empty = Hake in der Meldeliste mindestens einen Fahrer an.

upload-title = Eigene Saison mitbringen
upload-real-help = Fahr ein echtes Jahr nach: Lade seine Ergebnisse hoch, mit einer Zeile pro Fahrer und Rennen.
upload-help = Oder bearbeite eine Vorlage und lade sie ganz oder blattweise hoch.
upload-progress = Die Datei wird gelesen
upload-which = { $name ->
        [series] Serie
       *[year] Jahr
    }
upload-choose = Auswählen …
upload-guesses = Korrigiere die geratenen Streckentypen:
upload-drivers = Die Fahrer darin
upload-base = Was fehlt, kommt aus
upload-as-suggested = Wie in der Datei
upload-button = .xlsx oder .csv hochladen
upload-go-on = Ohne deine Datei weitermachen?
upload-mend = Datei korrigieren
upload-reading = { $file } wird gelesen …
upload-template = Vorlage „{ $season }“
upload-changed = { $file } hat sich seit der Auswahl geändert. Lade die Datei neu hoch.
upload-instead = Stattdessen „{ $season }“ fahren

fit-title = Wie nah ist das am echten Jahr?
fit-running = Testsaisons gefahren: { $done } von { $all }
fit-chart = Durchschnittlicher Zielplatz der Stammfahrer, echt und simuliert
fit-real = Echter Ø Zielplatz
fit-simulated = Simulierter Ø Zielplatz
fit-head-real = Echt
fit-head-simulated = Simuliert
fit-verdict = Ein Auto auf der Straße schneidet ab wie in Wirklichkeit. Stammfahrer liegen im Schnitt { NUMBER($error, minimumFractionDigits: 1) } Plätze daneben. { $ours } % der Autos fallen aus, in Wirklichkeit waren es { $real } %.
fit-figures = Die Zahlen
fit-nobody = Kein Stammfahrer des echten Jahres fährt in dieser Saison.
