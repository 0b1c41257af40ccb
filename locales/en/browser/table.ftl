# What the scripts in static/table say. $name is one player, and $names a list of them.

## The connection, and signs over the board

page-part-missing = Part of this page did not load. Reload it once you are online.
page-board-missing = The board did not load. Your game is safe.
banner-polling = This network is slow for races. Your times may count a little late.
banner-understood = OK
banner-reconnecting = Reconnecting…
banner-table-full = The table is full. Waiting for room…
banner-put-away = This table has been put away.
banner-closed = The host has closed this table to you.
banner-players-only = This table is open only to its players.
banner-try-again = Try again
banner-knock = A player wants back in.
banner-who = Who?
banner-paused = The game is paused.
banner-bot-plays = A bot is playing for you.
banner-i-am-back = I’m back
banner-resting = Resting, and waiting for { $count ->
        [0] the players
       *[other] { $names }
    }.

## The line that says whose turn it is

# On a shared device, before what the game asks.
line-for-player = { $name }: { $prompt }
# $doing comes from the game, such as "is rolling".
line-doing = { $name } { $doing }…
line-waiting = Waiting for { $names }…
line-waiting-for-many = Waiting for { $count } players…
line-waiting-for-return = Waiting for { $names } to come back.
line-done = Done.
line-stand-in = Stand in…
line-join-in = Join in
line-clock-hours = { $hours } h
line-clock-days = { $days } days
line-nudge = Nudge
line-next-game = Next game
hide-the-tip = Hide the tip
turn-in-title = Your turn! { $title }
turn-notification = Your turn in { $game }
voice-is-on = I will read out what to do.

## Games over days

offer-keeping = Hear when it is your turn, and keep your seat safe.
offer-accept = Set up
notice-close = Close this
missed-some = See what you missed.
missed-see = Show me
missed-title = While you were away
missed-watch = Watch it on the board
missed-watching = This is what you missed.
missed-skip = Skip
keeping-mute = No alerts from this table
keeping-more = Quiet hours and devices

## Passing a shared device

cover-title = Pass to { $name }
cover-spoken = Pass to { $name }.
cover-look-away = Everyone else, look away.
cover-i-am = I am { $name }

## Short facts beside a player's name

player-you = you
player-host = host
player-bot = { $level ->
        [easy] easy bot
        [normal] normal bot
        [hard] hard bot
       *[random] random bot
    }
player-bot-stands-in = bot standing in
player-stands-in = { $name } standing in
player-away = away
player-on-the-way = on the way
player-wins = { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
player-to-play = to play

## The side panel

watchers-nameless = { $count } watching
watchers-named = Watching: { JOIN($names, separator: ", ") }{ $more ->
        [0] {""}
       *[other] , { $more } more
    }
panel-moves = Moves
panel-chat = Chat
panel-rules = Rules
panel-moves-and-chat = Moves and chat
panel-close = Close
panel-menu = Menu
panel-no-rules = The rules did not load.
chat-message = Message
chat-say-something = Say something
chat-send = Send
chat-from-watcher = (watching)
chat-spoken = { $name } says: { $text }

## The menu

menu-how-to-play = How to play
menu-read-position = Read the position
menu-position = The position
menu-people = People
menu-invite = Invite
menu-host = Host’s controls
menu-normal-screen = Normal screen
menu-big-screen = Big screen
menu-tips-again = Show tips again
menu-all-games = All games
menu-sounds = Sounds
menu-read-aloud = Read prompts aloud
menu-keeping = Alerts and my key
menu-own-link = Your own link
menu-own-link-how = Open this link there. It works once, in the next { $minutes ->
        [one] minute
       *[other] { $minutes } minutes
    }.
fair-dice = Fair dice
fair-dice-seal = Before anyone sat down, the server sealed the seed for every roll and shuffle. This is the seal:
fair-dice-players = Each player’s browser then adds a random number of its own. After the game, yours can work out every roll again.
fair-dice-check = Check the dice
leave-table = Leave the table
leave-question = Leave the table?
leave-confirm = Leave
leave-frees-seat = Your seat will be free for someone else.
leave-as-stand-in = You stop standing in, and watch.
leave-in-play = { $isLast ->
        [yes] Nobody else is playing, so the game ends with no result.
       *[no] A bot takes your seat for the rest of the game.
    } To come back later, just close the page instead.
confirm-cancel = Cancel

## The host's controls

host-no-longer = Someone else is the host now.
host-done = Done
host-pause = { $slow ->
        [yes] Pause for a holiday
       *[no] Pause
    }
host-resume = Resume
host-end = End the game…
host-end-question = End the game now?
host-end-warning = It cannot be started again.
host-end-scored = Score it as it stands
host-end-unscored = End with no result
host-delete = Delete the table…
host-delete-question = Delete the table?
host-delete-warning = The game, its replay and its chat will be gone for everyone.
host-delete-confirm = Delete
host-not-saved = Not saved. { $reason }

## Sharing a link

link-to-table = Link to this table
link-code = Or go to { $site } and type { $code }
link-copy = Copy link
link-share = Share
link-copied = Link copied.
link-not-copied = Copy this link: { $link }

## People

naming-question = Who is watching?
naming-why = With a name you can chat, and the host can give you the seat of someone who is away.
naming-your-name = Your name
naming-confirm = That’s me
people-more-watching = { $count } more watching.
people-watching = watching
people-you-watching = you, watching
people-bot-stand-in = Let a bot stand in
people-make-host = Make host
people-remove = Remove…
people-remove-name = Remove { $name }
people-remove-question = Remove { $name }?
people-remove-warning = They cannot come back to this table. During a game, a bot takes their seat.
people-remove-one-warning = { $names } can play on. During a game, a bot takes this seat.
people-remove-confirm = Remove
hand-over = Hand the seat to…
hand-over-title = { $name }’s seat
hand-over-to-owner = If { $name } is on a new device, they can open the table’s link and tap “{ way-back }”.
hand-over-to-others = Anyone else should tap “{ line-join-in }” there and give a name.
hand-over-no-watchers = For anyone else, first allow watchers in the host’s controls.
hand-over-help = A stand-in plays until the owner is back. If the owner is here on a new device, let them keep it.
hand-over-for-now = Stands in
hand-over-for-good = Keeps the seat

## Getting a seat back on a new device

way-back = Get my seat back
# In place of $name below, for a host who has no seat.
way-back-the-host = the host
# The name that such a host then gets.
way-back-host-name = Host
way-back-title = Get your seat back
way-back-say-who = Say who you are, and someone at the table can let you back in.
way-back-i-am = I am { $name }
way-back-not-listed = Not in the list? Then the table is still open on your other device or app. Close it there, or choose “{ other-device }” in its menu.
way-back-waiting = Waiting to be let in. Tell the others this code:
way-back-who-answers = The host can say yes, or any player while the host is away. If you were playing alone, whoever runs this server can, on its admin page. You may close this and come back later.
way-back-by-key = I have a key
way-back-never-mind = Never mind
way-back-refused = They did not let you in.
knock-question = Let them back in?
knock-claim = Someone on a new device says they are { $name }.
knock-code = If you can, ask whether their screen shows this code:
knock-yes = Let in
knock-no = No

## The waiting room

room-sit-down = Sit down
room-invite = Invite friends
room-players = Players
room-this-game = This game
room-options = Options
room-seal = The dice are sealed, and you can check them after the game. Seal: { $seal }
room-start = Start
room-start-or-wait = Start now, or wait for more.
room-all-here = Everyone is here.
room-cannot-start = Change the options or the players to start.
room-need-more = You need { $missing } more: a friend or a bot.
room-sit-or-watch = Type your name and sit down, or stay and watch.
room-waiting-for-host = Waiting for the host to start…
room-waiting-for-name = Waiting for { $name } to start…
room-starts-itself = The game starts when every seat is taken.
room-locked = The table is locked, so you are watching.
room-full = The table is full, so you are watching.
room-empty-seat = Empty seat
room-add-seat = Add an empty seat
room-add-bot = Add a bot
room-bot-level = Level of the bot
room-bot-easy = Easy
room-bot-normal = Normal
room-bot-hard = Hard
room-bot-random = Random
room-add-local = Add a player on this device
room-local-title = Another player on this device
room-local-why = You will share this screen, and take turns on it.
room-local-name = Their name
room-swap = Swap
room-swap-with = Swap with { $name }
room-move-up = Move { $name } up
room-stand-up = Stand up, { $name }
room-move-here = Move here
room-move-to-seat = Move here, to seat { $seat }

## What the host has chosen, as short tags. $title is the name of one of the game's options.

chosen-value = { $title }: { JOIN($values, separator: ", ") }
chosen-off = { $title }: off
chosen-for-player = { $value } for { $name }
chosen-for-seat = { $value } for seat { $seat }
chosen-no-chat = No chat
chosen-locked = Locked
chosen-listed = In the lobby
chosen-clock = { $time } a turn
chosen-slow = Over days
chosen-auto-start = Starts when full

## The result

result-ended-early = The game was ended early.
result-nobody-wins = Nobody wins this time.
result-you-win = You win!
result-winners = { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
result-many-winners = { $count } players win!
# Under that headline.
result-their-names = { $names }.
result-as-it-stood = Scored as it stood.
result-game-over = Game over.
result-show = Show the result
result-hide = See the board
# On a step of the podium, under a badge that has a seat's number on it.
result-place = { $place ->
        [2] 2nd
       *[3] 3rd
    }
result-scores = Scores
result-wins-so-far = Wins so far
result-replay = Replay
# $amount comes from the game, such as "3 points".
result-won-by = Won by { $amount }
result-level-on = Level on { $amount }
rematch-start = Another go
rematch-join = Join the next game
rematch-watch = Watch the next game
rematch-spoken = Another go! Taking you to the new table.
rematch-leaving = Another go! Off to the new table…
rematch-go-now = Go now
rematch-stay = Stay here
rematch-gone = That table has been put away.

## The replay

replay-slider = Move
replay-position = Move { NUMBER($move, useGrouping: 0) } of { NUMBER($last, useGrouping: 0) }.
replay-back = Back one move
replay-on = On one move
replay-play = Play
replay-pause = Pause
replay-copy-link = Copy a link to this move
replay-download = Download the record
replay-close = Close the replay

## Clubs

club-back = Back to the club
club-going-back = Going back to the club…
club-keep = Keep this group
club-keep-why = This makes a club of everyone here: one lasting link, with your tables and who has won. This game is its first.
club-keep-name = The club’s name
club-keep-confirm = Create the club
club-keep-passphrase = Passphrase
club-seat-member = Seat { $name }
other-game = Play something else
other-game-too-small = { $name } seats only { $most }

## The coach

hint-ask = Hint
chosen-hints = Hints allowed
lesson-offer = New to this game? Learn it in two minutes while you wait.
lesson-begin = Learn by playing
result-review = Review
result-hinted = Played with hints.
result-next-level = { $level ->
        [easy] Try the easy bot
        [normal] Try the normal bot
       *[hard] Try the hard bot
    }
