"""What each of the game's buttons and selects asks for."""

from bot.games.contract import Refusal
from bot.games.messages import Action
from bot.games.scatter import messages as m
from bot.games.scatter.charges import chosen
from bot.text import say
from bot.transport.message import Message
from cogs.scatter import ballots, card, pickers, scores, verdicts
from cogs.scatter.menu import Menu, parse_reference
from cogs.scatter.wording import View
from cogs.table.game import Press, Ruling

_FOR_THE_HOST = ("next", "hold", "reroll")


def meaning(scene: View, press: Press) -> Action | Ruling | Message:
    if press.verb.startswith("mod"):
        if press.seat is not None and len(scene.state.people) == 2:
            raise Refusal("You are one of the two players, so ask another moderator to rule.")
        return _in_menu(scene, press, None)
    if press.verb == "verdicts":
        return scores.last_votes(scene)
    seat, given = press.player, [*press.arguments, *press.values]
    if press.verb in _FOR_THE_HOST and not press.hosts:
        host = card.host(scene)
        raise Refusal(
            "That is for the host, {name}.", name="–" if host is None else scene.label(host)
        )
    match press.verb:
        case "letter":
            return m.PickLetter(seat=seat, letter=given[-1])
        case "reroll":
            return m.RollAgain(seat=seat)
        case "more":
            return m.MoreTime(seat=seat)
        case "stop":
            return m.CallStop(seat=seat)
        case "place":
            return m.Place.from_texts(seat=seat, token=given[0], where=given[1])
        case "reread":
            return m.Reread(seat=seat, message=int(given[0]), as_talk=given[1] == "talk")
        case "next":
            return m.MoveOn(seat=seat, shown=int(given[0]))
        case "hold":
            return m.Hold(seat=seat, shown=int(given[0]), on=given[1] == "1")
    return _in_review(scene, press, seat)


def _in_review(scene: View, press: Press, seat: int) -> Action | Ruling | Message:
    state, given = scene.state, [*press.arguments, *press.values]
    match press.verb:
        case "ready":
            return m.Ready(seat=seat)
        case "ballot":
            return ballots.ballot(scene, m.Ballot(seat=seat))
        case "vote":
            uphold = given[1] == "1"
            return m.Vote(seat=seat, dispute=int(given[0]), uphold=uphold, hosts=press.hosts)
        case "settle":
            return pickers.settle(scene, *_slot_and_page(given))
        case "challenge":
            complaints = pickers.complaints(given)
        case "same" if len(given) == 1:
            return Menu(scene, moderator=False).others(f"{len(state.rounds) - 1}.{given[0]}", 0)
        case "same":
            complaints = pickers.joins(state.round, given)
        case "favourites":
            return pickers.favourite(scene, seat, *_slot_and_page(given))
        case "favour":
            return m.Favour(seat=seat, answer=int(given[0]))
        case _:
            return _in_menu(scene, press, seat)
    return m.ChallengeSeveral(seat=seat, complaints=complaints, hosts=press.hosts)


def _slot_and_page(given: list[str]) -> tuple[int, int]:
    return int(given[0]), int(given[1]) if given[1:] else 0


def _in_menu(scene: View, press: Press, seat: int | None) -> Action | Ruling | Message:
    """With no seat, it is a moderator's."""
    menu, given = Menu(scene, moderator=seat is None), [*press.arguments, *press.values]
    match press.verb.removeprefix("mod"):
        case "" | "answers":
            return menu.answers(int(given[0]) if given else 0)
        case "answer":
            return menu.verdicts(given[0])
        case "others":
            return menu.others(given[0], int(given[1]))
    number, answer = parse_reference(given[0])
    other = parse_reference(given[2])[1] if given[2:] else None
    if seat is not None:
        return m.Challenge.from_texts(
            seat=seat, charge=given[1], answer=answer, other=other, hosts=press.hosts
        )
    ruling = m.Overrule.from_texts(round=number, verdict=given[1], answer=answer, other=other)
    deed = say(
        "ruled “{verdict}” in round {round}, category {category}",
        verdict=say(verdicts.LABELS[ruling.verdict]),
        round=number + 1,
        category=chosen(chosen(scene.state.rounds, number).answers, answer).slot + 1,
    )
    return Ruling(ruling, deed)
