## Places and steps

# Other messages that are given $place use this one, or may select on the code themselves.
place-name = { $place ->
       *[house] house
        [tree] tree
        [ambulance] ambulance
        [streetlight] streetlight
        [bicycle] bicycle
        [traffic_light] traffic light
        [stop_sign] stop sign
    }
card-step = { $side ->
        [left] left
       *[right] right
    } { $count }

## The card and the officers

card-face-down = The direction card, face down.
officers = Officers, clockwise
get-ready = Ready
show-route-again = Show the route again
card-in-words = From the { place-name }: { JOIN($steps, separator: ", ") }.
card-side-left = LEFT
card-side-right = RIGHT
officer = { $key }: { place-name }, { $seen ->
        [back] seen from the back
       *[front] seen from the front
    }
deck-count = { $count } left in the deck

## The players’ tiles and buzzers

player-tiles = Players
has-called = has called
has-buzzed = has buzzed
# Read out before the player’s name.
buzzer-of = Buzzer:
handicap-short = +{ $seconds }s
cards-short = { $count }/{ $goal }
cards-held = { $count } of { $goal } cards
call-time = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) }s
call-correct = called the { place-name } after { call-time }: correct
call-wrong = called the { place-name } after { call-time }: wrong
call-missed = gave no answer after { call-time }: wrong

## The tip and the prompt line

tip-ready = Follow each officer’s own left and right, as the car does. Tap where it ends.
ready-for-first-card = Ready? Tap the green button.
green-button-first = Tap the green button for a card.
card-waits = The card waits for everyone.
card-coming = Here comes the card…
hit-buzzer = Know it? Hit your buzzer!
buzzer-first = Hit your buzzer first!
one-answer-only = Only one answer for each card.
you-give-up-card = Wrong officer: you give up a card.
round-paused = The pause put the card away.
round-timed-out = Time is up. Nobody gets the card.
nobody-right = Nobody was right.
you-get-card = You get the card!
right-but-slower = Right, but not the fastest.
gets-the-card = { $name } gets the card!
tap-the-officer = { $name }, tap the officer!
# $news is one of the sentences above, about the last round.
news-then-ready = { $news } Ready?

## Reading the position aloud

route-in-words = The route: { JOIN($places, separator: ", ") }.
# $call is call-correct, call-wrong or call-missed.
call-by = { $name } { $call }.
officer-in-list = { $key }, { place-name }, { $seen ->
        [back] from the back
       *[front] from the front
    }
circle-in-words = Clockwise: { JOIN($officers, separator: "; ") }.
which-way-round = From the back, an officer’s right is clockwise. From the front, it is anticlockwise.
cards-in-list = { $name } { $count }
cards-won = Cards won: { JOIN($scores, separator: ", ") }.
deck-in-words = { $count } left in the deck.

## The result

nobody-holds-card = Nobody holds a card.
won-by-most = Whoever holds the most cards wins.
won-at-end-of-deck = The deck ran out, so whoever holds the most cards wins.
won-by-goal = The first to hold { $goal } cards wins.
cards-of-goal = { $count } of { $goal }
cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## Practice

lesson-behind = From behind
lesson-facing = Face to face
lesson-steps = Step by step
lesson-in-head = In your head
lessons = Lessons
next-card = Next card
practice-right = Yes!
practice-wrong = Not quite. Watch the car.
count-again = Count again, from his neighbour.
tap-for-another-card = Tap the green button for another card.
all-steps-in-head = Do all three steps in your head. Tap where you end up.
practice-right-in = Yes, in { $time }!
stars-earned = { $count } of { $goal } stars
that-way-is-his = { $side ->
        [left] That way is his left.
       *[right] That way is his right.
    }
go-from-back = { $side ->
        [left] From the { place-name }, go { $count } to his left. You see his back. Stand him upright, and his left is yours.
       *[right] From the { place-name }, go { $count } to his right. You see his back. Stand him upright, and his right is yours.
    }
go-from-front = { $side ->
        [left] From the { place-name }, go { $count } to his left. He faces you: his left, not yours!
       *[right] From the { place-name }, go { $count } to his right. He faces you: his right, not yours!
    }
