## The game and its options

name = Off Road Fun
tagline = Dirt or asphalt? Remember the road and race to the flag.
length = Length
length-help = How many sections there are to remember. Short suits small children.
length-short = Short (12)
length-medium = Medium (24)
length-full = Full (36)
course = Course
course-help = Start on a new course at once, or take turns laying your own.
course-random = Surprise us
course-by-hand = Lay our own
second-chances = Second chances
second-chances-help = Wrong guesses that a player may take back, so a child can race an adult.
study-seconds = Seconds to study
study-seconds-help = Without a limit, the course stays face up until everyone is ready.
equal-turns = Equal turns
equal-turns-help = Play out the last round, and let all who finish in it share the win.
equal-turns-short = On the short course
equal-turns-always = Always
equal-turns-never = Never

## What a player is asked. Each “doing” follows the player’s name, for everyone else.

ask-study = Remember the road, then say ready.
doing-study = is studying the road
ask-reshuffle = Or try another course.
doing-reshuffle = may change the course
ask-roll-off = Roll to see who starts.
doing-roll-off = is rolling to start
ask-roll = Roll the die.
ask-roll-again = Roll again.
doing-roll = is rolling
ask-guess = Dirt or asphalt?
doing-guess = is guessing
ask-second-chance = Use a second chance?
doing-second-chance = may try again
ask-peek = Pick a section to peek at.
ask-peek-on-oil = Oil! You miss your next turn, but you may peek first.
doing-peek = is picking a section
ask-look = Only you can see it. Remember it!
doing-look = is peeking
doing-lay = is laying a section
ask-lay = Lay section { $section } of { $sections }.
ask-dead-end = A dead end! Take back { $count ->
        [one] { $count } section
       *[other] { $count } sections
    }.

## Choices

ready = Ready
reshuffle = New course
roll = Roll
try-again = Try again
stay = Stay here
done = Got it
take-back = Take one back
finish-course = Finish it for us
pass-dead-end = Leave it to the next player
guess-dirt = Dirt
guess-asphalt = Asphalt
peek-at = Peek at section { $section }
lay-section = { $way ->
        [left] Left curve
        [right] Right curve
       *[straight] Straight
    }, { $face ->
        [dirt] dirt
        [oil] oil
        [wreck] wreck
       *[asphalt] asphalt
    }
take-back-and-finish = Take back { $count ->
        [one] { $count } section
       *[other] { $count } sections
    } and finish it for us

## The log, before the race. No sentence may name a surface, or the log would remember it.

mat-spread = Take turns to lay the course.
turned-over = Every section is turned face down.
section-taken-back = { $name } takes a section back.
left-dead-end = { $name } leaves the dead end to the next player.
got-ready = { $name } is ready.
won-roll-off = { $name } starts.
section-laid = { $name } lays { $shape ->
        [curve] a curve
       *[straight] a straight
    }.
course-ready = The course is ready: study it well.
course-replaced = { $name } asks for a new course. { course-ready }
course-finished = { $name } asks for the rest to be laid. { course-ready }
rolled-off = { $name } rolls { $roll ->
        [car] the car
       *[number] a { $roll }
    } for the start.
tied = { $names } are level, and roll again.

## The log, in the race

rolled = { $name } rolls { $roll ->
        [car] the car
       *[number] a { $roll }
    }.
guessed-right = { $name } guesses right.
guessed-wrong = { $name } guesses wrong.
turn-passed = { $name } is next.
drove-on = { $name } pulls alongside, with no guess.
zoomed = { $name } zooms two ahead.
peeked = { $name } takes a peek.
tried-again = { $name } uses a second chance.
skidded = { $name } skids, and will miss a turn.
missed-turn = { $name } misses a turn.
finished = { $name } crosses the finish line!
saw = Only { $name } sees it.
swapped-places = { $name } has to swap places with { $other }.
race-ended = The race is over.
