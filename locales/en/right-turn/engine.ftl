## The game and its options

name = Right Turn, Left Turn
tagline = His left, not yours! Be first to see where the officers send you.
handicap = Extra seconds
handicap-help = Give them to a grown-up, to race a child: their answers count as that much slower.
deck = Deck
deck-help = If nobody has six cards when the deck runs out, the most cards wins.
deck-full = All 43 cards
deck-short = 21 cards
round-seconds = Seconds for a card
round-seconds-help = A card that nobody has solved by then is put away.
buzz-seconds = Seconds after a buzz
buzz-seconds-help = On a shared device, the time from pressing your buzzer to tapping an officer.

## Places and steps

# Other messages that are given $place use this one, or may select on the code themselves.
place = { $place ->
       *[house] house
        [tree] tree
        [ambulance] ambulance
        [streetlight] streetlight
        [bicycle] bicycle
        [traffic_light] traffic light
        [stop_sign] stop sign
    }
step = { $side ->
        [left] left
       *[right] right
    } { $count }

## What a player is asked. Each “doing” follows the player’s name, for everyone else.

ask-ready = Ready for a card?
doing-ready = is getting ready
ready = Ready
ask-call = Where do you end up?
doing-call = is thinking
no-answer = No answer
buzz = Buzz
call-place = { CAPITAL(place) }

## The log

circle-laid = The officers stand in a circle. Clockwise: { JOIN($places, separator: ", ") }.
countdown-began = Here comes a card.
countdown-stopped = The card waits until everyone is ready again.
card-turned = From the { place }: { JOIN($steps, separator: ", ") }.
buzzed = { $name } buzzes.
called = { $name } has called.
route = The route goes by the { $first } and the { $second } to the { $end }.
takes-card = { $name } takes the card in { NUMBER($seconds, minimumFractionDigits: 2) } { $draw ->
        [yes] seconds, after a draw.
       *[no] seconds.
    }
put-away = { $ending ->
        [all_wrong] Nobody is right, so the card is put away.
        [paused] The pause puts the card away.
       *[time_up] Time is up, so the card is put away.
    }
penalised = { $name } was wrong and gives up a card.
