sentences = { JOIN($parts) }

moment-passed = Dafür ist es jetzt zu spät.
timer-not-running = Diese Uhr läuft nicht.
not-a-choice = Das steht nicht zur Wahl. { $prompt }

problem = { $cause }.
problem-at = { $place }: { $cause }.
no-such-option = Diese Einstellung gibt es nicht
at-least = Der Wert muss mindestens { NUMBER($limit, useGrouping: 0) } sein
at-most = Der Wert darf höchstens { NUMBER($limit, useGrouping: 0) } sein
too-long = Erlaubt sind höchstens { $limit }
not-whole = Der Wert muss eine ganze Zahl sein
not-a-number = Der Wert muss eine Zahl sein
not-on-or-off = Der Wert muss true oder false sein
not-listed = Erlaubt ist nur { $choices }
wrong-kind = So ein Wert passt hier nicht

not-a-league = Dieses Spiel läuft nicht als Liga.
no-seat-to-correct = Auf diesem Platz sitzt niemand.
no-seat-to-add = Dieses Spiel hat Platz für { $most } Personen.
