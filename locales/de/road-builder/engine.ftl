name = Road Builder
tagline = Bau die Straße schneller, als die anderen davonfahren.
team-sun = Team Sonne
team-moon = Team Mond

option-mode = Spielart
option-mode-help = Das Duell ist für 2, Teams sind für 4, „Allein gegen alle“ ist für 3 oder 4.
mode-auto = Passend zur Runde
mode-duel = Duell
mode-teams = Teams
mode-one-against-all = Allein gegen alle
option-rounds = Baurunden pro Seite
option-rounds-help = Lass es leer für die üblichen 4, bei „Allein gegen alle“ 3.
option-grass = Wiese darf an Wiese
option-grass-help = Plättchen dürfen auch ohne Straße dazwischen nebeneinanderliegen. Das hilft beim Bauen.
option-orders = Autopilot
option-orders-help = In einem Spiel über Tage darf ein Auto bis zum Rundenende von selbst zur nächsten Ausfahrt fahren.
wrong-players = „{ $mode }“ braucht { OR($needed) } Personen, an diesem Tisch sind es { $players }. Ändere die Besetzung oder die Spielart.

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
the-tile = { $bearing ->
        [start] dem Startplättchen
       *[other] dem Plättchen bei { cell }
    }
new-tile = { $kind ->
        [straight] eine Gerade
        [straight_tunnel] eine Gerade mit Tunnel
        [curve] eine Kurve
        [curve_tunnel] eine Kurve mit Tunnel
        [tee] eine Abzweigung
       *[crossroads] eine Kreuzung
    } ({ JOIN($ways, separator: "-") }) bei { cell }
destination = { $to ->
        [off] auf { the-tile } nach { compass }en von der Straße
        [tunnel] in den Tunnel auf { the-tile }
        [start] auf das START-Feld
        [end] auf { the-tile } ans { compass }ende
       *[middle] auf { the-tile } in die Mitte
    }
compass = { $side ->
        [north] Nord
        [east] Ost
        [south] Süd
       *[west] West
    }

ask-lay = Leg ein Plättchen.
doing-lay = baut
choice-lay = Leg { new-tile }
ask-roll = Würfle!
doing-roll = würfelt gleich
choice-roll = Würfeln
ask-drive = Fahr { $roll ->
        [one] { $roll } Feld
       *[other] { $roll } Felder
    }.
doing-drive = fährt
choice-drive = Fahr { destination }
ask-tunnel = Wähle einen Tunnel.
doing-tunnel = ist im Tunnel
choice-tunnel = Komm auf { the-tile } heraus
ask-order = Dein Auto kann bis zum Rundenende von selbst zur nächsten Ausfahrt fahren.
doing-order = darf das Steuer abgeben
choice-order = { $on ->
        [yes] Fahr für mich
       *[no] Selbst fahren
    }

round-began = Runde { $round } von { $rounds }: { $builder } baut.
laid = { $name } legt { new-tile }.
redrew = Kein offenes Plättchen passt, also zieht { $name } neue.
passed = { $name } hat kein passendes Plättchen, also baut { $partner }.
rolled = { $name } würfelt eine { $roll }.
drove = { $name } fährt { destination }.
bumped = { $name } trifft auf ein Auto und fährt weiter { destination }.
tunnelled = { $name } kommt auf { the-tile } aus dem Tunnel.
ordered = { $on ->
        [yes] { $name } lässt das Auto bis zum Rundenende von selbst zur nächsten Ausfahrt fahren.
       *[no] { $name } übernimmt wieder das Steuer.
    }
round-ended = { $ending ->
        [trapped] Alle Ausfahrten sind zu: gefangen!
        [all_laid] Alle Plättchen sind gelegt!
        [stuck] Kein Plättchen passt mehr.
       *[escaped] Kein Auto ist mehr auf der Straße.
    } { $builder } bekommt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
