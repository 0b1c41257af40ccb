## Tips, each shown the first time that its decision comes up

tip-lay = Pick dirt or asphalt, then tap the way that it goes.
tip-study = Where is it dirt, and where asphalt? Soon it all turns face down!
tip-reshuffle = Not keen on this road? Ask for a new course.
tip-roll-off = Roll the die. The highest roll starts, and the car beats a 3.
tip-roll = The die says how many sections you have to guess.
tip-guess = What is under the question mark? Tap Dirt or Asphalt.
tip-second-chance = Spend a heart to guess that section again.
tip-peek = The car gives you a secret look. Tap any face-down section.
tip-look = It turns back over when you tap the green button.

## Parts of other messages, which may also select on $face and $bend themselves

section-face = { $face ->
        [dirt] dirt
        [oil] asphalt with oil
        [wreck] asphalt with a wreck
       *[asphalt] asphalt
    }
section-bend = { $bend ->
        [L] left curve
        [R] right curve
       *[S] straight
    }
piece-face = { $face ->
        [dirt] dirt
        [oil] oil
        [wreck] wreck
       *[asphalt] asphalt
    }

## The track and the buttons

tap-any-section = Tap any section
keep-looking = Keep looking
sections-to-peek = The sections to peek at
track-name = A course of { $sections } sections
peek-button = { $label }: section { $section } is { section-face }
section-revealed = It is { section-face }.

## Laying a course. The three short labels have room for about seven letters.

lay-back = Back
lay-finish = Finish
lay-sure = Sure?
take-one-back = Take one back
does-not-fit = That one does not fit here. Save it for later.
none-in-box = The box has no more of those.
no-way-to-finish = That way, the road could never reach the finish.
hazard-is-curve = That one is a curve.
face-in-box = { piece-face }, { $count } in the box
piece-in-box = { CAPITAL(section-bend) }, { piece-face }, { $count } in the box
no-more-pieces = The box has no more { piece-face } { $bend ->
        [S] straights
       *[curve] curves
    }.
# $label is the choice to have the course finished.
tap-again-to-finish = { $label }? Tap again.
sure-to-finish = Sure? { $label }

## Reading the position aloud

face-up-count = { $count } of { $sections } sections lie face up.
face-up-section = { $section }, { section-bend }, { section-face }.
course-length = The course has { $sections } sections.
car-at-start = { $skidded ->
        [yes] { $name } is at the start, and misses the next turn.
       *[no] { $name } is at the start.
    }
car-over-line = { $name } is over the line.
car-on-section = { $skidded ->
        [yes] { $name } is on section { $section }, { section-bend }, { section-face }, and misses the next turn.
       *[no] { $name } is on section { $section }, { section-bend }, { section-face }.
    }
chances-left = Second chances: { $count }.
steps-to-guess = { $name } rolled a { $roll }, with { $steps } to go. Next is section { $section }, a { section-bend }.
you-see-section = You see that section { $section } is { section-face }.

## Scores and the result. A score has room for about nine letters.

steps-to-go = { $count } to go
steps = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
car-finished = Finished
won-at-start = No car had left the start, so all are level.
won-in-front = The car in front wins.
won-over-line = The first car over the finish line wins.
won-together = Everyone had as many turns, so all who crossed the line in the last round win.
