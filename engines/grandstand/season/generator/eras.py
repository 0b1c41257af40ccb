"""The dials of the shipped seasons, set so that they race like the years that they stand for."""

from dataclasses import dataclass

from engines.grandstand.components import TrackType


@dataclass(frozen=True)
class Going:
    """How one type of track races."""

    skill: float
    """Scales the gap between the best card and the worst."""
    luck: float
    """The standard deviation of a card's results."""
    qualifying_noise: float
    """How far a qualifying rating strays from the card's strength, as a share of its rank."""
    crash_risk: float
    """How often an average car would crash out of a race, were it put back each time."""
    mech_risk: float


@dataclass(frozen=True, kw_only=True)
class Era:
    name: str
    seed: str
    starters: int
    regulars: int
    part_timers: int
    events: int
    makes: tuple[str, ...]
    spread: float
    """From the best card's mean to the worst's."""
    stardom: float
    """Added to the best card's mean, and fading within a few places."""
    goings: dict[TrackType, Going]
    qualifying_cuts: tuple[float, ...]
    """The ranks at which qualifying ratings drop from A to B, B to C, and so on."""
    qualifying_step: float
    """Points a roll between one letter and the next."""
    mech_rolls: int
    crash_rolls: int
    """How many of a card's hundred rolls are trouble."""
    out_chances: tuple[int, ...]
    """In a hundred, on the trouble chart, for crews A to E."""
    charge_mean: float
    charge_deviation: float
    failures: dict[str, float]


MODERN = Era(
    name="Modern",
    seed="modern",
    starters=43,
    regulars=40,
    part_timers=12,
    events=36,
    makes=("Corsair", "Halcyon", "Meridian", "Tempest"),
    spread=5.3,
    stardom=0.0,
    goings={
        "superspeedway": Going(0.4, 7.8, 3, crash_risk=0.155, mech_risk=0.09),
        "speedway": Going(1.0, 5.9, 0.5, crash_risk=0.097, mech_risk=0.103),
        "short": Going(1.3, 5.9, 0.4, crash_risk=0.113, mech_risk=0.08),
        "road": Going(1.4, 5.9, 0.9, crash_risk=0.035, mech_risk=0.11),
    },
    qualifying_cuts=(9, 17, 26, 34),
    qualifying_step=0.7,
    mech_rolls=4,
    crash_rolls=4,
    out_chances=(20, 35, 51, 66, 82),
    charge_mean=1.3,
    charge_deviation=5.7,
    failures={
        "engine": 60, "handling": 9, "cooling": 8, "transmission": 6, "rear end": 5,
        "brakes": 4, "electrical": 3, "oil": 2, "steering": 2, "fuel pump": 1,
    },
)  # fmt: skip

SEVENTIES = Era(
    name="Seventies",
    seed="seventies",
    starters=35,
    regulars=30,
    part_timers=16,
    events=30,
    makes=("Bison", "Corsair", "Galleon", "Sabre", "Tempest"),
    spread=3.1,
    stardom=3.1,
    goings={
        "superspeedway": Going(0.5, 5.6, 1.2, crash_risk=0.084, mech_risk=0.58),
        "speedway": Going(1.0, 5, 0.15, crash_risk=0.074, mech_risk=0.508),
        "short": Going(1.3, 5, 0.1, crash_risk=0.06, mech_risk=0.455),
        "road": Going(1.0, 5, 0.3, crash_risk=0.038, mech_risk=0.63),
    },
    qualifying_cuts=(3.5, 6.5, 14, 24),
    qualifying_step=4.5,
    mech_rolls=12,
    crash_rolls=3,
    out_chances=(30, 45, 60, 75, 90),
    charge_mean=2,
    charge_deviation=8,
    failures={
        "engine": 48, "oil": 11, "transmission": 8, "rear end": 8, "cooling": 7, "electrical": 5,
        "steering": 5, "brakes": 2, "handling": 1, "wheel bearing": 3, "fuel pump": 2,
    },
)  # fmt: skip

ERAS = {"modern": MODERN, "seventies": SEVENTIES}
