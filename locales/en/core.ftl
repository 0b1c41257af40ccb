# What every game may say. docs/sentences.md explains the format.

sentences = { JOIN($parts) }

moment-passed = That moment has passed.
timer-not-running = That timer is not running.
not-a-choice = That is not one of your choices. { $prompt }

## What is wrong with an option

problem = { $cause }.
problem-at = { $place }: { $cause }.
no-such-option = there is no such setting
at-least = it must be { NUMBER($limit, useGrouping: 0) } or more
at-most = it must be { NUMBER($limit, useGrouping: 0) } or less
too-long = it may have { $limit } at most
not-whole = it must be a whole number
not-a-number = it must be a number
not-on-or-off = it must be true or false
not-listed = it must be { $choices }
wrong-kind = that kind of value does not belong here

## Why the host of a league is refused

not-a-league = This game is not run as a league.
no-seat-to-correct = Nobody has that seat.
no-seat-to-add = This game has room for { $most } players.
