# What the templates say, apart from each game's rules. $game is a game's name.

## Every page

page-title = { $page } · Glovebox
footer = Glovebox is free software, unaffiliated with the publishers of these out-of-print games. Their names belong to their owners; the words and pictures here are our own.
language = Language
language-note = Translations are model-translated. To correct one, tell whoever runs this server: its manual says how.
app-description = Driving board games for friends and families.
facts-players = { $least }–{ $most } players
facts-minutes = { $minutes } minutes
facts-age = Age { $age }+
players-names = { JOIN($names, separator: ", ") }

## The home page

home-description = Driving board games for friends and families. Share a link and play.
home-welcome = Driving games for the whole family. Pick one, share the link, and off you go.
home-your-tables = Your tables
home-open-tables = Open tables
home-finished = Your finished games
home-open-count = { $count ->
        [one] { $count } open table
       *[other] { $count } open tables
    }
pick-a-game = Pick a game
play-with-friends = Play with friends
play-now = Play now against a bot
how-to-play = How to play
home-you-are = You play as <strong>{ $name }</strong>.
home-other-device = Continue on another device
home-have-key = I have a key to my games
listed-nobody = Nobody yet
listed-your-turn = Your turn
listed-finished = Finished
listed-playing = Playing
listed-watch = Watch
listed-free-seats = { $count ->
        [one] { $count } free seat
       *[other] { $count } free seats
    }
listed-about-to-start = About to start

## A guest's own page, and the app on a home screen

me-title = Alerts, key and devices
me-alerts = Alerts
me-key = Keep my games
me-devices = Your devices
me-forget = Forget me…
me-nobody = This browser has not played here yet.
install-title = Add Glovebox to your Home Screen
install-why = An iPhone or iPad shows alerts only for sites that are on its Home Screen. Your games come with you.
install-share = Stay on this page, and tap your browser’s <strong>Share</strong> button.
install-add = Choose <strong>Add to Home Screen</strong>.
install-open = Open Glovebox from there within ten minutes, and turn alerts on.
offline-title = You are offline
offline-lead = Glovebox cannot be reached just now. Your games are safe, and wait where you left them.

## Making a table, the rules and practice

play-game = Play { $game }
create-your-name = Your name
create-passphrase = Passphrase
create-passphrase-help = Whoever runs this server knows it. The friends you invite need none.
create-more-options = More options
create-submit = Create the table
create-needs-scripts = Glovebox needs JavaScript to set up a table.
rules-title = How to play { $game }
rules-play = Play
rules-practise = Practise alone
editor-title = { $game }: the editor
editor-needs-scripts = The editor needs JavaScript.
practice-title = Practise { $game }

## A table. Most of these are names for a screen reader.

# The preview of a link in a chat app.
table-invitation = Come and play { $game }
table-all-games = All games
table-players = Players
table-needs-scripts = The table needs JavaScript.
table-board = The board
table-result = The result
table-loading = Setting the table…
table-clock = Time left for this move
table-replay = Replay
table-panel = Moves, chat and rules
table-moves = Moves
table-chat = Chat
table-chat-empty = Nobody has said anything yet.
table-chat-held = The players will see what you say after the game.
table-announcements = Announcements

## A report

back-to-table = Back to the table
report-print = Print
report-download = Download CSV

## The dice check

dice-title = The dice of this { $game } game
dice-question = Were the dice fair?
dice-check = The check
dice-fetching = Fetching the game…
dice-progress = Draws checked
dice-odds = The rolls against the odds
dice-odds-help = Each bar is how often that came up. Fair dice end inside the bracket about 19 times in 20, so a few bars outside it are just luck.
dice-how = How it works
dice-how-seal = Before anyone sat down, the server picked a secret number and showed everyone its <strong>seal</strong>. No other number fits that seal.
dice-how-lucky-number = Each player’s browser added a <strong>lucky number</strong> of its own, which the server could not know beforehand.
dice-how-rolls = Every roll and shuffle follows from those numbers. After the game the secret is shown, and this page works them all out again.
dice-proves = What that proves
dice-proves-fixed = If your own lucky number was used, the dice were fixed before the first move, and the server did not pick them.
dice-limits = What it does not prove
dice-limits-peeking = Whoever runs the server could have peeked at the dice in advance.
dice-limits-bots = It says nothing of what the bots chose to do, or of how quick each player was.
dice-limits-page = This page comes from the same server. To trust nobody, download the record and check it elsewhere with <code>glovebox verify</code>, which also checks every move against the rules.
dice-download = Download the record

## Continuing on this device

continue-title = Continue on this device
continue-lead = Your name and your seats come with you.
continue-paste = Your key
continue-paste-help = Paste the whole link that you saved. If you came by a link, part of it is missing.
continue-here = Continue here
continue-not-now = Not now

## Errors

error-not-found = Dead end
error-other = Road closed
error-check-link = If someone sent you this link, check that all of it arrived, or ask for a new one.

## The admin's pages

admin = Admin
admin-password = Password
admin-password-help = For whoever runs this server. Players need none.
admin-sign-in = Sign in
admin-wrong-password = That is not the password.
admin-sign-in-first = Sign in first. Nothing was changed.
admin-refused = Nothing was changed
admin-back = Back to the tables
admin-sign-out = Sign out
admin-tables = Tables
admin-search = Player, link or code
admin-find = Find
admin-show = Show
admin-show-all = All ({ $count })
admin-show-status = { $status } ({ $count })
admin-status-waiting = Waiting
admin-status-playing = Playing
admin-status-finished = Finished
admin-no-match = No table matches.
admin-no-tables = There are no tables.
admin-nobody = Nobody has sat down.
admin-code = Code <code>{ $code }</code>
admin-changed-now = changed just now
admin-changed-minute = { $count ->
        [one] changed { $count } minute ago
       *[other] changed { $count } minutes ago
    }
admin-changed-hour = { $count ->
        [one] changed { $count } hour ago
       *[other] changed { $count } hours ago
    }
admin-changed-day = { $count ->
        [one] changed { $count } day ago
       *[other] changed { $count } days ago
    }
admin-knock = Someone asks to carry on as { $name }. Their screen shows the code <span translate="no">{ $code }</span>.
admin-the-host = the host
admin-let-in = Let them in
admin-end = End…
admin-end-warning = The game stops with no winner. Its replay is kept.
admin-end-confirm = Yes, end it
admin-delete = Delete…
admin-delete-warning = The table, its moves and its chat go for good.
admin-delete-confirm = Yes, delete it
admin-pages = Pages
admin-newer = Newer
admin-older = Older

## Joining by a short code

home-have-code = I have a code
join-title = Join a table
join-code = The code from its waiting room
join-go = Join

## When the scripts cannot run

start-too-old = This browser is too old for Glovebox. It needs Safari 16.4, or a Chrome, Edge or Firefox from 2023 on.
start-failed = Part of this page did not load.
start-again = Try again

## Clubs

home-clubs = Clubs
home-your-clubs = Your clubs
club-description = A club is one lasting link for a family, friends or a class. It keeps your tables, who has won, and tournaments.
club-start = Start a club
club-its-name = The club’s name
club-name-example = Sunday Drivers
club-create = Create the club
club-needs-scripts = A club’s pages need JavaScript.
club-reconnecting = Reconnecting…
club-tournament = { $game } tournament
club-create-tournament = Create the tournament
club-back-title = Welcome back
club-back-lead = Whoever runs your club has given you your place back. It moves to this device, with your results and your seats.
club-back-go = Take my place
admin-search-clubs = A club’s name, link or code
admin-club-locked = Locked
admin-club-members = { $count ->
        [one] one member
       *[other] { $count } members
    }
admin-delete-club-warning = The club is deleted for good, with its members, results, tournaments and tables.
admin-no-clubs = No clubs were found.

## The coach, and the ladder against the bots

rules-learn = Learn by playing
ladder-title = You against the bots
ladder-choose = Level of the bot for { $game }
ladder-level = { $level ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }
ladder-record = { $played ->
        [0] Not yet tried
       *[other] Won { $won } of { $played }
    }
ladder-streak = Most wins in a row: { $wins }.
# The time is $days, or if that is 0, $minutes and $seconds.
ladder-quickest = Quickest win against { ladder-level }: { $days ->
        [0] { $minutes } min { $seconds } s
        [one] { $days } day
       *[other] { $days } days
    }.
