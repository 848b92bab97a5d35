from urllib.parse import quote

from browser import button, centre, click, screenshot
from playwright.sync_api import expect
from web_page import PHONE, ROOT, expect_status, link_of, saved

import sixgames as sg
from sixgames.battleship import Puzzle, generate

PUBLISHED = ROOT / "tests/data/published_puzzles"


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def test_a_new_puzzle_is_made_and_solved_by_mouse(visit, tmp_path):
    page = visit()
    button(page, "Battleship puzzle").click()
    page.get_by_role("radio", name="6").check()
    page.get_by_role("radio", name="Medium").check()
    screenshot(page, "web_puzzle_setup")
    button(page, "Play").click()
    expect(page.locator(".tags")).to_contain_text("medium, rated")
    puzzle = Puzzle.load(saved(page, tmp_path))
    assert puzzle == Puzzle.parse(link_of(page)["puzzle"])
    assert (puzzle.width, puzzle.difficulty) == (6, "medium")
    for name in puzzle.solutions()[0].cells:
        if cell(page, name).get_attribute("data-spot"):
            click(page, name)
    expect_status(page, "Solved!")
    page.reload()
    expect_status(page, "Solved!")
    screenshot(page, "web_puzzle_solved")


def test_a_pasted_puzzle_takes_drags_checks_and_hints(visit):
    page = visit()
    button(page, "Battleship puzzle").click()
    page.get_by_text("Paste a puzzle instead").click()
    page.get_by_role("textbox").fill("https://puzz.link/p?battleship/3/2/kl/1/22u")
    button(page, "Play").click()
    expect(page.locator(".form-error")).to_contain_text("bent ships")
    page.get_by_role("textbox").fill((PUBLISHED / "square.puzzlink").read_text())
    button(page, "Play").click()
    click(page, "row 3")
    cell(page, "a5").hover()
    page.mouse.down()
    page.mouse.move(*centre(page, "j5"), steps=5)
    page.mouse.up()
    cell(page, "g1").click(button="right")
    expect(cell(page, "g1")).to_have_accessible_name("g1, marked as water")
    assert link_of(page)["moves"] == "water 3;water a5-j5;water g1"
    button(page, "Check").click()
    expect(page.locator(".sg-prompt")).to_have_text("There is a mistake in row 1.")
    button(page, "Undo").click()
    button(page, "Hint").click()
    button(page, "Why?").click()
    expect(button(page, "Mark it")).to_be_visible()
    screenshot(page, "web_puzzle_hint")


def test_a_numbered_puzzle_is_shot_by_touch_in_russian(visit):
    puzzle = generate(1, "numbers", "easy", width=6, height=6, ships=[3, 2, 1])
    page = visit(f"puzzle={quote(str(puzzle))}&mode=shoot&lang=ru", **PHONE)
    button(page, "Подсказка").tap()
    button(page, "Почему?").tap()
    expect(button(page, "Отметить")).to_be_visible()
    screenshot(page, "web_phone_puzzle")
    for name in puzzle.sinking_shots():
        cell(page, name).tap()
    expect_status(page, "Все корабли потоплены без промаха!")


def test_the_adviser_proposes_the_librarys_shots(visit):
    page, puzzle = visit(), Puzzle.empty()
    button(page, "Adviser for a game on paper").click()
    button(page, "Play").click()
    for answer in ("miss 2", "hit"):
        shot = puzzle.best_shot()
        expect(page.locator(".sg-prompt")).to_contain_text(f"Shoot at {shot},")
        button(page, answer).click()
        puzzle = puzzle.after(shot, answer)
    page.wait_for_function("() => location.hash.endsWith('hit')")
    page.reload()
    expect(page.locator(".sg-prompt")).to_contain_text(f"Shoot at {puzzle.best_shot()},")
    screenshot(page, "web_adviser")


def test_hints_are_the_native_ones(visit):
    puzzle = generate(1, "magazine", "hard")
    page, board = visit(f"puzzle={quote(puzzle.to_url())}"), sg.notebook.play(puzzle)
    for _ in range(12):
        for kind, label in (("hint", "Hint"), ("press", "Why?"), ("press", "Mark it")):
            board._handle_custom_msg({"kind": kind, "value": label}, [])
            button(page, label).click()
            expect(page.locator(".sg-prompt")).to_have_text(board._screen["prompt"])


def test_a_file_opens_as_a_puzzle_and_a_bad_link_gets_a_message(visit, address):
    page = visit()
    page.locator("#record-file").set_input_files(PUBLISHED / "oblong.dzn")
    expect_status(page, "Ships left")
    assert Puzzle.parse(link_of(page)["puzzle"]) == Puzzle.load(PUBLISHED / "oblong.txt")
    for link, cause in {
        "puzzle=ships:+1%0A0*.~": "no layout",
        "puzzle=ships:+1%0A....&moves=z": "'z'",
    }.items():
        page.goto(f"{address}#{link}")
        expect(page.locator("#notice")).to_contain_text(cause)
