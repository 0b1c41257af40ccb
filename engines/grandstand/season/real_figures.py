"""How the Cup Series really went: `cup_series.rda` in the repository kyleGrealis/nascaR.data."""

from typing import NamedTuple


class Attrition(NamedTuple):
    crash_percent: float
    failure_percent: float
    correlation: float
    """Of starting and finishing places, by rank."""


class Years(NamedTuple):
    label: str
    tracks: dict[str, Attrition]
    won_from: dict[int, int]
    """The percentage of races won from this place on the grid or better."""
    winners: str
    top_driver_wins: str


REAL = {
    "Modern": Years(
        "2000–05",
        {
            "all": Attrition(9.3, 9.2, 0.34),
            "superspeedway": Attrition(14.8, 7.9, 0.19),
            "speedway": Attrition(8.7, 9.8, 0.35),
            "short": Attrition(10.1, 7.6, 0.37),
            "road": Attrition(3.5, 9.7, 0.33),
        },
        won_from={1: 11, 5: 40, 10: 56},
        winners="13–19",
        top_driver_wins="5–8",
    ),
    "Seventies": Years(
        "1970s",
        {
            "all": Attrition(5.3, 38.4, 0.40),
            "superspeedway": Attrition(6.4, 41.0, 0.27),
            "speedway": Attrition(5.6, 38.4, 0.39),
            "short": Attrition(4.9, 35.2, 0.47),
            "road": Attrition(3.0, 47.4, 0.37),
        },
        won_from={1: 25, 5: 81, 10: 95},
        winners="5–12",
        top_driver_wins="7–21",
    ),
}
"""By the name of the shipped season that stands for those years."""
