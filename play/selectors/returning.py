from play.selectors.scene import Player, Scene


def seats_to_take_back(scene: Scene) -> list[Player]:
    """The guests' seats. Only among friends is knowing the room's code proof enough."""
    if scene.room.is_open_to_strangers or scene.score_list.series_table or scene.is_over:
        return []
    return [
        player
        for player in scene.players
        if not (player.seat.is_open or player.seat.level or player.seat.user_id)
    ]
