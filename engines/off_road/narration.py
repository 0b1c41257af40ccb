"""Each event's sentence.

Sentences stay in the log, so none names a face or a section. Only a guess's data holds a face.
"""

from engines.core import Json, Names, Told
from engines.off_road import events as e
from engines.off_road.components import shape_of
from engines.off_road.state import State
from engines.off_road.view import face_up
from engines.off_road.words import say


def tell(race: State, event: e.Event, names: Names) -> list[Told]:
    return _racing(race, event, names) or [_preparing(race, event, names)]


def _racing(race: State, event: e.Event, names: Names) -> list[Told]:
    match event:
        case e.Rolled(seat, roll):
            data: Json = {"seat": seat, "roll": roll}
            return [Told("rolled", say("rolled", name=names[seat], roll=roll), data)]
        case e.GuessedRight(seat, section, face):
            data = {"seat": seat, "section": section, "face": face}
            return [Told("guessed_right", say("guessed-right", name=names[seat]), data)]
        case e.GuessedWrong(seat, section, face):
            data = {"seat": seat, "section": section, "face": face}
            return [Told("guessed_wrong", say("guessed-wrong", name=names[seat]), data)]
        case e.TurnPassed(seat):
            return [Told("turn_passed", say("turn-passed", name=names[seat]), {"seat": seat})]
        case e.DroveOn(seat, section):
            data = {"seat": seat, "section": section}
            return [Told("drove_on", say("drove-on", name=names[seat]), data)]
        case e.Zoomed(seat, section):
            data, text = {"seat": seat, "section": section}, say("zoomed", name=names[seat])
            return [Told("zoomed", text, data, seen={"faces": {section: race.face(section)}})]
        case e.Peeked(seat, section):
            seen = {"faces": {section: race.face(section)}}
            return [
                Told("peeked", say("peeked", name=names[seat]), {"seat": seat, "section": section}),
                Told("saw", say("saw", name=names[seat]), only=seat, seen=seen),
            ]
        case e.TriedAgain(seat):
            return [Told("tried_again", say("tried-again", name=names[seat]), {"seat": seat})]
        case e.Skidded(seat):
            return [Told("skidded", say("skidded", name=names[seat]), {"seat": seat})]
        case e.MissedTurn(seat):
            return [Told("missed_turn", say("missed-turn", name=names[seat]), {"seat": seat})]
        case e.SwappedPlaces(seat, other):
            text = say("swapped-places", name=names[seat], other=names[other])
            return [Told("swapped_places", text, {"seat": seat, "other": other})]
        case e.Finished(seat):
            return [Told("finished", say("finished", name=names[seat]), {"seat": seat})]
        case e.RaceEnded():
            return [Told("race_ended", say("race-ended"))]
    return []


def _preparing(race: State, event: e.Event, names: Names) -> Told:
    match event:
        case e.MatSpread():
            return Told("mat_spread", say("mat-spread"))
        case e.SectionLaid(seat, bend):
            text = say("section-laid", name=names[seat], shape=shape_of(bend))
            return Told("section_laid", text, {"seat": seat})
        case e.SectionTakenBack(seat):
            text = say("section-taken-back", name=names[seat])
            return Told("section_taken_back", text, {"seat": seat})
        case e.LeftDeadEnd(seat):
            text = say("left-dead-end", name=names[seat])
            return Told("left_dead_end", text, {"seat": seat})
        case e.CourseReady(asked_by=seat):
            wish = "course-replaced" if race.options.course == "random" else "course-finished"
            text = say("course-ready") if seat is None else say(wish, name=names[seat])
            return Told("course_ready", text, seen={"faces": face_up(race)})
        case e.GotReady(seat):
            return Told("got_ready", say("got-ready", name=names[seat]), {"seat": seat})
        case e.TurnedOver():
            return Told("turned_over", say("turned-over"))
        case e.RolledOff(seat, roll):
            text = say("rolled-off", name=names[seat], roll=roll)
            return Told("rolled_off", text, {"seat": seat, "roll": roll})
        case e.Tied(seats):
            text = say("tied", names=[names[seat] for seat in seats])
            return Told("tied", text, {"seats": seats})
        case e.WonRollOff(seat):
            return Told("won_roll_off", say("won-roll-off", name=names[seat]), {"seat": seat})
    raise AssertionError(f"no sentence for {event}")
