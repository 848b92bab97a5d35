import re

import pytest
from browser import button, centre, click, dragging, moves, screenshot
from playwright.sync_api import expect
from web_page import PHONE, expect_status, link_of, linked_moves, own_ships, saved, wait_for_turn

import sixgames as sg

FIRST_MOVES = {
    "Battleship": ("battleship", ["e5"], "e5"),
    "Focus": ("focus", ["b7", "b6"], "b7-b6"),
    "Paratrooper": ("paratrooper", ["d4"], "d4"),
    "Sixteen Soldiers": ("sixteen_soldiers", ["c4", "c5"], "c4-c5"),
    "Tac-Tickle": ("tac_tickle", ["a1", "a2"], "a1-a2"),
    "Wythoff": ("wythoff", ["2 from the first pile"] * 2, "2,0"),
}


@pytest.mark.parametrize("title", FIRST_MOVES)
def test_each_game_is_chosen_by_its_picture_and_played_by_mouse(visit, title, tmp_path):
    name, cells, move = FIRST_MOVES[title]
    page = visit()
    expect(page.locator(".games .card svg")).to_have_count(6)
    screenshot(page, "web_home")
    page.locator(".games .card", has_text=title).click()
    assert len(page.locator(".setup-rules").inner_text()) > 100
    page.get_by_role("radio", name="2").check()
    screenshot(page, f"web_{name}_setup")
    button(page, "Play").click()
    for cell in cells:
        click(page, cell)
    wait_for_turn(page, 1)
    button(page, "Hint").click()
    page.get_by_role("button", name="Play the hint").click()
    expect(page.get_by_role("button", name="Play the hint")).to_have_count(0)
    wait_for_turn(page, 2)
    screenshot(page, f"web_{name}")

    match = sg.Match.load(saved(page, tmp_path))
    assert match.history == moves(page).all_inner_texts()
    assert (match.name, match.history[0], link_of(page)["level"]) == (name, move, "2")


def test_a_game_is_played_to_its_end_and_reviewed(visit):
    page = visit("game=tac_tickle&level=5")
    match, board = sg.Match("tac_tickle"), page.locator(".game")
    while not match.is_over:
        values = sg.solve(match, all_moves=True).values
        worst = min(match.legal_moves(), key=lambda move: values[move])
        with dragging(board, *worst.split("-")):
            pass
        wait_for_turn(page, len(match.history) + 2)
        for move in linked_moves(page)[len(match.history) :]:
            match.play(move)
    expect_status(page, "The engine has three in a line, and has won")
    expect(page.locator(".sg-graph [data-step]")).to_have_count(len(match.history) + 1)
    expect(page.locator(".sg-summary")).to_contain_text("1 blunder")
    button(page, "Move 1: blunder").click()
    expect(page.locator(".sg-prompt")).to_contain_text("Better was")
    screenshot(page, "web_review")


def test_resigning_and_undoing(visit):
    page = visit("game=focus&level=1&moves=b7-b6;d7-d6")
    button(page, "Resign").click()
    expect_status(page, "You resigned")
    page.reload()
    expect_status(page, "You resigned")
    button(page, "Undo").click()
    expect_status(page, "Your move")
    button(page, "Undo").click()
    expect(moves(page)).to_have_count(0)
    assert link_of(page) == {"game": "focus", "level": "1"}


def test_a_solved_game_shows_the_value_of_every_move(visit):
    page = visit("game=wythoff&piles=5+9")
    page.get_by_role("switch", name="Analysis").check()
    expect(page.locator(".analysis")).to_contain_text("Exact values for you")
    lines = [line.split()[:2] for line in page.locator(".lines button").all_inner_texts()]
    assert sorted(move for move, _ in lines) == sorted(
        sg.Match("wythoff", piles=(5, 9)).legal_moves()
    )
    assert [move for move, value in lines if value == "win"] == ["0,6"]  # It leaves 5 and 3.
    page.locator(".lines button").first.click()
    expect(moves(page).first).to_have_text("0,6")


def test_analysis_lines_follow_the_position_on_show(visit):
    page = visit("game=sixteen_soldiers&moves=c4-c5;c6xc4")
    page.get_by_role("switch", name="Analysis").check()
    expect(page.locator(".lines button")).to_have_count(3)
    expect(page.locator(".lines b").first).to_have_text("c3xc5")
    screenshot(page, "web_analysis")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".analysis")).to_contain_text("Best moves for the engine")
    page.reload()
    expect(page.locator(".analysis")).to_contain_text("Best moves for the engine")


def test_back_restores_the_moves_that_a_line_has_replaced(visit):
    page = visit("game=tac_tickle&side=both&moves=a1-a2;a4-a3;a2-b2")
    page.get_by_role("switch", name="Analysis").check()
    button(page, "First position").click()
    page.locator(".lines button", has_text="d4-d3").click()
    expect(moves(page)).to_have_text(["d4-d3"])
    page.go_back()
    expect(moves(page)).to_have_count(3)


def test_a_double_click_does_not_uncover_the_other_fleet(visit):
    page = visit("game=battleship&side=both")
    button(page, "Show my board").click()
    button(page, "Done").dblclick(delay=50)
    expect(button(page, "Show my board")).to_be_enabled()
    assert own_ships(page) == []


def test_options_come_from_the_form_and_a_bad_one_is_explained(visit):
    page = visit()
    page.locator(".games .card", has_text="Paratrooper").click()
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Width").fill("40")
    page.get_by_label("Growth").select_option("last")
    page.get_by_label("Guards").check()
    button(page, "Play").click()
    expect(page.locator(".form-error")).to_contain_text("40")
    page.get_by_label("Width").fill("5")
    button(page, "Play").click()
    expect_status(page, "Your move (Guards)")
    assert link_of(page).items() >= {("width", "5"), ("growth", "last"), ("side", "1")}
    assert "turns" not in link_of(page)
    button(page, "New game").click()
    expect(page.get_by_label("Width")).to_have_value("5")


def test_two_people_play_battleship_by_touch_without_seeing_each_others_ships(visit):
    page = visit(color_scheme="dark", **PHONE)
    page.locator(".games .card", has_text="Battleship").tap()
    page.get_by_label("Second person").tap()
    button(page, "Play").tap()
    fleets = []
    for _ in range(2):
        expect(button(page, "Show my board")).to_be_in_viewport()
        assert own_ships(page) == []
        screenshot(page, "web_phone_covered")
        button(page, "Show my board").tap()
        expect(button(page, "Done")).to_be_in_viewport()
        fleets.append(own_ships(page))
        button(page, "Done").tap()
    button(page, "Show my board").tap()
    water = next(f"a{row}" for row in range(1, 11) if f"own a{row}" not in fleets[1])
    page.locator(f'[data-spot="{water}"]').tap()
    screenshot(page, "web_phone_battleship")
    button(page, "Pass the screen").tap()
    button(page, "Show my board").tap()
    expect_status(page, "Second player to move")
    assert own_ships(page) == fleets[1] != fleets[0]
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_piece_is_tapped_and_dragged_by_touch(visit):
    page = visit("game=focus&side=both", **PHONE)
    for cell in ("b7", "b6"):
        page.locator(f'[data-spot="{cell}"]').tap()
    expect(moves(page)).to_have_count(1)
    screen = page.context.new_cdp_session(page)
    for kind, cells in (("touchStart", ["d7"]), ("touchMove", ["d6"]), ("touchEnd", [])):
        points = [dict(zip("xy", centre(page, cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(moves(page)).to_have_text(["b7-b6", "d7-d6"])
    screenshot(page, "web_phone_focus")


def test_a_game_is_played_by_keyboard_with_labels(visit):
    page = visit()
    page.locator(".games .card", has_text="Tac-Tickle").press("Enter")
    button(page, "Play").press("Enter")
    focused = page.locator(".sg-picture :focus")
    expect(focused).to_have_attribute("aria-label", "b4, White")
    page.keyboard.press("Enter")
    expect(focused).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    wait_for_turn(page, 2)
    expect(focused).to_have_attribute("aria-label", "b3, White")
    expect(page.locator("div[aria-live]")).to_have_text(re.compile(r"Engine \S+ ?\. Your move"))
    page.keyboard.press("Tab")
    expect(focused).to_have_count(0)
    assert not re.search(
        r"- (button|combobox|slider|switch)(:|$)", page.locator("body").aria_snapshot(), re.M
    )


@pytest.mark.parametrize("name", sg.names())
def test_a_russian_browser_gets_no_english(visit, name):
    def shown_english(selector):
        labels = page.locator(f"{selector} [aria-label]").evaluate_all(
            "all => all.map(e => e.ariaLabel)"
        )
        texts = page.locator(f"{selector} *").evaluate_all(
            "all => all.map(e => e.children.length ? '' : e.textContent)"
        )
        return re.findall(r"\b[A-Za-z]{3,}\b", " ".join(labels + texts))

    page = visit(f"game={name}", locale="ru-RU")
    button(page, "Новая партия").click()
    assert shown_english("main") + shown_english("dialog") == []
    button(page, "Отмена").click()
    button(page, "English").click()
    expect_status(page, "Your move")
    page.reload()
    expect_status(page, "Your move")
