aim-title = Wer findet zuerst den Weg?
aim = Sieben Verkehrspolizisten stehen im Kreis. Jeder passt auf einen Ort auf, etwa auf das Haus oder den Baum. Eine Karte schickt euch von Polizist zu Polizist. Alle knobeln gleichzeitig.
round-alt = Ein grüner Knopf, ein tippender Finger und ein Fächer aus sechs Karten.
round-caption = Tippe auf den grünen Knopf. Dann tippe vor allen anderen auf den richtigen Polizisten.
practise = Zum ersten Mal dabei? <a href="{ $address }" target="_blank" rel="noopener">Übe allein</a>, Schritt für Schritt.

card-title = Lies die Karte
card-alt = Eine Karte zeigt das Haus, dann 2 nach links, 1 nach links und 3 nach rechts.
card-caption = Starte beim Haus. Geh 2 nach links, dann 1 nach links, dann 3 nach rechts.
signs = Das runde Schild heißt links, das eckige rechts. Die Punkte zeigen, wie viele Polizisten du abzählst.

hands-title = Sein Links, nicht deins!
hands = Schau vor jedem Schritt auf den Polizisten, bei dem du gerade bist. Geh in Richtung <em>seiner</em> linken oder <em>seiner</em> rechten Hand.
hands-alt = Von hinten gesehen hat ein Polizist die linke Hand links. Von vorn gesehen hat er sie rechts.
hands-caption = Siehst du seinen Rücken, sind seine Hände wie deine. Siehst du sein Gesicht, sind sie vertauscht.
upside-down = Steht er auf dem Kopf? Stell dir vor, du stehst in der Mitte, bei seinen Füßen.

example-title = Probier es aus
example-alt = Der Kreis im Uhrzeigersinn: Haus, Krankenwagen, Stoppschild, Baum, Laterne, Ampel, Fahrrad. Pfeile führen vom Haus zur Ampel, zum Fahrrad und zum Baum.
example-caption = Vom Haus 2 nach links: Da ist die Ampel. Dieser Polizist schaut dich an, und 1 nach seinem Links steht das Fahrrad. Von dort 3 nach rechts: der Baum. Tippe auf den Baum!

winning-title = Karten gewinnen
one-tap = Pro Karte darfst du einmal tippen. Die Tasten 1 bis 7 gehen auch.
fastest = Die schnellste richtige Antwort gewinnt die Karte. Dein eigenes Gerät stoppt die Zeit. Eine langsame Verbindung bremst dich also nicht.
penalty = Liegst du falsch und hatte vor dir niemand recht, gibst du eine Karte ab.
route = Danach fährt ein kleines Auto den Weg ab. Tippe auf die Karte, um ihn noch mal zu sehen.
winning = Wer sechs Karten hat, gewinnt. Ist vorher der Stapel leer, gewinnt, wer die meisten hat. Hat niemand eine Karte, gewinnt auch niemand.

sharing-title = Alle an einem Bildschirm
sharing = Alle bekommen eine Hupe. Weißt du die Antwort, drück auf deine. Die Karte dreht sich um, und du hast kurz Zeit, auf den Polizisten zu tippen: anderthalb Sekunden, wenn die Spielleitung nichts geändert hat. Zu langsam zählt als falsch.

handicap-title = Groß gegen Klein
handicap = Die Spielleitung kann <b>Erwachsene</b> mit Extrasekunden bremsen. Bei 3 Extrasekunden zählt eine Antwort nach 2 Sekunden wie 5. Ein Kind, das nach 4 Sekunden richtig liegt, gewinnt die Karte. So lange wartet die Runde also.

invented-title = Was wir erfinden mussten
invented-places = Den Krankenwagen, die Ampel und das Stoppschild, und wohin deren Polizisten schauen.
invented-cards = Alle Wegkarten bis auf eine. Die gedruckte Anleitung nennt mal 43, mal 21 Karten, darum dürft ihr wählen.
invented-tap = Tippen statt Rufen. Niemand sieht deine Antwort, bevor die Runde vorbei ist.
invented-clocks = Das Bereitmachen, den Countdown und die Grenze von 30 Sekunden pro Karte.
invented-ties = Das Los bei genau gleichen Zeiten und den geteilten Sieg bei Gleichstand am Ende des Stapels.
invented-buzzers = Die Hupen und die Extrasekunden. Bei einer Pause kommt die offene Karte weg.

label-get-ready = Bereit?
label-tap-first = Tippen!
label-win-six = 6 Karten
label-card-left = LINKS
label-card-right = RECHTS
label-hand-left = links
label-hand-right = rechts
label-his-back = Von hinten
label-his-face = Von vorn
