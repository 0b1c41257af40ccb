"""The shipped seasons: fictional, and the same every time."""

from collections.abc import Callable
from functools import cache, partial

from engines.grandstand.components import Season
from engines.grandstand.season.generator.charts import charts_for
from engines.grandstand.season.generator.drivers import GRADES, entry_list, make_driver
from engines.grandstand.season.generator.eras import ERAS, Era
from engines.grandstand.season.generator.schedule import schedule_for

__all__ = ["ERAS", "GRADES", "SHIPPED", "Era", "generate", "make_driver"]


def generate(era: Era) -> Season:
    return Season(era.name, entry_list(era), schedule_for(era), charts_for(era))


SHIPPED: dict[str, Callable[[], Season]] = {
    name: cache(partial(generate, era)) for name, era in ERAS.items()
}
