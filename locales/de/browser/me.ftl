quiet-hours = Ruhezeit: Mitteilungen für später aufheben
quiet-from = Von
quiet-until = Bis
alerts-none = Auf keinem Gerät Mitteilungen
device-this = Dieses Gerät
device-used = Zuletzt benutzt: { $date }
device-unknown = Ein Browser oder Programm
device-sign-out = Abmelden
sign-out-question = Dieses Gerät abmelden?
sign-out-warning = { $isLastWay ->
        [yes] Du hast keinen Schlüssel und kein anderes Gerät und würdest deine Plätze verlieren. Erstelle zuerst einen Schlüssel.
       *[no] Mit deinem Schlüssel oder einem Link von einem anderen Gerät kommt es wieder hinein.
    }
forget-question = Sollen wir dich vergessen?
forget-warning = Du verlässt alle Tische und Clubs, und dein Name verschwindet von deinen Plätzen und Ergebnissen. Schlüssel, Geräte und Mitteilungen funktionieren nicht mehr. Was du gesagt und getan hast, bleibt im Verlauf jedes Tisches, bis er gelöscht wird. Das lässt sich nicht rückgängig machen.
forget-confirm = Vergiss mich
me-cancel = Abbrechen
