"""The final order, and the line that each player can share."""

from bot.games.contract import Standing, places
from bot.games.spill.cubes import COUNT
from bot.games.spill.state import Player, SpillState
from bot.text import say

SQUARES = 10


def final(state: SpillState) -> list[Standing]:
    """Leavers come last, behind those who never built a crossword."""
    players = {s: p for s, p in enumerate(state.players) if not state.watches(s)}
    place = places(
        {s: (0,) if p.left else (1, p.built, p.playoffs, p.total) for s, p in players.items()}
    )
    return [
        Standing(
            seat=seat,
            place=place[seat],
            points=player.total,
            word=player.word,
            word_points=len(player.word or "") ** 2,
            tiebreaks=player.tiebreaks,
            answered=player.built,
            share=_share(state, player),
        )
        for seat, player in players.items()
    ]


def percent(points: int, par: int) -> int:
    """A share of par, rounded down so that 100 means par itself."""
    return max(points, 0) * 100 // par if par > 0 else 100 * (points >= par)


def bar(share: int) -> str:
    """A percentage as a row of squares."""
    full, part = divmod(min(share, 100), 100 // SQUARES)
    return ("🟩" * full + "🟨" * (part >= 5)).ljust(SQUARES, "⬜")


def _share(state: SpillState, player: Player) -> str:
    if state.cubes_count and player.turns:
        cubes = COUNT * player.turns
        squares = bar(percent(player.total, cubes))
        return say("{bar} {used} of {cubes} cubes", bar=squares, used=player.total, cubes=cubes)
    if not player.par_points:
        return ""
    share = percent(player.against_par, player.par_points)
    return say("{bar} {share}% of par", bar=bar(share), share=share)
