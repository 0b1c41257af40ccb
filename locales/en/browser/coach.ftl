### The coach's scripts, on the table page.

## A hint. $move is the name of a choice; the reason follows it.

hint-move = { $move }.
hint-hide = Hide the hint

## A guided game

lesson-leave = Leave the guided game
lesson-over = That is all you need. Have fun!
lesson-back = Back to the table
lesson-play = Play for real

## The review

review-title = How it went
review-working = The coach is going through the game…
review-whose = Whose game
review-ahead = Chance of winning
review-chart = { $name } was ahead for { $percent }% of the game.
# $sound is $decisions less $mistakes.
review-tally = { $decisions ->
        [0] There was no choice to judge.
       *[other] { $mistakes ->
                [0] The coach found nothing better for any choice. Well done!
               *[other] { $sound ->
                        [0] Every game teaches something. Here is what to try next time.
                       *[other] { $sound } of { $decisions } choices were as good as the coach’s.
                    }
            }
    }
review-best = Best move
review-moments = To try next time
review-remarks = Round by round
review-show = Show it on the board
review-luck = Luck
review-luck-was = { $way ->
        [good] The dice were kind: they gave about { $percent }% of a win.
        [bad] The dice were unkind: they cost about { $percent }% of a win.
       *[even] The dice took no side.
    }
