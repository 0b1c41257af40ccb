# The page of one's seasons, and the editor. $season, $driver and $name are names that a user typed.

## The list

shelf-title = Your seasons
shelf-new = New
shelf-shipped = Comes with Glovebox. Its drivers and tracks are invented.
shelf-race = Race it
shelf-edit = Edit
shelf-fit = Fit
shelf-download = Download
shelf-rename = Rename
shelf-remove = Remove
shelf-remove-question = Remove { $season }?
shelf-remove-help = It leaves your list. Tables that already use it keep their copy.

## The editor

edit-title = Season editor
edit-season-name = Name of the season
edit-copy-name = My { $season }
edit-save = Save as a new season
edit-kept = These are the changes that you had not saved.
edit-start-again = Throw them away
edit-part = { $part ->
        [drivers] Drivers
        [events] Races
       *[charts] Charts
    }
edit-unnamed = No name yet
edit-add = Add
edit-remove = Remove
edit-undo = Put back { $name }
edit-earlier = Earlier
edit-later = Later

edit-driver-name = Driver’s name
edit-number = Car number
edit-make = Make
edit-crew = Crew
edit-qualifying = Qualifying
edit-card-help = Type each line as it is printed: rolls such as 00-09, then points, MECH or CRASH. You can paste a whole column.
edit-no-card = No card: this driver does not race here.
edit-races-entered = Races entered

edit-event-name = Name of the race
edit-track = Track
edit-type = Type of track
edit-figure = { $name ->
        [laps] Laps
        [miles] Miles
        [turns] Turns
        [stops] Pit stops
       *[field] Starters
    }
edit-crash-range = Crash rolls
edit-mech-range = Failure rolls
edit-event-help = A car that rolls CRASH or MECH is in trouble if its next roll is in the track’s range, such as 00-27. With no turns, they follow from the distance.

edit-chart = { $name ->
        [qualifying] Qualifying
        [pit_stop] Pit stop
        [mech_trouble] Mechanical trouble
        [crash_trouble] Crash trouble
        [failure] What broke
        [charge] Charge
       *[coast] Coast
    }
edit-rating = Rating { $rating }

## A column of a card or a chart. $rolls is one roll or a range.

column-rolls = Rolls
column-result = Result
column-rolls-of = Rolls, line { $line }
column-result-of = Result, line { $line }
column-clear = Clear
column-wants-rolls = Write rolls from low to high, such as 00-09, or one alone, such as 45.
# The words in capitals must be typed in English.
column-wants-result = { $holds ->
        [points] A result is from 0 to 999 points.
        [fate] A result is OUT or CONTINUES.
        [cause] Say what broke, such as “engine”.
       *[outcome] A result is MECH, CRASH, or from −50 to +50 points.
    }
column-gap = No result for { $rolls }.
column-overlap = Two results for { $rolls }.

## What must be mended before saving. $cause is a whole sentence.

edit-fault = { $place }: { $cause }
edit-card-of = { $driver }, { $type }
edit-wants-season-name = Give the season a name.
edit-wants-name = A name is missing.
edit-name-taken = Another driver has this name.
edit-wants-number = A car’s number has up to three digits, with or without a letter.
edit-wants-card = Fill in a card for at least one type of track.
edit-wants-figure = “{ $name }” must be a number from { $least } to { NUMBER($most, useGrouping: 0) }.
edit-wants-entries = At least two drivers with a card for this type of track must enter.
