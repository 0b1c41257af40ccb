study-title = Merk dir die Strecke
surfaces = Die Strecke besteht aus Teilen. Manche sind braune <b>Erde</b>, manche grauer <b>Asphalt</b>.
study = Schau genau hin. Wenn alle bereit sind, werden die Teile umgedreht. Das erste Auto im Ziel gewinnt.
study-alt = Eine kurvige Strecke aus Erde und Asphalt, von einem grünen Pfeil bis zum karierten Ziel.
study-caption = Sag es dir leise vor: Erde, Asphalt, Erde …

guess-title = Würfeln und raten
roll-off = Alle würfeln einmal. Der höchste Wurf beginnt, und das Auto schlägt die 3.
roll = Bist du dran, würfelst du. Der Würfel zeigt, wie viele Teile du nacheinander erraten musst.
guess-alt = Der Würfel zeigt 2. Auf dem Teil vor dem Auto steht ein Fragezeichen, auf dem danach ein Punkt.
guess-caption = Eine 2 heißt: zweimal raten. Was liegt unter dem Fragezeichen?
right = <b>Richtig?</b> Fahr auf dieses Teil.
all-right = <b>Alle richtig?</b> Würfle noch mal!
wrong = <b>Falsch?</b> Bleib stehen. Dein Zug ist vorbei.
other-car = <b>Da steht schon ein Auto?</b> Dieses Teil kannst du sehen, also fährst du einfach darauf. Das zählt als ein Schritt.
right-wrong-alt = Beim Haken ist das Auto weitergefahren. Beim Kreuz ist es stehen geblieben, und das Teil ist zu sehen.
right-wrong-caption = Pass auch auf, wenn die anderen raten. Jedes Teil ist kurz zu sehen.

zoom-title = Wenn du das Auto würfelst
zoom = Sause zwei Teile vor, ohne zu raten. Dann darfst du bei einem verdeckten Teil spicken. Nur du siehst es. Danach ist dein Zug vorbei.
zoom-alt = Der Würfel zeigt das Auto. Das Auto springt zwei Teile vor, und ein Auge markiert ein verdecktes Teil.
zoom-caption = Zwei Schritte geschenkt und ein heimlicher Blick.

hazards-title = Das Öl und das Wrack
hazards = Beide liegen in Asphaltkurven. Darüberfahren ist harmlos. Aber wehe, du <b>bleibst darauf stehen</b>, weil dein Wurf dort endet oder du danach falsch rätst!
oil = <b>Öl:</b> Du schleuderst. Dein Auto hält an, und du setzt einmal aus. Bist du dorthin gesaust, darfst du trotzdem spicken.
wreck = <b>Wrack:</b> Tausche den Platz mit dem letzten Auto. Bist du das selbst, passiert nichts.
hazards-alt = Öl neben einem schleudernden Auto mit Pausenzeichen. Ein umgekipptes Auto neben zwei Autos, die tauschen.
hazards-caption = Öl: einmal aussetzen. Wrack: mit dem letzten Auto tauschen.

winning-title = Wer gewinnt?
winning = Das Ziel liegt einen Schritt hinter dem letzten Teil, und du musst es nicht erraten. Auf der kurzen Strecke sind alle gleich oft dran. Es können also auch zwei zusammen gewinnen.

options-title = Spielt, wie ihr wollt
option-length = Wählt eine Strecke aus 12, 24 oder 36 Teilen.
option-second-chances = Gebt den Kleinen <b>zweite Chancen</b>. Jedes Herz macht einen Fehler wieder gut.
option-by-hand = <b>Legt eure eigene Strecke.</b> Reihum kommt ein Teil dazu. Es muss immer ein Weg ins Ziel bleiben. Keine Lust mehr? Glovebox legt den Rest.

invented-title = Was wir erfinden mussten
invented-die = Die sechs Seiten des Würfels: 1, 1, 2, 2, 3 und das Auto.
invented-grid = Die Strecke liegt auf einem Karoraster, und jede Kurve ist eine Vierteldrehung.
invented-options = Die kürzeren Strecken, gleich viele Züge, zweite Chancen und die Uhr zum Merken.
invented-finish = Das Ziel muss niemand erraten, und das erste Teil, über das du saust, bleibt verdeckt.
invented-tie = Bei Gleichstand um den Start wird noch mal gewürfelt.
invented-hazards = Öl und Wrack erwischen dich bei jeder Ankunft einmal. Ein Tausch löst keins von beiden aus.
invented-last = Liegen mehrere Autos hinten, tauschst du mit dem, das als Nächstes dran ist.
