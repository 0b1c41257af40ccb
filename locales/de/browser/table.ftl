page-part-missing = Ein Teil dieser Seite wurde nicht geladen. Lade sie neu, sobald du online bist.
page-board-missing = Der Spielplan wurde nicht geladen. Dein Spiel ist sicher.
banner-polling = Dieses Netz ist langsam. Deine Zeiten zählen vielleicht etwas später.
banner-understood = OK
banner-reconnecting = Verbinde neu …
banner-table-full = Der Tisch ist voll. Warte auf Platz …
banner-put-away = Dieser Tisch wurde weggeräumt.
banner-closed = Die Spielleitung hat diesen Tisch für dich gesperrt.
banner-players-only = An diesen Tisch darf nur, wer mitspielt.
banner-try-again = Noch mal
banner-knock = Jemand will wieder hinein.
banner-who = Wer?
banner-paused = Das Spiel macht Pause.
banner-bot-plays = Ein Bot spielt für dich.
banner-i-am-back = Bin zurück
banner-resting = Das Spiel ruht und wartet auf { $count ->
        [0] alle
       *[other] { $names }
    }.

line-for-player = { $name }: { $prompt }
line-doing = { $name } { $doing } …
line-waiting = Warten auf { $names } …
line-waiting-for-many = Warten auf { $count } Personen …
line-waiting-for-return = Warten auf die Rückkehr von { $names }.
line-done = Fertig.
line-stand-in = Vertreten …
line-join-in = Mitmachen
line-clock-hours = { $hours } Std.
line-clock-days = { $days } Tage
line-nudge = Anstupsen
line-next-game = Nächstes Spiel
hide-the-tip = Hinweis ausblenden
turn-in-title = Du bist dran! { $title }
turn-notification = Du bist dran bei { $game }
voice-is-on = Ich lese dir vor, was zu tun ist.

offer-keeping = Erfahre, wann du dran bist, und sichere deinen Platz.
offer-accept = Einrichten
notice-close = Hinweis schließen
missed-some = Sieh, was du verpasst hast.
missed-see = Zeigen
missed-title = Während du weg warst
missed-watch = Auf dem Spielplan ansehen
missed-watching = Das hast du verpasst.
missed-skip = Weiter
keeping-mute = Keine Mitteilungen von diesem Tisch
keeping-more = Ruhezeit und Geräte

cover-title = Weitergeben an { $name }
cover-spoken = Weitergeben an { $name }.
cover-look-away = Alle anderen: wegschauen!
cover-i-am = Ich bin { $name }

player-you = du
player-host = Leitung
player-bot = { $level ->
        [easy] leichter Bot
        [normal] mittlerer Bot
        [hard] schwerer Bot
       *[random] Zufallsbot
    }
player-bot-stands-in = Bot springt ein
player-stands-in = { $name } springt ein
player-away = weg
player-on-the-way = unterwegs
player-wins = { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
player-to-play = ist dran

watchers-nameless = { $count } im Publikum
watchers-named = Im Publikum: { JOIN($names, separator: ", ") }{ $more ->
        [0] { "" }
       *[other] { " " }und noch { $more }
    }
panel-moves = Züge
panel-chat = Chat
panel-rules = Regeln
panel-moves-and-chat = Züge und Chat
panel-close = Schließen
panel-menu = Menü
panel-no-rules = Die Regeln wurden nicht geladen.
chat-message = Nachricht
chat-say-something = Sag etwas
chat-send = Senden
chat-from-watcher = (schaut zu)
chat-spoken = { $name } sagt: { $text }

menu-how-to-play = Spielregeln
menu-read-position = Spielstand lesen
menu-position = Der Spielstand
menu-people = Leute
menu-invite = Einladen
menu-host = Spielleitung
menu-normal-screen = Normale Ansicht
menu-big-screen = Großbild
menu-tips-again = Hinweise neu zeigen
menu-all-games = Alle Spiele
menu-sounds = Töne
menu-read-aloud = Ansagen vorlesen
menu-keeping = Mitteilungen und Schlüssel
menu-own-link = Dein eigener Link
menu-own-link-how = Öffne dort diesen Link. Er geht einmal, in { $minutes ->
        [one] der nächsten Minute
       *[other] den nächsten { $minutes } Minuten
    }.
fair-dice = Faire Würfel
fair-dice-seal = Bevor jemand am Tisch saß, hat der Server die Geheimzahl für alles Würfeln und Mischen versiegelt. Das ist das Siegel:
fair-dice-players = Jeder Browser am Tisch steuert dann eine eigene Zufallszahl bei. Nach dem Spiel kann deiner jeden Wurf nachrechnen.
fair-dice-check = Würfel prüfen
leave-table = Tisch verlassen
leave-question = Den Tisch verlassen?
leave-confirm = Verlassen
leave-frees-seat = Dein Platz wird für jemand anderen frei.
leave-as-stand-in = Du springst nicht mehr ein und schaust zu.
leave-in-play = { $isLast ->
        [yes] Sonst spielt niemand mit, also endet das Spiel ohne Ergebnis.
       *[no] Ein Bot übernimmt deinen Platz für den Rest des Spiels.
    } Wenn du später wiederkommen willst, schließ einfach nur die Seite.
confirm-cancel = Abbrechen

host-no-longer = Jetzt leitet jemand anderes das Spiel.
host-done = Fertig
host-pause = { $slow ->
        [yes] Ferienpause
       *[no] Pause
    }
host-resume = Weiter
host-end = Spiel beenden …
host-end-question = Das Spiel jetzt beenden?
host-end-warning = Es lässt sich nicht fortsetzen.
host-end-scored = Jetzigen Stand werten
host-end-unscored = Ohne Ergebnis beenden
host-delete = Tisch löschen …
host-delete-question = Den Tisch löschen?
host-delete-warning = Spiel, Wiederholung und Chat sind dann für alle weg.
host-delete-confirm = Löschen
host-not-saved = Nicht gespeichert. { $reason }

link-to-table = Link zu diesem Tisch
link-code = Oder geh auf { $site } und gib { $code } ein
link-copy = Link kopieren
link-share = Teilen
link-copied = Link kopiert.
link-not-copied = Kopiere diesen Link: { $link }

naming-question = Wer schaut zu?
naming-why = Mit einem Namen kannst du chatten, und die Spielleitung kann dir den Platz von jemandem geben, der weg ist.
naming-your-name = Dein Name
naming-confirm = Das bin ich
people-more-watching = Noch { $count } im Publikum.
people-watching = schaut zu
people-you-watching = du schaust zu
people-bot-stand-in = Bot einspringen lassen
people-make-host = Leitung übergeben
people-remove = Entfernen …
people-remove-name = { $name } entfernen
people-remove-question = { $name } entfernen?
people-remove-warning = Die Person kann nicht an diesen Tisch zurück. Im laufenden Spiel übernimmt ein Bot den Platz.
people-remove-one-warning = Für { $names } geht es weiter. Im laufenden Spiel übernimmt ein Bot diesen Platz.
people-remove-confirm = Entfernen
hand-over = Platz weitergeben …
hand-over-title = Platz von { $name }
hand-over-to-owner = Auf einem neuen Gerät kann { $name } den Link des Tisches öffnen und auf „{ way-back }“ tippen.
hand-over-to-others = Alle anderen tippen dort auf „{ line-join-in }“ und geben einen Namen an.
hand-over-no-watchers = Für alle anderen musst du erst unter „Spielleitung“ Publikum erlauben.
hand-over-help = Eine Vertretung spielt, bis die Person zurück ist. Ist sie selbst mit einem neuen Gerät da, lass sie den Platz behalten.
hand-over-for-now = Springt ein
hand-over-for-good = Behält den Platz

way-back = Platz zurückholen
way-back-the-host = die Spielleitung
way-back-host-name = Spielleitung
way-back-title = Hol dir deinen Platz zurück
way-back-say-who = Sag, wer du bist. Dann kann dich jemand am Tisch wieder hereinlassen.
way-back-i-am = Ich bin { $name }
way-back-not-listed = Nicht in der Liste? Dann ist der Tisch noch auf deinem anderen Gerät oder in einer App offen. Schließ ihn dort oder wähle dort im Menü „{ other-device }“.
way-back-waiting = Du wartest auf Einlass. Nenne den anderen diesen Code:
way-back-who-answers = Die Spielleitung kann Ja sagen. Ist sie weg, können das alle, die mitspielen. Hast du allein gespielt, kann es die Serverleitung auf ihrer Verwaltungsseite. Du kannst das hier schließen und später wiederkommen.
way-back-by-key = Ich habe einen Schlüssel
way-back-never-mind = Doch nicht
way-back-refused = Du wurdest nicht hereingelassen.
knock-question = Wieder hereinlassen?
knock-claim = Jemand an einem neuen Gerät sagt: „Ich bin { $name }.“
knock-code = Frag am besten nach, ob dort dieser Code steht:
knock-yes = Hereinlassen
knock-no = Nein

room-sit-down = Hinsetzen
room-invite = Freunde einladen
room-players = Am Tisch
room-this-game = Dieses Spiel
room-options = Optionen
room-seal = Die Würfel sind versiegelt. Nach dem Spiel kannst du sie prüfen. Siegel: { $seal }
room-start = Starten
room-start-or-wait = Starte jetzt oder warte auf mehr Leute.
room-all-here = Alle sind da.
room-cannot-start = Ändere zum Starten die Optionen oder die Besetzung.
room-need-more = { $missing ->
        [one] Es fehlt noch jemand: Mensch oder Bot.
       *[other] Es fehlen noch { $missing }: Menschen oder Bots.
    }
room-sit-or-watch = Gib deinen Namen ein und setz dich, oder schau einfach zu.
room-waiting-for-host = Warten, bis die Spielleitung startet …
room-waiting-for-name = Warten, bis { $name } startet …
room-starts-itself = Das Spiel beginnt, sobald alle Plätze besetzt sind.
room-locked = Der Tisch ist gesperrt, darum schaust du zu.
room-full = Der Tisch ist voll, darum schaust du zu.
room-empty-seat = Freier Platz
room-add-seat = Noch ein Platz
room-add-bot = Bot dazu
room-bot-level = Stärke des Bots
room-bot-easy = Leicht
room-bot-normal = Mittel
room-bot-hard = Schwer
room-bot-random = Zufall
room-add-local = Noch jemand an diesem Gerät
room-local-title = Noch jemand an diesem Gerät
room-local-why = Ihr teilt euch diesen Bildschirm und wechselt euch ab.
room-local-name = Name
room-swap = Tauschen
room-swap-with = Mit { $name } tauschen
room-move-up = { $name } nach oben setzen
room-stand-up = Aufstehen, { $name }
room-move-here = Hierher
room-move-to-seat = Hierher, auf Platz { $seat }

chosen-value = { $title }: { JOIN($values, separator: ", ") }
chosen-off = { $title }: aus
chosen-for-player = { $value } für { $name }
chosen-for-seat = { $value } für Platz { $seat }
chosen-no-chat = Kein Chat
chosen-locked = Gesperrt
chosen-listed = In der Lobby
chosen-clock = { $time } pro Zug
chosen-slow = Über Tage
chosen-auto-start = Startet, wenn voll

result-ended-early = Das Spiel wurde vorzeitig beendet.
result-nobody-wins = Diesmal gewinnt niemand.
result-you-win = Du gewinnst!
result-winners = { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
result-many-winners = { $count } gewinnen gemeinsam!
result-their-names = { $names }.
result-as-it-stood = Gewertet nach dem letzten Stand.
result-game-over = Spielende.
result-show = Ergebnis zeigen
result-hide = Zum Spielplan
result-place = { $place }.
result-scores = Punkte
result-wins-so-far = Bisherige Siege
result-replay = Ansehen
result-won-by = Vorsprung: { $amount }
result-level-on = Gleichstand: { $amount }
rematch-start = Noch mal!
rematch-join = Wieder mitspielen
rematch-watch = Wieder zuschauen
rematch-spoken = Noch mal! Es geht an den neuen Tisch.
rematch-leaving = Noch mal! Auf zum neuen Tisch …
rematch-go-now = Jetzt los
rematch-stay = Hierbleiben
rematch-gone = Dieser Tisch wurde weggeräumt.

replay-slider = Zug
replay-position = Zug { NUMBER($move, useGrouping: 0) } von { NUMBER($last, useGrouping: 0) }.
replay-back = Einen Zug zurück
replay-on = Einen Zug vor
replay-play = Abspielen
replay-pause = Pause
replay-copy-link = Link zu diesem Zug kopieren
replay-download = Protokoll herunterladen
replay-close = Wiederholung schließen

club-back = Zurück zum Club
club-going-back = Es geht zurück zum Club …
club-keep = Gruppe behalten
club-keep-why = Alle hier werden ein Club: ein fester Link mit euren Tischen und Siegen. Dieses Spiel ist sein erstes.
club-keep-name = Name des Clubs
club-keep-confirm = Club gründen
club-keep-passphrase = Kennwort
club-seat-member = { $name } dazusetzen
other-game = Anderes Spiel
other-game-too-small = { $name } hat nur { $most } Plätze

hint-ask = Tipp
chosen-hints = Tipps erlaubt
lesson-offer = Neu hier? Lerne das Spiel in zwei Minuten, während du wartest.
lesson-begin = Spielend lernen
result-review = Rückblick
result-hinted = Mit Tipps gespielt.
result-next-level = { $level ->
        [easy] Gegen den leichten Bot
        [normal] Gegen den mittleren Bot
       *[hard] Gegen den schweren Bot
    }
