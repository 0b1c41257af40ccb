### What Road Builder's engine says. $name is a player's name.

name = Road Builder
tagline = Lay the road faster than they can drive off it.
team-sun = Team Sun
team-moon = Team Moon

## Options

option-mode = Way to play
option-mode-help = A duel is for 2 players, teams for 4, and one against all for 3 or 4.
mode-auto = To suit the players
mode-duel = Duel
mode-teams = Teams
mode-one-against-all = One against all
option-rounds = Builds for each side
option-rounds-help = Leave it empty for the usual 4, or 3 in one against all.
option-grass = Grass may touch grass
option-grass-help = Tiles may also lie side by side without a road between them. It helps the builder.
option-orders = Standing orders
option-orders-help = In a game over days, a driver may have the car head for the nearest exit by itself until the round ends.
# $mode is one of the ways to play above. $needed lists the numbers of players that suit it.
wrong-players = “{ $mode }” needs { OR($needed) } players, and this table has { $players }. Change the players or the way to play.

## Tiles and places. The sentences below use these, and hand them their arguments.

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
the-tile = { $bearing ->
        [start] the Start tile
       *[other] the tile at { cell }
    }
# $ways lists the sides by which its roads leave.
new-tile = { $kind ->
        [straight] a straight
        [straight_tunnel] a straight with a tunnel
        [curve] a curve
        [curve_tunnel] a curve with a tunnel
        [tee] a T-junction
       *[crossroads] a crossroads
    } at { cell }, running { JOIN($ways, separator: "-") }
# $side is the side of the tile, where that matters.
destination = { $to ->
        [off] off the road by the { compass } exit of { the-tile }
        [tunnel] into the tunnel on { the-tile }
        [start] to the START space
        [end] to the { compass } end of { the-tile }
       *[middle] to the middle of { the-tile }
    }
compass = { $side ->
        [north] north
        [east] east
        [south] south
       *[west] west
    }

## What a player is asked, what the others read after their name, and the choices

ask-lay = Lay a tile.
doing-lay = is building
choice-lay = Lay { new-tile }
ask-roll = Roll the die.
doing-roll = is about to roll
choice-roll = Roll the die
ask-drive = Drive { $roll ->
        [one] { $roll } space
       *[other] { $roll } spaces
    }.
doing-drive = is driving
choice-drive = Drive { destination }
ask-tunnel = Pick a tunnel.
doing-tunnel = is in a tunnel
choice-tunnel = Come out on { the-tile }
ask-order = Your car can head for the nearest exit by itself until this round ends.
doing-order = may leave the wheel
choice-order = { $on ->
        [yes] Drive for me
       *[no] Take the wheel
    }

## The log of moves. $builder is a player or a team.

round-began = Round { $round } of { $rounds }: { $builder } builds.
laid = { $name } lays { new-tile }.
redrew = No face-up tile fits, so { $name } draws new ones.
passed = { $name } has no tile that fits, so { $partner } builds instead.
rolled = { $name } rolls a { $roll }.
drove = { $name } drives { destination }.
bumped = { $name } finds a car in the way and goes on { destination }.
tunnelled = { $name } comes out of the tunnel on { the-tile }.
ordered = { $on ->
        [yes] { $name } lets the car head for the nearest exit by itself until this round ends.
       *[no] { $name } takes the wheel again.
    }
round-ended = { $ending ->
        [trapped] Every exit is closed: trapped!
        [all_laid] Every tile is laid!
        [stuck] No tile that is left fits anywhere.
       *[escaped] No car is left on the road.
    } { $builder } scores { $points }.
