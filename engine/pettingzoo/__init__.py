"""Zero-Day Attack for PettingZoo. Only calling `env` needs the extra."""

from typing import Any

_EXTRA = ("gymnasium", "numpy", "pettingzoo")


def env(*, render_mode: str | None = None, **options: str | int) -> Any:
    """An `AECEnv`. The options are the game's, with `_` for `-`: `env(first="red", pool_limit=5)`."""
    try:
        from engine.pettingzoo.environment import wrapped
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        raise ModuleNotFoundError(
            f"the PettingZoo environment needs {error.name}: install Zero Day with its extra 'pettingzoo', "
            "as in: pip install '.[pettingzoo]'",
            name=error.name,
        ) from None
    return wrapped({key.replace("_", "-"): value for key, value in options.items()}, render_mode)
