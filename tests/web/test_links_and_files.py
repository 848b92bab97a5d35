import pytest
from browser import button, click, moves
from playwright.sync_api import expect
from web_page import ROOT, expect_status, link_of, linked_moves, own_ships, saved, wait_for_turn

import sixgames as sg

MARKUP = "<img src=x onerror=alert(1)>"
RECORDS = sorted((ROOT / "tests/data/formats").glob("record_1_*.txt"))


def choose_file(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files(path)


@pytest.mark.parametrize(
    "link",
    [
        "game=focus&level=3&moves=b7-b6;d7-d6",
        "game=wythoff&misere=true&piles=4+9&side=both&lang=ru&moves=1,1",
        "game=tac_tickle&position=w..b/bb../..w./ww.b+w&level=5&seed=18446744073709551615",
    ],
)
def test_a_link_opens_as_it_is_and_survives_reloading(visit, link):
    page = visit(link)
    picture = page.locator(".sg-picture").inner_html()
    page.reload()
    expect(page.locator(".sg-picture svg")).to_be_visible()
    assert page.locator(".sg-picture").inner_html() == picture
    assert page.url.endswith(f"#{link}")


def test_back_and_forward_move_between_the_list_and_a_game(visit):
    page = visit()
    page.locator(".games .card", has_text="Paratrooper").click()
    button(page, "Play").click()
    click(page, "d4")
    wait_for_turn(page, 3)
    page.go_back()
    expect(page.locator(".games .card")).to_have_count(6)
    page.go_forward()
    expect(moves(page)).to_have_count(3)


def test_bad_links_get_a_message_in_which_text_stays_text(visit, address):
    page = visit()
    for link, cause in {
        f"game={MARKUP}": "<img src=x",
        f"game=focus&moves=b7-b6;{MARKUP}": "move 2",
        f"game=focus&{MARKUP}": "unknown option",
        "game=focus&level=9": "level must be",
        "game=focus&side=2": "side must be",
        "game=focus&seed=-1": "not a seed",
        "game=focus&lang=fr": "lang must be",
        "game=focus&game=wythoff": "given twice",
        "game=wythoff&moves=resign;1,0": "resigned",
        "game=tac_tickle&position=%E0%A4%A": "position",
        "level=3": "names no game",
        "game=battleship&moves=a1:miss+7": "no layout",
        "game=battleship&seed=1&moves=a1:miss+7": "the answer to",
    }.items():
        page.goto(f"{address}#{link}")
        expect(page.locator("#notice")).to_contain_text(cause)
        expect(page.locator("#notice *")).to_have_count(0)
        expect(page.locator(".games .card")).to_have_count(6)


def test_fleets_stay_in_the_browser_and_the_link_has_shots_and_answers(visit, tmp_path):
    def fleets(tab):
        return sg.Match.load(saved(tab, tmp_path)).options["fleets"]

    page = visit("game=battleship&level=4")
    dealt = own_ships(page)
    button(page, "Random fleet").click()
    page.wait_for_function(
        f"() => !{dealt}.every(c => document.querySelector(`[aria-label='${{c}}, ship']`))"
    )
    chosen = fleets(page)
    page.reload()
    expect(button(page, "Random fleet")).to_be_visible()
    assert fleets(page) == chosen

    for cell in ("a1", "e5", "j10"):
        count = moves(page).count()
        click(page, cell)
        wait_for_turn(page, count + 1)
    replay = sg.Match("battleship", fleets=chosen)
    shots = [f"{cell}:{replay.play(cell).answer}" for cell in moves(page).all_inner_texts()]
    assert link_of(page) == {"game": "battleship", "level": "4", "moves": ";".join(shots)}

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    assert fleets(other_tab) == chosen

    elsewhere = visit(page.url.partition("#")[2])
    expect(elsewhere.locator(".sg-message")).to_contain_text("dealt again")
    assert linked_moves(elsewhere) == shots
    assert fleets(elsewhere) != chosen


def test_a_game_goes_on_where_storage_is_forbidden(visit):
    page = visit("game=battleship")
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    ships = own_ships(page)
    page.reload()
    click(page, "a1")
    wait_for_turn(page, 1)
    page.reload()
    expect(moves(page).first).to_have_text("a1")
    assert len(set(own_ships(page)) - set(ships)) == 0


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_released_records_open_and_are_saved_whole(visit, path, tmp_path):
    page, original = visit(), sg.Match.load(path)
    choose_file(page, path)
    page.wait_for_selector(".game")
    page.reload()
    copy = sg.Match.load(saved(page, tmp_path))
    assert copy.history == original.history
    assert (copy.position, copy.options) == (original.position, original.options)


def test_a_bad_file_gets_a_message_and_the_game_stays(visit, tmp_path):
    page, path = visit("game=focus&moves=b7-b6;d7-d6"), tmp_path / "<b>game.txt"
    record = "sixgames record 1\r\ngame: wythoff\r\nmoves:\r\n{}\r\nend\r\n"
    for content, cause in {
        record.format(MARKUP).encode(): "<b>game.txt: line 4",
        bytes(range(256)): "This file cannot be opened: <b>game.txt",
        b"x" * 2**21: "too large",
    }.items():
        path.write_bytes(content)
        choose_file(page, path)
        expect(page.locator("#notice")).to_contain_text(cause)
        expect(page.locator("#notice *")).to_have_count(0)
        expect(moves(page)).to_have_count(2)
    path.write_bytes(record.format("1,1").encode("utf-16"))
    choose_file(page, path)
    expect(moves(page)).to_have_text(["1,1"])
    expect_status(page, "Your move")
