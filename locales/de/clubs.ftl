tournament-of = { $final ->
        [yes] { $game }: Finale
       *[no] { $game }: Turnier
    }
former-member = Früheres Mitglied
a-bot = Ein Bot
absent-ones-bot = Bot von { $name }
a-visitor = Ein Gast

no-such-club = Hier gibt es keinen Club. Vielleicht hat er einen neuen Link oder wurde gelöscht.
club-locked = Dieser Club ist gesperrt: Nur Mitglieder sehen ihn und seine Tische. Bist du Mitglied und hast ein neues Gerät? Dann bitte die Clubleitung um deinen Platz.
club-takes-nobody = Dieser Club ist gesperrt und nimmt niemanden mehr auf.
only-members = Das dürfen nur Mitglieder des Clubs.
only-organiser = Das darf nur die Clubleitung.
only-insiders-keep = Nur wer mitspielt oder das Spiel leitet, kann diese Gruppe behalten.
no-such-club-member = Dieses Mitglied gibt es nicht.
member-has-no-device = Dieses Mitglied hat kein Gerät. Gib ihm zuerst seinen Platz zurück.
last-organiser = Jemand muss den Club leiten. Teile zuerst die Leitung oder lösche den Club.
no-such-result = Dieses Ergebnis gibt es im Club nicht.
no-such-sheet = Dieses Blatt gibt es nicht. Zur Wahl stehen: { JOIN($sheets, separator: ", ") }.
pass-used = Dieser Code wurde schon benutzt oder ist abgelaufen. Bitte die Clubleitung um einen neuen.
no-such-tournament = Hier gibt es kein Turnier. Vielleicht wurde es abgesagt.
wrong-entrants = Wer teilnimmt, muss Mitglied im Club sein und darf nur einmal genannt werden.
too-few-entrants = Für ein Turnier müssen mindestens zwei mitmachen.
table-needs-two = Turniertische brauchen mindestens zwei Plätze.
no-round-to-enter = Es gibt keine Runde mehr zum Einsteigen.
tournament-over = Das Turnier ist vorbei.
round-not-over = Diese Runde läuft noch. Warte auf den letzten Tisch oder beende die Spiele mit dem jetzigen Stand.
no-round-yet = Es wurde noch keine Runde angesetzt.
next-round-is = Als Nächstes kommt Runde { $number }.
not-in-this-round = Dieser Tisch gehört nicht zu dieser Runde.

limit-members = Ein Club darf höchstens { $most } Mitglieder haben.
limit-tournaments = Ein Club darf höchstens { $most } Turniere aufbewahren. Lösche zuerst ein altes.
limit-entrants = An einem Turnier dürfen höchstens { $most } Personen teilnehmen.
limit-rounds = Ein Turnier darf höchstens { $most } Runden haben.
