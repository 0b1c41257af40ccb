kind = { $kind ->
       *[car] Pkw
        [light_lorry] Kleinlaster
        [coach] Reisebus
        [heavy_lorry] Lastzug
        [patrol_car] Streifenwagen
        [spv] Panzerwagen
        [msv] Präsidentenwagen
    }
lane = { $lane ->
        [0] linker Grünstreifen
        [5] rechter Grünstreifen
       *[other] Spur { $lane }
    }
vehicle-name = { $side ->
        [team] { kind } von { $name }
        [hostile] feindlicher { kind }
       *[none] { kind }
    }
whose-it-is = { $label }. Er gehört { $name }
odds = { NUMBER($some, useGrouping: 0) }{ "\u00a0" }von{ "\u00a0" }{ NUMBER($all, useGrouping: 0) }

round-number = Runde { $round }
phase-deal = Die Karten werden verteilt
phase-reveal = Der Verräter wird enttarnt
phase-take-over = Ein Fahrzeug wird gekapert
phase-traffic = Der Verkehr rollt
phase-move = Der Verräter fährt
phase-attack = Der Verräter greift an
phase-jetcopter = Der Jetcopter schlägt zu
phase-guard = Eine Wache ist dran
phase-round-over = Die Runde ist vorbei
phase-game-over = Das Spiel ist aus
phase-ended-early = Vorzeitig beendet
steps = Die Runde
step-traitor = Der Verräter
step-take-over = Kapert ein Fahrzeug
step-traffic = Der Verkehr rollt
step-attack = Fährt und greift an
step-jetcopter = Fliegt den Jetcopter
step-guard = Wache mit Karte { $card }
card-is-yours = Du
standing-escort = Eskorte
standing-nobody = Niemand
standing-race = Rennen!
standing-first-over = Zuerst im Ziel
reveal-question = Wer ist der Verräter?
reveal-you = Du spielst den Verräter!
reveal-name = { $name } spielt den Verräter!

status-traitor = Verräter
status-escort = Eskorte { $armour }
status-guard = Wache { $armour }

road = Die Autobahn
tag-traitor = Verräter
tag-president = Präsident
road-shut = Gesperrt, bis der Präsident aufholt
road-ahead = Hier geht es weiter
road-finish = Ziel
road-finish-barred = Nur die Eskorte bringt ihn ins Ziel
road-danger = Zu weit hinten: bald abgehängt
road-escort-zone =
    Schutz-
    zone
road-odds = { $some } von { $all }

key-president = Der Präsidentenwagen
key-armoured = Panzerwagen: robust
key-patrol = Streifenwagen
key-hostile = Auf der Verräterseite
key-shield = Ein Schild Panzerung
key-wreck = Wrack: erst würfeln
key-shot = Von hier schießen
key-ram = Von hier rammen

throw-needs = Braucht { $need }+
throw-hit = Treffer!
throw-miss = Daneben
throw-wreck = Wrack!
throw-crash = Unfall!
throw-through = Durch!
throw-ram-won = Gerammt!
throw-ram-tied = Gleichstand
throw-ram-lost = Abgeprallt!
stopped-at-the-line = Halt! Keine Eskorte

dock = Dieser Zug
dock-traitor = Der Verräter
dock-guard = Eine Wache
dock-cards = Karte 1 ist der Verräter.
dock-own-card = Du hast Karte { $card }. { dock-cards }
dock-vehicles = Fahrzeuge
dock-targets = Ziele
dock-dice = Würfel
dock-die = Würfel { $face }
dock-used-die = Würfel { $face }, benutzt
dock-bonus = Straßenbonus { $bonus }
dock-too-far-back = Bald abgehängt: { $kinds }!
goal-escort = Halte die meisten Schilde beim Präsidenten und fahr ihn ins Ziel.
goal-drive = Wer den Präsidenten ins Ziel fährt, gewinnt.
goal-treason = In dieser Runde kämpft alles mit grünen Zacken für den Verräter.
goal-race = Der Präsident ist verloren. Das erste Team im Ziel gewinnt.
goal-safe = Der Präsident ist in Sicherheit.
goal-lost = Der Präsident hat es nicht geschafft.
goal-called-off = Die Jagd wurde abgebrochen.

facts = Gut zu wissen
how-vehicle = Bewege jedes einmal, in beliebiger Reihenfolge.
how-die = So viele Reihen darf er fahren, mit dem gelben Bonus mehr.
how-waiting = Der Weg wird gesucht …
how-square = Tippe auf ein helles Feld.
how-square-with-bonus = Tippe auf ein helles Feld. Bei + zählt der gelbe Würfel mit.
how-president = Tippe auf ein helles Feld. Er fährt nur mit dem gelben Würfel.
how-target = Tippe auf ein Ziel.
how-take-over = Tippe auf ein graues Fahrzeug. Es kämpft für dich.
prompt-phase = { $phase }.
prompt-which-die = Welcher Würfel bewegt den { kind }?
prompt-which-vehicle = Welches Fahrzeug nimmt die { $die }?
prompt-sure = Sicher? Drück auf „{ $button }“
prompt-fatal = Sicher? Das überlebt der Präsident vielleicht nicht.
button-drive = Fahren
button-stay = Bleiben
button-fire = Feuer!
button-hold-fire = Kein Schuss
button-ram = Rammen!
button-swipe = Abdrängen
button-no-swipe = Nur fahren
button-take-over = Kapern

move-rows = { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }
move-with-bonus = { move-rows }, mit Bonus
move-onto-new-board = { move-rows }, auf eine neue Tafel
move-nowhere = Hierbleiben
move-to-safety = Bring ihn in Sicherheit!
move-off-the-end = Über die Ziellinie
leaving-wins = Du gewinnst!
leaving-for-good = Er ist dann für immer weg.
leaving-late = Er kann den Präsidenten nicht mehr schützen.
leaving-first = Er schützt nicht mehr, aber du gewinnst, falls der Präsident stirbt.
fact-wrecks = { $count ->
        [one] Ein Wrack: Chance { $odds }
       *[other] { $count } Wracks: Chance { $odds }
    }
fact-ram = Rammen ({ $vehicle }): Sieg { $win }, Niederlage { $lose }
fact-shot = Schuss auf { kind }: { $odds }
fact-in-zone = In der Schutzzone
fact-out-of-zone = Außerhalb der Schutzzone
fact-lifts = Abgehängt: { $vehicles }
fact-too-far-back = Dort wird er vielleicht abgehängt.
fact-hits-on = Trifft ab { $need }: { $odds }
fact-armour = Er hat { $armour ->
        [one] { $armour } Schild
       *[other] { $armour } Schilde
    }.
fact-last-armour = Ein Treffer macht ihn zum Wrack.
fact-stays-hostile = Er bleibt für immer feindlich.
stakes = Das kann den Präsidenten das Leben kosten! { $outcome ->
        [winner] Dann endet das Spiel, und { $name } gewinnt.
        [nobody] Dann endet das Spiel, und niemand gewinnt.
       *[race] Dann gewinnt, wer zuerst im Ziel ist.
    }

why-road-shut = Neue Straße gibt es erst, wenn der Präsident die hinterste Tafel verlassen hat.
why-not-escort = Nur die Eskorte darf ihn ins Ziel fahren. { $name } hat { $most ->
        [one] { $most } Schild
       *[other] { $most } Schilde
    } bei ihm, du hast { $yours }.
why-pick-first = Wähle erst ein Fahrzeug und einen Würfel.
why-wreck = Ein Wrack. Wer hindurchwill, muss würfeln.
why-backwards = Fahrzeuge fahren nur vorwärts.
why-too-far = Zu weit. Er schafft { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
why-too-near = Der { kind } darf nicht früher halten.
why-no-way = Kein Weg dorthin. Pro Reihe geht es eine Spur zur Seite, wenn sie frei ist.
why-taken = Das Feld ist besetzt.
why-no-ram = Rammen geht nur mit dem allerletzten Schritt.
why-just-looking = { CAPITAL($vehicle) }: { $armour ->
        [one] { $armour } Schild
       *[other] { $armour } Schilde
    }.
why-moved = { CAPITAL($vehicle) }: Er ist in diesem Zug schon gefahren.
why-guards-only = { CAPITAL($vehicle) }: Nur die Wachen fahren ihn.
why-traitor-only = { CAPITAL($vehicle) }: Nur der Verräter fährt ihn.
why-traffic = { CAPITAL($vehicle) }: Der Verkehr fährt von selbst.
why-not-yours = { CAPITAL($vehicle) }: Den darfst du nicht fahren.
why-not-traffic = { CAPITAL($vehicle) }: Nur normaler Verkehr lässt sich kapern.
why-own-side = { CAPITAL($vehicle) }: Er ist auf deiner Seite.
why-not-hostile = { CAPITAL($vehicle) }: Wachen dürfen nur die Verräterseite angreifen.
why-out-of-range = { CAPITAL($vehicle) }: nicht in der Schusslinie.
why-other-half = { CAPITAL($vehicle) }: nicht auf dieser Hälfte der Straße.

tip-take-over = In dieser Runde darfst du angreifen. Kapere ein Fahrzeug nah bei den anderen.
tip-escort = So gewinnst du: Halte die meisten Schilde beim Präsidenten und fahr ihn ins Ziel.
tip-no-escort = Du gewinnst, wenn du den Präsidenten ins Ziel fährst.
tip-drive = Tippe auf ein helles Feld. Rotes Visier: schießen. Knall: rammen.
tip-new-board = Eine neue Tafel liegt, die hinterste ist weg. Fahr deinen Zug zu Ende.
tip-shoot = Grüne Zacken zeigen die Verräterseite. Ein Treffer kostet einen Schild.
tip-jetcopter = Er feuert zweimal. Ist der Präsident verloren, gewinnt das erste Team im Ziel.

position-round = Runde { $round }: { $phase }.
position-card = Du hast die schwarze Karte { $card }.
position-traitor = { $name } spielt den Verräter.
position-dice = Die Würfel zeigen { JOIN($dice, separator: ", ") }, der Bonus ist { $bonus }.
position-rows = Die Reihen { $first } bis { $last } von { $rows } sind im Spiel.
position-race = Der Präsident ist verloren: Das erste Team im Ziel gewinnt.
position-escorts = Eskorte: { $names }.
position-finishers = Im Ziel: { $names }.
position-vehicle = { $description }.
wreck-description = Wrack in Reihe { $row }, { lane }
vehicle-description = { $vehicle } in Reihe { $row }, { lane }, { JOIN($facts, separator: ", ") }
vehicle-armour = { $armour ->
        [one] { $armour } Schild
       *[other] { $armour } Schilde
    }
vehicle-hostile = feindlich
vehicle-oncoming = Gegenverkehr
vehicle-too-far-back = bald abgehängt

end-nobody = Die Mysterons gewinnen!
end-all-lost = Der Präsident war verloren, und kein Team konnte mehr ins Ziel kommen.
end-race = Der Präsident war verloren, also entschied ein Rennen. { $name } war zuerst im Ziel.
end-escort = { $name } hat den Präsidenten ins Ziel gefahren, als Eskorte mit den meisten Schilden bei ihm.
end-level = { $name } hat den Präsidenten zuerst ins Ziel gefahren, bei Gleichstand der Schilde.
end-unguarded = { $name } hat den Präsidenten ins Ziel gefahren. Kein Team war bei ihm, also durften das alle.
end-no-escort-rule = { $name } hat den Präsidenten ins Ziel gefahren. Ohne Eskortenregel gewinnt, wer das schafft.
end-early-escort = Wer die meisten Schilde beim Präsidenten hat, gewinnt.
end-early-first-off = Das erste Team im Ziel gewinnt.
end-early-furthest = Das Team, das am weitesten vorn ist, gewinnt.
score-shields = { $count ->
        [one] { $count } Schild
       *[other] { $count } Schilde
    }
score-rows-to-go = noch { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
score-first-over = Zuerst im Ziel
score-over-later = Später im Ziel
score-out = Raus
