# What the scripts in static/site say. A table's page has these too.

## The home page, and continuing on another device

# One is given to someone who plays a bot without having typed a name. Any number will do.
made-up-names = Speedy Otter, Lucky Fox, Dusty Badger, Zippy Hare, Jolly Puffin, Turbo Moose, Nifty Gecko, Brave Panda, Speedy Puffin, Lucky Gecko, Dusty Moose, Zippy Panda, Jolly Otter, Turbo Badger, Nifty Fox, Brave Hare
other-device = Continue on another device
other-device-how = Open this on your other device. It works once, within { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }.
link-this-computer = The link works only on this computer. To invite a phone, open Glovebox by this computer’s network address.
link-this-network = The link works only on this network, such as your home’s Wi-Fi.
other-device-warning = Keep it to yourself: whoever opens it plays as you.
link-as-qr = The link as a QR code
continue-gives-up = This browser already plays as { $name }, at { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }. If the link is someone else’s, continuing gives that up here.

## Alerts and the key

alerts-here = Alert me on this device
alerts-need-https = Browsers allow alerts only on an address that starts with https, and this one does not. Whoever runs this server can change that. Until then, the home page shows where it is your turn.
alerts-need-install = On an iPhone or iPad, alerts need Glovebox on the Home Screen.
alerts-show-how = Show me how
alerts-unsupported = This browser cannot show alerts. A private window, or one inside a chat app, often cannot.
alerts-blocked = Your browser has blocked alerts for this site. Its site settings can allow them.
alerts-not-allowed = Alerts stay off until you allow them when the browser asks.
alerts-only-while-open = No push service could be reached, so alerts come only while the table is open in a tab.
key-why = Only this browser knows that these games are yours. A key gets them back on any device, even if this one forgets.
key-exists = You have a key. If it is lost, or someone else has seen it, make a new one: the old one then stops working.
key-make = Make my key
key-replace = Make a new key
key-how = This is your key. Keep it somewhere safe now, since it is shown only once.
key-label = Your Glovebox key
key-copy = Copy
key-copied = Copied.
key-send = Send it to myself
key-save-picture = Save the picture

## Making a table

# The name of someone who has not typed one yet.
create-guest = Guest
create-you = You
create-when = When
create-now = Play now
create-slow = Over days
create-turns = Everyone moves when they have a moment. With { $players } players, a game takes about { $turns } turns in all.
create-slow-help = Everyone moves when they have a moment.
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
setting-slow = Play over days
setting-slow-help = Nobody needs to be here at the same time.
setting-auto-start = Start when full
setting-auto-start-help = The game begins as soon as every seat is taken.
setting-clock = Time for a turn
setting-clock-help = When it runs out, a bot moves instead.
setting-no-clock = No clock
setting-hints = Hints for everyone
setting-hints-help = Against bots they are always on. A game with a hint counts for no rating.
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
