"""Friendly codes, as they are typed for a planet or a ship."""

import re

from portal.kit.refusal import Refusal

_CODE = re.compile(r"[!-~]{3}")


def checked_code(text: str) -> str:
    """Case matters, so it is kept."""
    if not _CODE.fullmatch(code := text.strip()):
        raise Refusal("A friendly code is three characters: unaccented letters, digits or punctuation.")
    return code
