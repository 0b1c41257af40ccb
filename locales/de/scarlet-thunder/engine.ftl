name = Scarlet Thunder
tagline = Bringt den Präsidenten über die Autobahn. Doch in jeder Runde spielt jemand den Verräter.

option-boards = Länge der Strecke
option-boards-help = In Tafeln zu sechs Reihen. Üblich sind zwei Tafeln pro Person.
option-boards-usual = Üblich
option-escort = Eskortenregel
option-escort-help = Nur das Team mit den meisten Schilden beim Präsidenten darf ihn ins Ziel fahren.
option-sudden-death = Ohne Panzerung
option-sudden-death-help = Ein Treffer macht alles außer dem Präsidentenwagen zum Wrack, ein Unfall auch ihn.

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
vehicle-as-subject = { $side ->
        [team] Der { kind } von { $name }
        [hostile] Der feindliche { kind }
       *[none] Der { kind }
    }
vehicle-as-object = { $side ->
        [team] den { kind } von { $name }
        [hostile] den feindlichen { kind }
       *[none] den { kind }
    }
the-jetcopter = Der Jetcopter
vehicle-at = { $hostile ->
        [yes] den feindlichen { kind } (Reihe { $row }, { lane })
       *[no] den { kind } (Reihe { $row }, { lane })
    }
the-only-vehicle = den { kind }
your-vehicle = deinen { kind }

ask-take-over = Du spielst den Verräter! Kapere ein Fahrzeug.
doing-take-over = kapert ein Fahrzeug
ask-pick = Wähle ein Fahrzeug, dann einen Würfel.
doing-pick = wählt ein Fahrzeug
ask-change = Oder nimm ein anderes Fahrzeug oder einen anderen Würfel.
doing-change = darf neu wählen
ask-drive = Wohin fährt der { kind }?
ask-drive-on = Neue Straße! Fahr den { kind } weiter.
doing-drive = fährt den { kind }
ask-shoot = Willst du schießen?
doing-shoot = zielt
ask-jetcopter-rear = Jetcopter: Wähle hinten ein Ziel.
ask-jetcopter-front = Jetcopter: Wähle vorn ein Ziel.
doing-jetcopter = fliegt den Jetcopter

hold-fire = Nicht schießen
take-over = Kapere { $vehicle }
move-with-die = Bewege { $vehicle } mit der { $die }
move-with-bonus = Bewege { $vehicle } mit dem Bonuswürfel
pick-and-drive = { $pick }. { $drive }
shoot-at = Schieß auf { $vehicle }: Trefferchance { $hits } von 6
risks-the-president = { $ends ->
        [yes] { $label }. Der Präsident kann verloren gehen, dann endet das Spiel
       *[no] { $label }. Der Präsident kann verloren gehen
    }

drive-label = { JOIN($parts, separator: ", ") }
drive-to = Fahr { $rows } vor ({ lane })
drive-nowhere = Bleib stehen
drive-to-safety = Bring den Präsidenten in Sicherheit
drive-off = Fahr über die Ziellinie
with-bonus = mit dem Straßenbonus
through-wrecks = durch { $wrecks ->
        [one] { $wrecks } Wrack
       *[other] { $wrecks } Wracks
    } (Chance { NUMBER($safe, useGrouping: 0) } von { NUMBER($throws, useGrouping: 0) })
onto-new-board = auf eine neue Tafel
and-ram = und ramme { $vehicle } (Sieg bei { $won } von 36, Niederlage bei { $lost })
and-swipe = und dränge { $vehicle } ab (Sieg bei { $won } von 36, Niederlage bei { $lost })
with-targets = mit { $targets ->
        [one] { $targets } Ziel
       *[other] { $targets } Zielen
    } in Reichweite

sets-off = Der Konvoi des Präsidenten fährt los. Vor ihm liegen { $boards } Tafeln.
cards-dealt = Runde { $round }. Die schwarzen Karten werden verdeckt verteilt.
traitor-throws = { $name } spielt den Verräter und würfelt { $dice }, mit Bonus { $bonus }!
guard-throws = { $name } ist Wache und würfelt { $dice }, mit Bonus { $bonus }.
takes-over = Der Verräter kapert den { kind } in Reihe { $row }.
traffic-moves = Der Verkehr rollt weiter.
traffic-stands = Der Verkehr steht still.
stays = { $who } bleibt stehen.
rows = { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }
drives = { $who } fährt { rows } vor ({ lane }).
gets-through = { $who } fährt { rows } vor ({ lane }), würfelt { JOIN($rolls, separator: " und ") } und kommt durch die Trümmer.
crashes = { $who } fährt { rows } vor ({ lane }), würfelt { JOIN($rolls, separator: " und ") } und kracht in ein Wrack.
drives-off-the-end = { $who } fährt über die Ziellinie.
drives-out-of-sight = { $who } fährt außer Sicht.
not-the-escort = Nur die Eskorte darf ihn ins Ziel fahren: { $escort } hatte { $most ->
        [one] { $most } Schild
       *[other] { $most } Schilde
    } bei ihm, { $name } hatte { $armour }.
road-rolls = Die hinterste Tafel kommt weg, und eine neue wird angelegt.
left-behind = { $who } wird abgehängt.
shoots = { $who } schießt auf { $whom }, braucht eine { $need } und würfelt eine { $roll }. { $hit ->
        [yes] Treffer!
       *[no] Daneben.
    }
rams = { $outcome ->
        [wins] { $who } rammt { $whom } und gewinnt { $own } zu { $other }.
        [loses] { $who } rammt { $whom } und verliert { $own } zu { $other }.
       *[ties] { $who } rammt { $whom }: unentschieden, { $own } zu { $other }.
    }
damaged = { $who } hat nur noch { $armour ->
        [one] { $armour } Schild
       *[other] { $armour } Schilde
    }.
wrecked = { $who } ist ein Wrack.
president-wrecked = { $who } ist ein Wrack. Der Präsident ist verloren!
wins-as-escort = { $name } bringt den Präsidenten in Sicherheit und gewinnt!
wins-the-race = { $name } war zuerst im Ziel und gewinnt!
mysterons-win = Kein Team ist mehr auf der Straße. Die Mysterons gewinnen.
