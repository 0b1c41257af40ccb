remembered = { $surface ->
        [dirt] Als dieses Teil offen lag, zeigte es Erde.
       *[asphalt] Als dieses Teil offen lag, zeigte es Asphalt.
    }
forgotten = Das hat auch der Coach vergessen. Hier hilft nur Glück.
stop-short = { $hazard ->
        [oil] Der Wurf würde auf dem Öl enden. Vorher anzuhalten kostet weniger als Aussetzen.
       *[wreck] Der Wurf würde auf dem Wrack enden. Wer vorher anhält, behält den Vorsprung.
    }
peek-unknown = Es ist das nächste Teil, das schwer zu merken ist.
peek-known = Ein Blick nach vorn schadet nie.
try-again = Das Teil war gerade zu sehen, also klappt es jetzt bestimmt.
any-will-do = Hier ist jede Wahl gleich gut.

lesson-study = Schau dir die Strecke an: Braun ist Erde, Grau ist Asphalt. Gleich wird sie umgedreht.
lesson-roll-off = Würfelt aus, wer beginnt.
lesson-roll = Würfle! Der Würfel zeigt, wie weit du fahren darfst.
lesson-guess = { $surface ->
        [dirt] Sag, was das nächste Teil ist. Dieses war Erde.
       *[asphalt] Sag, was das nächste Teil ist. Dieses war Asphalt.
    }
lesson-roll-again = Alles richtig, also würfelst du noch mal!
lesson-peek = Mit dem Auto saust du zwei vor und darfst bei einem Teil spicken.
lesson-look = Merk es dir. Dann ist das andere Auto dran.
lesson-watch = Wer falsch rät, hört auf. Pass auf: Bei jedem Raten siehst du ein Teil.
