### What the coach says about Grandstand.

## Why a move is good, in a hint or a review

# $rank is the card's place by its average roll, among the drivers still free.
hire = { $rank ->
        [1] It is the fastest card still free, with a fair chance of finishing.
       *[other] Counting the grid, the crew and the risk of retiring, this car has the best prospects.
    }
charge = A charge is likely to gain more points than its risk of a crash would cost.
no-charge = A charge would risk more points than it is likely to gain.
pit-under-caution = A stop costs less while the field is slowed by a crash.
pit = { $turns ->
        [one] After one turn on these tyres, stopping now costs less than waiting.
       *[other] After { $turns } turns on these tyres, stopping now costs less than waiting.
    }
stay-out = These tyres can go on, and a crash may bring a cheaper stop.
nothing-to-choose = There is nothing to choose here.

## The guided game. A hand points at what to press.

lesson-draft = { $picked ->
        [0] You own a team. Open a driver’s card, and hire the driver.
       *[other] Hire one more. The more high numbers on a card, the faster the car.
    }
lesson-rival-drafts = Owners take turns to hire.
# $part counts up as the race goes on.
lesson-race = { $part ->
        [0] Each turn, every car rolls on its card. The highest total leads.
        [1] Your crew makes the pit stops. A bad roll can crash a car or break it.
       *[other] Every place at the flag is worth points. The owner with the most wins.
    }
lesson-charge = Near the flag, a car close to the lead may charge: faster, but riskier.
