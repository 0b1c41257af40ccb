take-over = Mit diesen Würfeln richtet dieses Fahrzeug den größten Schaden an.
hold-fire = Kein Treffer von hier würde diesem Team zum Sieg helfen.
hit-president = Dieses Team steht im Rennen besser da als in der Eskorte. Ohne den Präsidenten hätte es bessere Chancen.
hit-rival = Mit weniger Schilden ist das andere Team eine schwächere Eskorte und im Rennen leichter zu stoppen.
hit-traitor = Ein gekapertes Fahrzeug bleibt in jeder Runde gefährlich.
share-dice = So sind die Würfel am besten auf die übrigen Fahrzeuge verteilt.
move-president = Der Präsident muss fahren, und das ist der beste Weg für ihn.
bring-home = Wer den Präsidenten ins Ziel fährt, gewinnt.
ram = Das Rammen gelingt bei { $wins } von { $throws } Würfen. Das ist das Risiko wert.
take-aim = Von dort hat er ein Ziel im Visier.
nothing-in-reach = In diesem Zug erreicht er nichts, was einen Angriff lohnt.
first-off = { $president ->
        [yes] Geht der Präsident verloren, gewinnt das erste Team im Ziel.
       *[no] Der Präsident ist verloren, also gewinnt das erste Team im Ziel.
    }
guard = Bis zu { $rows } Reihen vom Präsidenten entfernt zählen seine Schilde für die Eskorte.
catch-up = Er ist hinter den Präsidenten zurückgefallen, und so holt er am besten auf.
race = { $president ->
        [yes] Vorn führt er das Rennen an, falls der Präsident verloren geht, und kann trotzdem auf ihn warten.
       *[no] Ohne den Präsidenten ist es ein Rennen, und das bringt für das Risiko am meisten Strecke.
    }

lesson-deal = In jeder Runde bestimmen geheime Karten den Verräter. Vielleicht trifft es dich.
lesson-watch = { $traitor ->
        [yes] Du spielst den Verräter, aber nur in dieser Runde. Die Wachen dürfen zurückschießen.
       *[no] In dieser Runde spielt das andere Team den Verräter, und du schützt den Präsidenten.
    }
lesson-pick = Jedes deiner Fahrzeuge bekommt einen Würfel.
lesson-drive = { $traitor ->
        [yes] Geht der Präsident verloren, gewinnt das erste Team im Ziel. Also fahr vor oder ziele.
       *[no] Wähle, wo er hält. Eskorte ist das Team mit den meisten Schilden bis zu { $rows } Reihen um den Präsidenten.
    }
lesson-president = Wachen bewegen auch den Präsidenten. Fährt ihn die Eskorte ins Ziel, gewinnt sie.
lesson-mysteronise = Du spielst den Verräter! Kapere ein Fahrzeug aus dem Verkehr.
lesson-taken-over = Auch das gekaperte Fahrzeug bekommt einen Würfel. Es kann rammen und schießen.
lesson-shoot = { $traitor ->
        [yes] Ein Ziel ist in Reichweite. Jeder Treffer kostet es einen Schild.
       *[no] Wachen dürfen auf die Verräterseite schießen. Jeder Treffer kostet einen Schild.
    }
lesson-jetcopter = Der Verräter fliegt auch den Jetcopter, der alles auf der Straße treffen kann.
