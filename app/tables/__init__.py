"""Tables in play: their state, their seats, their clocks and who is told what."""
