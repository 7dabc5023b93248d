import pytest
from playwright.sync_api import expect

from tests.web.driving import settle, visit

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def play_to_the_end(page, move):
    while "win" not in page.locator("#turn").inner_text():
        move()
        settle(page)
    return page.locator("#turn").inner_text()


@pytest.mark.parametrize(
    "rules",
    [
        "game=race&target=6",
        "game=take-away&counters=5&play=poison",
        "game=nim&piles=1,2",
        "game=sylver&opening=3,5",
    ],
)
def test_following_the_revealed_moves_beats_the_computer(page, rules):
    visit(page, f"/?view=play&{rules}")
    expect(page.locator("#board .safe")).to_have_count(0)
    page.get_by_role("switch").check()
    settle(page)
    assert play_to_the_end(page, page.locator("#board button.safe").first.click) == "You win!"


def test_the_computer_can_go_first_and_undo_takes_back_both_moves(page):
    visit(page, "/?view=play&game=race&target=5&first=computer")
    page.get_by_role("button", name="Add 2 and say 3").last.click()
    expect(page.locator("#turn")).to_have_text("The computer wins!")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#turn")).to_have_text("Your turn")
    expect(page.locator("#figure")).to_have_text("1")


def test_two_people_can_play_by_keyboard(page):
    visit(page, "/?view=play&game=nim&piles=2,2&opponent=person")
    page.get_by_role("link", name="Play").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#figure")).to_have_text("2, 1")
    assert play_to_the_end(page, lambda: page.keyboard.press("Enter")) == "Player 1 wins!"


@pytest.mark.parametrize("page", [PHONE], indirect=True, ids=["phone"])
def test_a_first_tap_shows_what_a_pick_removes(page):
    visit(page, "/?view=play&game=sylver&opening=5,7&opponent=person")
    pick = page.get_by_role("button", name="Pick 11,")
    pick.tap()
    expect(page.locator("#board .doomed")).to_have_text(["11", "16", "18", "23"])
    expect(page.locator("#figure")).to_have_text("12")
    pick.tap()
    expect(page.locator("#figure")).to_have_text("8")
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390
