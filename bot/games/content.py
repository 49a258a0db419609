"""What games are dealt from: category lists, questions, and a server's own additions."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


class CategoryList(BaseModel):
    """A named list of Scattergories categories."""

    model_config = ConfigDict(frozen=True)
    name: str
    categories: tuple[str, ...]


class Question(BaseModel):
    """A question with one right answer and one to three wrong ones."""

    model_config = ConfigDict(frozen=True)
    text: str
    right: str
    wrong: tuple[str, ...]
    level: Level = "medium"


class Content(BaseModel):
    """A server's own material, as it stands when a game starts."""

    lists: list[CategoryList] = []
    questions: list[Question] = []
    allowed: list[str] = []
    """Lower-case words that count although the dictionary lacks them."""
    banned: list[str] = []
    """Lower-case words that never count."""
    seen: list[str] = []
    """What `Game.dealt` gave in this server's recent games, oldest first."""
