tip-lay = Du baust! Leg immer neue Straße vor das Auto. Jedes Plättchen ist ein Punkt.
tip-roll = Du fährst! Komm so schnell wie möglich über ein Straßenende hinaus.
tip-drive = Tippe auf eine Markierung, dann auf „Fahren“. Bei einer Fahne bist du draußen!
tip-tunnel = Du hältst im Tunnel und kommst aus einem anderen heraus. Nimm einen nahe der Ausfahrt.

tile-kind = { $kind ->
        [straight] Gerade
        [straight_tunnel] Gerade mit Tunnel
        [curve] Kurve
        [curve_tunnel] Kurve mit Tunnel
        [tee] Abzweigung
       *[crossroads] Kreuzung
    }
way-north = Nord
way-east = Ost
way-south = Süd
way-west = West
cell = { $bearing ->
        [north] { $down } Nord
        [north-east] { $across } Ost { $down } Nord
        [east] { $across } Ost
        [south-east] { $across } Ost { $down } Süd
        [south] { $down } Süd
        [south-west] { $across } West { $down } Süd
        [west] { $across } West
       *[north-west] { $across } West { $down } Nord
    }
space-on-tile = { $part ->
        [north] am Nordende
        [east] am Ostende
        [south] am Südende
        [west] am Westende
       *[middle] in der Mitte
    } { $bearing ->
        [start] des Startplättchens
       *[other] des Plättchens bei { cell }
    }

next-builder = Gleich baut { $side }. Macht euch bereit …
pick-tile = Wähle ein Plättchen.
pick-tile-first = Wähle erst eins deiner Plättchen.
pick-new-tile = Keins hat gepasst, hier sind neue. Wähle eins.
tile-fits-nowhere = Das passt nirgends: Straße muss an Straße.
tap-a-site = Tippe auf einen gelben Platz.
turn-then-lay = Dreh es, dann leg es.
fits-one-way = Es passt nur so herum. Legen?
site-blocked = { $by ->
        [first_tile] Das erste Plättchen kommt links oder rechts an den Start.
       *[grass] Da passt kein Plättchen: Es würde an Wiese stoßen.
    }
roads-must-meet = Da muss Straße an Straße. Nimm ein anderes Plättchen.
not-a-road-end = Plättchen kommen an ein Straßenende.
head-for-a-tile = Fahr { $roll ->
        [one] { $roll } Feld
       *[other] { $roll } Felder
    }. Besuch erst ein anderes Plättchen.
drive-exactly = Fahr genau { $roll ->
        [one] { $roll } Feld
       *[other] { $roll } Felder
    }. Tippe auf eine Markierung.
car-in-the-way = Da steht ein Auto, also fährst du daran vorbei.
into-tunnel = Rein in den Tunnel, und woanders wieder raus.
drive-off = Fahr von der Straße!
no-free-tunnel = Kein anderer Tunnel ist frei, also bleibst du hier.

road-map = Die Straße
road-zoom-out = Verkleinern
road-zoom-in = Vergrößern
whole-road = Die ganze Straße zeigen
tiles-laid = { $count ->
        [one] { $number } Plättchen
       *[other] { $number } Plättchen
    }
place-at = Platz bei { cell }
turn-at = Plättchen bei { cell } drehen
move-on-trial = { $move }?

tiles-of = Plättchen von { $name }
face-down = { $count } verdeckt
face-down-revealed = { $count } verdeckt, als Nächstes eine { tile-kind }
pick-kind = Die { tile-kind } wählen
pick-misfit = Die { tile-kind } wählen (passt nirgends)
turn-tile = Drehen
finish-move = { $phase ->
        [lay] Legen
        [roll] Würfeln
        [drive] Fahren
       *[tunnel] Heraus
    }
someone-builds = { $name } baut
someone-drives = { $name } fährt

role-building = Baut
role-driving = Fährt
round-heading = Runde
round-of-rounds = { $round } von { $rounds }
open-pad = Punkteblock öffnen
score-pad = Punkteblock
pad-builder = Wer baut
pad-builds = Baurunden
pad-total = Summe
round-ending = { $ending ->
        [trapped] Gefangen! Kein Ausweg.
        [all_laid] Alle Plättchen gelegt!
        [stuck] Kein Plättchen passt mehr.
       *[escaped] Entwischt!
    }

road-points = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
why-tied = Jedes gelegte Plättchen ist ein Punkt. Bei Gleichstand wird der Sieg geteilt.
why-unfinished = Wer die meisten Punkte hat, gewinnt. Aus der angefangenen Runde { $count ->
        [one] zählt { $count } Plättchen
       *[other] zählen { $count } Plättchen
    } mit.
why-most-points = Pro Plättchen 1 Punkt, pro Falle 20. Wer die meisten hat, gewinnt. Beste Baurunde: { $best }.

position-round = Runde { $round } von { $rounds }.
position-scores = Punkte: { JOIN($scores, separator: ", ") }.
position-score = { $side } { $points }
position-builder = { $name } baut. Offen: { $count ->
        [0] nichts
       *[other] { JOIN($tiles, separator: ", ") }
    }. Verdeckt: { $hidden }.
position-car = Das Auto von { $names } { $status ->
        [waiting] wartet auf den Start
        [off] ist entwischt
       *[other] steht { space-on-tile }
    }.
position-exits = Ausfahrten: { $count ->
        [0] keine
       *[other] { JOIN($exits, separator: "; ") }
    }.
position-start = Gezählt wird in Plättchen vom Startplättchen aus. Es verläuft Ost-Süd-West und hat einen Tunnel.
position-tile = Bei { cell } verläuft eine { tile-kind } { JOIN($ways, separator: "-") }.
