hire = { $rank ->
        [1] Das ist die schnellste freie Karte, mit guten Chancen, ins Ziel zu kommen.
       *[other] Nach Startplatz, Crew und Ausfallrisiko hat dieses Auto die besten Aussichten.
    }
charge = Ein Angriff bringt wohl mehr Punkte, als das Unfallrisiko kostet.
no-charge = Ein Angriff riskiert mehr Punkte, als er wohl bringt.
pit-under-caution = Ein Stopp kostet weniger, solange ein Unfall das Feld bremst.
pit = Nach { $turns ->
        [one] einer Etappe
       *[other] { $turns } Etappen
    } auf diesen Reifen kostet ein Stopp jetzt weniger als später.
stay-out = Die Reifen halten noch, und nach einem Unfall wäre der Stopp günstiger.
nothing-to-choose = Hier gibt es nichts zu wählen.

lesson-draft = { $picked ->
        [0] Dir gehört ein Team. Öffne eine Fahrerkarte und hol den Fahrer ins Team.
       *[other] Hol noch einen. Je mehr hohe Zahlen auf der Karte, desto schneller das Auto.
    }
lesson-rival-drafts = Die Teams wählen reihum.
lesson-race = { $part ->
        [0] In jeder Etappe würfelt jedes Auto auf seiner Karte. Die höchste Summe führt.
        [1] Deine Crew macht die Boxenstopps. Ein schlechter Wurf kann Unfall oder Panne heißen.
       *[other] Jeder Platz im Ziel bringt Punkte. Das Team mit den meisten gewinnt.
    }
lesson-charge = Kurz vor dem Ziel darf ein Auto nah der Spitze angreifen: schneller, aber riskanter.
