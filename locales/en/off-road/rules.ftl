## Remember the road

study-title = Remember the road
surfaces = The road is made of sections. Some are brown <b>dirt</b>. Some are grey <b>asphalt</b>.
study = Have a good look. When everyone is ready, the sections turn face down. The first car over the finish line wins.
study-alt = A winding road of dirt and asphalt sections, from a green arrow to a chequered finish.
study-caption = Say it to yourself: dirt, asphalt, dirt…

## Roll and guess

guess-title = Roll and guess
roll-off = Everyone rolls once to see who starts. The highest roll wins, and the car beats a 3.
roll = On your turn, roll the die. It tells you how many sections to guess, one at a time.
guess-alt = The die shows 2. The section in front of the car has a question mark, and the one after it has a dot.
guess-caption = A 2 means two guesses. What is under the question mark?
right = <b>Right?</b> Drive on to that section.
all-right = <b>All of them right?</b> Roll again!
wrong = <b>Wrong?</b> Stay where you are. Your turn is over.
other-car = <b>Another car is there?</b> You can see that section, so drive on to it for free. It counts as one step.
right-wrong-alt = With a tick, the car has driven on. With a cross, it has stayed put and the section shows.
right-wrong-caption = Watch the others guess, too. Each section shows for a moment.

## If you roll the car

zoom-title = If you roll the car
zoom = Zoom two sections with no guessing. Then peek at any face-down section. Only you see it. Then your turn is over.
zoom-alt = The die shows the car. The car jumps two sections, and an eye marks a face-down section.
zoom-caption = Two free steps and a secret look.

## Oil and the wreck

hazards-title = Oil and the wreck
hazards = Both are on asphalt curves. You can drive over them safely. But watch out if you <b>stop</b> on one, because your roll ran out or your next guess was wrong.
oil = <b>Oil:</b> you skid. Your car stops, and you miss your next turn. If you zoomed there, you still get your peek.
wreck = <b>The wreck:</b> swap places with the car that is last. If that is you, nothing happens.
hazards-alt = Oil beside a spinning car with a pause sign. An upside-down car beside two cars that swap.
hazards-caption = Oil: miss a turn. The wreck: swap with the last car.

## Winning

winning-title = Winning
winning = The finish is one step past the last section, and you do not have to guess it. On the short road everyone gets the same number of turns, so two of you can win together.

## Make it yours

options-title = Make it yours
option-length = Pick a road of 12, 24 or 36 sections.
option-second-chances = Give small drivers <b>second chances</b>. Each heart takes back one wrong guess.
option-by-hand = <b>Lay your own road.</b> Take turns to add a section. You can only lay one that leaves a way to the finish. Had enough? Glovebox lays the rest.

## What we had to invent

invented-title = What we had to invent
invented-die = The die’s six sides: 1, 1, 2, 2, 3 and the car.
invented-grid = The road lies on a square grid, and every curve is a quarter turn.
invented-options = The shorter roads, equal turns, second chances and the study clock.
invented-finish = The finish needs no guess, and the first section that you zoom over stays hidden.
invented-tie = A tie for who starts is rolled again.
invented-hazards = Oil or the wreck gets you once each time you arrive. A swap sets off neither.
invented-last = If several cars are last, you swap with the one that plays next.
