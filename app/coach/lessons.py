"""A guided first game: an ordinary table, but for its fixed dice and that it leaves no result."""

from app.coach.hints import memory_of
from app.coach.words import say
from app.tables.commands import host_game
from app.tables.model.head import new_table
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Person, Roster, Sitter, TableSettings
from app.tables.model.table import Table
from app.tables.node.node import Node
from app.tables.room.services import Services
from engines.coaching.lessons import LEARNER, guidance, lesson_of
from engines.core import AnyGame, Json, replace
from engines.core.simulator import seed_called


async def open_lesson(node: Node, game: AnyGame, learner: Person) -> str:
    """Returns the id of a table whose game has begun."""
    if (lesson := lesson_of(game)) is None:
        raise Refusal("not_found", say("no-lesson"), 404)
    options = host_game.checked_options(game, lesson.options, node.settings.max_options_bytes)
    seats = Sitter(learner.name, learner.guest), Sitter(say("lesson-rival"), bot=lesson.rival)
    settings = TableSettings(pace=lesson.pace, chat=False, locked=True)
    content = await node.content.pin(game, options)
    roster = Roster(learner.guest, seats, options, settings, content, lesson=True)
    opening = replace(node.opening(roster), seed=seed_called(lesson.seed))
    await node.store.log.create(*new_table(game, opening, node.clock.now()))
    await (await node.room(opening.id)).perform(host_game.start)
    return opening.id


async def lesson_step(services: Services, table: Table) -> Json:
    if not table.roster.lesson or (match := table.match) is None:
        raise Refusal("not_found", say("not-a-lesson"), 404)
    memory = await memory_of(services, table, LEARNER)
    now = await services.background.run(lambda: guidance(match, memory, table.bot_seed))
    step: Json = {"seq": table.seq, "over": now.idea is None}
    if now.idea:
        step["text"] = now.idea
        if now.ask and now.action:
            label = now.ask.hints[now.ask.actions.index(now.action)]["label"]
            step |= {"key": now.ask.id, "action": now.action, "label": label}
    return step
