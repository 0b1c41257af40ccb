### What Road Builder's board says. $name is a player's name, and $side a player's or a team's.

## Tips, each shown once

tip-lay = You build! Keep laying road in front of the car. Each tile is a point.
tip-roll = You drive! Get off the end of the road as soon as you can.
tip-drive = Tap a marker, then Drive. A flag takes you off the road!
tip-tunnel = You stopped on a tunnel, so you come out of another. Pick one near an exit.

## Tiles and places. Other messages use these, and hand them their arguments.

tile-kind = { $kind ->
        [straight] straight
        [straight_tunnel] straight with a tunnel
        [curve] curve
        [curve_tunnel] curve with a tunnel
        [tee] T-junction
       *[crossroads] crossroads
    }
way-north = north
way-east = east
way-south = south
way-west = west
# Counted in tiles from the Start tile. $bearing says which way that is.
cell = { $bearing ->
        [north] { $down } north
        [north-east] { $across } east { $down } north
        [east] { $across } east
        [south-east] { $across } east { $down } south
        [south] { $down } south
        [south-west] { $across } west { $down } south
        [west] { $across } west
       *[north-west] { $across } west { $down } north
    }
space-on-tile = { $part ->
        [north] the north end
        [east] the east end
        [south] the south end
        [west] the west end
       *[middle] the middle
    } of { $bearing ->
        [start] the Start tile
       *[other] the tile at { cell }
    }

## The prompt line

next-builder = { $side } builds next. Get ready…
pick-tile = Pick a tile.
pick-tile-first = First pick one of your tiles.
pick-new-tile = No tile fitted, so here are new ones. Pick one.
tile-fits-nowhere = That tile fits nowhere: road must meet road.
tap-a-site = Tap a yellow place for it.
turn-then-lay = Turn it, then lay it.
fits-one-way = It fits only this way round. Lay it?
site-blocked = { $by ->
        [first_tile] The first tile goes left or right of the Start tile.
       *[grass] No tile can go there: it would touch grass.
    }
roads-must-meet = Road must meet road there. Try another tile.
not-a-road-end = A tile goes at an end of the road.
head-for-a-tile = Drive { $roll ->
        [one] { $roll } space
       *[other] { $roll } spaces
    }. Visit another tile before you leave.
drive-exactly = You must drive exactly { $roll ->
        [one] { $roll } space
       *[other] { $roll } spaces
    }. Tap a marker.
car-in-the-way = A car is in the way, so you drive on past it.
into-tunnel = You stop in a tunnel, and come out of another.
drive-off = Drive off the road!
no-free-tunnel = No other tunnel is free, so you stay in this one.

## The map

road-map = The road
road-zoom-out = Zoom out
road-zoom-in = Zoom in
whole-road = Show the whole road
# $number is $count, in bold.
tiles-laid = { $count ->
        [one] { $number } tile
       *[other] { $number } tiles
    }
place-at = Place at { cell }
turn-at = Turn the tile at { cell }
# Read aloud when a move is chosen but not yet made.
move-on-trial = { $move }?

## The tiles in hand, and the buttons

tiles-of = Tiles of { $name }
face-down = { $count } face down
face-down-revealed = { $count } face down, next a { tile-kind }
pick-kind = Pick the { tile-kind }
pick-misfit = Pick the { tile-kind } (it fits nowhere)
turn-tile = Turn
finish-move = { $phase ->
        [lay] Lay it
        [roll] Roll
        [drive] Drive
       *[tunnel] Come out
    }
someone-builds = { $name } builds
someone-drives = { $name } drives

## Scores

role-building = Building
role-driving = Driving
round-heading = Round
round-of-rounds = { $round } of { $rounds }
open-pad = Open the score pad
score-pad = Score pad
pad-builder = Builder
pad-builds = Builds
pad-total = Total
round-ending = { $ending ->
        [trapped] Trapped! No way out.
        [all_laid] Every tile laid!
        [stuck] No tile that is left fits.
       *[escaped] Off the road!
    }

## The result

road-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
why-tied = Each tile laid is a point, and a tie is shared.
why-unfinished = The most points wins, counting the { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    } of the unfinished round.
why-most-points = Each tile laid is a point, and a trap is 20. The most points wins. The winner’s best build scored { $best }.

## "Read the position"

position-round = Round { $round } of { $rounds }.
position-scores = Scores: { JOIN($scores, separator: ", ") }.
position-score = { $side } { $points }
# $count is the number of $tiles.
position-builder = { $name } builds, holding { $count ->
        [0] nothing
       *[other] { JOIN($tiles, separator: ", ") }
    }, with { $hidden } face down.
position-car = The car of { $names } is { $status ->
        [waiting] waiting to start
        [off] off the road
       *[other] on { space-on-tile }
    }.
# $count is the number of $exits.
position-exits = Exits: { $count ->
        [0] none
       *[other] { JOIN($exits, separator: "; ") }
    }.
position-start = Places are counted in tiles from the Start tile, which runs east-south-west and has a tunnel.
position-tile = At { cell }, a { tile-kind } runs { JOIN($ways, separator: "-") }.
