"""Each event's sentence.

Sentences stay in the log, so none names a face or a section. Only a guess's data holds a face.
"""

from engines.core import Json, Names, Told, listed
from engines.off_road import events as e
from engines.off_road.components import Roll, shape_of
from engines.off_road.state import State
from engines.off_road.view import face_up


def tell(race: State, event: e.Event, names: Names) -> list[Told]:
    return _racing(race, event, names) or [_preparing(race, event, names)]


def _racing(race: State, event: e.Event, names: Names) -> list[Told]:
    match event:
        case e.Rolled(seat, roll):
            data: Json = {"seat": seat, "roll": roll}
            return [Told("rolled", f"{names[seat]} rolls {_spoken(roll)}.", data)]
        case e.GuessedRight(seat, section, face):
            data = {"seat": seat, "section": section, "face": face}
            return [Told("guessed_right", f"{names[seat]} guesses right.", data)]
        case e.GuessedWrong(seat, section, face):
            data = {"seat": seat, "section": section, "face": face}
            return [Told("guessed_wrong", f"{names[seat]} guesses wrong.", data)]
        case e.TurnPassed(seat):
            return [Told("turn_passed", f"{names[seat]} is next.", {"seat": seat})]
        case e.DroveOn(seat, section):
            data = {"seat": seat, "section": section}
            return [Told("drove_on", f"{names[seat]} pulls alongside, with no guess.", data)]
        case e.Zoomed(seat, section):
            data, text = {"seat": seat, "section": section}, f"{names[seat]} zooms two ahead."
            return [Told("zoomed", text, data, seen={"faces": {section: race.face(section)}})]
        case e.Peeked(seat, section):
            seen = {"faces": {section: race.face(section)}}
            return [
                Told("peeked", f"{names[seat]} takes a peek.", {"seat": seat, "section": section}),
                Told("saw", f"Only {names[seat]} sees it.", only=seat, seen=seen),
            ]
        case e.TriedAgain(seat):
            return [Told("tried_again", f"{names[seat]} uses a second chance.", {"seat": seat})]
        case e.Skidded(seat):
            return [Told("skidded", f"{names[seat]} skids, and will miss a turn.", {"seat": seat})]
        case e.MissedTurn(seat):
            return [Told("missed_turn", f"{names[seat]} misses a turn.", {"seat": seat})]
        case e.SwappedPlaces(seat, other):
            text = f"{names[seat]} has to swap places with {names[other]}."
            return [Told("swapped_places", text, {"seat": seat, "other": other})]
        case e.Finished(seat):
            return [Told("finished", f"{names[seat]} crosses the finish line!", {"seat": seat})]
        case e.RaceEnded():
            return [Told("race_ended", "The race is over.")]
    return []


def _preparing(race: State, event: e.Event, names: Names) -> Told:
    match event:
        case e.MatSpread():
            return Told("mat_spread", "Take turns to lay the course.")
        case e.SectionLaid(seat, bend):
            return Told("section_laid", f"{names[seat]} lays a {shape_of(bend)}.", {"seat": seat})
        case e.SectionTakenBack(seat):
            text = f"{names[seat]} takes a section back."
            return Told("section_taken_back", text, {"seat": seat})
        case e.LeftDeadEnd(seat):
            text = f"{names[seat]} leaves the dead end to the next player."
            return Told("left_dead_end", text, {"seat": seat})
        case e.CourseReady(asked_by=seat):
            wish = "a new course" if race.options.course == "random" else "the rest to be laid"
            asked = "" if seat is None else f"{names[seat]} asks for {wish}. "
            text = f"{asked}The course is ready: study it well."
            return Told("course_ready", text, seen={"faces": face_up(race)})
        case e.GotReady(seat):
            return Told("got_ready", f"{names[seat]} is ready.", {"seat": seat})
        case e.TurnedOver():
            return Told("turned_over", "Every section is turned face down.")
        case e.RolledOff(seat, roll):
            text = f"{names[seat]} rolls {_spoken(roll)} for the start."
            return Told("rolled_off", text, {"seat": seat, "roll": roll})
        case e.Tied(seats):
            tied = listed([names[seat] for seat in seats])
            return Told("tied", f"{tied} are level, and roll again.", {"seats": seats})
        case e.WonRollOff(seat):
            return Told("won_roll_off", f"{names[seat]} starts.", {"seat": seat})
    raise AssertionError(f"no sentence for {event}")


def _spoken(roll: Roll) -> str:
    return "the car" if roll == "car" else f"a {roll}"
