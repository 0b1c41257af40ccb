## In place of a name

tournament-of = { $final ->
        [yes] { $game } final
       *[no] { $game } tournament
    }
former-member = A former member
a-bot = A bot
absent-ones-bot = { $name }’s bot
a-visitor = A visitor

## Refusals

no-such-club = There is no club here. It may have a new link, or have been deleted.
club-locked = This club is locked, so only its members can see it and its tables. If you are one on a new device, ask whoever runs it for your place back.
club-takes-nobody = This club is locked, so nobody new can join.
only-members = Only the club’s members can do that.
only-organiser = Only whoever runs the club can do that.
only-insiders-keep = Only the players and the host can keep this group.
no-such-club-member = There is no such member.
member-has-no-device = That member has no device. Give them their place back first.
last-organiser = Someone must run the club. Share the role first, or delete the club.
no-such-result = The club has no such result.
no-such-sheet = There is no such sheet. Choose from { JOIN($sheets, separator: ", ") }.
pass-used = This code has been used or has run out. Ask whoever runs the club for a new one.
no-such-tournament = There is no tournament here. It may have been called off.
wrong-entrants = Each entrant must be a member of the club, and be named once.
too-few-entrants = A tournament needs two or more entrants.
table-needs-two = A tournament’s tables need two or more seats.
no-round-to-enter = There is no round left to enter.
tournament-over = The tournament is over.
round-not-over = This round is not over. Wait for its last table, or end its games as they stand.
no-round-yet = No round has been dealt yet.
next-round-is = The next round is round { $number }.
not-in-this-round = That table is not in this round.

## Limits

limit-members = A club may have { $most } members.
limit-tournaments = A club may keep { $most } tournaments. Delete an old one first.
limit-entrants = A tournament may have { $most } entrants.
limit-rounds = A tournament may have { $most } rounds.
