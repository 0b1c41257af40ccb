# What the scripts of the dice check, in static/site/dice, say.

## The verdict

check-working = Working out every draw…
check-impossible = The dice could not be checked. { $reason }
check-bad = These dice do not check out.
check-too-early = The dice are sealed. Check them after the game.
check-partly = The record adds up. A player’s browser can prove more.
check-good = Yes. The dice were fixed before play, and the server did not pick them.

## What the check found

# A screen reader says these before a finding.
finding-passed = Passed:{" "}
finding-failed = Failed:{" "}
# One of the findings below that has no full stop, and its long number.
finding-with-code = { $finding }: { $code }
finding-seal = The seal on this game’s dice is
finding-lucky-number = Your lucky number is
finding-secret-fits = The server’s secret number fits the seal
finding-secret-wrong = The server’s secret number does not fit the seal
finding-seal-changed = The seal has changed. Earlier, this browser saw
finding-seal-unseen = This browser did not see the seal earlier.
finding-seal-same = It is the same seal that this browser saw earlier.
finding-number-used = Your lucky number went into the dice
finding-no-number = This browser added no lucky number to this game.
finding-number-left-out = Your lucky number was left out. That is harmless only if you gave up your seat, or took it again, on another device. This browser sent
finding-draws-follow = All { $draws } draws follow from those numbers.
finding-wrong-draw = Draw { $number } of { $draws }, in step { NUMBER($step, useGrouping: 0) }, does not follow from those numbers.

## The charts

chart-caption = { $title }: { $total } in all
chart-result = Result
chart-came-up = Came up
chart-expected = Odds say
chart-other-draws = Shuffles and other draws
chart-all-draws = All draws
chart-percentile = Rolls of 00 to 99
chart-die = One of { $sides }
# The rolls that start with one digit: 00s, 10s, 20s.
chart-tens = { $digit }0s
chart-lowest = Lowest
chart-low = Low
chart-middle = Middle
chart-high = High
chart-highest = Highest
