## The club's page

club-all-games = All games
club-cancel = Cancel
club-save = Save
club-name = Name
club-numbered = { $name } ({ $number })
club-locked = Locked
club-big-screen = Big screen
club-join-title = Join this club
club-your-name = Your name
club-join = Join
club-join-again = Joined before, on another device? Whoever runs the club can give you your place back.
club-join-too = Join as a player
club-add-local = Add someone on this device
club-add-local-why = Each person on this device is a member of their own, with their own results.
club-invite = Invite people
club-share = Share
club-link = The club’s link
club-go-to = Scan, or type this at { $site }
club-members = Members
club-here-count = { $here } of { $all } here
club-nobody-yet = Nobody has joined yet.
club-runs-it = Runs the club
club-is-here = Here

## Tables

club-tables = Tables
club-open-table = Open a table
club-no-tables = No table is open just now.
club-alert-me = Alert me to new tables
club-passphrase = Passphrase
club-free-seats = { $count ->
        [0] About to start
        [one] One free seat
       *[other] { $count } free seats
    }
club-to-move = { $count ->
        [one] { $names } is to move
       *[other] { $names } are to move
    }
club-under-way = Under way
club-your-turn = Your turn
club-back-to-table = Go back
club-sit = Sit down
club-watch = Watch

## Standings and past games

club-standings = Standings
club-every-game = All games
club-which-game = Game
club-not-played = Nobody has finished this game yet.
club-played = Played
club-won = Won
club-rating = Rating
club-show-all = Show all { $count }
club-tap-for-rivals = Tap a name for their record against each of the others.
club-chart-ratings = Ratings over time
club-chart-wins = Wins over time
club-record = { $played ->
        [0] No games yet.
        [one] Played one game, and won { $won }.
       *[other] Played { $played } games, and won { $won }.
    }
club-against = Against
club-ahead = Ahead
club-level = Level
club-behind = Behind
club-past-games = Past games
club-older = Older games
club-winners = { $count ->
        [0] No winner
       *[other] { $names }
    }
club-also-played = with { $names }
club-ended-early = Ended early
club-struck = Struck out
club-replay = Replay
club-strike = Strike this result
club-strike-why = It stays in the list, and counts for nobody. You can bring it back.
club-unstrike = Count this result again

## Running the club

club-run = Run the club
club-run-members = Tap a member to share the role, rename or remove them, or give them their place back.
club-save-key = Save a key, so that losing this device does not lose you the club
club-show-ratings = Show ratings
club-show-ratings-why = A number for each member’s skill, which everyone in the club can see.
club-allow-chat = Allow chat
club-allow-chat-why = If this is off, no host can turn chat on at the club’s tables.
club-lock = Lock the club
club-lock-why = Nobody new can join, and only members can see the club and its tables.
club-rename = Rename
club-download = Download as CSV
club-new-code = Change the code
club-new-code-why = Today’s code stops working. The link stays as it is.
club-new-link = Change the link
club-new-link-why = The old link and code stop working. Members stay, and find the club on their home page.
club-step-down = Stop running it
club-step-down-why = The others who run the club go on without you.
club-delete = Delete the club
club-delete-why = Its members, results, tournaments and tables are deleted for good.
club-leave = Leave the club
club-remove = Remove
club-remove-why = { $name } leaves the standings for good. The games stay, without the name.
club-share-role = Share the role
club-share-role-why = Anyone on the device that { $name } uses will be able to do all that you can.
club-end-role = End their role
club-enter = Enter in the tournament
club-withdraw = Withdraw from the tournament
club-new-device = New device
club-pass-how = This gives { $name } their place back on a new device. It works once, within { $minutes } minutes.
club-pass-warning = Show it only to { $name }: whoever uses it takes that place.

## Tournaments

contest-list = Tournaments
contest-new = New tournament
contest-format-title = Format
contest-format = { $format ->
        [swiss] Swiss
        [knockout] Knockout
       *[round-robin] Round robin
    }
contest-format-help = Swiss: everyone plays each round, against others with like points. Knockout: each table’s winner goes through. Round robin: everyone meets everyone.
contest-rounds = Rounds
contest-table-size = Players at a table
contest-table-size-help = Some tables are smaller if the numbers do not divide.
contest-title = { $format ->
        [final] { $game } final
        [swiss] { $game } tournament
        [knockout] { $game } knockout
       *[round-robin] { $game } round robin
    }
contest-not-begun = About to begin
contest-over = Finished
contest-final = Final
contest-round = Round { $number }
contest-round-of = Round { $number } of { $of }
contest-table-ready = The table is ready for { $names }.
contest-go = Go to the table
contest-your-rank = Place { $rank }, with { NUMBER($points, maximumFractionDigits: 2) } { $points ->
        [one] point
       *[other] points
    }
contest-your-place = Place { $rank }
contest-still-in = Still in
contest-knocked-out = Knocked out
contest-your-bye = A bye this round, which counts as a win
contest-you-are-in = Playing in the next round
contest-withdrawn = Withdrawn
contest-keep-open = Keep this page open: it goes to your table by itself.
contest-run = Run the tournament
contest-follow = See how it stands
contest-podium = Podium
contest-and-more = and { $more } more
contest-to-club = The club’s page
contest-joined = { $count ->
        [0] Nobody has joined yet
        [one] One has joined
       *[other] { $count } have joined
    }
contest-table = Table { $number }
contest-bye = Bye
contest-to-move = To move
contest-bot-plays = A bot stands in
contest-seated = { $here } of { $all } seated
contest-stuck = No move for { $minutes } minutes
contest-table-done = Finished
contest-bracket = Bracket
contest-through = Goes through
contest-points-how = A win is 1 point and last place 0. Ties go by the small figure: the opponents’ points.
contest-knockout-how = Each table’s winner goes through. A tie goes to the better seed.
contest-deal = Deal round { $number }
contest-tables-done = { $done } of { $all } { $all ->
        [one] table
       *[other] tables
    } finished
contest-start = Start without the missing
contest-enter-late = { $count ->
        [one] Enter { $name }
       *[other] Enter { $count } newcomers
    }
contest-play-final = Play a final of the top { $count }
contest-more = More
contest-end-table = End table { $number }
contest-end-round = End the round
contest-end-why = Play stops, and is scored as it stands.
contest-finish = Make this the last round
contest-finish-why = No more rounds are dealt, and the standings after this one are final.
contest-delete = Delete the tournament
contest-delete-why = Its unfinished tables are deleted too. Finished games stay in the club’s standings.
contest-tap-member = Tap a member to enter or withdraw them, or to give them their place back.
