"""A code for reading aloud or writing on a board: ten characters, and over 40 random bits."""

import re
import secrets

LIFE_MS = 86_400_000

# No vowel or digit that passes for one, so no word; and only one of each pair that look alike.
_LETTERS = "CDFHJKMNPRTWX2679"
_LENGTH = 10
_RUDE = re.compile("FCK|FKN|CNT|DCK|CCK|KKK|WTF|FFF|XXX|TWT|WNK|PRN|69|666")


def new_code() -> str:
    while _RUDE.search(code := "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))):
        pass
    return code


def as_stored(typed: str) -> str:
    return re.sub("[^A-Z0-9]", "", typed[:100].upper())


def as_shown(code: str) -> str:
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"
