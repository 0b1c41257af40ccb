name = Off Road Fun
tagline = Erde oder Asphalt? Merk dir die Strecke und flitz ins Ziel.
length = Länge
length-help = So viele Teile müsst ihr euch merken. Kurz ist gut für kleine Kinder.
length-short = Kurz (12)
length-medium = Mittel (24)
length-full = Lang (36)
course = Strecke
course-help = Startet gleich auf einer neuen Strecke oder legt reihum eure eigene.
course-random = Überraschung
course-by-hand = Selbst legen
second-chances = Zweite Chancen
second-chances-help = So oft darf man nach einem Fehler neu raten. Damit können Kinder mit Großen mithalten.
study-seconds = Sekunden zum Merken
study-seconds-help = Ohne Grenze bleibt die Strecke offen, bis alle bereit sind.
equal-turns = Gleich viele Züge
equal-turns-help = Die letzte Runde wird zu Ende gespielt. Alle, die dabei ins Ziel kommen, gewinnen.
equal-turns-short = Auf der kurzen Strecke
equal-turns-always = Immer
equal-turns-never = Nie

ask-study = Merk dir die Strecke. Bereit?
doing-study = merkt sich die Strecke
ask-reshuffle = Oder nimm eine andere Strecke.
doing-reshuffle = darf die Strecke wechseln
ask-roll-off = Würfelt aus, wer beginnt.
doing-roll-off = würfelt um den Start
ask-roll = Würfle!
ask-roll-again = Würfle noch mal!
doing-roll = würfelt
ask-guess = Erde oder Asphalt?
doing-guess = rät
ask-second-chance = Zweite Chance nutzen?
doing-second-chance = darf noch mal raten
ask-peek = Wähle ein Teil zum Spicken.
ask-peek-on-oil = Öl! Du setzt einmal aus, darfst aber vorher spicken.
doing-peek = wählt ein Teil
ask-look = Nur du siehst es. Merk es dir!
doing-look = spickt
doing-lay = legt ein Teil
ask-lay = Lege Teil { $section } von { $sections }.
ask-dead-end = Sackgasse! Nimm { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    } zurück.

ready = Bereit
reshuffle = Neue Strecke
roll = Würfeln
try-again = Noch mal
stay = Bleiben
done = Gemerkt
take-back = Eins zurücknehmen
finish-course = Für uns fertig legen
pass-dead-end = Weitergeben
guess-dirt = Erde
guess-asphalt = Asphalt
peek-at = Bei Teil { $section } spicken
lay-section = { $way ->
        [left] Linkskurve
        [right] Rechtskurve
       *[straight] Gerade
    }, { $face ->
        [dirt] Erde
        [oil] Öl
        [wreck] Wrack
       *[asphalt] Asphalt
    }
take-back-and-finish = { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    } zurücknehmen und für uns fertig legen

mat-spread = Legt reihum die Strecke.
turned-over = Alle Teile werden umgedreht.
section-taken-back = { $name } nimmt ein Teil zurück.
left-dead-end = { $name } gibt die Sackgasse weiter.
got-ready = { $name } ist bereit.
won-roll-off = { $name } beginnt.
section-laid = { $name } legt { $shape ->
        [curve] eine Kurve
       *[straight] eine Gerade
    }.
course-ready = Die Strecke ist fertig: Merkt sie euch gut!
course-replaced = { $name } wünscht sich eine neue Strecke. { course-ready }
course-finished = { $name } lässt den Rest legen. { course-ready }
rolled-off = { $name } würfelt um den Start: { $roll ->
        [car] das Auto
       *[number] eine { $roll }
    }.
tied = { $names } liegen gleichauf und würfeln noch mal.

rolled = { $name } würfelt { $roll ->
        [car] das Auto
       *[number] eine { $roll }
    }.
guessed-right = { $name } rät richtig.
guessed-wrong = { $name } rät falsch.
turn-passed = { $name } ist dran.
drove-on = { $name } schließt auf, ohne zu raten.
zoomed = { $name } saust zwei vor.
peeked = { $name } spickt.
tried-again = { $name } nutzt eine zweite Chance.
skidded = { $name } schleudert und muss einmal aussetzen.
missed-turn = { $name } setzt aus.
finished = { $name } fährt ins Ziel!
saw = Nur { $name } sieht es.
swapped-places = { $name } muss mit { $other } den Platz tauschen.
race-ended = Das Rennen ist aus.
