no-hints-in-game = In diesem Spiel gibt es keine Tipps.
hints-are-off = An diesem Tisch sind Tipps aus. Die Spielleitung kann sie einschalten.
no-hint-for-this = Dafür gibt es keinen Tipp.
hint-failed = Dem Coach fällt gerade kein Tipp ein. Versuch es noch mal.

no-lesson = Zu diesem Spiel gibt es kein Lernspiel.
not-a-lesson = Dieser Tisch ist kein Lernspiel.
lesson-rival = Schraubi

review-failed = Der Rückblick hat gerade nicht geklappt. Versuch es noch mal.
limit-review-seconds = Ein Rückblick darf { $seconds } Sekunden Rechenzeit brauchen. Dafür ist dieses Spiel zu lang.
limit-waiting-reviews = Höchstens { $most } Rückblicke dürfen warten. Versuch es in einer Minute noch mal.
