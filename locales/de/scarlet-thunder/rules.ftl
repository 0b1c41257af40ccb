goal = Bring den Präsidenten ins Ziel
goal-story = Der Präsident fährt im weißen Wagen mit dem Stern über die Autobahn. Du schützt ihn mit zwei Fahrzeugen: einem Panzerwagen und einem Streifenwagen. Doch in jeder Runde wird jemand von euch zum Verräter und spielt für seine Feinde, die Mysterons.
goal-lives = <strong>Überlebt er,</strong> gewinnt, wer ihn über die Ziellinie fährt.
goal-dies = <strong>Stirbt er,</strong> gewinnt das erste Team im Ziel, auch wenn es schon vorher dort war.
goal-nobody = <strong>Stirbt er und kommt kein Team an,</strong> verlieren alle.
vehicles-picture = Der Präsidentenwagen hat einen Stern. Die Fahrzeuge eines Teams tragen sein Abzeichen. Der Verkehr ist grau. Ein feindlicher Wagen hat Zacken.
vehicles-caption = Schilde sind die Panzerung. Der Pfeil zeigt die Fahrtrichtung. Grüne Zacken heißen feindlich: auf der Verräterseite.

escort = Werde seine Eskorte
escort-rule = Nur die Eskorte darf den Präsidenten ins Ziel fahren. Das ist das Team mit den meisten Schilden in der Schutzzone, 3 Reihen vor und hinter ihm. Bei Gleichstand zählen alle diese Teams. Ist niemand so nah, dürfen es alle.
escort-picture = Ein gepunkteter Kasten reicht drei Reihen vor und hinter den Präsidenten. Von Team 1 stehen beide Fahrzeuge darin, von Team 2 nur eins.
escort-caption = Rot hat 5 Schilde im Kasten, Blau hat 3. Rot ist die Eskorte.

round = Eine Runde
round-cards = Alle bekommen eine geheime schwarze Karte. Die Karten werden der Reihe nach aufgedeckt, und Karte 1 ist der Verräter.
round-throw = Der Verräter wirft drei Würfel und den gelben Bonuswürfel.
round-take-over = Der Verräter kapert ein Fahrzeug aus dem Verkehr. Es bleibt für immer feindlich.
round-traffic = Der übrige Verkehr fährt so weit, wie der Bonuswürfel zeigt.
round-traitor = Der Verräter fährt und greift an. Die zwei eigenen Fahrzeuge bekommen je einen Würfel. Alle gekaperten nutzen den dritten.
round-jetcopter = Der Jetcopter feuert einmal auf die hinteren zwei Tafeln und einmal auf die vorderen zwei.
round-guards = Alle anderen sind Wachen. Bist du dran, würfelst du und gibst jedem deiner Fahrzeuge einen Würfel. Du bewegst auch den Präsidentenwagen, nur mit dem Bonuswürfel.
round-targets = Der Verräter darf alles angreifen, was nicht feindlich ist. Eine Wache nur das, was feindlich ist.

driving = Fahren
driving-how = Tippe auf ein Fahrzeug und einen Würfel, dann auf ein helles Feld. Jeder Schritt geht eine Reihe vor, gerade oder schräg. Andere Fahrzeuge versperren den Weg. Deine eigenen zwei dürfen früher halten oder stehen bleiben. Alle anderen müssen ganz ausfahren. Tippst du auf ein anderes Feld, erfährst du, warum es nicht hell ist.
driving-picture = Ein Panzerwagen umkurvt einen Pkw. Die Felder bis zwei Reihen voraus sind hell, die in der dritten Reihe haben ein Plus.
driving-caption = Eine 2, mit Bonus 1. Den Bonus gibt es nur, wenn du nicht über den Grünstreifen fährst.
driving-wrecks = Wer in ein Wrack fährt, muss würfeln. Geht es schief, wird auch dein Fahrzeug zum Wrack, trotz aller Schilde. Der Präsidentenwagen verliert nur einen Schild und hält an.
driving-new-board = Fährt der Konvoi über die vorderste Tafel hinaus, wird eine neue angelegt. Die hinterste kommt weg, mit allem, was darauf steht. Lass dich also nicht abhängen! Auf den Präsidenten wartet die Straße immer.

attacks = Schießen und rammen
attacks-once = Nach jeder Fahrt darfst du einmal angreifen. Deine Chancen siehst du, bevor du wählst.
attacks-shoot = <strong>Schießen:</strong> Würfle mindestens den Rang des Ziels, dann triffst du. Aus der Nähe reicht eins weniger. Der Jetcopter ist immer nah. Der Präsidentenwagen hat keine Waffe.
attacks-picture = Ein Streifenwagen reicht zwei Felder weit, gerade oder schräg. Ein Panzerwagen reicht vier Felder weit, nur geradeaus.
attacks-caption = Die meisten Waffen reichen 2 Felder weit. Ein Panzerwagen schafft 4, aber nur geradeaus.
attacks-ram = <strong>Rammen:</strong> Lande mit dem allerletzten Schritt deines Würfels auf einem Ziel. Beide Seiten würfeln und zählen ihre Wucht dazu. Wer weniger hat, ist getroffen. Reisebus und Lastzug können auch mit dem Heck in die Nachbarspur ausschlagen: Das heißt Abdrängen.
attacks-hit = Ein Treffer kostet einen Schild. Ohne Schilde ist ein Fahrzeug ein Wrack.
column-vehicle = Fahrzeug
column-rank = Rang
column-armour = Schilde
column-ram = Wucht
column-wreck = Durchs Wrack
row-car = Pkw
row-light-lorry = Kleinlaster
row-coach = Reisebus
row-heavy-lorry = Lastzug
row-patrol-car = Streifenwagen
row-armoured-car = Panzerwagen (SPV)
row-president = Präsident (MSV)

keyboard = Mit der Tastatur
keyboard-how = Enter wählt ein Fahrzeug, dann einen Würfel. Mit den Pfeiltasten probierst du die hellen Felder aus. Enter wählt eins, und noch mal Enter fährt dorthin.

invented = Was wir erfinden mussten
invented-intro = Erhalten ist nur ein Übersichtsblatt mit dem Zug, den Angriffen und den Wracks. Das hier ist von uns:
invented-boards = Die Tafeln, die Länge der Strecke, die Startplätze und der Verkehr.
invented-numbers = Alle Werte für Rang, Schilde und Wucht. „Ohne Panzerung“ spielt sich so, wie es auf dem Blatt steht.
invented-escort = Die Eskortenregel, die ihr abschalten könnt. Ohne sie ist das letzte Feld Glückssache.
invented-driving = Das frühere Halten, wie die Straße weiterwandert und wie der Verkehr fährt.
invented-ending = Das Ende, bei dem die Mysterons gewinnen, und alle Bilder.

label-president = Präsident
label-armoured = Panzer
label-patrol = Streife
label-traffic = Verkehr
label-hostile = Feindlich
label-near = nah
label-far = fern
