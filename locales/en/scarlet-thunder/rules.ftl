# Scarlet Thunder's how-to-play page, from top to bottom. A picture's message is read out for it.

goal = Get the President home
goal-story = The President rides up the motorway in the white car with the star. You have two vehicles to guard him with: an armoured car and a patrol car. But every round, one of you turns traitor and plays for his enemies, the Mysterons.
goal-lives = <strong>If he lives,</strong> whoever drives him over the line at the far end wins.
goal-dies = <strong>If he dies,</strong> the first team over the line wins, even one that left earlier.
goal-nobody = <strong>If he dies and no team gets there,</strong> everyone loses.
vehicles-picture = The President's car has a star. A team's vehicles carry its badge. Traffic is grey. A hostile car has spikes.
vehicles-caption = Shields are armour. The arrow shows which way it drives. Green spikes mean hostile: on the traitor’s side.

escort = Be his escort
escort-rule = Only the escort may drive the President over the line. That is the team with the most armour within 3 rows of him. Teams that tie all count. If nobody is that near, anyone may.
escort-picture = A dotted box reaches three rows each side of the President. Both of team 1's vehicles are inside it, but only one of team 2's.
escort-caption = Red has 5 armour in the box and Blue has 3. Red is the escort.

round = A round
round-cards = Everyone gets a secret black card. They are turned over in order, and card 1 is the traitor.
round-throw = The traitor throws three dice and the yellow bonus die.
round-take-over = The traitor takes over one vehicle from the traffic. It stays hostile for good.
round-traffic = The rest of the traffic moves by the bonus die.
round-traitor = The traitor moves and attacks. Their own two vehicles take a die each. Every vehicle that has been taken over uses the third.
round-jetcopter = The Jetcopter fires once on the rear two boards, and once on the front two.
round-guards = Everyone else is a guard. In turn, throw the dice and give one to each of your vehicles. You also move the President’s car, by the bonus die alone.
round-targets = The traitor may attack anything that is not hostile. A guard may attack only what is.

driving = Driving
driving-how = Tap a vehicle and a die, then a lit square. Each step goes one row forward, straight or slanting. Other vehicles block the way. Your own two may stop early or stay put. Others must go the whole way. Tap any other square, and the screen says why it is not lit.
driving-picture = An armoured car steers round a car. Squares up to two rows ahead are lit, and those on the third row have a plus.
driving-caption = A 2, with a bonus of 1. You get the bonus only if you keep off the grass.
driving-wrecks = Driving into a wreck takes a roll. Fail, and your vehicle is wrecked too, whatever its armour. The President’s car only loses one armour and stops.
driving-new-board = When the convoy drives off the front board, a new one is laid. The rear board is lifted, with everything on it, so do not fall behind! The road always waits for the President.

attacks = Shooting and ramming
attacks-once = After each move you may attack once. The screen shows your chances before you choose.
attacks-shoot = <strong>Shoot:</strong> roll the target’s rank or more to hit. From near, you need one less. The Jetcopter is always near. The President’s car has no gun.
attacks-picture = A patrol car reaches two squares, straight or slanting. An armoured car reaches four, straight ahead only.
attacks-caption = Most guns reach 2 squares. An armoured car reaches 4, but only straight ahead.
attacks-ram = <strong>Ram:</strong> land on a target with the very last step of your die. Each side rolls and adds its ram number. The lower is hit. A coach or a heavy lorry can also ram by swinging its rear into the next lane: a side swipe.
attacks-hit = A hit costs one armour. With none left, a vehicle is a wreck.
column-vehicle = Vehicle
column-rank = Rank
column-armour = Armour
column-ram = Ram
column-wreck = Past a wreck
row-car = Car
row-light-lorry = Light lorry
row-coach = Coach
row-heavy-lorry = Heavy lorry
row-patrol-car = Patrol car
row-armoured-car = Armoured car (SPV)
row-president = President’s car (MSV)

keyboard = With a keyboard
keyboard-how = Enter picks a vehicle, then a die. The arrow keys try the lit squares. Enter chooses one, and Enter again drives there.

invented = What we had to invent
invented-intro = Only a reference sheet survives, with the turn, the attacks and the wrecks. These are ours:
invented-boards = The boards, the length of the route, the starting places and the traffic.
invented-numbers = Every rank, armour and ram number. “Sudden death” plays without armour, as the sheet reads.
invented-escort = The escort rule, which you can switch off. Without it, the last square is luck.
invented-driving = Stopping early, how the road rolls on, and how the traffic drives.
invented-ending = The ending in which the Mysterons win, and all the pictures.

## Words in the pictures, which have room for about nine letters, or five for the last two

label-president = President
label-armoured = Armoured
label-patrol = Patrol
label-traffic = Traffic
label-hostile = Hostile
label-near = near
label-far = far
