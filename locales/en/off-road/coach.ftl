### What the coach says about Off Road Fun.

## Why a move is good, in a hint or a review

remembered = { $surface ->
        [dirt] That section showed dirt when it was face up.
       *[asphalt] That section showed asphalt when it was face up.
    }
forgotten = The coach has forgotten this one too, so it is a toss-up.
stop-short = { $hazard ->
        [oil] The count would end on the oil. Stopping short costs less than a missed turn.
       *[wreck] The count would end on the wreck. Stopping short keeps the lead.
    }
peek-unknown = It is the nearest section ahead that is hard to remember.
peek-known = It does no harm to check the road ahead.
try-again = The section has just been shown, so the next guess is a sure one.
any-will-do = Any choice is as good as another here.

## The guided game. A hand points at what to press.

lesson-study = Look at the road: brown is dirt, grey is asphalt. It is about to be turned face down.
lesson-roll-off = Roll to see who starts.
lesson-roll = Roll the die. It says how far you may drive.
lesson-guess = { $surface ->
        [dirt] Say what the next section is. This one was dirt.
       *[asphalt] Say what the next section is. This one was asphalt.
    }
lesson-roll-again = All right, so you roll again!
lesson-peek = The car zooms you two ahead, and you may peek at one section.
lesson-look = Remember it. Then it is the other car’s turn.
lesson-watch = A wrong guess ends the turn. Watch: each guess shows a section.
