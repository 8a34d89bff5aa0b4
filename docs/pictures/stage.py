"""What a scene works with: the demo, its admin, and a browser that takes pictures."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from django.urls import reverse
from django.utils import translation
from playwright.sync_api import Browser, BrowserContext, Locator, Page

from docs.pictures import framing
from skatwerk.manual.chapters import FOLDER, PICTURE_SCALE

LOCALES = {"de": "de-DE", "en": "en-GB"}
LAPTOP, PHONE = {"width": 900, "height": 900}, {"width": 390, "height": 740}
QUALITY = 62
RING_COLOUR = "#e8590c"
RING = f"""node => Object.assign(
    node.style, {{outline: '4px solid {RING_COLOUR}', outlineOffset: '2px'}}
)"""

Target = str | Callable[[Page], Locator]


class Stage:
    def __init__(self, browsers: dict[str, Browser], address: str) -> None:
        from rest_framework.test import APIClient

        from clubs.models import Club, User
        from skatwerk.demo import CLUB_NAME

        self.user, self.club = User.objects.get(), Club.objects.get(name=CLUB_NAME)
        self.client = APIClient(headers={"Host": "localhost"})
        self.client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        self._browsers, self._address = browsers, address
        self._pages: dict[tuple[str, bool, bool], Page] = {}

    def url(self, name: str, *args: object) -> str:
        return reverse(name, args=args)

    def send(self, method: str, path: str, **body: Any) -> Any:
        request = getattr(self.client, method)
        response = request(f"/api/v1/{path}", body, format="json", HTTP_ACCEPT_LANGUAGE="de")
        if response.status_code >= 400:
            raise RuntimeError(f"{path}: {response.text}")
        return response.json() if response.content else None

    def word(self, message: str, **values: object) -> str:
        """In the language of the picture that is being taken."""
        return translation.gettext(message) % values if values else translation.gettext(message)

    def button(self, message: str, **values: object) -> Callable[[Page], Locator]:
        def find(page: Page) -> Locator:
            text = page.get_by_text(self.word(message, **values), exact=True)
            controls = page.locator("a, button, summary, label.button")
            return controls.filter(has=text).or_(controls.and_(text))

        return find

    def _languages(self) -> Iterator[str]:
        for language in LOCALES:
            with translation.override(language):
                yield language

    def shoot(
        self,
        name: str,
        path: str,
        part: Target | None = "main",
        *,
        phone: bool = False,
        signed_in: bool = True,
        prepare: Callable[[Page], object] | None = None,
        mark: Target | None = None,
        height: int = 620,
    ) -> None:
        """`prepare` runs once per language. `mark` gets a ring. `part` ends after `height`."""
        for language in self._languages():
            page = self._page(language, phone, signed_in)
            response = page.goto(path)
            if response and not response.ok:
                raise RuntimeError(f"{name}: {path} answers {response.status}")
            page.wait_for_load_state("networkidle")  # a live page fetches itself once more
            if prepare:
                prepare(page)
            if mark:
                _find(page, mark).evaluate(RING)
            if part:
                picture = framing.whole(_find(page, part), height)
            else:
                picture = framing.strip_around(_find(page, mark))
            picture.save(self.file(name, language), quality=QUALITY)
            page.goto("about:blank")  # closes its sockets

    def step(self, name: str, path: str, mark: Target, **options: Any) -> None:
        """What one step uses, in a ring, with enough of the page around it to find it."""
        self.shoot(name, path, None, mark=mark, **options)

    def page(self) -> Page:
        """The admin's browser, for what is done once and not pictured."""
        return self._page("de", phone=False, signed_in=True)

    def file(self, name: str, language: str) -> Path:
        return FOLDER / language / "pictures" / f"{name}.webp"

    def _page(self, language: str, phone: bool, signed_in: bool) -> Page:
        key = language, phone, signed_in
        if key not in self._pages:
            self._pages[key] = self._context(*key).new_page()
        return self._pages[key]

    def _context(self, language: str, phone: bool, signed_in: bool) -> BrowserContext:
        context = self._browsers[language].new_context(
            base_url=self._address,
            locale=LOCALES[language],
            viewport=PHONE if phone else LAPTOP,
            device_scale_factor=PICTURE_SCALE,
            is_mobile=phone,
            has_touch=phone,
            reduced_motion="reduce",
            service_workers="block",
        )
        context.set_default_timeout(20_000)
        if signed_in:
            session = self.client.cookies["sessionid"].value
            context.add_cookies([{"name": "sessionid", "value": session, "url": self._address}])
        return context


def _find(page: Page, target: Target) -> Locator:
    found = page.locator(target) if isinstance(target, str) else target(page)
    return found.filter(visible=True).first
