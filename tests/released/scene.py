"""Every kind of record, entered through the API on top of the demo club. All of it is invented.

A release with a new model extends this, or `test_data.py` refuses its pin.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import httpx
from websockets.sync.client import connect

from tests.harness.machine import wait_for

NAMES = ["Änne Großmann", "Çem Yıldız", "=Ede Formel", "Hein O’Grand", "Ida Null", "Jo Bock"]
CLUBS_WON = {"game": "clubs", "declarer": 2, "matadors": 2, "won": True}
# Only Django's admin pages make these.
ADMIN_RECORDS = """
group = Group.objects.create(name="Kassenprüfer")
group.permissions.add(Permission.objects.get(codename="view_user"))
user = User.objects.get(username="berta")
user.groups.add(group)
user.user_permissions.add(Permission.objects.get(codename="view_group"))
LogEntry.objects.log_actions(user.pk, [group], 1)
"""


class Visitor:
    """A browser that calls the API. A refusal ends the script."""

    def __init__(self, server, token=None):
        self.server = server
        # The server may drop an idle connection just as it is used again.
        headers = {"Connection": "close"} | ({"Authorization": f"Token {token}"} if token else {})
        self.client = httpx.Client(
            base_url=f"{server.url}/api/v1/", headers=headers, timeout=60, trust_env=False
        )
        self.client.get(f"{server.url}/sign-in/")  # for the CSRF cookie

    def __call__(self, request, body=None, **fields):
        method, path = request.split()
        csrf = {"X-CSRFToken": self.client.cookies.get("csrftoken", "")}
        answer = self.client.request(method, path, json=body or fields or None, headers=csrf)
        assert answer.is_success, f"{request}: {answer.status_code} {answer.text}"
        return answer.json() if answer.content else None

    def all(self, path):
        return self(f"GET {path}")["results"]

    def join(self, code, name):
        self(f"POST rooms/{code}/join/", name=name)
        return self

    def socket(self, code):
        cookie = {"Cookie": f"sessionid={self.client.cookies['sessionid']}"}
        url = self.server.socket_url(f"ws/rooms/{code}/")
        return connect(url, additional_headers=cookie, proxy=None, max_queue=None)


class Scene:
    """`links`, `revoked` and `codes` are what was printed or handed out."""

    def __init__(self, server):
        self.server, self.api = server, Visitor(server, server.token)
        self.links, self.codes, self.rooms, self.lists, self.reviews = [], [], [], [], []
        club = min(self.api.all("clubs/"), key=lambda club: club["id"])
        self.club = club["id"]
        self.members = self.api.all(f"clubs/{self.club}/members/")

    def build(self):
        parts = (self.club_life, self.prize_tournament, self.private_list, self.league)
        online = (self.finished_rooms, self.duplicate_series, self.deal_in_play, self.waiting_room)
        for part in (*parts, *online):
            print(part.__name__, flush=True)
            part()
        self.server.python(ADMIN_RECORDS)
        return self

    def link(self, kind, address, shows, opens=None):
        """The page `shows` a text, and from then on the browser `opens` an API route."""
        self.links.append({"kind": kind, "address": address, "shows": shows, "opens": opens})

    def club_life(self):
        api, club = self.api, f"clubs/{self.club}"
        anna, berta, dora = (
            next(each["id"] for each in self.members if each["first_name"] == name)
            for name in ("Anna", "Berta", "Dora")
        )
        api(f"PATCH {club}/", features=["league", "duplicate", "jass", "watten"])
        api(f"PATCH {club}/page/", is_public=True, about="Freitags im „Grünen Baum“.")
        api(f"POST {club}/dates/", title="Spielabend", date="2025-03-21", every_weeks=1)
        details = {"birth_date": "1948-02-29", "email": "anna@example.org", "phone": "0123 456"}
        api(f"PATCH {club}/members/{anna}/", details)
        api(f"POST {club}/members/", last_name="Ehemalig", left_on="2024-12-31", is_active=False)
        api(f"POST {club}/dues/2025/", cents=2400)
        api(f"PUT {club}/dues/2025/members/{anna}/", cents=1200, paid_on="2025-01-10")
        token = api(f"POST {club}/members/{berta}/invitation/")["token"]
        account = {"username": "berta", "password": "null-ouvert-46", "invitation": token}
        Visitor(self.server)("POST sign-up/", account)
        reset = api(f"POST {club}/members/{berta}/password-link/")["link"]
        self.link("password", httpx.URL(reset).path, 'type="password"')
        token = api(f"POST {club}/members/{dora}/invitation/")["token"]
        self.link("invitation", f"/invitation/{token}/", "Musterhausen")
        self.link("club page", f"/{club}/public/", "Grünen Baum")
        self.link("calendar", f"/{club}/dates.ics", "Spielabend")
        api("PUT installation/phones/", allow_phones=False)
        self.mistype_password()

    def mistype_password(self):
        with httpx.Client(base_url=self.server.url, trust_env=False, timeout=60) as browser:
            csrf = browser.get("/sign-in/").cookies["csrftoken"]
            form = {"username": "berta", "password": "vertippt", "csrfmiddlewaretoken": csrf}
            browser.post("/sign-in/", data=form)

    def prize_tournament(self):
        api, name = self.api, "Frühjahrspreis"
        made = api("POST tournaments/", club=self.club, name=name, takes_registrations=True)
        at = f"tournaments/{made['id']}"
        people = [{"member": each["id"]} for each in self.members[:5]]
        guests = [{"name": each, "club_name": "Pik As"} for each in NAMES[:2]]
        api(f"POST {at}/entrants/", people + guests)
        ids = [each["id"] for each in api.all(f"{at}/entrants/")]
        registration = api(f"GET {at}/registration/")
        Visitor(self.server)("POST registrations/", token=registration["token"], name="Uwe Spät")
        fees = {"entry": 1250, "lost_games": [50, 50, 100], "passed_deal": 20}
        prizes = {"method": "percentages", "shares": [50, 30, 20], "goods": ["Schinken"]}
        api(f"PATCH {at}/money/", fees=fees, prizes=prizes, top_up=2000, series_percent=10)
        api(f"PUT entrants/{ids[0]}/money/", terms="exempt")
        api(f"PATCH entrants/{ids[1]}/", has_paid=True)
        api(f"POST {at}/rankings/", kind="women")
        tandems = api(f"POST {at}/rankings/", kind="tandem", stake=200)["id"]
        api(f"POST rankings/{tandems}/teams/", name="Die Luschen", members=ids[:2])
        api(f"POST rankings/{tandems}/teams/", members=ids[2:4])

        first = self.start(at, games=12, count="per_table", seating=[ids[:4], ids[4:]])
        for table in first["tables"]:
            self.enter_totals(table)
        api(f"POST series/{first['id']}/finish/")
        api(f"PUT entrants/{ids[2]}/money/settled/")

        second = self.start(at, games=6, count="per_player", seating=[ids[3:], ids[:3]], minutes=90)
        four, three = (f"tables/{table['id']}" for table in second["tables"])
        self.enter_and_correct(four)
        occupant = api(f"GET {four}/")["totals"][0]["id"]
        api(f"POST {four}/rulings/", occupant=occupant, ruling="penalty", points=50, reason="Spät")
        api(f"POST {four}/players/", from_game=5, leaver=occupant, stand_in="Vera Ersatz")
        api(f"POST {four}/referee/")
        api(f"PUT {three}/hands/1/", CLUBS_WON)
        api(f"POST {three}/close/", after=1)
        api(f"POST {three}/sign/")
        api("POST files/", kind="start-card", subject=ids[0])

        (season,) = api.all(f"clubs/{self.club}/seasons/")
        api(f"PUT seasons/{season['id']}/{at}/", series=[1])
        year = {"starts_on": "2025-01-01", "ends_on": "2025-02-28", "counts_tournaments": True}
        closed = api(f"POST clubs/{self.club}/seasons/", name="Schnitt", preset="average", **year)
        api(f"POST seasons/{closed['id']}/close/")

        for each, table in zip(
            api.all(f"series/{second['id']}/links/"), (four, three), strict=True
        ):
            self.link("table", f"/t/{each['token']}/", name, f"{table}/")
            self.codes.append({"code": each["code"], "opens": f"{table}/"})
        own = f"entrants/{ids[5]}/own/"
        self.link("entrant", api(f"GET {own}link/")["path"], NAMES[0], own)
        self.link("projector", api(f"GET {at}/projector/link/")["path"], name, f"{at}/projector/")
        assistant = api(f"POST {at}/assistants/", name="Helga")["link_path"]
        self.link("assistant", assistant, name, f"{at}/money/cash/")
        self.link("registration", registration["link_path"], name)
        dismissed = api(f"POST {at}/assistants/", name="Horst")
        api(f"DELETE {at}/assistants/{dismissed['id']}/")
        self.revoked = [dismissed["link_path"]]

    def start(self, tournament, **settings):
        series = self.api(f"POST {tournament}/series/", settings)
        self.api(f"POST series/{series['id']}/start/")
        return series

    def enter_totals(self, table):
        """One game lost, one passed, and the others won."""
        at, seats = f"tables/{table['id']}", len(table["seats"])
        values = (18, 23, 30, 36, 48, 72, 96)
        columns = [
            {"points": values[(table["id"] + seat) % len(values)], "won": 1, "lost": 0}
            for seat in range(seats)
        ]
        columns[0]["won"] = table["games"] - seats
        columns[0]["points"] *= columns[0]["won"]
        columns[1] = {"points": -48, "won": 0, "lost": 1}
        self.api(f"PUT {at}/totals/", seats=columns, passed=1)

    def enter_and_correct(self, at):
        api = self.api
        revision = api(f"PUT {at}/hands/1/", CLUBS_WON)["revision"]
        api(
            f"PUT {at}/hands/1/", CLUBS_WON | {"hand": True, "replaces": revision, "reason": "Hand"}
        )
        api(f"PUT {at}/hands/2/", game="null", declarer=3, won=False, ouvert=True, entry_id="p-2")
        api(f"PUT {at}/hands/3/", game="diamonds", declarer=1, matadors=-1, won=True, bid=30)
        revision = api(f"PUT {at}/hands/4/", game="passed")["revision"]
        api(f"DELETE {at}/hands/4/?replaces={revision}")

    def private_list(self):
        api, rules = self.api, ["ramsch", "kontra", "bock"]
        made = api("POST lists/", names=NAMES[2:5], title="Küchentisch", house_rules=rules)
        at = f"lists/{made['id']}"
        api(f"PUT {at}/hands/1/", CLUBS_WON | {"kontra": True, "re": True})
        api(f"PUT {at}/hands/2/", game="ramsch", points=[70, 30, 20])
        api(f"PUT {at}/settlement/", cents_per_point=1)
        api(f"POST {at}/bock/")
        self.lists.append(made)
        self.link("private list", f"/t/{made['token']}/", "Küchentisch", f"{at}/")

    def league(self):
        api, names = self.api, ["Musterhausen I", "Pik As", "Herz Dame", "Karo Sieben"]
        made = api(f"POST clubs/{self.club}/leagues/", name="Liga", series_per_match=1, teams=names)
        at = f"leagues/{made['id']}"
        teams = [each["id"] for each in api.all(f"{at}/teams/")]
        api(f"PATCH league-teams/{teams[0]}/", is_own=True)
        away = api(f"POST {at}/matches/", day=1, date="2025-02-01", teams=teams, elsewhere=True)
        totals = [{"team": team, "totals": [3000 + 111 * team]} for team in teams]
        api(f"PUT matches/{away['id']}/totals/", teams=totals)
        home = api(f"POST {at}/matches/", day=2, date="2025-03-01", teams=teams)
        line_ups = [
            {
                "team": team,
                "players": [f"{first} {last}" for first in ("Ali", "Bea", "Cord", "Dana")],
                "reserves": [f"Eva {last}"],
            }
            for team, last in zip(teams, ("Nord", "Ost", "Süd", "West"), strict=True)
        ]
        api(f"PUT matches/{home['id']}/line-ups/", teams=line_ups)
        series = self.start(f"tournaments/{home['tournament']}", games=12, count="per_table")
        for table in series["tables"]:
            self.enter_totals(table)
        api(f"POST series/{series['id']}/finish/")

    def duplicate_series(self):
        api = self.api
        at = f"tournaments/{api('POST tournaments/', club=self.club, name='Gleiche Karten')['id']}"
        api(f"POST {at}/entrants/", [{"name": name} for name in NAMES])
        made = api(f"POST {at}/series/", games=3, count="per_table", duplicate=True)
        series, seats = f"series/{made['id']}", []
        api(f"PUT {series}/chat/", chat="phrases")
        for number in (1, 2):
            online = api(f"PUT {series}/tables/{number}/online/", speed="instant")
            seats.append((online["code"], online["seats"][0]))
        api(f"POST {series}/start/")
        for number, seat in product((1, 2), (2, 3)):
            api(f"POST {series}/tables/{number}/computer/", seat=seat, level="easy")
        for code, seat in seats:
            address, player = httpx.URL(seat["link"]).path, Visitor(self.server)
            player("POST seats/open/", token=address.split("/")[2])
            self.play(player, code)
            self.rooms.append(code)
            self.link("seat", address, "Gleiche Karten", f"rooms/{code}/")

    def play(self, player, code, *, to_the_end=True, overbids=False):
        """Passes, or takes the first legal action. Returns the table as it was last seen."""
        with player.socket(code) as socket:
            while True:
                table = json.loads(socket.recv(60))
                if table.get("state") == "finished":
                    return table
                if not (deal := table.get("deal")):
                    continue
                said = {"deal": deal["number"], "moves": deal["moves"]}
                if legal := [each for each in deal["view"]["legal"] if each != "give_up"]:
                    if not to_the_end and deal["moves"] > 12:
                        return table
                    action = "pass" if "pass" in legal else legal[0]
                    if overbids and (bids := [each for each in legal if each.isdigit()]):
                        action = max(bids, key=int)
                    socket.send(json.dumps({"type": "act", "action": action, **said}))
                elif deal["result_lines"] and not deal["ready"]:
                    socket.send(json.dumps({"type": "ready", "deal": deal["number"]}))

    def room(self, seats, **settings):
        self.rooms.append(self.api("POST rooms/", seats=seats, speed="instant", **settings)["code"])
        return self.rooms[-1]

    def finished_rooms(self):
        """The guests overbid, so that the host wins and earns an achievement."""
        api, code = self.api, self.room(["open"] * 3, games=3)
        api.join(code, "Chefin")
        guests = [Visitor(self.server).join(code, name) for name in ("Mutig", "Kühn")]
        with ThreadPoolExecutor() as threads:
            playing = [threads.submit(self.play, each, code, overbids=True) for each in guests]
            self.play(api, code)
        for each in playing:
            each.result()
        self.wait("profile/", lambda own: any(each["earned_at"] for each in own["achievements"]))
        api("PUT profile/", on_leaderboard=True)
        record = api.client.get(f"rooms/{code}/records.txt").text.splitlines()[0]
        reviews = api(f"POST rooms/{code}/deals/2/review/"), api("POST reviews/", record=record)
        self.reviews = [each["token"] for each in reviews]
        self.link("review", f"/reviews/{self.reviews[0]}/", "Chefin")
        self.link("room", f"/rooms/{code}/", code)
        others = [self.room(["easy"] * 4, game=game) for game in ("jass", "watten")]
        for each in others:
            self.wait(f"rooms/{each}/", lambda room: room["finished"])
        for each in self.reviews:
            self.wait(f"reviews/{each}/", lambda review: review["state"] != "pending")

    def wait(self, path, is_done):
        wait_for(lambda: is_done(self.api(f"GET {path}")), path)

    def deal_in_play(self):
        code = self.room(["open", "easy", "easy"], games=3)
        deal = self.play(self.api.join(code, "Chefin"), code, to_the_end=False)["deal"]
        asked = {"deal": deal["number"], "moves": deal["moves"]}
        wait_for(lambda: self.api(f"POST rooms/{code}/hint/", asked)["action"], "a hint")

    def waiting_room(self):
        """Its guest's socket stays open, as when a laptop is shut in the middle of an evening."""
        api, code = self.api, self.room(["open"] * 4)
        at = f"rooms/{code}"
        api.join(code, "Chefin")
        guest = Visitor(self.server).join(code, "Gast")
        Visitor(self.server).join(code, "Störer")
        api(f"POST {at}/remove/", seat=3)
        api(f"PUT {at}/door/", public=True, club=self.club)
        guest(f"POST {at}/chat/", text="Gut Blatt <3")
        api(f"POST {at}/chat/", phrase="hello")
        guest(f"PUT {at}/chat/mutes/", speaker=None, muted=True)
        Visitor(self.server)("PUT quick-match/", name="Eilig")
        self.session = {"cookie": guest.client.cookies["sessionid"], "room": code}
        self.socket = guest.socket(code)
        self.socket.recv(60)
