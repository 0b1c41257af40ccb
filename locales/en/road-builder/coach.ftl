### What the coach says about Road Builder.

## Why a move is good, in a hint or a review

traps = It closes the last exit, which scores the full 20.
# $rolls of the die's $faces take the car off the road. $cars are still driving.
holds = { $cars ->
        [one] { $rolls ->
                [0] No roll can then take the car off the road.
                [one] Only one roll in { $faces } then takes the car off the road.
               *[other] Only { $rolls } rolls in { $faces } then take the car off the road.
            }
       *[other] { $rolls ->
                [0] No roll can then take the last car off the road.
                [one] Only one roll in { $faces } then takes the last car off the road.
               *[other] Only { $rolls } rolls in { $faces } then take the last car off the road.
            }
    }
cannot-hold = No tile can hold the road now, but this one still scores a point.
leaves = It leaves the road, so the builder can score no more from this car.
into-tunnel = The tunnel comes out where the builder will find it hardest to keep up.
hard-to-stop = From there, even the best face-up tile does least to keep the car in.
only-roll = There is nothing to choose yet.

## The guided game. A hand points at what to press. $laid tiles are down so far.

lesson-lay = { $laid ->
        [0] You build first. Lay a tile where the road ends: each one is a point.
        [1] The car wants to drive off the road. Lay the next tile in its way.
        [2] Road must meet road. On your own, you pick a tile, tap a place and turn it.
       *[other] Keep every open end as far from the car as you can.
    }
lesson-watch = { $building ->
        [yes] After each tile, the driver rolls and moves.
       *[no] The builder lays a tile to keep you on the road.
    }
lesson-scored = The car got out, so the builder scores the tiles. Now swap jobs.
lesson-roll = You are the driver. Roll the die.
lesson-drive = Drive exactly that far, towards an open end.
lesson-into-tunnel = Stop on a tunnel, and you come out of another.
lesson-tunnel = Come out near an open end.
lesson-leave = Drive off the road! The sooner you do, the less the builder scores.
