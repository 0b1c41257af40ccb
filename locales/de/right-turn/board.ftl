place-name = { $place ->
       *[house] Haus
        [tree] Baum
        [ambulance] Krankenwagen
        [streetlight] Laterne
        [bicycle] Fahrrad
        [traffic_light] Ampel
        [stop_sign] Stoppschild
    }
card-step = { $count } nach { $side ->
        [left] links
       *[right] rechts
    }

card-face-down = Die Wegkarte, verdeckt.
officers = Polizisten, im Uhrzeigersinn
get-ready = Bereit
show-route-again = Den Weg noch mal zeigen
card-in-words = Start: { place-name }. Dann { JOIN($steps, separator: ", ") }.
card-side-left = LINKS
card-side-right = RECHTS
officer = { $key }: { place-name }, { $seen ->
        [back] von hinten gesehen
       *[front] von vorn gesehen
    }
deck-count = Noch { $count } im Stapel

player-tiles = Mitspielende
has-called = hat geantwortet
has-buzzed = hat gehupt
buzzer-of = Hupe:
handicap-short = +{ $seconds } s
cards-short = { $count }/{ $goal }
cards-held = { $count } von { $goal } Karten
call-time = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
call-correct = hat nach { call-time } „{ place-name }“ gewählt: richtig
call-wrong = hat nach { call-time } „{ place-name }“ gewählt: falsch
call-missed = hat nach { call-time } keine Antwort gegeben: falsch

tip-ready = Links und rechts gilt aus Sicht der Polizisten. Tippe aufs Ziel.
ready-for-first-card = Bereit? Tippe auf den grünen Knopf.
green-button-first = Der grüne Knopf bringt eine Karte.
card-waits = Die Karte wartet auf alle.
card-coming = Gleich kommt die Karte …
hit-buzzer = Weißt du’s? Drück deine Hupe!
buzzer-first = Drück erst deine Hupe!
one-answer-only = Nur eine Antwort pro Karte.
you-give-up-card = Falscher Polizist: Du gibst eine Karte ab.
round-paused = Wegen der Pause ist die Karte weg.
round-timed-out = Die Zeit ist um. Niemand bekommt die Karte.
nobody-right = Niemand lag richtig.
you-get-card = Du bekommst die Karte!
right-but-slower = Richtig, aber jemand war schneller.
gets-the-card = { $name } bekommt die Karte!
tap-the-officer = { $name }, tippe auf den Polizisten!
news-then-ready = { $news } Bereit?

route-in-words = Der Weg: { JOIN($places, separator: ", ") }.
call-by = { $name } { $call }.
officer-in-list = { $key }, { place-name }, { $seen ->
        [back] von hinten
       *[front] von vorn
    }
circle-in-words = Im Uhrzeigersinn: { JOIN($officers, separator: "; ") }.
which-way-round = Siehst du einen Polizisten von hinten, geht sein Rechts im Uhrzeigersinn. Von vorn geht es andersherum.
cards-in-list = { $name } { $count }
cards-won = Gewonnene Karten: { JOIN($scores, separator: ", ") }.
deck-in-words = Noch { $count } im Stapel.

nobody-holds-card = Niemand hat eine Karte.
won-by-most = Wer die meisten Karten hat, gewinnt.
won-at-end-of-deck = Der Stapel ist leer. Wer die meisten Karten hat, gewinnt.
won-by-goal = Wer zuerst { $goal } Karten hat, gewinnt.
cards-of-goal = { $count } von { $goal }
cards = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

lesson-behind = Von hinten
lesson-facing = Von vorn
lesson-steps = Schritt für Schritt
lesson-in-head = Im Kopf
lessons = Übungen
next-card = Nächste Karte
practice-right = Ja!
practice-wrong = Nicht ganz. Schau dem Auto zu.
count-again = Zähl noch mal, ab seinem Nachbarn.
tap-for-another-card = Der grüne Knopf bringt eine neue Karte.
all-steps-in-head = Geh alle drei Schritte im Kopf. Tippe auf das Ziel.
practice-right-in = Ja, in { $time }!
stars-earned = { $count } von { $goal } Sternen
that-way-is-his = { $side ->
        [left] Dort ist für ihn links.
       *[right] Dort ist für ihn rechts.
    }
go-from-back = { $side ->
        [left] Start: { place-name }. Geh { $count } nach links. Du siehst seinen Rücken: Steht er aufrecht, ist sein Links auch deins.
       *[right] Start: { place-name }. Geh { $count } nach rechts. Du siehst seinen Rücken: Steht er aufrecht, ist sein Rechts auch deins.
    }
go-from-front = { $side ->
        [left] Start: { place-name }. Geh { $count } nach links. Er schaut dich an: sein Links, nicht deins!
       *[right] Start: { place-name }. Geh { $count } nach rechts. Er schaut dich an: sein Rechts, nicht deins!
    }
