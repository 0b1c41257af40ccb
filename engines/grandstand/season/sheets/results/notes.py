"""What had to be guessed or left out, for the summary."""

from dataclasses import dataclass, field

from engines.grandstand.components import TrackType


@dataclass
class Notes:
    warnings: list[str] = field(default_factory=list)
    guessed_tracks: dict[str, TrackType] = field(default_factory=dict)
