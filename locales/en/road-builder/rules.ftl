### Road Builder's how-to-play page. A name that ends in -alt describes a picture.

## The idea

idea-heading = The idea
idea-roles = One player is the <strong>builder</strong> and lays road. The other is the <strong>driver</strong> and tries to drive off the end of it.
idea-points = The builder gets a point for every tile laid before the car gets away. Then you swap. After four builds each, the most points wins.

## Building

build-heading = The builder lays a tile
build-how = You have three tiles face up. Pick one, tap a yellow place, turn the tile, and press <strong>Lay it</strong>. Then you get a new tile.
build-alt = A car heads for the end of the road. A new tile is about to be laid in front of it.
build-caption = Keep some road in front of the car.
build-where = The first tile goes to the left or right of the Start tile. Later ones can go at any road’s end.
match-alt = A road that joins a road has a tick. A road that runs into grass has a cross.
match-caption = Wherever two tiles touch, road must meet road.

## Driving

drive-heading = The driver rolls and drives
drive-how = Each dot is a space, and so are tunnels and START. Drive as many spaces as you roll. One step past the last dot, and you are off the road!
drive-alt = With a roll of three, a car drives two spaces and then off the end of the road.
drive-caption = One, two, and away. A bigger roll would do it too.
drive-either-way = You can set off either way, but you cannot turn round in the middle of a move.
drive-forks = At a fork, you choose.
drive-first-move = On your first move, START counts as one.
drive-visit = You must visit another tile before you can leave by the Start tile.

## Tunnels

tunnel-heading = Tunnels
tunnel-how = If your roll ends right on a tunnel, you must come out of another one. You choose which. If there is no other free tunnel, you stay.
tunnel-alt = A car drives into one tunnel, and an arrow leads to another tunnel two tiles away.
tunnel-caption = In here, out there.

## The end of a round

end-heading = The end of a round
end-how = The round ends when the car is off the road, or all 20 tiles are laid. The Start tile does not count as a point. If the host ends the game in the middle of a round, the tiles laid so far count.
trap-alt = Six tiles make a road with no ends. The car cannot leave.
trap-caption = Close every exit and the car is trapped: 20 points!

## Three or four players

more-heading = With three or four players
all-heading = One against all
all-how = One player builds. Everyone else has a car, and each drives once after every tile. The round goes on until the last car is off. Everyone builds three times.
all-bumping = Cars can pass each other, but not share a space. If yours would stop on another car, it goes on to the next free space, even off the road.
teams-heading = Teams
teams-how = Two play against two. The builders take turns, each with ten tiles and two of them face up. The drivers take turns with one car. The teams swap after each of the eight rounds. To change sides before the start, move to an empty seat of the other team, or press <strong>Swap</strong> beside one of its players.

## The map

map-heading = Moving the map
map-how = The woods, hills and rivers are only scenery, and never in your way. Drag the map to slide it. Pinch or scroll to zoom. With a keyboard, use <kbd>Tab</kbd> and <kbd>Enter</kbd> to play, and the arrow keys to slide the map.

## Our own rules

ours-heading = What we had to invent
ours-why = Our copy of the rules shows neither the tiles nor the die, and leaves a few questions open. These answers are ours.
ours-tiles = The 20 tiles are 7 straights, 9 curves, 3 T-junctions and a crossroads. Two straights and two curves have a tunnel.
ours-spaces = A tile has a space in its middle and one on each arm.
ours-die = The die shows 1, 2, 2, 3, 3 and 4.
ours-trap = A trapped car gives the builder 20 points.
ours-no-fit = If no face-up tile fits, they go under the stack and you draw again. If no tile fits at all, your partner builds instead, or the round ends.
ours-tunnel = You choose which tunnel to come out of, and it counts as visiting another tile.
ours-bumped = Being pushed on to a tunnel by another car does not take you through it.
ours-tie = A tie is shared.
ours-grass = An option lets grass touch grass, which helps the builder.
