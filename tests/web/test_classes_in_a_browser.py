"""Reading, keeping and mending a class. The sheets are web pages here, which are quick to make."""

from playwright.sync_api import expect

from tests.helpers import class_reading
from tests.web.driving import QUICK, downloaded, settle, visit


def open_class(page):
    visit(page, QUICK)
    page.locator("summary", has_text="Class").click()


def enter(page, names):
    page.get_by_label("Names, one on each line").fill(names)
    page.get_by_role("button", name="Use these names").dblclick()


def upload(page, text):
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("#class-file").set_input_files(file)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def holds(page, *names):
    expect(page.locator("#pupils bdi")).to_have_text(list(names))


def test_named_classes_outlast_the_tab_and_can_be_exported_and_deleted(page):
    open_class(page)
    enter(page, "Mia Roy\n=Zed <b>Oak")
    holds(page, "Mia Roy", "=Zed <b>Oak")
    page.get_by_label("Name of this class").fill("Otters")
    page.get_by_label("Level of Mia Roy").select_option("stretch")
    page.get_by_label("Your classes").select_option("")
    enter(page, "Lu Kim")
    holds(page, "Lu Kim")

    open_class(later := page.context.new_page())
    holds(later, "Lu Kim")
    expect(later.locator("#class")).to_contain_text("kept in this browser")
    later.get_by_label("Your classes").select_option(label="Otters")
    exported = downloaded(later, later.get_by_role("button", name="Export"))
    pupils = [(pupil.name, pupil.level) for pupil in class_reading(exported).pupils]
    assert pupils == [("Mia Roy", "stretch"), ("=Zed <b>Oak", None)] and b'"=' not in exported

    press(later, "Remove Mia Roy")
    press(later, "Delete the class")
    expect(page.locator("#class-menu option")).to_have_text(["Class 1", "No class, or a new one"])
    for _ in range(2):
        press(later, "Undo the change to the class")
    holds(later, "Mia Roy", "=Zed <b>Oak")
    press(later, "Delete the class")
    assert "Mia" not in later.evaluate("() => JSON.stringify([localStorage, sessionStorage])")


def test_a_list_is_shown_as_it_was_read_and_a_second_asks_what_to_do(page):
    listed = "Pupil,Carer,Grade,Level\nPoints,,,\nMia Roy,Al Roy,2.00,easy\nZed Oak,Bo Oak,9.00,\n"
    open_class(page)
    upload(page, listed)
    dialog = page.get_by_role("dialog", name="Is this your class?")
    for words in ("2 pupils: Mia Roy, Zed Oak", "seems to hold marks", "Left out 1 row"):
        expect(dialog).to_contain_text(words)
    page.get_by_label("Use of Level").select_option("")
    press(page, "Use these pupils")
    expect(page.get_by_label("Level of Mia Roy")).to_have_value("")

    upload(page, listed + "Lu Kim,Jo Kim,,\n")
    press(page, "Add the new names to Class 1")
    holds(page, "Mia Roy", "Zed Oak", "Lu Kim")
    upload(page, listed.replace("Points,,,\n", ""))
    page.get_by_label("Use of Carer").select_option("name")
    expect(dialog).to_contain_text("2 pupils: Al Roy, Bo Oak")
    press(page, "Replace Class 1")
    holds(page, "Al Roy", "Bo Oak")


def test_two_bare_columns_offer_both_orders_and_a_bad_list_costs_nothing(page):
    open_class(page)
    enter(page, "Roy\tMia\nOak\tZed")
    expect(page.get_by_role("button", name="The first pupil is Roy Mia")).to_be_visible()
    press(page, "The first pupil is Mia Roy")
    press(page, "Use these pupils")
    press(page, "Add names")
    enter(page, "Lu K?m")
    expect(page.locator("#class-problem")).to_contain_text("Line 1")
    upload(page, "%PDF-1.7")
    expect(page.locator("#class-problem")).to_contain_text("PDF")
    page.reload()
    settle(page)
    holds(page, "Mia Roy", "Zed Oak")
    expect(page.get_by_label("Names, one on each line")).to_have_value("Lu K?m")
