# What the scripts in static/site say. A table's page has these too.

## The home page, and continuing on another device

other-device = Continue on another device
other-device-how = Open this on your other device. It works once, within { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }.
other-device-local = It works only on this network.
other-device-warning = Keep it to yourself: whoever opens it plays as you.
link-as-qr = The link as a QR code
continue-link-cut = Part of this link is missing. Make a new one on your other device.
continue-gives-up = This browser already plays as { $name }, at { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }. If the link is someone else’s, continuing gives that up here.

## Making a table

# The name of someone who has not typed one yet.
create-guest = Guest
create-you = You
create-seats = Seats
create-seats-help = Any that are still empty at the start are taken away.
create-watch = I will only watch
create-watch-help = You are still the host.

## Forms of options

# $bounds says which of $min and $max there are.
form-type-number = { $whole ->
        [yes] Type a whole number
       *[no] Type a number
    }{ $bounds ->
        [both] {" "}from { $min } to { $max }
        [min] {" "}from { $min }
        [max] {" "}up to { $max }
       *[none] {""}
    }.
form-others-later = The others’ can be set once they have sat down, under Options.
form-more-options = More options

## A table's settings

setting-pace = Pace
setting-pace-help = How long the table pauses for countdowns, reveals and bots.
setting-pace-normal = Normal
setting-pace-fast = Fast
setting-pace-instant = Instant
setting-clock = Seconds for a turn
setting-clock-help = When they run out, a bot makes that move. Leave it empty for no clock.
setting-chat = Chat
setting-chat-help = Switch it off for children.
setting-spectators = Spectators
setting-spectators-help = Anyone with the link may watch.
setting-listed = Show in the lobby
setting-listed-help = Anyone who opens this site can find the table.
setting-locked = Lock the table
setting-locked-help = Nobody new may sit down.
setting-wait = Wait for everyone
setting-wait-help = The game rests while anyone is away.
