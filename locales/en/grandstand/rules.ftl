# Grandstand's how-to-play page, in the order shown. Keep the <b> tags.

pick-title = Pick your drivers
you-own = You own a racing team. The dice do the driving: you choose the drivers, and make the big calls.
draft = Owners take turns to <b>draft</b>. More stars mean a better card. Crews run from A, the best, to E. A good crew makes quicker stops and saves more cars.

qualifying-title = Qualifying
qualifying = Each driver rolls twice on the qualifying chart. The lowest total starts at the front, and the slowest go home. The further forward a car starts, the more points it starts with.
grid-alt = Six cars lined up behind a chequered line.
grid-caption = In a single race you see the grid before you draft.

turn-title = A turn of racing
turn = Two dice make a number from 00 to 99. Each car rolls, finds the number on its driver’s card, and gains or loses points. The car with most points is in the lead. In a tie, whoever was ahead stays ahead.
roll-alt = The dice show 15. On the card, the line for 10 to 29 says plus 5, and the car moves ahead.
roll-caption = Tap any driver to see the card, with this turn’s roll marked.
camera = The camera follows your best car. Tap the <b>eye</b> to follow your others, or the leader.

stops-title = Pit stops
stops = Every car owes the same number of stops. On a stop it rolls on the pit chart instead of its card. Your crew chief calls the stops. To stop sooner, tap <b>Crew</b>.
stops-alt = Ten turns in a row. Turns 3 and 8 are marked as pit stops.
stops-caption = Nobody stops on the first two turns or the last two.

trouble-title = Trouble
scare = <b>MECH</b> or <b>CRASH</b> on a card is a scare. The car rolls against the track’s range. Inside it, one more roll on the crew’s chart says whether the car is out.
after-scare = A car that gets away with it gains nothing that turn. A car that is out loses 100 points a turn.
trouble-alt = Three rolls: 97 is a crash on the card, 12 is in the track’s range, and 04 is out on the crew’s chart.
trouble-caption = It takes three bad rolls in a row to end a race.

charge-title = Charge or coast
charge = Near the end, a car that is close enough may <b>charge</b>. It rolls on the charge chart, which gains a little on average but finds far more trouble. For your own cars, you decide.
charge-early = <b>Two turns to go:</b> cars 30 to 50 points behind the leader may charge.
charge-late = <b>Last turn:</b> cars 10 to 30 behind may charge.
coast = On both, a leader who is 35 or more ahead must <b>coast</b>, on a gentle chart.
charge-alt = A car with flames behind it chases the leader, 20 points ahead, to the line.
charge-caption = Last turn, 20 behind. Do you risk it?

winning-title = Winning
points = At the flag your drivers earn championship points: 175 for first, 170 for second, and so on down. Leading after any turn adds 5, and leading most adds 5 more.
winner = The owner with most points wins. A tie goes to the best finish. Playing alone, you win if one of your drivers comes top. If the host ends the game early, a race under way counts as it stands.

yours-title = Make it yours
length = Run one race, a few, or a whole season. Between races the table waits for every owner, for days if you like, unless the host sets a turn clock or moves it on. If your driver misses a race, you borrow another.
controls = The host can <b>hold</b> the race, <b>step</b> through it, or <b>skip</b> to the flag.
pit-strategy = With <b>pit strategy</b>, owners call every stop in secret. Worn tyres cost 2 points a turn, and a stop just after a crash gains 5.
own-drivers = Add your family to the entry list, or bring a whole season as a spreadsheet.
results = <b>Results</b> has the standings, every race to watch again, and sheets to print.
real-year = Upload the results of a real year, and race its drivers on its tracks. The season editor changes any card, or takes the cards from your box.
league = For a league, set the days between races. Under <b>Crew</b> you can leave your calls in advance. Under <b>Results</b> the host gives penalties, lets new owners in and shares the standings.

invented-title = What we had to invent
invented-seasons = Every driver, card, track and chart. We tuned two seasons to race like the 1970s and the early 2000s.
invented-owners = Owners, the draft, borrowed drivers, scoring and pit strategy.
invented-unowned = Cars with no owner pit together, and always charge when they may.
invented-closing = Charging and coasting go by the order before the turn. Cars that are out do not count.
invented-retiring = Of two cars out on one turn, the one further back is out first. If every car is out, the last one out wins.
