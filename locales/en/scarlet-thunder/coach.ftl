### What the coach says about Scarlet Thunder.

## Why a move is good, in a hint or a review

take-over = With these dice, that vehicle can do the most harm.
hold-fire = No hit from here would help this team to win.
hit-president = This team stands better in a race than as the escort, so losing the President would help it.
hit-rival = Less armour makes that team a weaker escort, and easier to stop in a race.
hit-traitor = A vehicle that has been taken over stays a danger in every round.
share-dice = This shares out the dice best among the vehicles still to move.
move-president = The President has to move, and this is the best way to take him.
bring-home = Whoever drives the President off the end wins.
ram = The ram wins { $wins } throws in { $throws }, which is worth the risk.
take-aim = From there it has a target in its sights.
nothing-in-reach = It can reach nothing worth attacking this turn.
first-off = { $president ->
        [yes] If the President is lost, the first team off the end wins.
       *[no] With the President lost, the first team off the end wins.
    }
guard = Within { $rows } rows of the President, its armour counts towards being the escort.
catch-up = It has fallen behind the President, and this is the best way to catch up.
race = { $president ->
        [yes] Out in front it leads the race if the President is lost, and can still wait for him.
       *[no] With the President lost it is a race, and this gains the most ground for the risk.
    }

## The guided game. A hand points at what to press. $traitor says whether the learner is one.

lesson-deal = Each round, secret cards make one player the traitor. It could be you.
lesson-watch = { $traitor ->
        [yes] You are the traitor, but only for this round. The guards may shoot back.
       *[no] This round the other team is the traitor, and you guard the President.
    }
lesson-pick = Each of your vehicles takes one die.
lesson-drive = { $traitor ->
        [yes] If the President is lost, the first team off the end wins. So get ahead, or take aim.
       *[no] Choose where it stops. The team with most armour within { $rows } rows of the President is his escort.
    }
lesson-president = Guards move the President too. If the escort drives him off the end, that team wins.
lesson-mysteronise = You are the traitor! Take over a passing vehicle.
lesson-taken-over = The vehicle that you took over gets a die as well. It can ram and shoot.
lesson-shoot = { $traitor ->
        [yes] A target is in range. Each hit costs it one armour.
       *[no] Guards may fire at the traitor’s side. Each hit costs one armour.
    }
lesson-jetcopter = The traitor also flies the Jetcopter, which can hit anything on the road.
