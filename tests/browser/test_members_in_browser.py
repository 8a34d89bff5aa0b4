from playwright.sync_api import expect


def test_a_list_is_previewed_remapped_imported_and_undone(server, open_page):
    club = server.api.post("clubs/", json={"name": "Herz Dame"}).json()["id"]
    page = open_page(signed_in=True)
    page.goto(f"/clubs/{club}/members/")
    page.get_by_role("link", name="Aus Excel einlesen").click()
    content = "Name;Vorname;Jubeltag\nGroß;Käthe;12.11.48".encode("cp1252")

    file = {"name": "Liste.csv", "mimeType": "text/csv", "buffer": content}
    page.locator("#file").set_input_files(file)
    page.get_by_label("Jubeltag").select_option("birth_date")
    expect(page.get_by_role("row", name="Käthe Groß")).to_contain_text("12. November 1948")
    page.get_by_role("button", name="Einlesen").click()

    expect(page.get_by_text("Eingelesen: 1 neu.")).to_be_visible()
    (member,) = server.api.get(f"clubs/{club}/members/?search=gross").json()["results"]
    assert member["birth_date"] == "1948-11-12"

    page.get_by_role("link", name="Aus Excel einlesen").click()
    file["buffer"] = b"Name;Geburtstag\nKaethe Gross;12.11.1949"
    page.locator("#file").set_input_files(file)
    page.get_by_label("Kaethe Gross").select_option(index=1)
    page.get_by_role("button", name="Einlesen").click()
    expect(page.get_by_text("Eingelesen: 1 geändert.")).to_be_visible()

    page.get_by_role("link", name="Aus Excel einlesen").click()
    page.locator("#undo summary").click()
    page.get_by_role("button", name="Ja, rückgängig machen").click()
    expect(page.get_by_text("Das Einlesen wurde rückgängig gemacht.")).to_be_visible()
    assert server.api.get(f"clubs/{club}/members/?search=gross").json()["results"] == [member]


def test_an_open_public_page_changes_to_initials_while_the_desk_keeps_the_name(server, open_page):
    def post(path, body):
        return server.api.post(path, json=body).raise_for_status().json()

    club = post("clubs/", {"name": "Karo Acht"})["id"]
    tournament = post("tournaments/", {"club": club, "name": "Pokal", "is_public": True})["id"]
    post(f"tournaments/{tournament}/entrants/", [{"name": n} for n in ("Eva Quandt", "Bo", "Cy")])
    series = post(f"tournaments/{tournament}/series/", {"games": 3})["id"]
    server.api.post(f"series/{series}/start/").raise_for_status()
    public, desk = open_page(), open_page(signed_in=True)
    for page in (public, desk):
        page.goto(f"/tournaments/{tournament}/standings/")
        expect(page.get_by_text("Eva Quandt")).to_be_visible(timeout=15_000)

    (guest,) = server.api.get(f"clubs/{club}/guests/?search=quandt").json()["results"]
    server.api.put(f"clubs/{club}/people/{guest['id']}/", json={"by_initials": True})

    expect(public.get_by_text("E. Q.")).to_be_visible(timeout=15_000)
    expect(desk.get_by_text("Eva Quandt")).to_be_visible()
