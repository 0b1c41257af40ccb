# What Scarlet Thunder's board says. $name is a player.

## Vehicles and places. A message that uses kind or lane has $kind or $lane, and may select on it.

kind = { $kind ->
       *[car] car
        [light_lorry] light lorry
        [coach] coach
        [heavy_lorry] heavy lorry
        [patrol_car] patrol car
        [spv] armoured car
        [msv] President’s car
    }
lane = { $lane ->
        [0] the left verge
        [5] the right verge
       *[other] lane { $lane }
    }
# This is $vehicle below.
vehicle-name = { $side ->
        [team] { $name }’s { kind }
        [hostile] hostile { kind }
       *[none] { kind }
    }
# After the label of an attack on a team's vehicle.
whose-it-is = { $label }. It is { $name }’s
# This is $odds below. Its spaces do not break.
odds = { NUMBER($some, useGrouping: 0) }{"\u00a0"}in{"\u00a0"}{ NUMBER($all, useGrouping: 0) }

## The round

round-number = Round { $round }
phase-deal = The cards are dealt
phase-reveal = The traitor is revealed
phase-take-over = A vehicle is taken over
phase-traffic = The traffic moves
phase-move = The traitor moves
phase-attack = The traitor attacks
phase-jetcopter = The Jetcopter strikes
phase-guard = A guard’s turn
phase-round-over = The round is over
phase-game-over = The game is over
phase-ended-early = Ended early
steps = The round
step-traitor = The traitor
step-take-over = Takes over a vehicle
step-traffic = Traffic moves
step-attack = Moves and attacks
step-jetcopter = Flies the Jetcopter
step-guard = Guard with card { $card }
# On the back of one's own card.
card-is-yours = You
standing-escort = Escort
standing-nobody = Nobody
standing-race = Race!
standing-first-over = First over
reveal-question = Who is the traitor?
reveal-you = You are the traitor!
reveal-name = { $name } is the traitor!

## Beside a player's name, where there is room for about nine letters

status-traitor = Traitor
status-escort = Escort { $armour }
status-guard = Guard { $armour }

## On the road

road = The motorway
tag-traitor = Traitor
tag-president = President
road-shut = Shut until the President catches up
road-ahead = More road ahead
road-finish = Finish
road-finish-barred = Only the escort can bring him home
road-danger = Too far back: may be left behind
# Each line must fit the verge.
road-escort-zone =
    Escort
    zone
road-odds = { $some } in { $all }

## The key to the road

key-president = The President’s car
key-armoured = Armoured car: tough
key-patrol = Patrol car
key-hostile = On the traitor’s side
key-shield = One shield of armour
key-wreck = Wreck: roll to pass
key-shot = A shot from here
key-ram = A ram from here

## Over a throw of the dice

throw-needs = Needs { $need }+
throw-hit = Hit!
throw-miss = Miss
throw-wreck = Wreck!
throw-crash = Crash!
throw-through = Through!
throw-ram-won = Rammed!
throw-ram-tied = A tie
throw-ram-lost = Bounced off!
stopped-at-the-line = Stop! Not the escort

## The tray under the road

dock = This turn
dock-traitor = The traitor
dock-guard = A guard
dock-cards = Card 1 is the traitor.
dock-own-card = You hold card { $card }. { dock-cards }
dock-vehicles = Vehicles
dock-targets = Targets
dock-dice = Dice
dock-die = Die { $face }
dock-used-die = Die { $face }, used
dock-bonus = Road bonus { $bonus }
dock-too-far-back = Your { $kinds } may be left behind!
goal-escort = Keep the most armour near the President, and drive him over the line.
goal-drive = Whoever drives the President over the line wins.
goal-treason = This round, everything with green spikes fights for the traitor.
goal-race = The President is lost. The first team over the line wins.
goal-safe = The President is safe.
goal-lost = The President did not make it.
goal-called-off = The chase was called off.

## Making a move

facts = What to know
how-vehicle = Move each of these once, in any order.
how-die = It may drive that many rows, or more with the yellow bonus.
how-waiting = Finding the way…
how-square = Tap a lit square.
how-square-with-bonus = Tap a lit square. Those with a + add the yellow die.
how-president = Tap a lit square. He moves by the yellow die alone.
how-target = Tap a target.
how-take-over = Tap any grey vehicle. It will fight for you.
prompt-phase = { $phase }.
prompt-which-die = Which die moves the { kind }?
prompt-which-vehicle = Which vehicle takes the { $die }?
prompt-sure = Sure? Press “{ $button }”
prompt-fatal = Sure? The President may not survive.
button-drive = Drive
button-stay = Stay
button-fire = Fire!
button-hold-fire = Hold fire
button-ram = Ram!
button-swipe = Side swipe
button-no-swipe = No swipe
button-take-over = Take over

## What the chosen move would do

move-rows = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
move-with-bonus = { move-rows }, with the bonus
move-onto-new-board = { move-rows }, onto a new board
move-nowhere = Stay here
move-to-safety = Drive him to safety!
move-off-the-end = Off the end
leaving-wins = You win!
leaving-for-good = It is gone for good.
leaving-late = It can no longer guard the President.
leaving-first = It stops guarding, but you win if the President dies.
fact-wrecks = { $count ->
        [one] A wreck: { $odds } to get through
       *[other] { $count } wrecks: { $odds } to get through
    }
fact-ram = Ram { $vehicle }: win { $win }, lose { $lose }
fact-shot = Can shoot { kind }: { $odds }
fact-in-zone = In the escort zone
fact-out-of-zone = Outside the escort zone
fact-lifts = Leaves behind { $vehicles }
fact-too-far-back = It may be left behind there.
fact-hits-on = Hits on { $need }+: { $odds }
fact-armour = It has { $armour } armour.
fact-last-armour = A hit wrecks it.
fact-stays-hostile = It stays hostile for good.
stakes = This may kill the President! { $outcome ->
        [winner] Then the game ends, and { $name } wins.
        [nobody] Then the game ends, and nobody wins.
       *[race] Then first over the line wins.
    }

## The answer to a tap on something that is not on offer

why-road-shut = No new road is laid until the President is off the rear board.
why-not-escort = Only the escort can take him over the line. { $name } has { $most } armour near him to your { $yours }.
why-pick-first = First pick a vehicle and a die.
why-wreck = A wreck. Driving through it takes a roll.
why-backwards = Vehicles only drive the way that they point.
why-too-far = Too far. It can go { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
why-too-near = The { kind } cannot stop short.
why-no-way = No way there. Each row forward can cross one lane, if it is clear.
why-taken = That square is taken.
why-no-ram = A ram must land on the very last step of the move.
why-just-looking = { $vehicle }: { $armour } armour.
why-moved = { $vehicle }: it has moved this turn.
why-guards-only = { $vehicle }: only the guards drive it.
why-traitor-only = { $vehicle }: only the traitor drives it.
why-traffic = { $vehicle }: traffic drives itself.
why-not-yours = { $vehicle }: not yours to drive.
why-not-traffic = { $vehicle }: only plain traffic can be taken over.
why-own-side = { $vehicle }: it is on your side.
why-not-hostile = { $vehicle }: guards may attack only the traitor’s side.
why-out-of-range = { $vehicle }: out of the line of fire.
why-other-half = { $vehicle }: not on this half of the road.

## Tips, each shown once

tip-take-over = This round you may attack. Take over some traffic near your rivals.
tip-escort = To win, keep the most armour near the President, then drive him over the line.
tip-no-escort = To win, be the one who drives the President over the line.
tip-drive = Tap a lit square. A red sight means a shot from there, and a blast a ram.
tip-new-board = A new board is down, and the rear one has gone. Finish your move.
tip-shoot = Green spikes mark the traitor’s side. A hit takes one shield of armour.
tip-jetcopter = It fires twice. If the President is lost, the first team over the line wins.

## The position, read out

position-round = Round { $round }: { $phase }.
position-card = You hold black card { $card }.
position-traitor = { $name } is the traitor.
position-dice = The dice are { JOIN($dice, separator: ", ") }, with a bonus of { $bonus }.
position-rows = Rows { $first } to { $last } of { $rows } are in play.
position-race = The President is lost: the first team off the end wins.
position-escorts = Escort: { $names }.
position-finishers = Off the end: { $names }.
position-vehicle = { $description }.
wreck-description = Wreck on row { $row }, { lane }
# $facts are those of the four below that apply.
vehicle-description = { $vehicle } on row { $row }, { lane }, { JOIN($facts, separator: ", ") }
vehicle-armour = armour { $armour }
vehicle-hostile = hostile
vehicle-oncoming = oncoming
vehicle-too-far-back = may be left behind

## The result

end-nobody = The Mysterons win!
end-all-lost = The President was lost, and no team was left to reach the line.
end-race = The President was lost, so it came down to a race. { $name } was first over the line.
end-escort = { $name } drove the President over the line, as the escort with the most armour near him.
end-level = { $name } drove the President over the line first, while level for the most armour near him.
end-unguarded = { $name } drove the President over the line. No team was near him, so anyone could have.
end-no-escort-rule = { $name } drove the President over the line. With no escort rule, whoever does that wins.
end-early-escort = The most armour near the President wins.
end-early-first-off = The first team over the line wins.
end-early-furthest = The team furthest up the road wins.
score-shields = { $count ->
        [one] { $count } shield
       *[other] { $count } shields
    }
score-rows-to-go = { $count ->
        [one] { $count } row to go
       *[other] { $count } rows to go
    }
score-first-over = First over
score-over-later = Over later
score-out = Out
