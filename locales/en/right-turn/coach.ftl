### What the coach says about Right Turn, Left Turn.

## A review. Each of the four is a place, such as “tree”.

way = The way goes: { $start }, { $first }, { $second }, { $end }.
# $way is the sentence above.
card-won = Card { $number }: won in { $seconds } s.
card-late = Card { $number }: right in { $seconds } s, only { $behind } s behind.
card-wrong = Card { $number }: missed in { $seconds } s. { $way }
card-not-called = Card { $number }: no call in time. { $way }

## The guided game. A hand points at what to press. $card counts the cards turned so far.

lesson-ready = { $card ->
        [0] A card gives three steps round the circle. Find where they end.
       *[other] In a real game, the fastest right call takes the card.
    }
lesson-call = { $card ->
        [1] Start at the card’s picture, follow its three steps, and tap where they end.
        [2] Left and right are the officer’s own. One who faces you has them the other way round.
       *[other] Take your time: a wrong call costs a card.
    }
lesson-watch = Watch the circle.
