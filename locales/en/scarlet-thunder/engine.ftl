# What the rules of Scarlet Thunder say. $name is a player.

name = Scarlet Thunder
tagline = Get the President up the motorway. Every round, one of you is the traitor.

## Options

option-boards = Length of the route
option-boards-help = In boards of six rows. The usual length is two boards for each player.
option-boards-usual = Usual
option-escort = Escort rule
option-escort-help = Only the team with the most armour near the President may drive him home.
option-sudden-death = Sudden death
option-sudden-death-help = One hit wrecks all but the President’s car, and a crash wrecks that too.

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
# This is $who in the sentences below. Only a team's vehicle has a $name.
vehicle-as-subject = { $side ->
        [team] { $name }’s { kind }
        [hostile] The hostile { kind }
       *[none] The { kind }
    }
# And this is $whom.
vehicle-as-object = { $side ->
        [team] { $name }’s { kind }
        [hostile] the hostile { kind }
       *[none] the { kind }
    }
the-jetcopter = The Jetcopter
# These three are $vehicle in a choice's label, where it is always the object.
vehicle-at = { $hostile ->
        [yes] the hostile { kind } on row { $row }, { lane }
       *[no] the { kind } on row { $row }, { lane }
    }
the-only-vehicle = the { kind }
your-vehicle = your { kind }

## What a player is asked, and what the others see after that player's name

ask-take-over = You are the traitor! Take over a vehicle.
doing-take-over = is taking over a vehicle
ask-pick = Pick a vehicle, then a die.
doing-pick = is choosing a vehicle
ask-change = Or pick another vehicle or die.
doing-change = may pick again
ask-drive = Where does the { kind } go?
ask-drive-on = New road! Drive the { kind } on.
doing-drive = is driving the { kind }
ask-shoot = Take a shot?
doing-shoot = is taking aim
ask-jetcopter-rear = Jetcopter: pick a target at the rear.
ask-jetcopter-front = Jetcopter: pick a target at the front.
doing-jetcopter = is flying the Jetcopter

## The labels of choices

hold-fire = Hold fire
take-over = Take over { $vehicle }
move-with-die = Move { $vehicle } with the { $die }
move-with-bonus = Move { $vehicle } with the bonus die
# When a vehicle and a die leave one way to go.
pick-and-drive = { $pick }. { $drive }
shoot-at = Shoot { $vehicle }: { $hits } in 6 to hit
risks-the-president = { $ends ->
        [yes] { $label }. The President may be lost, which ends the game
       *[no] { $label }. The President may be lost
    }

## The label of a square: one of the first four, and then whichever of the rest apply

drive-label = { JOIN($parts, separator: ", ") }
drive-to = Drive { $rows } to { lane }
drive-nowhere = Stay here
drive-to-safety = Drive the President to safety
drive-off = Drive off the end
with-bonus = with the road bonus
through-wrecks = { $wrecks ->
        [one] through { $wrecks } wreck ({ NUMBER($safe, useGrouping: 0) } in { NUMBER($throws, useGrouping: 0) } to get through)
       *[other] through { $wrecks } wrecks ({ NUMBER($safe, useGrouping: 0) } in { NUMBER($throws, useGrouping: 0) } to get through)
    }
onto-new-board = onto a new board
and-ram = and ram { $vehicle } ({ $won } in 36 to win, { $lost } to lose)
and-swipe = and side-swipe { $vehicle } ({ $won } in 36 to win, { $lost } to lose)
with-targets = { $targets ->
        [one] with { $targets } target in range
       *[other] with { $targets } targets in range
    }

## What has happened

sets-off = The President’s convoy sets off, with { $boards } boards to go.
cards-dealt = Round { $round }. The black cards are dealt face down.
traitor-throws = { $name } is the traitor! They throw { $dice }, with a bonus of { $bonus }.
guard-throws = { $name } is a guard, and throws { $dice }, with a bonus of { $bonus }.
takes-over = The traitor takes over the { kind } on row { $row }.
traffic-moves = The traffic moves on.
traffic-stands = The traffic is at a standstill.
stays = { $who } stays where it is.
rows = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
drives = { $who } drives { rows } to { lane }.
gets-through = { $who } drives { rows } to { lane }, rolling { JOIN($rolls, separator: " and ") } to get through the wreckage.
crashes = { $who } drives { rows } to { lane }, rolls { JOIN($rolls, separator: " and ") } and crashes into a wreck.
drives-off-the-end = { $who } drives off the far end.
drives-out-of-sight = { $who } drives out of sight.
not-the-escort = Only the escort may take him over the line: { $escort } had { $most } armour near him, and { $name } had { $armour }.
road-rolls = The rear board is lifted and a new one is laid.
left-behind = { $who } is left behind.
shoots = { $who } shoots at { $whom }, needs { $need } and rolls { $roll }. { $hit ->
        [yes] A hit!
       *[no] A miss.
    }
rams = { $outcome ->
        [wins] { $who } rams { $whom } and wins, { $own } to { $other }.
        [loses] { $who } rams { $whom } and loses, { $own } to { $other }.
       *[ties] { $who } rams { $whom } and ties, { $own } to { $other }.
    }
damaged = { $who } is down to { $armour } armour.
wrecked = { $who } is wrecked.
president-wrecked = { $who } is wrecked. The President is lost!
wins-as-escort = { $name } brings the President to safety, and wins!
wins-the-race = { $name } was first over the line, and wins!
mysterons-win = No team is left on the road. The Mysterons win.
