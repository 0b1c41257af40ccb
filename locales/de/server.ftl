sits-down = { $name } setzt sich.
is-in = { $name } ist dabei.
is-back = { $name } ist zurück.
moves-to-seat = { $name } wechselt auf Platz { $seat }.
leaves = { $name } geht.
several-notes = { JOIN($notes) }
nobody-left = { $note } Jetzt spielt niemand mehr mit.
is-now-host = { $name } leitet jetzt das Spiel.
host-is-back = Die Spielleitung ist zurück.
bot-sits-down = { $name }, ein Bot, setzt sich.
bot-stands-in = Ein Bot springt für { $name } ein.
stands-in = { $name } springt für { $former } ein.
seat-given = Die Spielleitung gibt den Platz von { $former } an { $name }.
host-removes = Die Spielleitung entfernt { $name }.
a-stand-in = eine Vertretung
options-changed = Die Spielleitung ändert die Optionen.
settings-changed = Die Spielleitung ändert die Einstellungen.
game-begins = Das Spiel beginnt.
host-pauses = Die Spielleitung hält das Spiel an.
play-goes-on = Es geht weiter.
ended-scored = Das Spiel wird beendet und nach dem jetzigen Stand gewertet.
ended-unscored = Das Spiel wird ohne Ergebnis beendet.
the-host = die Spielleitung
the-operator = die Serverleitung
the-organiser = die Clubleitung
let-back-in = { $name } ist auf einem anderen Gerät zurück. Das hat { $by } erlaubt.
back-on-first-device = { $name } ist doch da und bekommt den Platz vom anderen Gerät zurück.
host-let-back-in = Die Spielleitung ist auf einem anderen Gerät zurück. Das hat { $by } erlaubt.
names = { $names }
time-is-up = Die Zeit ist um, also zieht ein Bot für { $name }.
rematch-set-up = Eine Revanche wird aufgebaut.
nudges = { $name } stupst { $names } an.
former-player = Jemand von früher
other-game-set-up = Ein anderes Spiel wird aufgebaut.
kept-as-club = Diese Gruppe ist jetzt ein Club.
bot-of = Bot von { $name }
numbered-name = { $name } ({ $number })

you-were-removed = Die Spielleitung hat dich von diesem Tisch entfernt.
locked = Die Spielleitung hat diesen Tisch gesperrt.
only-host-moves-others = Nur die Spielleitung darf andere umsetzen.
not-your-seat = Das ist nicht dein Platz.
full = Alle Plätze sind besetzt.
seat-taken = Auf diesen Platz hat sich gerade jemand anderes gesetzt.
seat-empty = Da sitzt niemand.
started = Das Spiel hat schon begonnen.
no-such-seat = Platz { $seat } gibt es nicht: Die Plätze gehen von 0 bis { $last }.
only-host = Das darf nur die Spielleitung.
not-started = Das Spiel hat noch nicht begonnen.
game-over = Das Spiel ist aus.
everyone-here = Alle sind da.
no-seat-to-opponent = In diesem Spiel gibt es Geheimnisse. Darum darf kein Platz an die Gegenseite gehen.
bot-cannot-leave = Ein Bot kann nicht mitten im Spiel gehen.
host-not-removable = Die Spielleitung kann nicht entfernt werden, aber selbst gehen.
no-such-member = Diese Person ist nicht am Tisch.
still-here = { $name } ist noch da.
wrong-setting = Die Einstellung { $name } stimmt nicht. { $name ->
        [pace] Das Tempo ist normal, fast oder instant.
        [turn_seconds] Die Zugzeit liegt über 0 Sekunden und bei höchstens 31 Tagen, oder es gibt keine.
       *[other] Sie ist true oder false.
    }
never-slow = { $game } ist ein Reaktionsspiel und lässt sich nicht über Tage spielen.
wrong-option = Option { $problem }
no-such-setting = Eine Einstellung „{ $name }“ gibt es nicht.
wrong-seat-count = { $game } braucht { $fewest } bis { $most } Plätze.
too-few = Für { $game } müssen mindestens { $fewest } am Tisch sitzen.
too-many-sitting = Es sitzen schon mehr Leute am Tisch. Mach zuerst einen Platz frei.
paused = Das Spiel macht Pause.
id-reused = Diese ID wurde schon für eine andere Nachricht benutzt.
not-by-yourself = Jemand anderes muss dich hereinlassen.
only-insiders-answer = Nur wer mitspielt oder das Spiel leitet, darf darauf antworten.
host-decides = Die Spielleitung ist da und entscheidet.
only-just-left = Die Person ist gerade erst weg und lädt vielleicht neu. Versuch es in einer halben Minute noch mal.
only-just-back = Du wurdest gerade erst hereingelassen. Versuch es in ein paar Minuten noch mal.
have-a-place = Du hast an diesem Tisch schon einen Platz.
not-finished = Das Spiel ist noch nicht aus.
takes-no-files = { $game } nimmt keine Dateien an.
no-such-content-option = Option { $option }: Gib die ID einer hochgeladenen Datei an oder eins von { JOIN($choices, separator: ", ") }.
chat-off = Die Spielleitung hat den Chat ausgeschaltet.
club-chat-off = Der Club hat den Chat an allen seinen Tischen ausgeschaltet.
seats-are-dealt = Diese Plätze hat das Turnier verteilt. Sie lassen sich nicht ändern.
ask-the-organiser = Bitte die Clubleitung, dir deinen Platz zurückzugeben.
not-your-member = Dieses Clubmitglied spielt nicht an diesem Gerät.
too-many-for-game = { $game } hat höchstens { $most } Plätze. Es könnten also nicht alle mitspielen.
fault = Ein Fehler im Spiel hat diesen Tisch angehalten. Alle bisherigen Züge sind sicher.
name-before-chat = Gib einen Namen an, bevor du chattest.
only-players-nudge = Anstupsen darf nur, wer mitspielt.
nudged-already = Du hast schon angestupst. Nach einer Stunde geht es wieder.
slow-knock = In einem Spiel über Tage entscheidet das die Spielleitung. Andere dürfen es, wenn alle eine Woche lang auf diesen Platz gewartet haben, oder einen Tag, nachdem die Spielleitung selbst gefragt hat.
push-off = Die Serverleitung hat Mitteilungen ausgeschaltet. (GLOVEBOX_PUSH_ORIGINS)
push-origin = Dieser Server darf nichts an diesen Push-Dienst senden. (GLOVEBOX_PUSH_ORIGINS)
push-keys = Die Schlüssel des Abos müssen ein P-256-Punkt und 16 Bytes sein, in base64url.
no-such-device = Dieses Gerät ist nicht angemeldet.
only-insiders-rematch = Nur wer mitspielt oder das Spiel leitet, kann eine Revanche fordern.
rematch-taken-down = Die Serverleitung hat die Revanche gelöscht.
no-such-table = Hier gibt es keinen Tisch. Vielleicht wurde er gelöscht.
nothing-here = Unter dieser Adresse gibt es nichts.
wrong-method = Diese Adresse nimmt diese Methode nicht an.
cut-short = Die Anfrage wurde abgebrochen.
wrong-parameter = { $name }: { $detail }.
host-header-too-long = Der Host-Header ist zu lang für eine Adresse.
foreign-origin = Eine andere Website darf hier nicht für dich handeln. Hast du diese Seite selbst geöffnet, ist der Server falsch eingerichtet. Näheres steht in seinem Log.
not-json = Das ist kein gültiges JSON: { $detail }.
wrong-shape = { $detail }.
text-has-controls = { $what ->
        [name] Ein Name
       *[message] Eine Nachricht
    } darf keine Steuerzeichen enthalten.
text-empty = { $what ->
        [name] Ein Name
       *[message] Eine Nachricht
    } darf nicht leer sein.
name-first = Gib zuerst deinen Namen an.
barred = Die Spielleitung hat diesen Tisch für dich gesperrt.
no-such-game = Dieses Spiel gibt es nicht. Zur Wahl stehen: { JOIN($games, separator: ", ") }.
no-such-language = Diese Sprache gibt es nicht. Zur Wahl stehen: { JOIN($languages, separator: ", ") }.
no-practice = Dieses Spiel hat keine Übungsseite.
metrics-token = Für Metriken ist das richtige Bearer-Token nötig.
passphrase = Für einen neuen Tisch oder Club brauchst du hier das richtige Kennwort.
no-such-section = Diesen Abschnitt gibt es im Bericht nicht.
correction-incomplete = Gib die Punkte an und einen Grund fürs Protokoll.
only-insiders-share = Nur wer mitspielt oder das Spiel leitet, kann einen Bericht teilen.
no-such-report = Diesen Bericht gibt es nicht oder noch nicht.
link-used = Dieser Link wurde schon benutzt, ist abgelaufen oder wurde durch einen neueren ersetzt.
seat-or-member = Nenne entweder einen Platz oder ein Mitglied.
file-out-of-memory = Bei dieser Datei ist dem Server der Speicher ausgegangen.
no-such-content = Unter diesem Namen wurde nichts mitgeliefert oder hochgeladen.
file-field = Sende die Datei als Multipart-Formulardaten in einem Feld namens „file“.
database-away = Der Server erreicht gerade seine Datenbank nicht. Versuch es gleich noch mal.
no-such-code = Kein Tisch und kein Club hat diesen Code. Prüfe ihn oder frag nach dem Link: Ein Code gilt nur einen Tag.

limit-waits = Pro Sitzung dürfen höchstens { $most } Anfragen warten.
limit-table-connections = Mehr Leute können sich mit diesem Tisch nicht verbinden.
rate-wrong-codes-per-hour = Pro Adresse sind { $most } falsche Codes in der Stunde erlaubt. Frag lieber nach dem Link.
rate-all-wrong-codes-per-hour = Dieser Server hat in einer Stunde { $most } falsche Codes bekommen, mehr erlaubt er nicht. Frag lieber nach dem Link.
limit-options = Die Optionen eines Tisches dürfen höchstens { $size } groß sein.
limit-steps = Ein Spiel darf höchstens { $most } Züge haben. Die Spielleitung kann es noch beenden.
limit-changes = Plätze und Einstellungen eines Tisches dürfen höchstens { $most }-mal geändert werden.
limit-chat = Der Chat eines Tisches darf höchstens { $most } Zeilen haben.
limit-unused-uploads = Auf diesem Server liegen schon { $size } an Dateien, die kein Tisch benutzt.
past-limit = { $limit } ({ $setting })
size-in-units = { $count } { $unit }
size-in-bytes = { $count } Bytes
rate-requests-per-second = Pro Adresse sind { $most } Anfragen in der Sekunde erlaubt. Versuch es später.
rate-address-messages-per-second = Pro Adresse sind { $most } Nachrichten in der Sekunde erlaubt. Versuch es später.
rate-changes-per-minute = Pro Adresse sind { $most } Änderungen an einem Tisch oder Club in der Minute erlaubt. Versuch es später.
rate-chat-per-minute = Pro Adresse und Tisch sind { $most } Chatzeilen in der Minute erlaubt. Versuch es später.
rate-guests-per-hour = Pro Adresse sind { $most } neue Gäste in der Stunde erlaubt. Versuch es später.
rate-tables-per-hour = Pro Adresse sind { $most } neue Tische in der Stunde erlaubt. Versuch es später.
rate-clubs-per-hour = Pro Adresse sind { $most } neue Clubs und Turniere in der Stunde erlaubt. Versuch es später.
rate-members-per-hour = Pro Adresse sind { $most } Clubbeitritte in der Stunde erlaubt. Versuch es später.
rate-dealt-tables-per-hour = Pro Adresse sind { $most } Turniertische in der Stunde erlaubt. Versuch es später.
rate-uploads-per-hour = Pro Adresse sind { $most } neue Uploads in der Stunde erlaubt. Versuch es später.
rate-wrong-passwords-per-hour = Pro Adresse sind { $most } falsche Passwörter in der Stunde erlaubt. Versuch es später.
limit-connections = Pro Adresse sind { $most } Verbindungen gleichzeitig erlaubt.
limit-downloads = Pro Adresse sind { $most } Downloads und Uploads gleichzeitig erlaubt.
limit-nesting = JSON darf höchstens { $most } Ebenen tief verschachtelt sein.
limit-body = Das liegt über der Grenze von { $size }.
limit-text = { $what ->
        [name] Ein Name
       *[message] Eine Nachricht
    } darf höchstens { $most } Zeichen lang sein.
limit-file-seconds = Diese Datei hat länger als { $most } Sekunden gebraucht.
limit-file = Eine Datei darf höchstens { $size } groß sein.
rate-messages-per-second = Nicht so schnell: Erlaubt sind { $most } Nachrichten in der Sekunde.

asked-for-hint = { $name } holt sich einen Tipp vom Coach. Darum zählt dieses Spiel für keine Wertung und keine Bot-Bilanz.
dice-are-fixed = Das ist ein Lernspiel. Die Würfe sind vorgegeben, darum gibt es kein Protokoll zum Prüfen.
