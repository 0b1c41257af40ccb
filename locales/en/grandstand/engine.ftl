# Grandstand's engine. $name is a player, who owns a team; $driver, $event and $track are names
# from the season; $place is `ordinal`, and $cause is `cause`.

name = Grandstand
tagline = Draft your drivers, then watch the dice run a whole stock-car race.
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

## Options

option-season = Season
option-season-help = The drivers, tracks and charts: modern, seventies, or one that you bring.
option-races = Races
option-races-help = How many events to run in a row. 0 runs to the end of the season.
option-first-event = First event
option-first-event-help = Its number in the season. With 0, the dice choose the track of a single race, and a series opens the season.
option-drivers-each = Drivers each
option-drivers-each-help = How many drivers each owner drafts. With 0 you just watch, and nobody wins.
option-pit-strategy = Pit strategy
option-pit-strategy-help = A house rule: tyres wear, a stop after a crash gains ground, and owners call their stops in secret every turn.
option-race-days = Days between races
option-race-days-help = For a league: with 7, a race starts by itself a week after the last. With 0, it starts when everyone is ready.
option-clumped-crashes = Clumped crashes
option-clumped-crashes-help = One roll a turn says whether anyone can crash, so wrecks come in bunches.
option-retired-last = Retired cars finish last
option-retired-last-help = Otherwise a car that drops out late may still beat a slow one.
option-shared-car = Two drivers, one car
option-shared-car-help = Who starts when two drivers qualify the same car.
option-entries = Entry list
option-entries-help = The names of the drivers who try to qualify. If empty, all do.
shared-car-faster = Only the faster
shared-car-both = Both: one finds another car
# Follows the option's name and a colon.
entries-too-big = give at most { $names } names, of up to { $characters } characters

## The chosen options, in the waiting room

season-shipped = { $id ->
        [seventies] Seventies
       *[modern] Modern
    }
season-edited = { $season } (edited)
season-chosen = Season: { $season }
races-by-lot = One race, chosen by the dice
races-none = No race
races-one = One race: { $event }
races-all = All { $count } races
races-some = { $count } races, from the { $event }
drivers-each = { $count ->
        [one] { $count } driver each
       *[other] { $count } drivers each
    }
race-days = { $count ->
        [1] A race a day
        [7] A race a week
       *[other] A race every { $count } days
    }
just-watching = Just watching
drivers-entered = { $count } of { $all } drivers enter

## Why a table cannot start

unknown-entry = The entry list names { $driver }, who is not in this season.
no-such-event = This season ends with event { $last }.
event-too-long = { $event } is too long to run.
too-many-stops = { $event } needs { $stops } pit stops, but has only { $turns } turns on which a car may stop.
nobody-enters = Nobody on the entry list has a card for { $event }.
too-few-starters = The owners want { $wanted } drivers, but only { $starters } can start { $event }. Draft fewer drivers each, or enter more.

## Why the host of a league is refused

no-owners = Nobody owns a team at this table.
join-between-races = A new owner can join only between two races.
no-room-to-join = Only { $starters } cars start { $event }, which is too few for another team.

## Prompts and their buttons. Each `doing-` follows a player's name.

ask-draft = Pick a driver for your team.
ask-borrow = One of your drivers is not in this race. Borrow another.
doing-pick = is picking a driver
ask-call = { $call ->
        [pit] Does { $driver } pit this turn?
       *[charge] Does { $driver } charge? It may gain ground, or end the race.
    }
call-yes = { $call ->
        [pit] Pit
       *[charge] Charge
    }
call-no = { $call ->
        [pit] Stay out
       *[charge] Race as usual
    }
doing-call = is making a call
ask-ready = Ready for the { $event }?
next-race = Next race
doing-ready = is reading the results
ask-crew = Talk to your crew.
take-calls-back = Make my own calls
leave-calls = Leave calls to the crew chief
pit-next-turn = { $driver }: pit next turn
cancel-stop = { $driver }: cancel the stop
ask-orders = Leave calls in advance.
order = { $order ->
        [always] Always charge
        [never] Never charge
        [with_the_field] Pit with the field
        [on_worn_tyres] Pit on worn tyres
        [best_placed] Borrow the best qualifier
       *[ask] { $matter ->
            [charge] Ask about charges
            [pit] Ask about stops
           *[borrow] Ask whom to borrow
        }
    }
doing-crew = has a radio
ask-control = Run the race.
control-play = Play
control-hold = Hold
control-step = Step
control-skip-race = Skip to the flag
control-skip-season = Skip to the end
control-start-race = Start the race now
doing-control = runs the race

## The list of moves

one-event = The { $event }, at { $track }.
series = A series of { $races } races.
draft-order = The dice set the draft order: { $names }.
drafted = { $name } drafts { $driver }.
takes-pole = { $driver } takes the pole for the { $event }.
borrowed = { $name } borrows { $driver } for this race.
called = { $call ->
        [pit] { $driver } will pit.
        [charge] { $driver } will charge.
       *[card] { $driver } will race on.
    }
radioed = { $pit ->
        [yes] { $driver } will pit next turn.
       *[no] { $driver } will stop when the crew chief says.
    }
delegated = { $chief ->
        [yes] { $name } leaves the calls to the crew chief.
       *[no] { $name } takes the calls back.
    }
ordered = { $name } leaves an order with the crew.
corrected = { $gains ->
        [yes] The host gives { $name }
       *[no] The host docks { $name }
    } { $points ->
        [one] { $points } point
       *[other] { NUMBER($points, useGrouping: 0) } points
    }: “{ $reason }”
joined = { $name } joins the league.
plays-on = The race plays on.
skipping-race = Skipping to the flag.
skipping-season = Skipping to the end of the series.
wins = { $driver } wins the { $event }!
owner-scores = { $name }: { $places }, { NUMBER($points, useGrouping: 0) } points.

## Commentary. $news is one sentence on the lead, then any on the other cars.

turn = Turn { $turn } of { $turns }: { $news }
last-turn = Last turn: { $news }
headline = { CAPITAL($news) }
none-running = no car is left running, and { $driver } went furthest.
out-but-ahead = { $driver } is out, but still ahead.
inherits-lead = { $driver } inherits the lead.
passes = { $driver } passes { $other } for the lead!
alone = { $driver } has the track alone.
leads-narrowly = { $driver } leads by a bumper from { $other }.
leads = { $driver } leads by { $points ->
        [one] { $points } point
       *[other] { NUMBER($points, useGrouping: 0) } points
    }.
coasts = { $driver } coasts, and leads by { $points ->
        [one] { $points } point
       *[other] { NUMBER($points, useGrouping: 0) } points
    }.
some-pit = { $drivers } { $count ->
        [one] pits
       *[other] pit
    }.
some-charge = { $drivers } { $count ->
        [one] charges
       *[other] charge
    }.
many-pit = { $count } cars pit.
many-charge = { $count } cars charge.
gains = { $driver } gains { $gain } places, to { $place }.
crashes = { $driver } crashes out of { $place } place!
drops-out = { $driver } drops out of { $place }: { $cause }.

## Reports: titles, then what cells say, then the columns' headings

standings = Standings
standings-after = Standings after race { $race } of { $races }
race-title = { $event } at { $track }
series-race-title = Race { $number }: { $event } at { $track }
results = Results
running-order = Running order after { $turns } turns
scoresheet = Scoresheet: totals after each turn
qualifying = Qualifying
drivers = Drivers
winners = Winners
owners = Owners
owners-provisional = Owners, with race { $race } as it stands
corrections = Penalties and corrections
owners-race = The owners’ championship, race by race
drivers-race = The drivers’ championship, race by race
behind-the-leader = Points behind the leader
real-year = Your year against the real one
real-year-after = After { $race } of the year’s { $races } races
your-average-finish = Average finish in your year

running = Running
crashed-on-turn = Out on turn { $turn }: crash
out-on-turn = Out on turn { $turn }: { $cause }
starts = Starts
too-slow = Too slow
car-taken = Car taken

column-points = Points
column-starts = Starts
column-wins = Wins
column-top-5 = Top 5
column-top-10 = Top 10
column-poles = Poles
column-turns-led = Turns led
column-retired = Retired
column-average-start = Average start
column-average-finish = Average finish
column-place = Place
column-start = Start
column-car = Car
column-driver = Driver
column-owner = Owner
column-total = Total
column-status = Status
column-grid = Grid
column-pitted-on = Pitted on
column-rank = Rank
column-rating = Rating
column-rolls = Rolls
column-result = Result
column-race = Race
column-event = Event
column-track = Track
column-winner = Winner
column-after-race = After race
column-reason = Reason
column-real-rank = Real rank
column-real-average-finish = Real average finish
column-real-wins = Real wins
column-real-starts = Real starts
column-real-points = Real points

## Reading a season from a spreadsheet. The names of sheets and columns, and words such as MECH or
## a $type of track, must be typed in English, so leave them so. $found is `quoted`.

quoted = “{ $text }”
quoted-start = “{ $text }…”
either = { $one } or { $other }
# These stand where a sheet's name would.
the-sheet = The sheet
added-drivers = Added drivers
the-results = Results
your-choices = Your choices
your-tracks = Your tracks

## What was understood. These are stored by name: keep each name, and its arguments.

summary = { $season }: { $drivers ->
        [one] { $drivers } driver
       *[other] { $drivers } drivers
    } and { $events ->
        [one] { $events } event
       *[other] { $events } events
    }.
from-file = From your file: { JOIN($sheets, separator: ", ") }.
all-from-file = From your file: every sheet.
from-base = The rest is from the { $base } season.
drivers-join = Your drivers join the { $base } field.
drivers-replace = Your drivers replace the { $base } field.
you-added = You added { $count ->
        [one] { $count } driver
       *[other] { $count } drivers
    } by name and grade.
# $things are the next two.
not-read = Not read: { JOIN($things, separator: "; ") }.
ignored-sheet = the sheet { $sheet }
ignored-columns = { JOIN($columns, separator: ", ") } on the { $sheet } sheet
# $changes and $drivers are `names` or `names-and-more`. Each change is `is-now`.
renamed = { $changes }.
is-now = { $old } is now { $new }
left-out = Left out, as not on the drivers sheet: { $drivers }.
idle-grades = A grade does not replace rows on the cards sheet. For a new card, delete those of { $drivers }.
names = { JOIN($names, separator: ", ") }
names-and-more = { JOIN($names, separator: ", ") } and { NUMBER($more, useGrouping: 0) } more

## Why a whole file is refused

no-such-choice = There is no choice { $found }, only { JOIN($choices, separator: ", ") }.
wrong-choice = “{ $choice }” must be { OR($allowed) }, not { $found }.
no-such-sheet = There is no sheet { $found }. Choose from: { JOIN($sheets, separator: ", ") }.
empty-file = The file is empty.
damaged-file = This file is damaged, or is not an Excel workbook. Save it as .xlsx or as CSV.
old-excel = This is an old .xls file, or has a password. Save it as plain .xlsx.
numbers-file = This is a Numbers file. In Numbers, choose Export, then Excel.
strict-file = This is a “Strict Open XML” file. Save it as “Excel Workbook”.
odd-packing = This workbook is packed in a way that Excel does not use.
not-utf-8 = Line { NUMBER($line, useGrouping: 0) } is not UTF-8 text. Save the file as “CSV UTF-8” or as .xlsx.
endless-cell = Line { NUMBER($line, useGrouping: 0) }: a cell is far too long. Is a closing quote missing?
no-header = No header row was found. A list of drivers needs the columns “name” and “grade”; real results need “driver” and “position”; the templates show the other sheets.
header-missing = { $sheet }, row 1: the header is missing. It reads: { JOIN($columns, separator: ", ") }.
unpacks-too-big = Unpacked, this workbook is over the limit of { $most } bytes.
too-many-parts = This workbook has over { $most } parts, such as pictures.
too-many-sheets = This workbook has over { $most } sheets.
workbook-too-full = This workbook holds far more cells or formatting than a season needs. Copy the values into a new one.
too-many-cells = { $sheet }, row { NUMBER($row, useGrouping: 0) }: the file spreads over more than { $most } cells. Delete the rows and columns beyond your data.
too-many-lines = This file has over { $most } rows. Keep only the years that you want.
csv-too-big = This CSV file has over { $most } bytes. Keep only the years or the columns that you want.
json-too-big = A season as JSON may have { $most } bytes at most.
not-a-season = This JSON is not a season: { $detail }
too-much-text = { $sheet }, row { NUMBER($row, useGrouping: 0) }: the file holds more than { $most } characters in all.
cell-too-long = { $sheet }, cell { $cell }: a cell may hold { $most } characters at most.
some-cell-too-long = A cell of this workbook holds over { $most } characters.
# $why is one of the next three.
unreadable = { $sheet }, cell { $cell }: “{ $column }” { $why }.
is-unsaved-formula = is a formula with no saved value. Open the file in a spreadsheet program and save it again
is-date = is a date or a time. Format the cell as text, and type it again
is-error = holds the spreadsheet error { $error }

## Where a fault is. Every message after these two is a $cause for them.

at-row = { $sheet }, row { NUMBER($row, useGrouping: 0) }: { $cause }.
on-sheet = { $sheet }: { $cause }.

## Faults of a header

missing-column = the column { $column } is missing
heading-twice = there are two columns called “{ $column }”
no-heading = { $what } stands in a column with no heading
sheet-twice = the workbook has two such sheets
no-rows = no rows follow the header
too-many-rows = over { $most } rows follow the header

## Faults of a cell

empty-cell = “{ $column }” is empty
unprintable = “{ $column }” holds a character that cannot be printed
holds-error = “{ $column }” holds the spreadsheet error { $error }
wants-short-text = “{ $column }” must be at most { $most } characters long, not { $found }
wants-whole = “{ $column }” must be a whole number from { NUMBER($least, useGrouping: 0) } to { NUMBER($most, useGrouping: 0) }, not { $found }
wants-number = “{ $column }” must be a number from { NUMBER($least, useGrouping: 0) } to { NUMBER($most, useGrouping: 0) }, with no thousands mark, not { $found }
wants-choice = “{ $column }” must be one of { JOIN($choices, separator: ", ") }, not { $found }
wants-car-number = “{ $column }” must be up to three digits, with or without a letter, not { $found }
wants-rating = “{ $column }” must be one letter, A being the best, not { $found }
wants-outcome = “{ $column }” must be MECH, CRASH or a whole number from { $least } to { $most }, not { $found }

## Faults of a card or a chart. $chart is a sheet's name.

rolls-backwards = the rolls run backwards, from { $low } to { $high }
rolls-missing = { $several ->
        [yes] rolls { $low }–{ $high } have no result
       *[no] roll { $low } has no result
    }
rolls-twice = { $several ->
        [yes] rolls { $low }–{ $high } have a result on row { NUMBER($row, useGrouping: 0) } too
       *[no] roll { $low } has a result on row { NUMBER($row, useGrouping: 0) } too
    }
bonus-twice = this bonus is given twice
no-points = no place is given any points
place-twice = place { $place } is on row { NUMBER($row, useGrouping: 0) } too
place-missing = place { $place } is missing
trouble-missing = the chart ends with no rows for { $kind }
crew-missing = the { $chart } chart lacks rows for crew { $crew }, which { $driver } has
rating-missing = the qualifying chart lacks rows for rating { $rating }, which { $driver } has

## Faults of the drivers

too-many-drivers = a season has room for { $most } drivers
driver-twice = { $driver } is on row { NUMBER($row, useGrouping: 0) } too
driver-unknown = no driver is called { $driver }
card-without-driver = no driver is called { $driver }. Add one on a drivers sheet
needs-rating = { $driver } needs a “{ $column }” on a drivers sheet
rating-without-card = { $driver } has a “{ $column }”, but no { $type } results on a cards sheet
no-card = { $driver } has no card. Give a grade from { $best } to { $worst }, or results on a cards sheet
maybe-new-name-for = { $driver } has no card. If this is a new name for { $old }, change it on the cards sheet too, with Find and Replace. For a new driver, give a grade from A to E
maybe-new-name = { $driver } has no card. If this is a new name for another driver, change it on the cards sheet too, with Find and Replace. For a new driver, give a grade from A to E

## Faults of the events and the season

too-many-events = a season has room for { $most } events
too-many-turns = this would take { $turns } turns; give “turns”, up to { $most }
stops-do-not-fit = “stops” can be { $most } at most in a race of { $turns } turns, as nobody pits on the first two or the last two
too-few-cars = { $event } needs at least two cars whose drivers have a { $type } card
event-twice = more than one event is called { $event }
event-unknown = no event is called { $event }
cannot-enter = { $driver } has no { $type } card, so cannot enter { $event }
two-bases = the base is { $here } here, but { $there } on row { NUMBER($row, useGrouping: 0) } of { $sheet }
two-names = a season has one name

## Real results: what was understood. These are stored by name too.

fitted = Fitted to { $rows } real results.
fitted-to-totals = Fitted to the real totals of { $rows } drivers.
shipped-calendar = Totals name no races, so the calendar is that of the { $base } season.
fewest-left-out = { $count ->
        [one] The driver with the fewest starts is left out, for lack of room.
       *[other] The { $count } drivers with the fewest starts are left out, for lack of room.
    }
retirements-by-laps = The file does not say who retired, so a car that ran under nine tenths of the laps counts as out.
retirements-usual = The file does not say who retired, so cars drop out as often as stock cars did in that era.
no-grid = The file has no starting places, so drivers qualify as well as they finished.
# $tracks are the next.
guessed = These types of track are guesses, which you can correct: { JOIN($tracks, separator: ", ") }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }.
guess = { $track } ({ $type })

## Real results: why a file is refused

which-year = This file has { $count } years, from { $first } to { $last }. Which year do you want?
no-such-year = This file has no results from { $year }. { $count ->
        [one] It has only the year { $first }.
       *[other] Choose a year from { $first } to { $last }.
    }
not-a-year = The year must have four digits, such as 1992, not { $found }.
which-series = This file has several series, such as { $series }. Which series do you want?
too-many-series = This file has over { $most } series. Keep only the one that you want.
year-too-big = One season may have { $most } results at most. If the file has several, give it a column called “year”.
too-many-races = These results have { $count } races, and a season has room for { $most }. If they are from several years, add a column called “year”.
no-race-of-two = No race in this file has two starters. It needs a row for each driver in each race.
no-such-track = No race in this file is at { $found }.

## Real results: each is a $cause for `at-row`

no-driver-column = no column names the drivers. Call it “Driver”
no-place-column = no column gives the finishing position. Call it “Pos” or “Finish”
no-starts-column = season totals need the number of races that each driver started. Call that column “Starts”
no-average-column = season totals need each driver’s average finish. Call that column “Avg finish”
driver-is-number = the driver is { $found }, a number. The file needs a column of names, called “Driver”
wants-place = the finishing position must be a whole number, or a code such as DNF, not { $found }
wants-year = the year must have four digits, not { $found }
wants-date = { $found } cannot be read as a date. Write the dates as 1992-02-16, or number the races in a column called “Race”
wants-lap = a lap must be up to { $most } miles long, not { $found }
two-way-dates = dates such as { $found } could have the day or the month first. Write them as 1992-02-16, or number the races in a column called “Race”
races-mixed = { $driver } is on row { NUMBER($row, useGrouping: 0) } too, in what looks like the same race. Number the races in a column called “Race”, and give each its “Year”
