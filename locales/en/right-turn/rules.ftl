## Be the first to find the way

aim-title = Be the first to find the way
aim = Seven traffic officers stand in a circle. Each one looks after a place, such as the house or the tree. A card sends you from officer to officer. Everyone works it out at the same time.
round-alt = A green button, a tapping finger, and a fan of six cards.
round-caption = Tap the green button. Then be the first to tap the right officer.
practise = New to it? <a href="{ $address }" target="_blank" rel="noopener">Practise on your own</a>, one step at a time.

## Read the card

card-title = Read the card
card-alt = A card that shows the house, then left 2, left 1 and right 3.
card-caption = Start at the house. Go 2 to the left, then 1 to the left, then 3 to the right.
signs = The round sign means left. The square sign means right. The dots say how many officers to count.

## His left, not yours!

hands-title = His left, not yours!
hands = Before each step, look at the officer you have reached. Go the way of <em>his</em> left hand or <em>his</em> right hand.
hands-alt = An officer from behind has his left hand on the left. An officer from the front has it on the right.
hands-caption = If you see his back, his hands are like yours. If you see his face, they swap.
upside-down = Is he upside down? Pretend that you are standing in the middle, by his feet.

## Try one

example-title = Try one
example-alt = The circle, clockwise: house, ambulance, stop sign, tree, streetlight, traffic light, bicycle. Arrows lead from the house to the traffic light, the bicycle and the tree.
example-caption = From the house, 2 to his left is the traffic light. That officer faces you, and 1 to his left is the bicycle. From there, 3 to his right is the tree. Tap the tree!

## Winning cards

winning-title = Winning cards
one-tap = You get one tap for each card. The keys 1 to 7 work too.
fastest = The fastest right answer wins the card. Your own screen times you, so a slow connection does not hold you back.
penalty = If you were wrong, and nobody was right before you, you give up a card.
route = Afterwards a little car drives the route. Tap the card to see it again.
winning = Six cards win the game. If the deck runs out first, the most cards wins. With no cards at all, nobody wins.

## Sharing one screen

sharing-title = Sharing one screen
sharing = Everyone gets a buzzer. When you know the answer, hit yours. The card turns over, and you have a moment to tap the officer: a second and a half, unless the host has changed it. Too slow counts as wrong.

## Grown-ups against children

handicap-title = Grown-ups against children
handicap = The host can give a <b>grown-up</b> extra seconds, which slow them down. With 3 extra seconds, an answer after 2 seconds counts as 5. A child who is right after 4 seconds wins the card, so the round waits that long.

## What we had to invent

invented-title = What we had to invent
invented-places = The ambulance, the traffic light and the stop sign, and which way those officers face.
invented-cards = All the direction cards but one. The printed rules speak of both 43 and 21 cards, so you may choose.
invented-tap = A tap instead of a shout. Nobody sees your answer until the round is over.
invented-clocks = Getting ready, the countdown, and a limit of 30 seconds for a card.
invented-ties = A draw when two times are exactly equal, and a shared win when the deck ends in a tie.
invented-buzzers = The buzzers and the extra seconds. A pause puts the open card away.

## Words written on the pictures. There is room for about ten letters.

label-get-ready = Get ready
label-tap-first = Tap first
label-win-six = Win six
label-card-left = LEFT
label-card-right = RIGHT
label-hand-left = left
label-hand-right = right
label-his-back = His back
label-his-face = His face
