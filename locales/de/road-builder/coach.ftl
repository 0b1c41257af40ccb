traps = Das schließt die letzte Ausfahrt und bringt volle 20 Punkte.
holds = { $cars ->
        [one]
            { $rolls ->
                [0] Dann kann das Auto mit keinem Wurf entwischen.
                [one] Dann entwischt das Auto nur bei einem von { $faces } Würfen.
               *[other] Dann entwischt das Auto nur bei { $rolls } von { $faces } Würfen.
            }
       *[other]
            { $rolls ->
                [0] Dann kann das letzte Auto mit keinem Wurf entwischen.
                [one] Dann entwischt das letzte Auto nur bei einem von { $faces } Würfen.
               *[other] Dann entwischt das letzte Auto nur bei { $rolls } von { $faces } Würfen.
            }
    }
cannot-hold = Kein Plättchen hält das Auto mehr auf, aber dieses bringt noch einen Punkt.
leaves = Das Auto entwischt. Wer baut, bekommt dafür keine Punkte mehr.
into-tunnel = Der Tunnel endet dort, wo man mit dem Bauen am schlechtesten nachkommt.
hard-to-stop = Dort hält selbst das beste offene Plättchen das Auto am wenigsten auf.
only-roll = Noch gibt es nichts zu wählen.

lesson-lay = { $laid ->
        [0] Du baust zuerst. Leg ein Plättchen ans Straßenende: Jedes ist ein Punkt.
        [1] Das Auto will von der Straße. Leg ihm das nächste Plättchen in den Weg.
        [2] Straße muss an Straße. Später wählst du selbst ein Plättchen, tippst auf einen Platz und drehst es.
       *[other] Halte jedes offene Ende möglichst weit vom Auto weg.
    }
lesson-watch = { $building ->
        [yes] Nach jedem Plättchen wird gewürfelt, und das Auto fährt.
       *[no] Jetzt kommt ein Plättchen, das dich auf der Straße halten soll.
    }
lesson-scored = Das Auto ist entwischt. Wer gebaut hat, zählt die Plättchen. Jetzt wird getauscht.
lesson-roll = Jetzt fährst du. Würfle!
lesson-drive = Fahr genau so weit, auf ein offenes Ende zu.
lesson-into-tunnel = Hältst du im Tunnel, kommst du aus einem anderen heraus.
lesson-tunnel = Komm nah an einem offenen Ende heraus.
lesson-leave = Fahr von der Straße! Je früher, desto weniger Punkte gibt es fürs Bauen.
