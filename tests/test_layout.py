import re
from pathlib import Path

from engines.registry import GAMES

PROJECT = Path(__file__).parents[1]


def test_the_server_and_the_table_page_know_no_game_by_name():
    names = re.compile("|".join(game.replace("-", ".?") for game in GAMES), re.IGNORECASE)
    sources = [*PROJECT.glob("app/**/*.py"), *PROJECT.glob("static/table/**/*.js")]
    assert sources
    assert [path for path in sources if names.search(path.read_text())] == []
