"""The newest scene of each table that this process has seen, for all of its viewers."""

from threading import Lock

from play.models import Room
from play.selectors.scene import Scene, scene_of

MOST_SCENES = 512

# By code too: after a restore, an id can name another room.
_scenes: dict[tuple[int, str], Scene] = {}
_changing = Lock()


def scene_share(scene: Scene) -> None:
    key = scene.room.pk, scene.room.code
    with _changing:
        _scenes.pop(key, None)
        _scenes[key] = scene
        if len(_scenes) > MOST_SCENES:
            del _scenes[next(iter(_scenes))]


def known_scene(room: Room, version: int) -> Scene | None:
    scene = _scenes.get((room.pk, room.code))
    return scene if scene and scene.room.version == version else None


def shared_scene(room: Room, version: int) -> Scene:
    """The scene at that version, or the present one."""
    if not (scene := known_scene(room, version)):
        scene_share(scene := scene_of(room.pk))
    return scene
