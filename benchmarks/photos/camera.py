"""What a cheap camera in a club's back room makes of a sheet of paper."""

import cv2
import numpy as np


def written_on(paper: np.ndarray, ink: np.ndarray) -> np.ndarray:
    return cv2.multiply(paper, 255 - ink, scale=1 / 255)


def on_a_table(paper: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Tilted by up to 8°, seen at a slant, and bent."""
    rows, columns = paper.shape
    height, width = 1800, 1350
    corners = np.float32([[0, 0], [columns, 0], [columns, rows], [0, rows]])
    centred = corners - (columns / 2, rows / 2)
    angle = np.radians(random.uniform(-8, 8))
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    slant = 1 + centred @ (random.uniform(-1, 1, 2) * (0.08 / columns, 0.16 / rows))
    seen = (centred / slant[:, None]) @ turn
    seen -= (seen.max(axis=0) + seen.min(axis=0)) / 2
    seen *= random.uniform(0.88, 1) / (np.abs(seen) / (width / 2, height / 2)).max()
    back = cv2.getPerspectiveTransform(np.float32(seen + np.divide((width, height), 2)), corners)
    lattice = np.stack(np.meshgrid(np.arange(5, width, 10), np.arange(5, height, 10)), axis=2)
    source = cv2.perspectiveTransform(np.float32(lattice), back)
    bend = np.float32(random.normal(0, random.uniform(0, 5), (4, 3, 2)))
    source += cv2.resize(bend, source.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    table = int(random.uniform(30, 220))
    mapping = cv2.resize(source, (width, height))
    return cv2.remap(paper, mapping, None, cv2.INTER_LINEAR, borderValue=table)


def exposed(scene: np.ndarray, random: np.random.Generator, longer_side: int) -> bytes:
    """With uneven light, a shadow's edge, blur, noise and sharpening, as a JPEG."""
    uniform = random.uniform
    scale = longer_side / max(scene.shape)
    soft = cv2.GaussianBlur(scene, (0, 0), uniform(0.35, 0.65) / min(1, scale))
    picture = cv2.resize(soft, None, fx=scale, fy=scale).astype(np.float32)
    light = cv2.resize(np.float32(uniform(0.65, 0.95, (3, 3))), (60, 80))
    if uniform() < 0.5:
        shadow = np.ones_like(light)
        outline = np.int32(uniform(-20, 100, (4, 2)))
        cv2.fillPoly(shadow, [outline], uniform(0.5, 0.8))
        light *= cv2.GaussianBlur(shadow, (0, 0), uniform(0.6, 3))
    picture = (picture * 0.88 + 30) * cv2.resize(light, picture.shape[::-1])
    picture += random.standard_normal(picture.shape, np.float32) * uniform(1, 4)
    if uniform() < 0.5:
        picture += uniform(0.3, 1.3) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.3))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(uniform(55, 92))]
    return cv2.imencode(".jpg", np.clip(picture, 0, 255).astype(np.uint8), quality)[1].tobytes()
