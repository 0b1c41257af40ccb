### Hints, reviews and guided games, as the server words them.

no-hints-in-game = This game has no hints.
hints-are-off = Hints are off at this table. The host can turn them on.
no-hint-for-this = There is no hint for that.
hint-failed = The coach could not think of a hint just now. Try again.

no-lesson = This game has no guided game.
not-a-lesson = This table is not a guided game.
# The name of the bot in a guided game.
lesson-rival = Spanner

review-failed = The review could not be worked out just now. Try again.
limit-review-seconds = A review may take { $seconds } seconds to work out, and this game is too long.
limit-waiting-reviews = { $most } reviews may be waiting to be worked out. Try again in a minute.
