"""A print as a picture."""

import pypdfium2
from PIL import Image

from docs.pictures.stage import Stage


def first_page(stage: Stage, path: str, language: str, dpi: int) -> Image.Image:
    pdf = stage.client.get(path, headers={"Accept-Language": language}).content
    with pypdfium2.PdfDocument(pdf) as document:
        page: Image.Image = document[0].render(dpi / 72).to_pil()
        return page.convert("RGB")
