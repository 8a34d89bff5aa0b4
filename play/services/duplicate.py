"""Where the cards of a duplicate series come from."""

from random import Random

from play.models import Room, SharedDeal
from play.selectors.scene import Scene
from tournaments.series.selectors.duplicate import shared_games


def shared_deal_take(scene: Scene, number: int, rng: Random) -> SharedDeal | None:
    """None where the table must shuffle for itself, above all if it could know the cards.

    The first table to get there shuffles for all, so no cards exist before they are needed.
    """
    room, table = scene.room, scene.score_list.series_table
    if not (table and table.series.duplicate):
        return None
    series, occupants = table.series, [player.occupant for player in scene.everyone]
    is_known = number <= max(series.released, room.last_shared)
    if is_known or number not in shared_games(scene.score_list, occupants, series):
        return None
    Room.objects.filter(pk=room.pk).update(last_shared=number)
    cards = {"cards": scene.game.rules.shuffle(rng)}
    return SharedDeal.objects.get_or_create(series=series, number=number, defaults=cards)[0]
