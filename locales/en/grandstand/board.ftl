# Grandstand's board and its part of the form that makes a table. $name is a player; $driver, $event
# and $track are names from the season. $cause is `cause`, and a $place is mostly `ordinal`.

## Used all over

ordinal = { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# What broke. The shipped seasons' causes are listed; any other is as its season spells it.
cause = { $code ->
        [brakes] brakes
        [cooling] cooling
        [electrical] electrical
        [engine] engine
        [fuel_pump] fuel pump
        [handling] handling
        [oil] oil
        [rear_end] rear end
        [steering] steering
        [transmission] transmission
        [wheel_bearing] wheel bearing
       *[other] { $cause }
    }
cause-crash = crash
# Whole sentences, one after the other; and short facts about one car.
sentences = { JOIN($parts) }
facts = { JOIN($parts, separator: ", ") }
track-type = { $type ->
        [superspeedway] Superspeedway
        [speedway] Speedway
        [short] Short track
       *[road] Road course
    }
crew-rating = Crew { $rating }
points = { $count ->
        [one] { $count } point
       *[other] { NUMBER($count, useGrouping: 0) } points
    }
stops-to-make = { $count ->
        [one] { $count } stop to make
       *[other] { $count } stops to make
    }
behind = { NUMBER($gap, useGrouping: 0) } behind

## Tips, and the prompt while nobody is asked

tip-draft = Tap a driver to see their card and draft them. More stars, better rolls.
tip-borrow = Your driver missed this race. Borrow a starter: their points are yours for one race.
tip-charge = A charge can win places, but trouble is far more likely.
tip-pit = Worn tyres cost 2 points a turn. A stop just after a crash gains 5.
tip-ready = Open Results for the standings, or to watch the race again.
prompt-step = Tap Step for one turn, or Play.
prompt-held = The host is holding the race.
prompt-skipping = Skipping ahead…
prompt-flag = The chequered flag is out!
prompt-racing = Racing! Tap a driver to see the roll.
prompt-start = Start your engines!

## The position, for screen readers. Each `fact-` is one of `facts`.

fact-car = { $place }, { $driver }, car { $number }
fact-owner = owned by { $name }
fact-out = out: { $cause }
fact-up = up { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
fact-down = down { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
describe-team = { $name } has { $drivers }, and { $count ->
        [one] { $count } point
       *[other] { NUMBER($count, useGrouping: 0) } points
    }.
describe-race = { $event } at { $track }. { $progress }.
describe-car = { $facts }.
describe-running = { $count ->
        [one] { $count } car running.
       *[other] { $count } cars running.
    }

## Over and under the track. $progress is one of the first five.

progress-series = { $count } races
progress-draft = The draft
progress-finished = Finished
progress-grid = On the grid
progress-turn = Turn { $turn } of { $turns }
booth-series = Your drivers stay yours all series.
booth-winner = { $driver } wins the { $event } from { $place } on the grid!
booth-front-row = { $driver } is on the pole, beside { $other }.
booth-pole = { $driver } is on the pole.
booth-length = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } and { $stops ->
        [one] { $stops } pit stop
       *[other] { $stops } pit stops
    } to go.
camera-to-own = Following car { $number }, { $driver }. Follow { $next }
camera-to-leader = Following car { $number }, { $driver }. Follow the leader
sign-race = Race { $number }: { $event }
sign-replay = Replay: { $event }
track-label = { $type }: { $track }. { $progress }.
# $news is one of the next three.
sign-progress = { $progress } · { $news }
sign-crash = Crash!
sign-last-turn = 1 to go
sign-pit-stops = Pit stops

## The dock and its dialogs

dock-crew = Crew
dock-laps = Laps
dock-charts = Charts
dock-results = Results
your-crew = Your crew
fetching-results = Fetching the results…
full-results = Full results
dock-play = Play
dock-hold = Hold
dock-step = Step
dock-start = Start
dock-skip = Skip
skip-title = Skip ahead
skip-help = A skip waits whenever an owner has a call to make.
crew-help = Left to it, your crew chief pits with the field and charges whenever allowed.
crew-orders = Calls in advance
crew-orders-help = Your crew follows these in every race, so nobody has to wait for you. Rivals cannot see them.
prompt-race-day = Next race: { $when }
crew-offer-for = { $name }: { $offer }
dock-back = Back
dock-live = Live
back-to-live = Back to live

## The running order, and the list of drivers to draft. Headings must be very short.

chart-tag = { $chart ->
        [pit] Pit
        [charge] Charge
       *[coast] Coast
    }
head-points = Pts
head-stops = Stops
head-driver = Driver
head-dice = Dice
head-gap = Gap
head-grid = Grid
head-card = Card
head-average = Avg
head-crew = Crew
tag-out = Out
tag-part-time = Part-time
fact-part-time = part-time
running-order-label = Running order. The arrow keys move up and down.
drivers-label = Drivers. The arrow keys move up and down.
fact-driver = { $driver }, car { $number }, { $stars } of 5 stars, crew { $crew }
fact-start = starts in place { $place }

## The lap chart. Each of $cars is `lap-story`.

lap-chart = Lap chart
lap-grid = Grid
lap-story = { $driver } from { $start } to { $place }
lap-chart-label = Places by turn: { JOIN($cars, separator: "; ") }.

## Your own cars, and the calls to make for them

own-call = { $call ->
        [pit] Will pit
        [charge] Will charge
       *[card] Races on
    }
own-cars = Your cars
own-leading = Leading
teams = Teams
call-cheap-stop = Cheap under caution
call-tyres-worn = Tyres are worn!
own-out = Out: { $cause }
picks-left = { $count ->
        [one] { $count } pick left
       *[other] { $count } picks left
    }
call-tyres-left = Tyres: { $count ->
        [one] { $count } turn left
       *[other] { $count } turns left
    }
call-odds = Avg { $mean } · { $trouble }% trouble

## Cards and charts

outcome-mech = MECH
outcome-crash = CRASH
outcome-out = OUT
outcome-continues = Races on
# Read aloud before the line that the dice chose.
line-rolled = Rolled:
event-size = { NUMBER($laps, useGrouping: 0) } laps, { NUMBER($miles, useGrouping: 0) } miles, { $stops ->
        [one] { $stops } pit stop
       *[other] { $stops } pit stops
    }
event-ranges = Crash { $crash } · Mechanical { $mech }
chart-bonuses = Leading after any turn adds { NUMBER($led, useGrouping: 0) }; leading most adds { NUMBER($most, useGrouping: 0) } more.
event-title = { $event } at { $track } · { $type }
chart-qualifying = Qualifying
chart-grid = Start grid
chart-pit = Pit stop
chart-mech = Mechanical trouble
chart-crash = Crash
chart-failure = Mechanical failure
chart-what-broke = What broke
chart-charge = Charge
chart-coast = Coast
chart-any-crew = Any crew
chart-points = Championship points
qualifying-rating = Rating { $rating }

## A driver's card, and the rolls of the last turn

card-make = { $make } · Crew { $rating }
card-place = { $place }, on { $count ->
        [one] { NUMBER($count, useGrouping: 0) } point
       *[other] { NUMBER($count, useGrouping: 0) } points
    }
card-start = Started { $place }
card-column =
    { $type }
    Qualifies { $rating }
card-draft = Draft { $driver }
card-borrow = Borrow { $driver }
rolled = Rolled { $dice }
roll-qualifying = Qualifying, column { $rating }: { $result }
roll-tie = To break a tie
card-out = Out on turn { $turn }: { $cause }.
roll-where = { $chart ->
        [pit] On the pit stop chart
        [charge] On the charge chart
        [coast] On the coast chart
       *[card] On the card
    }
roll-result = { $where }: { $result }
roll-under-caution = { $where }: { $result }, and { $extra } for a stop under caution
roll-on-worn-tyres = { $where }: { $result }, and { $extra } for worn tyres
roll-outside = Outside the track's range of { $range }: no harm done
roll-inside = Inside the track's range of { $range }
roll-trouble = On the trouble chart, crew { $crew }: { $fate }
roll-failure = On the failure chart: { $cause }
card-pit-column =
    Pit stop
    Crew { $crew }
card-charge-column =
    Charge
    Crew { $crew }

## The Results dialog

sheets-print = Print
watch-again = Watch again
no-race-yet = No race has begun yet.
sheets-races = Races
sheets-download = { $section ->
        [owners] Owners CSV
        [drivers] Drivers CSV
        [provisional] Provisional CSV
        [scoresheet] Scoresheet CSV
       *[results] Results CSV
    }
sheets-real-year = Your year against the real one

## A league

league-share = Share the standings
league-share-help = The link shows these standings as they change. It does not lead to the table.
league-get-link = Get the link
league-link = Link to the standings
league-copy = Copy
league-copied = Copied.
league-unshare = Stop sharing
league-correct = Penalty or correction
league-owner = Owner
league-points = Points
league-reason = Reason
league-reason-help = Everyone sees it, and it stays on record.
league-take = Take away
league-give = Give
# $points has its sign.
league-correction = { $name }, { $points }: { $reason }
league-new-owner = New owner
league-admit-help = Between races, anyone who opened the table’s link and gave a name can join. They draft from the drivers who are left, and start with no points.
league-admit = Let { $name } join
league-replace-help = To give an absent owner’s team and points to someone else, open People in the menu.
next-season = Next season

## The result card

verdict-champion = { $driver } is the champion!
verdict-race-winner = { $driver } wins the race!
verdict-not-started = The race had not started, so nobody scored.
honours-drafted = Drafted
honours-top = Top driver: { $driver }
honours-champion = Champion driver: { $driver }
honours-winner = Race winner: { $driver }
verdict-most-points = The team with most points wins.
verdict-level = Their places were level too.
verdict-tie-broken = The best finish broke the tie.
verdict-places = Its cars came { $places }.
verdict-lone-owner = A lone owner wins if one of their drivers comes top.
verdict-behind = { $driver } was { $count ->
        [one] { $count } point
       *[other] { NUMBER($count, useGrouping: 0) } points
    } behind.
verdict-top = { $driver } came top.
verdict-top-by = { $driver } came top, by { $count ->
        [one] { $count } point
       *[other] { NUMBER($count, useGrouping: 0) } points
    }.
verdict-top-on-finish = { $driver } came top, on the best finish.
verdict-race-cut = The race counts as it stood after turn { $turn }.
verdict-series-cut = Race { $number } counts as it stood after turn { $turn }.

## Making a table: the season. $season is its name, or its file's.

season-field = Season
season-not-fetched = The season could not be fetched. Try again in a moment.
season-shipped = { $id ->
        [modern] Modern
        [seventies] Seventies
       *[other] { $id }
    }
season-edited = { $season } (edited)
season-with-one = { $season } with { $driver }
season-with-several = { $season } with { $driver } and others
season-newest = { $season } (newest)
season-version = { $season } (version { $version })
season-editor = Edit, rename or remove seasons
season-size = { $drivers } invented drivers, { $events } events.

## Making a table: which races

races-length = How much racing
races-one = One race
races-several = Several
races-all = Whole season
races-count = Number of races
races-event = Event
races-first = Starting with
races-by-lot = Let the dice choose
races-opener = The season’s opener
races-lost = This season has no { $event }.
races-cut = From there the season has only { $count ->
        [one] { $count } race
       *[other] { $count } races
    }.
races-listed = { $number }. { $event }, { $track }

## Making a table: the entry list

entries-grade-choice = { $grade ->
        [A] A: star
        [B] B: contender
        [C] C: midfield
        [D] D: outsider
       *[E] E: long shot
    }
entries-yours = Your drivers
entries-join = Join the field
entries-replace = Replace the field
entries-added = Added drivers
entries-who = Who tries to qualify
entries-all = Tick all
entries-none = Tick none
entries-season = The season’s drivers
entries-name = Add a driver
entries-grade = Grade
entries-add = Add
entries-count = Entry list: { $count ->
        [one] { $count } driver
       *[other] { $count } drivers
    }
entries-graded = Grade { $grade }
entries-remove = Remove { $driver }
entries-empty = Tick at least one driver in the entry list.

## Making a table: bringing a season

upload-title = Bring your own season
upload-real-help = Race a real year: upload its results, with a row for each driver in each race.
upload-help = Or edit a template, and bring back all of it or any sheet.
upload-progress = Reading the file
upload-which = { $name ->
        [series] Series
       *[year] Year
    }
upload-choose = Choose…
upload-guesses = Correct any guess at a type of track:
upload-drivers = Its drivers
upload-base = What it leaves out comes from
upload-as-suggested = As the file suggests
upload-button = Upload .xlsx or .csv
upload-go-on = Go on without your file?
upload-mend = Mend the file
upload-reading = Reading { $file }…
upload-template = { $season } template
upload-changed = { $file } has changed since you picked it. Upload it again.
upload-instead = Race { $season } instead

## How well a season fits the real one

fit-title = How close is it to the real year?
fit-running = Trial seasons run: { $done } of { $all }
fit-chart = Each regular driver’s average finish, real against simulated
fit-real = Real average finish
fit-simulated = Simulated average finish
fit-head-real = Real
fit-head-simulated = Simulated
fit-verdict = A car on the road finishes as it really did. Regular drivers are { NUMBER($error, minimumFractionDigits: 1) } places off on average. { $ours }% of cars retire, against a real { $real }%.
fit-figures = The figures
fit-nobody = None of the real year’s regular drivers races in this season.
