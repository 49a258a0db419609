"""Who has come to the dailies, where, and what may be shown there."""

from bot.daily import boards, playing
from bot.daily.attempt import Visitor
from bot.tables import admission, settings
from bot.tables.transaction import Transaction
from cogs.responder import Responder


def visitor(responder: Responder) -> Visitor:
    interaction = responder.interaction
    chat_id = None if responder.in_bot_dm else interaction.guild_id or interaction.channel_id
    return Visitor(
        user_id=responder.user_id,
        name=interaction.user.display_name,
        chat_id=chat_id,
        guild_id=interaction.guild_id,
    )


def arrive(tx: Transaction, who: Visitor) -> None:
    """Coming to the dailies in a chat puts one's results on its board."""
    if who.guild_id:
        admission.check_welcome(tx.conn, who.guild_id, who.user_id)
    boards.join(tx.conn, who, playing.today(tx.conn, who, tx.now))


async def may_post(responder: Responder) -> bool:
    """Whether a reply can be shown to everybody here.

    A server that lacks the bot makes its replies private, unless it allows external apps.
    """
    interaction = responder.interaction
    if interaction.guild_id is None:
        return not responder.in_bot_dm
    if not responder.in_bots_server:
        return interaction.permissions.use_external_apps
    venue = responder.venue
    house = await responder.read(lambda conn: settings.house(conn, venue.guild_id))
    return not house.channels or venue.settings_id in house.channels
