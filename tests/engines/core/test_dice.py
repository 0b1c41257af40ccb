import hashlib
import hmac
import json
from collections import Counter
from itertools import permutations, product

import pytest

from engines.core.dice import Dice, commitment_to, dice_key
from engines.core.match import Match
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import LoadedDice, options_and_content

SEED = bytes(range(32))


def documented_draw(seed, nonces, number, bound):
    """The published formula, written out without the engine's help."""
    key = hashlib.sha256(seed + b"\n".join(nonce.encode("ascii") for nonce in nonces)).digest()
    return int(hmac.new(key, str(number).encode("ascii"), hashlib.sha256).hexdigest(), 16) % bound


def test_the_commitment_is_the_sha256_of_the_seeds_bytes():
    # From: head -c 32 /dev/zero | sha256sum
    expected = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
    assert commitment_to(bytes(32)) == expected


@pytest.mark.parametrize("nonces", [["", ""], ["abc", ""], ["", "abc"], ["A-z_9" * 12, "x", ""]])
def test_draws_follow_the_documented_formula(nonces):
    dice, bounds = Dice(dice_key(SEED, nonces)), [1, 2, 6, 36, 100, 2**32] * 20
    expected = [(n, documented_draw(SEED, nonces, i, n)) for i, n in enumerate(bounds)]
    assert [(bound, dice.below(bound)) for bound in bounds] == expected == dice.draws


def test_a_later_step_numbers_its_draws_on_from_the_earlier_ones():
    dice = Dice(dice_key(SEED, ["a", "b"]), drawn=99)
    assert dice.below(2**32) == documented_draw(SEED, ["a", "b"], 99, 2**32)


def test_every_nonce_and_its_seat_change_the_dice():
    tables = [["a", "b"], ["b", "a"], ["ab", ""], ["", "ab"], ["a", "b", ""]]
    assert len({dice_key(SEED, nonces) for nonces in tables}) == len(tables)


def test_each_order_of_a_shuffle_comes_from_exactly_one_run_of_draws():
    runs = product(range(4), range(3), range(2))
    orders = Counter(tuple(LoadedDice(*run).shuffled("abcd")) for run in runs)
    assert orders == dict.fromkeys(permutations("abcd"), 1)


def test_a_pick_is_one_draw():
    assert LoadedDice(2).pick("abc") == "c"


def test_a_records_draws_can_be_recomputed_from_the_record_alone():
    table = GAMES["off-road"], *options_and_content("off-road", {}), ["easy", "hard"], "dice"
    record = json.loads(BotGame(*table).run().record())
    seed, nonces = bytes.fromhex(record["seed"]), record["nonces"]
    draws = [draw for step in record["steps"] for draw in step["draws"]]
    assert hashlib.sha256(seed).hexdigest() == record["commitment"]
    assert len(draws) > 40
    assert draws == [[n, documented_draw(seed, nonces, i, n)] for i, (n, _) in enumerate(draws)]


def test_a_copy_for_looking_ahead_cannot_see_the_rolls_to_come():
    game, key = GAMES["off-road"], b"the real key"
    real = Match(game, game.options(), None, 2, key)
    ahead = real.copy()
    assert ahead.setup().draws != real.setup().draws
    assert key not in vars(ahead).values()
    assert real.after(real.interrupt())[0].setup() == real.setup()
