name = Grandstand
tagline = Wähle deine Fahrer und sieh zu, wie die Würfel ein ganzes Stockcar-Rennen fahren.
ordinal = Platz { $place }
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

option-season = Saison
option-season-help = Fahrer, Strecken und Tabellen: modern, Siebziger oder deine eigenen.
option-races = Rennen
option-races-help = So viele Rennen werden nacheinander gefahren. Bei 0 geht es bis zum Saisonende.
option-first-event = Erstes Rennen
option-first-event-help = Seine Nummer in der Saison. Bei 0 wählen die Würfel die Strecke für ein Einzelrennen, und eine Serie beginnt mit dem Saisonauftakt.
option-drivers-each = Fahrer pro Team
option-drivers-each-help = So viele Fahrer holt sich jedes Team. Bei 0 schaut ihr nur zu, und niemand gewinnt.
option-pit-strategy = Boxenstrategie
option-pit-strategy-help = Eine Hausregel: Reifen nutzen sich ab, ein Stopp nach einem Unfall lohnt sich, und die Teams entscheiden in jeder Etappe geheim über ihre Stopps.
option-race-days = Tage zwischen Rennen
option-race-days-help = Für eine Liga: Bei 7 startet ein Rennen von selbst eine Woche nach dem letzten. Bei 0 startet es, wenn alle bereit sind.
option-clumped-crashes = Massenunfälle
option-clumped-crashes-help = Ein Wurf pro Etappe entscheidet, ob es Unfälle geben kann. So kracht es oft mehrfach.
option-retired-last = Ausfälle landen hinten
option-retired-last-help = Sonst kann ein Auto, das spät ausfällt, noch vor einem langsamen landen.
option-shared-car = Zwei Fahrer, ein Auto
option-shared-car-help = Wer startet, wenn sich zwei Fahrer mit demselben Auto qualifizieren.
option-entries = Meldeliste
option-entries-help = Die Namen der Fahrer, die zum Qualifying antreten. Ist sie leer, treten alle an.
shared-car-faster = Nur der Schnellere
shared-car-both = Beide, mit Ersatzauto
entries-too-big = Gib höchstens { $names } Namen mit je bis zu { $characters } Zeichen an

season-shipped = { $id ->
        [seventies] Siebziger
       *[modern] Modern
    }
season-edited = { $season } (bearbeitet)
season-chosen = Saison: { $season }
races-by-lot = Ein Rennen, ausgewürfelt
races-none = Kein Rennen
races-one = Ein Rennen: { $event }
races-all = Alle { $count } Rennen
races-some = { $count } Rennen, ab „{ $event }“
drivers-each = Je { $count } Fahrer
race-days = { $count ->
        [1] Jeden Tag ein Rennen
        [7] Jede Woche ein Rennen
       *[other] Alle { $count } Tage ein Rennen
    }
just-watching = Nur zuschauen
drivers-entered = { $count } von { $all } Fahrern gemeldet

unknown-entry = { $driver } steht auf der Meldeliste, fährt aber nicht in dieser Saison.
no-such-event = Diese Saison endet mit Rennen { $last }.
event-too-long = Das Rennen „{ $event }“ ist zu lang.
too-many-stops = „{ $event }“ verlangt { $stops } Boxenstopps, hat aber nur { $turns } Etappen, in denen ein Auto stoppen darf.
nobody-enters = Niemand auf der Meldeliste hat eine Karte für „{ $event }“.
too-few-starters = Die Teams wollen { $wanted } Fahrer, aber bei „{ $event }“ können nur { $starters } starten. Nehmt weniger Fahrer pro Team oder meldet mehr.

no-owners = An diesem Tisch hat niemand ein Team.
join-between-races = Ein neues Team kann nur zwischen zwei Rennen einsteigen.
no-room-to-join = Bei „{ $event }“ starten nur { $starters } Autos. Das reicht nicht für ein weiteres Team.

ask-draft = Wähle einen Fahrer für dein Team.
ask-borrow = Einer deiner Fahrer fehlt in diesem Rennen. Leih dir einen anderen.
doing-pick = wählt einen Fahrer
ask-call = { $call ->
        [pit] Fährt { $driver } jetzt an die Box?
       *[charge] Greift { $driver } an? Das kann Plätze bringen oder das Aus.
    }
call-yes = { $call ->
        [pit] An die Box
       *[charge] Angreifen
    }
call-no = { $call ->
        [pit] Weiterfahren
       *[charge] Normal fahren
    }
doing-call = entscheidet
ask-ready = Bereit für „{ $event }“?
next-race = Weiter
doing-ready = liest die Ergebnisse
ask-crew = Sprich mit deiner Crew.
take-calls-back = Selbst entscheiden
leave-calls = Die Crew entscheiden lassen
pit-next-turn = { $driver }: nächste Etappe an die Box
cancel-stop = { $driver }: Stopp absagen
ask-orders = Gib Anweisungen im Voraus.
order = { $order ->
        [always] Immer angreifen
        [never] Nie angreifen
        [with_the_field] Mit dem Feld stoppen
        [on_worn_tyres] Bei alten Reifen stoppen
        [best_placed] Besten im Qualifying leihen
       *[ask]
            { $matter ->
                [charge] Vor Angriffen fragen
                [pit] Vor Stopps fragen
               *[borrow] Vor dem Leihen fragen
            }
    }
doing-crew = hat ein Funkgerät
ask-control = Leite das Rennen.
control-play = Los
control-hold = Halt
control-step = Schritt
control-skip-race = Zum Ziel springen
control-skip-season = Zum Ende springen
control-start-race = Rennen jetzt starten
doing-control = leitet das Rennen

one-event = Das Rennen: { $event }. Die Strecke: { $track }.
series = Eine Serie aus { $races } Rennen.
draft-order = Die Würfel bestimmen, wer wann wählt: { $names }.
drafted = { $name } holt { $driver } ins Team.
takes-pole = { $driver } holt die Poleposition für „{ $event }“.
borrowed = { $name } leiht sich { $driver } für dieses Rennen.
called = { $call ->
        [pit] { $driver } kommt an die Box.
        [charge] { $driver } greift gleich an.
       *[card] { $driver } fährt normal weiter.
    }
radioed = { $pit ->
        [yes] { $driver } kommt in der nächsten Etappe an die Box.
       *[no] { $driver } stoppt, wenn die Crew es sagt.
    }
delegated = { $chief ->
        [yes] { $name } lässt die Crew entscheiden.
       *[no] { $name } entscheidet wieder selbst.
    }
ordered = { $name } gibt der Crew eine Anweisung.
corrected = { $gains ->
        [yes] Die Spielleitung gibt { $name }
       *[no] Die Spielleitung streicht { $name }
    } { $points ->
        [one] { $points } Punkt
       *[other] { NUMBER($points, useGrouping: 0) } Punkte
    }: „{ $reason }“
joined = { $name } steigt in die Liga ein.
plays-on = Das Rennen läuft weiter.
skipping-race = Sprung zum Ziel.
skipping-season = Sprung zum Ende der Serie.
wins = { $driver } gewinnt das Rennen „{ $event }“!
owner-scores = { $name }: { $places }, { NUMBER($points, useGrouping: 0) } Punkte.

turn = Etappe { $turn } von { $turns }: { $news }
last-turn = Letzte Etappe: { $news }
headline = { CAPITAL($news) }
none-running = Kein Auto fährt mehr, und { $driver } kam am weitesten.
out-but-ahead = { $driver } ist ausgefallen, liegt aber noch vorn.
inherits-lead = { $driver } erbt die Führung.
passes = { $driver } überholt { $other } und führt!
alone = { $driver } hat die Strecke für sich.
leads-narrowly = { $driver } führt um eine Stoßstange vor { $other }.
leads = { $driver } führt mit { $points ->
        [one] { $points } Punkt
       *[other] { NUMBER($points, useGrouping: 0) } Punkten
    } Vorsprung.
coasts = { $driver } schont das Auto und führt mit { $points ->
        [one] { $points } Punkt
       *[other] { NUMBER($points, useGrouping: 0) } Punkten
    } Vorsprung.
some-pit = { $drivers } { $count ->
        [one] fährt
       *[other] fahren
    } an die Box.
some-charge = { $drivers } { $count ->
        [one] greift
       *[other] greifen
    } an.
many-pit = { $count } Autos fahren an die Box.
many-charge = { $count } Autos greifen an.
gains = { $driver } macht { $gain } Plätze gut und liegt auf { $place }.
crashes = { $driver } lag auf { $place } und ist nach einem Unfall raus!
drops-out = { $driver } lag auf { $place } und fällt aus: { $cause }.

standings = Gesamtstand
standings-after = Gesamtstand nach Rennen { $race } von { $races }
race-title = { $event }, { $track }
series-race-title = Rennen { $number }: { $event }, { $track }
results = Ergebnisse
running-order = Reihenfolge nach { $turns ->
        [one] { $turns } Etappe
       *[other] { $turns } Etappen
    }
scoresheet = Wertungsbogen: Stand nach jeder Etappe
qualifying = Qualifying
drivers = Fahrer
winners = Siege
owners = Teams
owners-provisional = Teams, mit dem Zwischenstand von Rennen { $race }
corrections = Strafen und Korrekturen
owners-race = Die Teamwertung, Rennen für Rennen
drivers-race = Die Fahrerwertung, Rennen für Rennen
behind-the-leader = Punkte hinter der Spitze
real-year = Dein Jahr und das echte
real-year-after = Nach { $race } von { $races } Rennen des Jahres
your-average-finish = Ø Zielplatz in deinem Jahr

running = Fährt
crashed-on-turn = Aus in Etappe { $turn }: Unfall
out-on-turn = Aus in Etappe { $turn }: { $cause }
starts = Startet
too-slow = Zu langsam
car-taken = Auto vergeben

column-points = Punkte
column-starts = Starts
column-wins = Siege
column-top-5 = Top 5
column-top-10 = Top 10
column-poles = Poles
column-turns-led = Etappen vorn
column-retired = Ausfälle
column-average-start = Ø Startplatz
column-average-finish = Ø Zielplatz
column-place = Platz
column-start = Start
column-car = Auto
column-driver = Fahrer
column-owner = Team
column-total = Summe
column-status = Status
column-grid = Startplatz
column-pitted-on = Stopps in
column-rank = Rang
column-rating = Klasse
column-rolls = Würfe
column-result = Ergebnis
column-race = Rennen
column-event = Name
column-track = Strecke
column-winner = Sieg
column-after-race = Nach Rennen
column-reason = Grund
column-real-rank = Echter Rang
column-real-average-finish = Echter Ø Zielplatz
column-real-wins = Echte Siege
column-real-starts = Echte Starts
column-real-points = Echte Punkte

quoted = „{ $text }“
quoted-start = „{ $text } …“
either = { $one } oder { $other }
the-sheet = Das Blatt
added-drivers = Zusätzliche Fahrer
the-results = Ergebnisse
your-choices = Deine Auswahl
your-tracks = Deine Strecken

summary = { $season }: { $drivers } Fahrer und { $events } Rennen.
from-file = Aus deiner Datei: { JOIN($sheets, separator: ", ") }.
all-from-file = Aus deiner Datei: alle Blätter.
from-base = Der Rest stammt aus der Saison „{ $base }“.
drivers-join = Deine Fahrer kommen zum Feld der Saison „{ $base }“ dazu.
drivers-replace = Deine Fahrer ersetzen das Feld der Saison „{ $base }“.
you-added = Du hast { $count } Fahrer mit Name und Stufe hinzugefügt.
not-read = Nicht gelesen: { JOIN($things, separator: "; ") }.
ignored-sheet = das Blatt { $sheet }
ignored-columns = { JOIN($columns, separator: ", ") } auf dem Blatt { $sheet }
renamed = { $changes }.
is-now = { $old } heißt jetzt { $new }
left-out = Weggelassen, weil nicht auf dem Blatt „drivers“: { $drivers }.
idle-grades = Eine Stufe ersetzt keine Zeilen auf dem Blatt „cards“. Lösche für eine neue Karte die Zeilen von { $drivers }.
names = { JOIN($names, separator: ", ") }
names-and-more = { JOIN($names, separator: ", ") } und noch { NUMBER($more, useGrouping: 0) }

no-such-choice = Die Auswahl { $found } gibt es nicht, nur { JOIN($choices, separator: ", ") }.
wrong-choice = „{ $choice }“ muss { OR($allowed) } sein, nicht { $found }.
no-such-sheet = Das Blatt { $found } gibt es nicht. Zur Wahl stehen: { JOIN($sheets, separator: ", ") }.
empty-file = Die Datei ist leer.
damaged-file = Diese Datei ist beschädigt oder keine Excel-Arbeitsmappe. Speichere sie als .xlsx oder CSV.
old-excel = Das ist eine alte .xls-Datei, oder sie hat ein Passwort. Speichere sie als einfache .xlsx-Datei.
numbers-file = Das ist eine Numbers-Datei. Wähle in Numbers „Exportieren“ und dann „Excel“.
strict-file = Das ist eine Datei im Format „Strict Open XML“. Speichere sie als „Excel-Arbeitsmappe“.
odd-packing = Diese Arbeitsmappe ist anders gepackt, als Excel es tut.
not-utf-8 = Zeile { NUMBER($line, useGrouping: 0) } ist kein UTF-8-Text. Speichere die Datei als „CSV UTF-8“ oder .xlsx.
endless-cell = Zeile { NUMBER($line, useGrouping: 0) }: Eine Zelle ist viel zu lang. Fehlt ein schließendes Anführungszeichen?
no-header = Keine Kopfzeile gefunden. Eine Fahrerliste braucht die Spalten „name“ und „grade“, echte Ergebnisse brauchen „driver“ und „position“. Die anderen Blätter zeigen dir die Vorlagen.
header-missing = { $sheet }, Zeile 1: Die Kopfzeile fehlt. Sie lautet: { JOIN($columns, separator: ", ") }.
unpacks-too-big = Entpackt liegt diese Arbeitsmappe über der Grenze von { $most } Bytes.
too-many-parts = Diese Arbeitsmappe hat mehr als { $most } Bestandteile, etwa Bilder.
too-many-sheets = Diese Arbeitsmappe hat mehr als { $most } Blätter.
workbook-too-full = Diese Arbeitsmappe enthält viel mehr Zellen oder Formatierungen, als eine Saison braucht. Kopiere die Werte in eine neue.
too-many-cells = { $sheet }, Zeile { NUMBER($row, useGrouping: 0) }: Die Datei erstreckt sich über mehr als { $most } Zellen. Lösche die Zeilen und Spalten hinter deinen Daten.
too-many-lines = Diese Datei hat mehr als { $most } Zeilen. Behalte nur die Jahre, die du willst.
csv-too-big = Diese CSV-Datei hat mehr als { $most } Bytes. Behalte nur die Jahre oder Spalten, die du willst.
json-too-big = Eine Saison als JSON darf höchstens { $most } Bytes haben.
not-a-season = Dieses JSON ist keine Saison: { $detail }
too-much-text = { $sheet }, Zeile { NUMBER($row, useGrouping: 0) }: Die Datei enthält insgesamt mehr als { $most } Zeichen.
cell-too-long = { $sheet }, Zelle { $cell }: Eine Zelle darf höchstens { $most } Zeichen enthalten.
some-cell-too-long = Eine Zelle dieser Arbeitsmappe enthält mehr als { $most } Zeichen.
unreadable = { $sheet }, Zelle { $cell }: „{ $column }“ { $why }.
is-unsaved-formula = ist eine Formel ohne gespeicherten Wert. Öffne die Datei in einer Tabellenkalkulation und speichere sie neu
is-date = ist ein Datum oder eine Uhrzeit. Formatiere die Zelle als Text und gib den Wert neu ein
is-error = enthält den Tabellenfehler { $error }

at-row = { $sheet }, Zeile { NUMBER($row, useGrouping: 0) }: { $cause }.
on-sheet = { $sheet }: { $cause }.

missing-column = Die Spalte { $column } fehlt
heading-twice = Zwei Spalten heißen „{ $column }“
no-heading = { $what } steht in einer Spalte ohne Überschrift
sheet-twice = Die Arbeitsmappe hat zwei solche Blätter
no-rows = Nach der Kopfzeile kommt keine Zeile
too-many-rows = Nach der Kopfzeile kommen mehr als { $most } Zeilen

empty-cell = „{ $column }“ ist leer
unprintable = „{ $column }“ enthält ein nicht druckbares Zeichen
holds-error = „{ $column }“ enthält den Tabellenfehler { $error }
wants-short-text = „{ $column }“ darf höchstens { $most } Zeichen lang sein, anders als { $found }
wants-whole = „{ $column }“ muss eine ganze Zahl von { NUMBER($least, useGrouping: 0) } bis { NUMBER($most, useGrouping: 0) } sein, nicht { $found }
wants-number = „{ $column }“ muss eine Zahl von { NUMBER($least, useGrouping: 0) } bis { NUMBER($most, useGrouping: 0) } ohne Tausenderzeichen sein, nicht { $found }
wants-choice = „{ $column }“ muss eins von { JOIN($choices, separator: ", ") } sein, nicht { $found }
wants-car-number = „{ $column }“ muss aus bis zu drei Ziffern bestehen, mit oder ohne Buchstabe, nicht aus { $found }
wants-rating = „{ $column }“ muss ein Buchstabe sein (A ist am besten), nicht { $found }
wants-outcome = „{ $column }“ muss MECH, CRASH oder eine ganze Zahl von { $least } bis { $most } sein, nicht { $found }

rolls-backwards = Die Würfe laufen rückwärts, von { $low } bis { $high }
rolls-missing = { $several ->
        [yes] Die Würfe { $low }–{ $high } haben kein Ergebnis
       *[no] Der Wurf { $low } hat kein Ergebnis
    }
rolls-twice = { $several ->
        [yes] Die Würfe { $low }–{ $high } haben auch in Zeile { NUMBER($row, useGrouping: 0) } ein Ergebnis
       *[no] Der Wurf { $low } hat auch in Zeile { NUMBER($row, useGrouping: 0) } ein Ergebnis
    }
bonus-twice = Dieser Bonus ist doppelt angegeben
no-points = Für keinen Platz gibt es Punkte
place-twice = Platz { $place } steht auch in Zeile { NUMBER($row, useGrouping: 0) }
place-missing = Platz { $place } fehlt
trouble-missing = Die Tabelle endet ohne Zeilen für { $kind }
crew-missing = In der Tabelle { $chart } fehlen Zeilen für Crew { $crew }, die { $driver } hat
rating-missing = In der Qualifying-Tabelle fehlen Zeilen für Klasse { $rating }, die { $driver } hat

too-many-drivers = Eine Saison hat Platz für { $most } Fahrer
driver-twice = { $driver } steht auch in Zeile { NUMBER($row, useGrouping: 0) }
driver-unknown = Kein Fahrer heißt { $driver }
card-without-driver = Kein Fahrer heißt { $driver }. Trag den Namen auf einem Blatt „drivers“ ein
needs-rating = { $driver } braucht einen Wert für „{ $column }“ auf einem Blatt „drivers“
rating-without-card = { $driver } hat einen Wert für „{ $column }“, aber keine Ergebnisse für { $type } auf einem Blatt „cards“
no-card = { $driver } hat keine Karte. Gib eine Stufe („grade“) von { $best } bis { $worst } an oder Ergebnisse auf einem Blatt „cards“
maybe-new-name-for = { $driver } hat keine Karte. Ist das ein neuer Name für { $old }, ändere ihn mit „Suchen und Ersetzen“ auch auf dem Blatt „cards“. Gib für neue Fahrer eine Stufe („grade“) von A bis E an
maybe-new-name = { $driver } hat keine Karte. Ist das ein neuer Name für jemand anderen, ändere ihn mit „Suchen und Ersetzen“ auch auf dem Blatt „cards“. Gib für neue Fahrer eine Stufe („grade“) von A bis E an

too-many-events = Eine Saison hat Platz für { $most } Rennen
too-many-turns = Das wären { $turns } Etappen. Gib „turns“ an, höchstens { $most }
stops-do-not-fit = „stops“ darf in einem Rennen mit { $turns } Etappen höchstens { $most } sein, denn in den ersten und letzten beiden stoppt niemand
too-few-cars = „{ $event }“ braucht mindestens zwei Autos, deren Fahrer eine Karte für { $type } haben
event-twice = Mehr als ein Rennen heißt „{ $event }“
event-unknown = Kein Rennen heißt „{ $event }“
cannot-enter = { $driver } hat keine Karte für { $type } und kann bei „{ $event }“ nicht antreten
two-bases = Die Grundlage ist hier { $here }, aber in Zeile { NUMBER($row, useGrouping: 0) } von { $sheet } ist sie { $there }
two-names = Eine Saison hat nur einen Namen

fitted = An { $rows } echte Ergebnisse angepasst.
fitted-to-totals = An die echten Saisonwerte von { $rows } Fahrern angepasst.
shipped-calendar = Saisonwerte nennen keine Rennen, darum gilt der Kalender der Saison „{ $base }“.
fewest-left-out = { $count ->
        [one] Der Fahrer mit den wenigsten Starts fehlt aus Platzgründen.
       *[other] Die { $count } Fahrer mit den wenigsten Starts fehlen aus Platzgründen.
    }
retirements-by-laps = Die Datei nennt keine Ausfälle. Darum gilt ein Auto mit weniger als neun Zehnteln der Runden als ausgefallen.
retirements-usual = Die Datei nennt keine Ausfälle. Darum fallen die Autos so oft aus wie Stockcars jener Zeit.
no-grid = Die Datei nennt keine Startplätze. Darum sind die Fahrer im Qualifying so gut wie im Ziel.
guessed = Diese Streckentypen sind geraten, du kannst sie ändern: { JOIN($tracks, separator: ", ") }{ $more ->
        [0] { "" }
       *[other] { " " }und noch { $more }
    }.
guess = { $track } ({ $type })

which-year = Diese Datei enthält { $count } Jahre, von { $first } bis { $last }. Welches möchtest du?
no-such-year = Diese Datei hat keine Ergebnisse von { $year }. { $count ->
        [one] Sie enthält nur das Jahr { $first }.
       *[other] Wähle ein Jahr von { $first } bis { $last }.
    }
not-a-year = Das Jahr muss vier Ziffern haben, etwa 1992, nicht { $found }.
which-series = Diese Datei enthält mehrere Serien, etwa { $series }. Welche möchtest du?
too-many-series = Diese Datei enthält mehr als { $most } Serien. Behalte nur die, die du willst.
year-too-big = Eine Saison darf höchstens { $most } Ergebnisse haben. Enthält die Datei mehrere, gib ihr eine Spalte „year“.
too-many-races = Diese Ergebnisse umfassen { $count } Rennen, eine Saison hat Platz für { $most }. Stammen sie aus mehreren Jahren, ergänze eine Spalte „year“.
no-race-of-two = In keinem Rennen dieser Datei starten zwei Autos. Sie braucht eine Zeile pro Fahrer und Rennen.
no-such-track = Kein Rennen dieser Datei läuft auf der Strecke { $found }.

no-driver-column = Keine Spalte nennt die Fahrer. Nenne sie „Driver“
no-place-column = Keine Spalte nennt den Zielplatz. Nenne sie „Pos“ oder „Finish“
no-starts-column = Saisonwerte brauchen die Zahl der Starts pro Fahrer. Nenne diese Spalte „Starts“
no-average-column = Saisonwerte brauchen den durchschnittlichen Zielplatz pro Fahrer. Nenne diese Spalte „Avg finish“
driver-is-number = Als Fahrer steht da { $found }, eine Zahl. Die Datei braucht eine Spalte „Driver“ mit Namen
wants-place = Der Zielplatz muss eine ganze Zahl oder ein Kürzel wie DNF sein, nicht { $found }
wants-year = Das Jahr muss vier Ziffern haben, nicht { $found }
wants-date = { $found } ist nicht als Datum lesbar. Schreib Daten wie 1992-02-16 oder nummeriere die Rennen in einer Spalte „Race“
wants-lap = Eine Runde darf höchstens { $most } Meilen lang sein, nicht { $found }
two-way-dates = Bei Daten wie { $found } kann der Tag oder der Monat vorn stehen. Schreib sie wie 1992-02-16 oder nummeriere die Rennen in einer Spalte „Race“
races-mixed = { $driver } steht auch in Zeile { NUMBER($row, useGrouping: 0) }, offenbar im selben Rennen. Nummeriere die Rennen in einer Spalte „Race“ und gib jedem sein „Year“
