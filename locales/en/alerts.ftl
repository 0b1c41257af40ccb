# The text of an alert. Its title is the game's name.

turn = { $others ->
        [0] It is your turn.
       *[other] It is your turn, in the game with { $names }.
    }
warning-hour = Your turn ends in about { $count ->
        [one] an hour
       *[other] { $count } hours
    }. After that a bot plays it for you.
warning-minute = Your turn ends in about { $count ->
        [one] a minute
       *[other] { $count } minutes
    }. After that a bot plays it for you.
nudge = { $name } is waiting for you.
start = { $others ->
        [0] The game has begun.
       *[other] The game with { $names } has begun.
    }
end-won = The game is over, and you have won!
end = { $count ->
        [0] The game is over.
        [one] The game is over, and { $names } has won.
       *[other] The game is over, and { $names } have won.
    }
full = Every seat is taken. You can start the game.
invited = A seat is kept for you at a new table.
opened = A table has opened in your club.
knock = Someone has lost their seat, and asks to be let back in.
knock-for-yours = Someone asks for your seat, saying that they are you. If it is not you, open the table.
