"""What a game is written against."""

from engines.core.bots import (
    LEVELS,
    Bot,
    Choice,
    Coach,
    Lesson,
    Level,
    Remark,
    Turn,
    at_random,
    best_of,
    shares,
)
from engines.core.content import ContentKind, Parsed, Upload
from engines.core.dice import Dice
from engines.core.errors import CannotStart, ContentError, IllegalAction
from engines.core.files import GameFiles
from engines.core.game import About, AnyGame, Game, OlderRules, Played, Statistics
from engines.core.messages import Catalogue, Message
from engines.core.options import BaseOptions, for_seat, per_seat
from engines.core.reports import Report, Reports, Section
from engines.core.slow import SlowPlay
from engines.core.types import (
    Action,
    Ask,
    BaseEvent,
    Frozen,
    Json,
    Move,
    Names,
    Offer,
    Result,
    Seat,
    Timer,
    Told,
    highest,
    menu,
    replace,
    with_item,
)
from engines.core.wording import counted, listed, sentences

__all__ = [
    "LEVELS",
    "About",
    "Action",
    "AnyGame",
    "Ask",
    "BaseEvent",
    "BaseOptions",
    "Bot",
    "CannotStart",
    "Catalogue",
    "Choice",
    "Coach",
    "ContentError",
    "ContentKind",
    "Dice",
    "Frozen",
    "Game",
    "GameFiles",
    "IllegalAction",
    "Json",
    "Lesson",
    "Level",
    "Message",
    "Move",
    "Names",
    "Offer",
    "OlderRules",
    "Parsed",
    "Played",
    "Remark",
    "Report",
    "Reports",
    "Result",
    "Seat",
    "Section",
    "SlowPlay",
    "Statistics",
    "Timer",
    "Told",
    "Turn",
    "Upload",
    "at_random",
    "best_of",
    "counted",
    "for_seat",
    "highest",
    "listed",
    "menu",
    "per_seat",
    "replace",
    "sentences",
    "shares",
    "with_item",
]
