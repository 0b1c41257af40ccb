from engines.core import replace
from tests.engines.kit import Case, Conformance


def disguise(race, seat, rng):
    """Changes every face-down section, but the one that this seat is peeking at."""
    if race.phase in ("lay", "study"):
        return race
    known = {*race.cars, race.peeked if seat == race.seat else None}
    faces = (
        face if section in known else rng.choice(["dirt", "asphalt", "oil", "wreck"])
        for section, face in enumerate(race.faces, start=1)
    )
    return replace(race, faces=tuple(faces))


CONFORMANCE = Conformance(
    cases=[
        Case(2, games=2),
        Case(3, {"sections": 24, "study_seconds": 20, "second_chances": [0, 3]}, games=2),
        Case(4, {"sections": 12}),
        Case(2, {"sections": 12, "course": "by-hand", "equal_turns": False}),
    ],
    disguise=disguise,
)
