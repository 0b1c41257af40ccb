"""What is kept, on Postgres or SQLite. It stores text, and knows nothing of games."""

from app.store.alerts.outbox import Outbox
from app.store.alerts.preferences import Preferences
from app.store.alerts.subscriptions import Subscriptions
from app.store.bus import Bus
from app.store.chat import ChatLog
from app.store.contents import Contents
from app.store.database import Database
from app.store.guests import Guests
from app.store.heads import Heads
from app.store.presence import PresenceRows
from app.store.steps.log import Log


class Store:
    """One node's way into the database."""

    def __init__(self, database: Database, node_id: str, bus: Bus | None = None) -> None:
        self.database = database
        self.bus = bus or Bus(database, node_id)
        self.guests = Guests(database)
        self.contents = Contents(database)
        self.log = Log(database, self.bus)
        self.heads = Heads(database)
        self.chat = ChatLog(database, self.bus)
        self.presence = PresenceRows(database, self.bus, node_id)
        self.outbox = Outbox(database)
        self.subscriptions = Subscriptions(database)
        self.preferences = Preferences(database)
