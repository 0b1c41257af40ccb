## Notes in a table's log. They are stored by name, so a name and its arguments must never change.

sits-down = { $name } sits down.
is-in = { $name } is in.
is-back = { $name } is back.
moves-to-seat = { $name } moves to seat { $seat }.
leaves = { $name } leaves.
several-notes = { JOIN($notes) }
nobody-left = { $note } Nobody is left to play.
is-now-host = { $name } is now the host.
host-is-back = The host is back.
bot-sits-down = { $name }, a bot, sits down.
bot-stands-in = A bot stands in for { $name }.
stands-in = { $name } stands in for { $former }.
seat-given = The host gives { $former }’s seat to { $name }.
host-removes = The host removes { $name }.
a-stand-in = a stand-in
options-changed = The host changes the options.
settings-changed = The host changes the settings.
game-begins = The game begins.
host-pauses = The host pauses the game.
play-goes-on = Play goes on.
ended-scored = The game is ended, and scored as it stands.
ended-unscored = The game is ended, with no result.
the-host = the host
the-operator = the operator
the-organiser = the organiser
let-back-in = { $name } is back on another device, let in by { $by }.
back-on-first-device = { $name } is here after all, and has the seat back from the other device.
host-let-back-in = The host is back on another device, let in by { $by }.
names = { $names }
time-is-up = Time is up, so a bot moves for { $name }.
rematch-set-up = A rematch is being set up.
nudges = { $name } nudges { $names }.
former-player = A former player
other-game-set-up = Another game is being set up.
kept-as-club = This group is now a club.
bot-of = { $name }’s bot
numbered-name = { $name } ({ $number })

## Refusals

you-were-removed = The host has removed you from this table.
locked = The host has locked this table.
only-host-moves-others = Only the host can move someone else.
not-your-seat = That is not your seat.
full = Every seat is taken.
seat-taken = Someone else has just taken that seat.
seat-empty = Nobody sits there.
started = The game has already started.
no-such-seat = There is no seat { $seat }: they go from 0 to { $last }.
only-host = Only the host can do that.
not-started = The game has not started yet.
game-over = The game is over.
everyone-here = Every player is here.
no-seat-to-opponent = This game has secrets, so a seat cannot go to an opponent.
bot-cannot-leave = A bot cannot leave in the middle of a game.
host-not-removable = The host cannot be removed, but may leave.
no-such-member = That person is not at the table.
still-here = { $name } is still here.
wrong-setting = The setting { $name } is wrong. { $name ->
        [pace] The pace is normal, fast or instant.
        [turn_seconds] A turn clock is more than 0 seconds and at most 31 days, or none.
       *[other] It is true or false.
    }
never-slow = { $game } is a race of reactions, so it cannot be played over days.
wrong-option = Option { $problem }
no-such-setting = There is no setting called '{ $name }'.
wrong-seat-count = { $game } needs { $fewest } to { $most } seats.
too-few = { $game } needs { $fewest } or more at the table.
too-many-sitting = More people are sitting than that. Free a seat first.
paused = The game is paused.
id-reused = That id was already used for a different message.
not-by-yourself = Someone else must let you in.
only-insiders-answer = Only the players and the host can answer that.
host-decides = The host is here, and decides.
only-just-left = They have only just left, and may be reloading. Try again in half a minute.
only-just-back = You have only just been let back in. Try again in a few minutes.
have-a-place = You have a place at this table already.
not-finished = The game is not over yet.
takes-no-files = { $game } takes no files.
no-such-content-option = Option { $option }: give an upload’s id, or one of { JOIN($choices, separator: ", ") }.
chat-off = The host has turned chat off.
club-chat-off = The club has turned chat off at all its tables.
seats-are-dealt = The tournament has dealt these seats, so they cannot change.
ask-the-organiser = Ask whoever runs the club to give you your place back.
not-your-member = That member of the club is not on this device.
too-many-for-game = { $game } seats at most { $most }, so not everyone could play.
fault = A fault in the game has stopped this table. Every move so far is safe.
name-before-chat = Give a name before you chat.
only-players-nudge = Only a player can nudge.
nudged-already = You have nudged already. You can again an hour later.
slow-knock = In a game over days the host decides this. A player may once that seat has kept everyone waiting for a week, or a day after the host has asked.
push-off = Whoever runs this server has turned alerts off. (GLOVEBOX_PUSH_ORIGINS)
push-origin = This server may not send to that push service. (GLOVEBOX_PUSH_ORIGINS)
push-keys = The subscription’s keys must be a P-256 point and 16 bytes, in base64url.
no-such-device = That device is not signed in.
only-insiders-rematch = Only the players and the host can ask for a rematch.
rematch-taken-down = Whoever runs this server has deleted the rematch.
no-such-table = There is no table here. It may have been deleted.
nothing-here = There is nothing at this address.
wrong-method = This address does not take that method.
cut-short = The request was cut short.
wrong-parameter = { $name }: { $detail }.
host-header-too-long = The Host header is too long for an address.
foreign-origin = Another site may not act here for you. If you opened this page yourself, the server is set up wrongly, and its log says how.
not-json = That is not valid JSON: { $detail }.
wrong-shape = { $detail }.
text-has-controls = { $what ->
        [name] A name
       *[message] A message
    } cannot hold control characters.
text-empty = { $what ->
        [name] A name
       *[message] A message
    } cannot be empty.
name-first = Give your name first.
barred = The host has closed this table to you.
no-such-game = There is no such game. Choose from { JOIN($games, separator: ", ") }.
no-such-language = There is no such language. Choose from { JOIN($languages, separator: ", ") }.
no-practice = This game has no practice page.
metrics-token = Metrics need the right bearer token.
passphrase = Making a table or a club here needs the right passphrase.
no-such-section = The report has no such section.
correction-incomplete = Give the points, and a reason for the record.
only-insiders-share = Only the host and the players can share a report.
no-such-report = There is no such report, or not yet.
link-used = This link has been used, has run out, or has been replaced by a newer one.
seat-or-member = Name either a seat or a member.
file-out-of-memory = The server ran out of memory over that file.
no-such-content = Nothing of that name is shipped or has been uploaded.
file-field = Send the file as multipart form data, in a field called “file”.
database-away = The server cannot reach its database just now. Trying again soon should work.
no-such-code = No table or club has that code. Check it, or ask for the link: a code lasts only a day.

## Limits

limit-waits = At most { $most } requests may wait on one session.
limit-table-connections = This table has as many people connected as it can take.
rate-wrong-codes-per-hour = The limit is { $most } wrong codes an hour from one address. Ask for the link instead.
rate-all-wrong-codes-per-hour = This server has had { $most } wrong codes within the hour, which is its limit. Ask for the link instead.
limit-options = A table’s options may take at most { $size }.
limit-steps = A game may have { $most } moves. The host can still end this one.
limit-changes = A table’s seats and settings may be changed { $most } times.
limit-chat = A table’s chat may have { $most } lines.
limit-unused-uploads = This server already holds { $size } of files that no table uses.
past-limit = { $limit } ({ $setting })
size-in-units = { $count } { $unit }
size-in-bytes = { $count } bytes
rate-requests-per-second = The limit is { $most } requests a second from one address. Try later.
rate-address-messages-per-second = The limit is { $most } messages a second from one address. Try later.
rate-changes-per-minute = The limit is { $most } changes to a table or a club a minute from one address. Try later.
rate-chat-per-minute = The limit is { $most } lines of a table’s chat a minute from one address. Try later.
rate-guests-per-hour = The limit is { $most } new guests an hour from one address. Try later.
rate-tables-per-hour = The limit is { $most } new tables an hour from one address. Try later.
rate-clubs-per-hour = The limit is { $most } new clubs and tournaments an hour from one address. Try later.
rate-members-per-hour = The limit is { $most } requests to join a club an hour from one address. Try later.
rate-dealt-tables-per-hour = The limit is { $most } tournament tables an hour from one address. Try later.
rate-uploads-per-hour = The limit is { $most } new uploads an hour from one address. Try later.
rate-wrong-passwords-per-hour = The limit is { $most } wrong passwords an hour from one address. Try later.
limit-connections = The limit is { $most } connections at once from one address.
limit-downloads = The limit is { $most } downloads and uploads at once from one address.
limit-nesting = JSON may be nested at most { $most } deep.
limit-body = That is over the limit of { $size }.
limit-text = { $what ->
        [name] A name
       *[message] A message
    } may be at most { $most } characters long.
limit-file-seconds = That file took over { $most } seconds.
limit-file = A file may be at most { $size }.
rate-messages-per-second = Slow down: the limit is { $most } messages a second.

## The coach

# A note in the table's log.
asked-for-hint = { $name } asks the coach for a hint, so this game counts for no rating or ladder.
dice-are-fixed = This is a guided game. Its dice are fixed, so it has no record to check.
