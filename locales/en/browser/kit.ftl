# What the scripts in static/kit say. Every page has these.

server-unreachable = The server cannot be reached. Try again in a moment.
server-answered = The server answered { $status }. Try again in a moment.
close-dialog = Close
unnamed-seat = Seat { $seat }
