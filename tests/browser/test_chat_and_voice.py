"""Company at the card table, in Chromium with a fake microphone that beeps."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.steps import fits_the_screen, post
from tests.harness.machine import program

MARKUP_NAME = "<i>Anna</i> & Co"
MARKUP = "<img src=x onerror=alert(1)> &amp; {{ 1 }} 🙂"
# Notes each connection, and keeps it to loopback.
WATCH_CALLS = """
window.calls = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(configuration) { super(configuration); calls.push(this); }
  async addIceCandidate(it) { if (it.candidate.includes(" 127.0.0.1 ")) await super.addIceCandidate(it); }
  setRemoteDescription({ type, sdp }) {
    return super.setRemoteDescription({ type, sdp: sdp.replace(/^a=candidate.*\\r\\n/gm, "") });
  }
};"""  # noqa: E501
RECEIVED = """async () => {
  const stats = [...(await calls.at(-1).getStats()).values()];
  const of = (type) => stats.filter((each) => each.type === type);
  return {
    audible: of("inbound-rtp").some((it) => it.kind === "audio" && it.totalAudioEnergy > 0),
    servers: calls.at(-1).getConfiguration().iceServers,
    kinds: [...new Set(of("local-candidate").map((it) => it.candidateType))],
  };
}"""


@pytest.fixture(scope="module")
def browser():
    switches = [
        "--disable-gpu",
        "--use-fake-device-for-media-stream",
        "--allow-loopback-in-peer-connection",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
    ]
    chromium = program("chromium")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=switches)
        yield launched
        launched.close()


def two_at_a_table(server, open_page, **options):
    """Seat 1 on an English laptop, and seat 2 on a German phone."""
    code = post(server, "rooms/", {"seats": ["open", "open", "normal"]})["code"]
    players = (MARKUP_NAME, "laptop", "en"), ("Bert", "phone", "de")
    return seated(open_page, code, players, **options)


def seated(open_page, code, players, **options):
    pages = []
    for name, size, language in players:
        page = open_page(size, language, reduced_motion="reduce", **options)
        page.add_init_script(WATCH_CALLS)
        page.goto(f"/rooms/{code}/")
        page.fill("[name=name]", name)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        pages.append(page)
    for page in pages:
        expect(page.locator("#table-hand button")).to_have_count(10)
    return pages


def place(page, seat):
    return page.locator(".table-seat").nth(seat - 1)


def test_chat(server, open_page):
    anna, bert = two_at_a_table(server, open_page)
    anna.click("#chat-open")
    anna.keyboard.type(MARKUP)
    anna.keyboard.press("Enter")
    expect(place(bert, 1)).to_have_attribute("data-chat", MARKUP)
    expect(bert.locator("#chat-unread")).to_have_text("1")
    expect(anna.locator("#chat-text")).to_have_value("")

    bert.click("#chat-open")
    bert.get_by_role("button", name="Gut Blatt!").click()
    typed = f"{MARKUP_NAME}: {MARKUP}"
    expect(anna.locator("#chat-log li")).to_have_text([typed, "Bert: Good luck!"])
    expect(bert.locator("#chat-log li")).to_have_text([typed, "Bert: Gut Blatt!"])
    expect(bert.locator("#chat :is(img, i)")).to_have_count(0)
    panel, hand = (bert.locator(part).bounding_box() for part in ("#chat", "#table-hand"))
    assert panel["y"] + panel["height"] <= hand["y"]
    assert fits_the_screen(bert)

    bert.click("#chat-show-people")
    bert.locator("#chat-people").get_by_label(MARKUP_NAME).check()
    expect(bert.locator("#chat-log li")).to_have_text(["Bert: Gut Blatt!"])
    bert.reload()
    expect(bert.locator("#chat-log li")).to_have_text(["Bert: Gut Blatt!"])

    anna.click("#voice-switch")
    expect(anna.locator("#chat-notice")).to_contain_text("The microphone was refused.")
    anna.evaluate("Object.defineProperty(window, 'isSecureContext', { value: false }) && 0")
    anna.click("#voice-switch")
    expect(anna.locator("#chat-notice")).to_contain_text("plain http")


def test_voice(server, open_page):
    anna, bert = pages = two_at_a_table(server, open_page, permissions=["microphone"])
    for page in pages:
        page.click("#chat-open")
    bert.click("#voice-switch")
    expect(anna.locator("#voice-status")).to_have_text("Bert has voice on.")
    assert [page.evaluate("calls.length") for page in pages] == [0, 0]

    anna.click("#voice-switch")
    expect(anna.locator("#voice-status")).to_have_text("Connected to Bert.")
    for page, other in ((anna, 2), (bert, 1)):
        page.wait_for_selector(f".table-seat:nth-child({other})[data-voice=speaking]")
        received = page.evaluate(RECEIVED)
        assert (received["audible"], received["servers"]) == (True, [])
        assert set(received["kinds"]) <= {"host", "prflx"}

    bert.click("#voice-mute")
    expect(place(anna, 2)).to_have_attribute("data-voice", "muted")
    assert bert.evaluate("calls[0].getSenders()[0].track.enabled") is False

    bert.evaluate("dispatchEvent(new Event('online'))")  # the socket connects anew
    anna.wait_for_function("() => calls[1]?.connectionState === 'connected'")
    bert.click("#voice-switch")
    expect(anna.locator("#voice-status")).to_have_text("Nobody else has voice on.")
    assert bert.evaluate("calls.map((it) => it.connectionState)") == ["closed", "closed"]


def test_a_bid_can_be_answered_while_the_chat_is_open(server, open_page):
    code = post(server, "rooms/", {"seats": ["normal", "open", "open"]})["code"]
    players = [(name, "phone", "en") for name in ("Bert", "Cora")]
    forehand, middlehand = seated(open_page, code, players)
    forehand.click("#chat-open")
    expect(forehand.locator("#chat")).to_be_visible()
    middlehand.click("#chat-open")
    middlehand.locator("#table-controls .primary").click()
    forehand.get_by_role("button", name="Hold").click(trial=True)  # fails if it is covered
    expect(forehand.locator("#chat")).to_be_visible()
