heading = Pump as much as you dare
turns = Take turns to pump 1, 2 or 3 litres. Each litre is a point. Nobody knows what the tank holds.
ending = Whoever makes it overflow <b>loses all their points</b>. Then the highest score wins.
