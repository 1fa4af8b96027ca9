"""What the web app asks."""

import json
from typing import Any

from . import _native


def ask(operation: str, /, **request: object) -> dict[str, Any]:
    """Answers as `kogoma ask` and the server's `/api/v1/app/` do.

    >>> ask("mate", game={"variant": "shogi", "start": "4k4/9/4P4/9/9/9/9/9/9 b G"})["moves"]
    ['G*5b']
    """
    answer: dict[str, Any] = json.loads(_native.ask(operation, json.dumps(request)))
    return answer
