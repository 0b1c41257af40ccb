way = Der Weg geht so: { $start }, { $first }, { $second }, { $end }.
card-won = Karte { $number }: in { $seconds } s gewonnen.
card-late = Karte { $number }: richtig in { $seconds } s, nur { $behind } s zu spät.
card-wrong = Karte { $number }: nach { $seconds } s daneben. { $way }
card-not-called = Karte { $number }: nicht rechtzeitig geantwortet. { $way }

lesson-ready = { $card ->
        [0] Eine Karte zeigt drei Schritte im Kreis. Finde heraus, wo sie enden.
       *[other] Im richtigen Spiel gewinnt die schnellste richtige Antwort die Karte.
    }
lesson-call = { $card ->
        [1] Starte beim Bild der Karte, geh die drei Schritte und tippe auf das Ziel.
        [2] Links und rechts gelten aus Sicht des Polizisten. Schaut er dich an, sind sie vertauscht.
       *[other] Lass dir Zeit: Eine falsche Antwort kostet eine Karte.
    }
lesson-watch = Schau auf den Kreis.
