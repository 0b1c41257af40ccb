"""Each real race as an event: its track's type and length, and how many turns it takes."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from engines.core import ContentError, replace
from engines.grandstand.components import RaceEvent, Range, TrackType
from engines.grandstand.season.sheets.cells import Cells, folded, quoted
from engines.grandstand.season.sheets.csv_file import read_csv
from engines.grandstand.season.sheets.events import MAX_TITLE
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.season.sheets.results.field import by_popularity
from engines.grandstand.season.sheets.results.known_tracks import KNOWN_TRACKS
from engines.grandstand.season.sheets.results.notes import Notes
from engines.grandstand.season.sheets.results.values import figure, label, number
from engines.grandstand.words import say

_MILES_A_KM = 0.621371
_LONGEST_LAP = 20
"""A greater length is the whole race's."""
_ROAD_LAPS, _SHORT_LAPS = 100, 400
"""With nothing else to go by, a race of fewer laps is on a road course, and of more a short one."""
_FEWEST_TURNS, _MOST_TURNS = 10, 30
_USUAL: dict[TrackType, tuple[float, int]] = {
    "superspeedway": (2.5, 200),
    "speedway": (1.5, 267),
    "short": (0.5, 500),
    "road": (3, 65),
}
"""A lap's length, and how many there are."""
_TYPE_WORDS: dict[TrackType, re.Pattern[str]] = {
    "road": re.compile("road|street|roval|^rc$|^r$"),
    "superspeedway": re.compile("super|plate|drafting|^ss$"),
    "short": re.compile("short"),
    "speedway": re.compile("speedway|intermediate"),
}
_ROAD_NAMES = re.compile(
    r"\b(road course|roval|street|streets|grand prix|gp|rc|circuit|autodromo)\b"
)
_GUESSES_SHOWN = 5


class Track(NamedTuple):
    type: TrackType
    miles: float | None
    """Of one lap."""


class _Race(NamedTuple):
    """What the file says."""

    name: str
    track: str
    laps: int | None
    type: TrackType | None
    lap_miles: float | None
    cars: int


def corrections(text: str) -> dict[str, Track]:
    """The user's word on tracks: lines of `track,type` or `track,type,miles`."""
    tracks = {}
    for line in read_csv(text.encode(errors="replace"), lambda _: 0):
        cells = dict(zip(("track", "type", "miles"), line.cells, strict=False))
        row = Cells(say("your-tracks"), line.number, cells)
        miles = figure(row, "miles", _LONGEST_LAP)
        if row.has("miles") and not miles:
            raise row.error(say("wants-lap", found=quoted(cells["miles"]), most=_LONGEST_LAP))
        tracks[row.text("track", MAX_TITLE)] = Track(row.track_type("type"), miles)
    return tracks


def events_of(
    rows: Sequence[Sequence[Cells]], corrected: Mapping[str, Track], notes: Notes
) -> list[RaceEvent]:
    races = [_race(own, number) for number, own in enumerate(rows, start=1)]
    visited = {_words(race.track) for race in races}
    if stray := [name for name in corrected if _words(name) not in visited]:
        raise ContentError(say("no-such-track", found=quoted(stray[0])))
    told = {_words(name): track for name, track in corrected.items()}
    # Road racers also visit towns that have a famous oval.
    on_roads = median(race.laps or _SHORT_LAPS for race in races) < _ROAD_LAPS
    tracks = [told.get(_words(race.track)) or _known(race, on_roads) for race in races]
    commonest = by_popularity(track.type for track in tracks if track)
    usual = next((kind for name in commonest for kind in _USUAL if kind == name), None)
    events, names = [], Counter[str]()
    for race, track in zip(races, tracks, strict=True):
        if track is None:
            guess = notes.guessed_tracks.setdefault(race.track, _guess(race, usual or "speedway"))
            track = Track(guess, None)
        event = _event(race, track)
        names[folded(event.name)] += 1
        if (nth := names[folded(event.name)]) > 1:
            event = replace(event, name=f"{event.name} ({nth})")
        events.append(event)
    if guessed := [say("guess", track=t, type=kind) for t, kind in notes.guessed_tracks.items()]:
        more = max(0, len(guessed) - _GUESSES_SHOWN)
        notes.warnings.append(say("guessed", tracks=guessed[:_GUESSES_SHOWN], more=more))
    return events


def _race(rows: Sequence[Cells], place_in_year: int) -> _Race:
    def usual(column: str) -> str:
        texts = by_popularity(label(row, column, MAX_TITLE - 10) for row in rows)
        return texts[0] if texts else ""

    name = usual("race name") if number(usual("race name")) is None else ""
    laps = round(max(figure(row, "laps", 2000) or 0 for row in rows)) or None
    said = [plain(usual("type")), plain(usual("surface"))]
    kind = next((k for k, words in _TYPE_WORDS.items() if any(map(words.search, said))), None)
    written = usual("length") or usual("length km") + " km"
    length = number(re.sub(r"\s*(miles?|mi|km)\.?$", "", written.lower()))
    if length and length > 0:
        length *= _MILES_A_KM if written.lower().endswith("km") else 1
        length = length if length <= _LONGEST_LAP else length / laps if laps else None
    is_sane = length is not None and 0.1 <= length <= _LONGEST_LAP
    track = usual("track") or name or f"Track {place_in_year}"
    return _Race(name, track, laps, kind, length if is_sane else None, len(rows))


def _words(name: str) -> str:
    unaccented = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(re.findall(r"[\w']+", unaccented.replace("_", " ")))


def _known(race: _Race, on_roads: bool) -> Track | None:
    """From the file, else from what is known of the track."""
    words = f" {_words(race.track)} "
    names = sorted((name for name in KNOWN_TRACKS if f" {name} " in words), key=len)
    known = Track(*KNOWN_TRACKS[names[-1]]) if names else None
    kind = race.type or _as_road(race, on_roads, known) or (known and known.type)
    if not race.type and race.lap_miles and kind != "road":
        kind = "short" if race.lap_miles < 1 else "speedway" if kind == "short" else kind
    return Track(kind, known.miles if known and known.type == kind else None) if kind else None


def _as_road(race: _Race, on_roads: bool, known: Track | None) -> TrackType | None:
    """A road course may share its town with an oval, or lie inside one."""
    is_brief = race.laps is not None and race.laps < _ROAD_LAPS
    names = f"{race.track} {race.name if is_brief or not race.laps else ''}"
    return (
        "road" if _ROAD_NAMES.search(_words(names)) or (known and on_roads and is_brief) else None
    )


def _guess(race: _Race, usual: TrackType) -> TrackType:
    if race.laps and race.laps < _ROAD_LAPS:
        return "road"
    if race.lap_miles:
        return "superspeedway" if race.lap_miles >= 2.5 else "speedway"
    if race.laps:
        return "short" if race.laps >= _SHORT_LAPS or usual == "short" else "speedway"
    return usual


def _event(race: _Race, track: Track) -> RaceEvent:
    usual_lap, usual_laps = _USUAL[track.type]
    lap = race.lap_miles or track.miles or usual_lap
    laps = race.laps or max(1, min(2000, round(usual_lap * usual_laps / lap)))
    miles = max(1, min(2000, round(laps * lap)))
    billed = laps if track.type == "short" else max(50, round(miles / 50) * 50)
    event = RaceEvent(
        name=race.name or f"{race.track} {billed}",
        track=race.track,
        type=track.type,
        laps=laps,
        miles=float(miles),
        stops=0,
        field=race.cars,
        crash=Range(0, 0),
        mech=Range(0, 0),
    )
    turns = max(_FEWEST_TURNS, min(_MOST_TURNS, event.turn_count))
    return replace(event, turns=turns, stops=turns // 4)
