tip-lay = Wähle Erde oder Asphalt und tippe dann auf die Richtung.
tip-study = Wo ist Erde, wo Asphalt? Gleich wird alles umgedreht!
tip-reshuffle = Die Strecke gefällt dir nicht? Wünsch dir eine neue.
tip-roll-off = Würfle! Der höchste Wurf beginnt, und das Auto schlägt die 3.
tip-roll = Der Würfel zeigt, wie viele Teile du erraten musst.
tip-guess = Was liegt unter dem Fragezeichen? Tippe auf Erde oder Asphalt.
tip-second-chance = Gib ein Herz ab, dann darfst du noch mal raten.
tip-peek = Mit dem Auto darfst du spicken. Tippe auf ein verdecktes Teil.
tip-look = Es dreht sich zurück, wenn du auf den grünen Knopf tippst.

section-face = { $face ->
        [dirt] Erde
        [oil] Asphalt mit Öl
        [wreck] Asphalt mit Wrack
       *[asphalt] Asphalt
    }
section-bend = { $bend ->
        [L] Linkskurve
        [R] Rechtskurve
       *[S] Gerade
    }
piece-face = { $face ->
        [dirt] Erde
        [oil] Öl
        [wreck] Wrack
       *[asphalt] Asphalt
    }

tap-any-section = Tippe auf ein Teil
keep-looking = Noch ansehen
sections-to-peek = Die Teile zum Spicken
track-name = Eine Strecke aus { $sections } Teilen
peek-button = { $label }: Teil { $section } ist { section-face }
section-revealed = Es ist { section-face }.

lay-back = Zurück
lay-finish = Fertig
lay-sure = Sicher?
take-one-back = Eins zurücknehmen
does-not-fit = Das passt hier nicht. Heb es für später auf.
none-in-box = Davon ist keins mehr in der Schachtel.
no-way-to-finish = So käme die Strecke nie ins Ziel.
hazard-is-curve = Das ist eine Kurve.
face-in-box = { piece-face }, { $count } in der Schachtel
piece-in-box = { section-bend }, { piece-face }, { $count } in der Schachtel
no-more-pieces = In der Schachtel sind keine { $bend ->
        [S] Geraden
       *[curve] Kurven
    } mit { piece-face } mehr.
tap-again-to-finish = { $label }? Tippe noch mal.
sure-to-finish = Sicher? { $label }

face-up-count = Offene Teile: { $count } von { $sections }.
face-up-section = { $section }, { section-bend }, { section-face }.
course-length = Die Strecke hat { $sections } Teile.
car-at-start = { $skidded ->
        [yes] { $name } steht am Start und setzt einmal aus.
       *[no] { $name } steht am Start.
    }
car-over-line = { $name } ist im Ziel.
car-on-section = { $skidded ->
        [yes] { $name } steht auf Teil { $section }, { section-bend }, { section-face }, und setzt einmal aus.
       *[no] { $name } steht auf Teil { $section }, { section-bend }, { section-face }.
    }
chances-left = Zweite Chancen: { $count }.
steps-to-guess = { $name } hat eine { $roll } gewürfelt und noch { $steps } vor sich. Als Nächstes kommt Teil { $section }, eine { section-bend }.
you-see-section = Du siehst: Teil { $section } ist { section-face }.

steps-to-go = noch { $count }
steps = { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
car-finished = Im Ziel
won-at-start = Kein Auto ist losgefahren, also liegen alle gleichauf.
won-in-front = Das vorderste Auto gewinnt.
won-over-line = Das erste Auto im Ziel gewinnt.
won-together = Alle waren gleich oft dran. Darum gewinnen alle, die in der letzten Runde ins Ziel kamen.
