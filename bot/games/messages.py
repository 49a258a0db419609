"""Actions, which go into a game, and events, which come out. Both are stored as JSON."""

from typing import Any, ClassVar, Literal, Self

from bot.games.data import Data

KINDS: dict[str, type["Stored"]] = {}


class Stored(Data):
    """A value stored under its `kind`, such as `scatter.Vote`.

    A queued event outlives a release, so its kind and fields are a stored format. A class that
    states no kind goes by its package and name, and so must never be renamed.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "kind" not in vars(cls):
            cls.kind = f"{cls.__module__.split('.')[-2]}.{cls.__name__}"
        if KINDS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"two classes are stored as {cls.kind}")

    @classmethod
    def load(cls, kind: str, body: str) -> Self:
        """Rebuild what `to_json` gave."""
        found = KINDS[kind]
        if not issubclass(found, cls):
            raise TypeError(f"{kind} is no {cls.__name__}")
        return found.from_json(body)


class Action(Stored):
    """Something that happens to a game."""


class Move(Action):
    """Something a player does."""

    seat: int


class Said(Move):
    """Typed text, from a DM or a form. The same `message` again is an edit and replaces it."""

    kind = "games.Said"
    message: int
    text: str
    stamp: float
    """When Discord stamped the message or its edit; lateness is judged by this."""
    form_opened: float | None = None
    """For a form, when it was opened."""
    guessed: bool = False
    """It may be meant for another table, so it does nothing that `Withdrawn` cannot undo."""


class Withdrawn(Move):
    """A message was meant for another table: drop what it gave."""

    kind = "games.Withdrawn"
    message: int


class Done(Move):
    """The player needs no more time."""

    kind = "games.Done"


class Unseal(Move):
    """The player opens a sealed prompt, which starts their own timer."""

    kind = "games.Unseal"


class Joined(Move):
    """A person takes the next seat after the start."""

    kind = "games.Joined"


class Left(Move):
    """A person leaves or is removed. They take last place and the game goes on."""

    kind = "games.Left"


class Forget(Move):
    """Erase all text this seat typed. Scores stay. Arrives after `Left`, or once it is over."""

    kind = "games.Forget"


class Expired(Action):
    """A named deadline has passed and has been removed from the state."""

    kind = "games.Expired"
    name: str


class Retime(Action):
    """A change to the running deadlines, the same in every game."""

    kind = "games.Retime"
    how: Literal["hold", "release", "extend", "give_back", "cut", "linger"]
    """`linger` puts off the close for some seconds, without letting anything later count."""
    seconds: float = 0


class Event(Stored):
    """Something to tell people. It may be drawn later, so it carries all that it shows."""


class Post(Event):
    """A new message in the table's channel."""


class Private(Event):
    """A message for one seat. Events for computers' seats are dropped."""

    seat: int


class Prompt(Private):
    """A DM that asks for answers. Held deadlines start once every prompt is sent or has failed."""


class Reply(Private):
    """The answer to this seat's own action: by DM for a DM, privately for a button or form.

    A newer reply to a seat overtakes one not yet sent, so each shows the whole position.
    """

    @property
    def more_to_come(self) -> bool:
        """Whether its player is likely to write again soon; a busy bot then puts it off."""
        return False


class Notice(Private):
    """Any other DM, such as a teacher's report."""


class Remember(Event):
    """Keep a fact for this server's later games; `Job.recall` reads it back."""

    kind = "games.Remember"
    topic: str
    key: str
    value: str
