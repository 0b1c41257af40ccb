name = Right Turn, Left Turn
tagline = Sein Links, nicht deins! Wer sieht zuerst, wohin euch die Polizisten schicken?
handicap = Extrasekunden
handicap-help = Für Große, die gegen Kinder spielen: Ihre Antworten zählen um so viel langsamer.
deck = Stapel
deck-help = Ist der Stapel leer und niemand hat sechs Karten, gewinnt, wer die meisten hat.
deck-full = Alle 43 Karten
deck-short = 21 Karten
round-seconds = Sekunden pro Karte
round-seconds-help = Hat bis dahin niemand die Karte gelöst, kommt sie weg.
buzz-seconds = Sekunden nach dem Hupen
buzz-seconds-help = An einem gemeinsamen Gerät: die Zeit vom Hupen bis zum Tippen auf einen Polizisten.

place = { $place ->
       *[house] Haus
        [tree] Baum
        [ambulance] Krankenwagen
        [streetlight] Laterne
        [bicycle] Fahrrad
        [traffic_light] Ampel
        [stop_sign] Stoppschild
    }
step = { $count } nach { $side ->
        [left] links
       *[right] rechts
    }

ask-ready = Bereit für eine Karte?
doing-ready = macht sich bereit
ready = Bereit
ask-call = Wo kommst du an?
doing-call = überlegt
no-answer = Keine Antwort
buzz = Hupen
call-place = { place }

circle-laid = Die Polizisten stehen im Kreis. Im Uhrzeigersinn: { JOIN($places, separator: ", ") }.
countdown-began = Gleich kommt eine Karte.
countdown-stopped = Die Karte wartet, bis wieder alle bereit sind.
card-turned = Start: { place }. Dann { JOIN($steps, separator: ", ") }.
buzzed = { $name } hupt.
called = { $name } hat geantwortet.
route = Der Weg führt über { $first } und { $second }. Das Ziel: { $end }.
takes-card = { $name } gewinnt die Karte in { NUMBER($seconds, minimumFractionDigits: 2) } { $draw ->
        [yes] Sekunden, durch das Los.
       *[no] Sekunden.
    }
put-away = { $ending ->
        [all_wrong] Niemand liegt richtig, also kommt die Karte weg.
        [paused] Wegen der Pause kommt die Karte weg.
       *[time_up] Die Zeit ist um, also kommt die Karte weg.
    }
penalised = { $name } lag falsch und gibt eine Karte ab.
