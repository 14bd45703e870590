"""The workstation's pages, in Chromium, against the real server."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import eyevidence.web
from tests.chat_server import chat_server, faithful
from tests.helpers import CONE, HEADER, NORMAL, pdf_pages, rows
from tests.pages import CHROMIUM, screen_of
from tests.synthetic import patients
from tests.synthetic.patients import MARKUP
from tests.test_api_cases import stores_all
from tests.workstation import running

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")

STATIC = Path(eyevidence.web.__file__).with_name("static")


@pytest.fixture(scope="module")
def station(tmp_path_factory):
    with chat_server(faithful) as model, chat_server(stores_all) as hospital:
        options = "--llm", model.url, "--llm-roles", "draft", "--fhir-server", hospital.url
        with running(tmp_path_factory.mktemp("station"), *options) as started:
            yield started


@pytest.fixture(scope="module")
def shared_screen(station):
    with screen_of(station) as screen:
        yield screen


@pytest.fixture
def sit(shared_screen):
    """Every test also shows that its pages logged no error and asked nothing of another origin."""
    yield shared_screen.start
    assert shared_screen.take_faults() == []


def typed_in(station, name, values=NORMAL):
    table = f"Name: {name}\n{HEADER}{rows(values, time='2025-03-14')}"
    return station.upload({"values.csv": table.encode()})


def upload(screen, folder):
    screen.open("new")
    screen.page.locator("input[webkitdirectory]").set_input_files(folder)
    screen.page.locator(".banner").wait_for()


def sign_and_export(screen, comment):
    """The text of the signed report, not identified and identified."""
    screen.button("Sign off").click()
    screen.submit(comment)
    expect(screen.page.locator(".notices")).to_contain_text("Signed by reviewer")
    expect(screen.page.locator(".notices")).to_contain_text(comment)
    expect(screen.button("Sign off")).to_have_count(0)
    screen.button("Export").click()
    plain = " ".join(pdf_pages(screen.downloaded(screen.button("PDF", screen.dialog))))
    screen.dialog.get_by_label("Name the patient").check()
    named = " ".join(pdf_pages(screen.downloaded(screen.button("PDF", screen.dialog))))
    assert "signed by reviewer" in plain
    return plain, named


def test_cornea_from_upload_to_export(sit, tmp_path):
    screen = sit("reviewer")
    page, source = screen.page, screen.source
    upload(screen, patients.cornea(tmp_path / "exam"))
    expect(screen.headlines).to_have_text(["Keratoconus", "Undetermined: ectasia is suspected"])
    right, left = (box.bounding_box() for box in screen.headlines.all())
    assert right["x"] < left["x"]
    assert screen.violations() == []

    screen.button("24.12 mm").click()
    expect(source).to_contain_text("iolmaster700.pdf · p. 1")
    expect(source.get_by_role("img", name="with a box round it")).to_be_visible()
    expect(page.get_by_text("Born 2001-06-23")).to_be_in_viewport()
    screen.button("Thin cornea").click()
    expect(source.locator("td mark")).to_have_text("483")
    expect(source).to_contain_text("(sign below 490 µm) · met")
    expect(source.locator(".cited")).to_contain_text("† Assumption")

    screen.button("Correct", source).click()
    screen.dialog.get_by_label("Thinnest pachymetry").fill("4830")
    screen.submit("Measured again")
    expect(screen.dialog).to_contain_text("outside the plausible")
    screen.expect_refusal(400)
    screen.dialog.get_by_label("Thinnest pachymetry").fill("0.44 mm")
    screen.submit()
    saved = page.locator(".saved")
    expect(saved).to_contain_text(re.compile(r"483\sµm.*440\sµm.*Measured again"))
    expect(saved).to_contain_text(re.compile("Belin ABCD: A1 B2 C1.*A1 B2 C2"))

    plain, named = sign_and_export(screen, "Refer for cross-linking")
    assert "440 µm" in plain and "SAMPLE" not in plain and "SAMPLE, ALEX" in named
    bundle = json.loads(screen.downloaded(screen.button("FHIR bundle", screen.dialog)).read_bytes())
    kinds = {entry["resource"]["resourceType"]: entry["resource"] for entry in bundle["entry"]}
    assert kinds["DiagnosticReport"]["status"] == "final"
    assert (
        "person.csv"
        in zipfile.ZipFile(screen.downloaded(screen.button("OMOP", screen.dialog))).namelist()
    )
    assert not [
        address
        for address in screen.addresses[1:]
        if re.search("(?i)sample|alex|0042", address) and address.startswith("http")
    ]

    screen.open(f"case/{screen.case_id}/assessment?version=1")
    expect(page.locator(".notices")).to_contain_text("not the latest")
    screen.button("483 µm").click()
    expect(source.locator("summary").first).to_contain_text("483 µm")
    expect(screen.button("Correct", source)).to_have_count(0)


def test_screening_from_upload_to_export(sit, tmp_path):
    screen = sit("reviewer")
    page, source = screen.page, screen.source
    upload(screen, patients.photographed(tmp_path / "camera"))
    asking = page.locator(".lacking")
    expect(asking.locator("label")).to_have_text(["Eye", "Date"])
    assert screen.violations() == []
    asking.get_by_label("Eye").select_option("OS")
    asking.get_by_label("Date").fill("2025-03-14")
    screen.button("Read again").click()
    expect(screen.headlines).to_have_text(["Not assessed", "Screen positive for AMD: refer"])
    expect(asking).to_have_count(0)

    screen.button("Screen positive").click()
    expect(source.get_by_role("img")).to_have_count(2)
    screen.button("Correct", source).click()
    screen.dialog.get_by_label("Eye").select_option("OD")
    screen.submit("The disc is on the right")
    expect(screen.headlines).to_have_text(["Screen positive for AMD: refer", "Not assessed"])
    screen.button("Screen positive").click()
    expect(source).to_contain_text("The disc is on the right")
    expect(source.get_by_role("img")).to_have_count(2)

    expect(page.locator(".sheet-of-tab").get_by_role("img", name="Fundus")).to_have_count(1)
    plain, _ = sign_and_export(screen, "Referred")
    assert "Right eye (OD) · Review soon Screen positive" in plain


def test_retina_from_upload_to_export_with_markup_as_text(sit, station, tmp_path):
    screen = sit("reviewer")
    page, source = screen.page, screen.source
    upload(screen, patients.retina(tmp_path / "clinic"))
    expect(screen.headlines.first).to_have_text("Active under treatment")
    screen.button("Weighing most").click()
    expect(source.locator(".passage")).to_contain_text(MARKUP)
    expect(source).to_contain_text(f"note {MARKUP}.txt")
    expect(source.locator("mark")).to_have_text(["2025-03-14date", "ODeye", "subretinal fluidread"])
    source.locator("summary", has_text="macula.dcm").click()
    expect(source.get_by_role("img", name="slice 5 of 9")).to_have_attribute(
        "src", re.compile("%3ESRF%3C")
    )

    source.get_by_role("link", name="slice viewer").click()
    picture = page.locator(".frame img")
    page.get_by_label("Slice").press("ArrowRight")
    expect(picture).to_have_attribute("alt", re.compile("slice 6 of 9"))
    expect(picture).to_have_attribute("src", re.compile("%3ESRF%3C"))
    page.get_by_label("Lesions").uncheck()
    expect(picture).not_to_have_attribute("src", re.compile("%3ESRF%3C"))

    screen.tab("Assessment")
    page.get_by_role("row", name="Ellipsoid").get_by_role("button").first.click()
    screen.button("Accept", source).click()
    screen.submit(MARKUP)
    expect(page.locator(".saved")).to_contain_text(f"reviewer: {MARKUP}")
    expect(page.locator(".box.caution").first).to_contain_text("A reviewer accepted")

    screen.tab("Missing")
    page.get_by_role("group", name="Left eye").get_by_label("Intraretinal fluid").select_option(
        "present"
    )
    page.get_by_label("Where the values come from").fill("Seen on the outside scan")
    screen.button("Save as a new version").click()
    expect(page.locator(".saved")).to_contain_text(
        re.compile(r"Left eye \(OS\) · Urgency: Routine.*Urgent")
    )

    reading = {"concept": "visual_acuity", "eye": "OD", "time": "2025-03-20", "value": "6/24"}
    posted = {"measurements": [reading], "device": "Home monitor"}
    station.client("reviewer").post(
        f"/api/cases/{screen.case_id}/measurements", json=posted
    ).raise_for_status()
    screen.tab("Timeline")
    expect(page.locator(".notices")).to_contain_text("made version 4 while you were reading")
    expect(page.get_by_role("row", name="2025-03-20")).to_contain_text(
        re.compile(r"0\.60.*Monitor 1")
    )

    _, named = sign_and_export(screen, MARKUP)
    assert MARKUP in named
    assert page.locator("img[src=x]").count() == 0


def test_the_keyboard_alone_is_enough(sit, station):
    typed_in(station, "Kay Board")
    screen = sit(None)
    page, keys = screen.page, screen.page.keyboard
    expect(page.get_by_label("User name")).to_be_focused()
    screen.type(f"reviewer\t{station.passwords['reviewer']}\n")
    page.locator(".worklist").wait_for()
    screen.press_until("Search")
    screen.type("board")
    expect(page.locator("tbody tr")).to_have_count(1)
    screen.press_until("Kay Board")
    keys.press("Enter")
    expect(page.get_by_role("heading", name="Kay Board")).to_be_focused()

    screen.press_until("Reasoning")
    keys.press("Enter")
    page.locator(".graph").wait_for()
    screen.press_until("Thinnest pachymetry 540")
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    rule = page.locator(".node", has_text="Thin cornea: no")
    expect(rule).to_be_focused()
    keys.press("Enter")
    expect(screen.source.get_by_role("heading", name="Source")).to_be_focused()
    keys.press("Escape")
    expect(rule).to_be_focused()
    keys.press("Space")
    screen.source.locator("td mark").wait_for()
    screen.press_until("Correct")
    keys.press("Enter")
    expect(screen.dialog.get_by_label("Thinnest pachymetry")).to_be_focused()
    screen.type("470\t\tMistyped\t\n")
    expect(page.locator(".saved")).to_be_focused()
    expect(page.locator(".saved")).to_contain_text("470 µm")

    screen.press_until("Sign off", "Shift+Tab")
    keys.press("Enter")
    screen.type("Seen\t\n")
    expect(page.locator(".notices")).to_contain_text("Signed by reviewer")
    screen.press_until("Export", "Shift+Tab")
    keys.press("Enter")
    screen.press_until("JSON")
    with page.expect_download() as download:
        keys.press("Enter")
    assert json.loads(download.value.path().read_bytes())["review"]["status"] == "signed"


def test_a_what_if_and_a_question_store_nothing(sit, station):
    case_id = typed_in(station, "Wanda Iff")
    screen = sit("viewer")
    page = screen.page
    screen.open(f"case/{case_id}/suppose")
    healthy = screen.headlines.first.text_content()
    page.get_by_role("slider", name="Posterior elevation").fill("60")
    page.get_by_role("textbox", name="Kmax").fill("58")
    page.keyboard.press("Enter")
    expect(screen.headlines.first).to_have_text("Keratoconus")
    expect(page.locator(".supposed")).to_contain_text("What-if: this report supposes")
    page.get_by_role("textbox", name="Kmax").fill("580")
    page.keyboard.press("Enter")
    expect(page.locator(".supposed")).to_contain_text("outside the plausible")
    expect(screen.headlines).to_have_count(0)
    screen.expect_refusal(400)
    screen.button("Reset").click()
    expect(screen.headlines.first).to_have_text(healthy)

    screen.tab("Ask")
    for example in page.locator(".row > .compact").all():
        example.click()
        expect(page.locator(".answer h2").first).to_have_text(example.text_content())
    expect(page.get_by_text("Not answered")).to_have_count(0)
    page.get_by_label("Your question").fill("What is the Kmax?")
    page.keyboard.press("Enter")
    screen.button("44.60").click()
    expect(screen.source.locator("td mark")).to_have_text("44.6")
    assert len(station.client("viewer").get(f"/api/cases/{case_id}/versions").json()) == 1


def test_a_models_wording_is_marked_and_a_case_is_sent(sit, station):
    screen = sit("reviewer")
    page = screen.page
    screen.open(f"case/{typed_in(station, 'Lang Model', CONE)}/review")
    screen.button("Have the language model").click()
    page.locator(".saved").wait_for()
    page.locator(".box .traced", has_text="‡").first.click()
    expect(screen.source).to_contain_text("What was recorded")
    screen.button("Export").click()
    screen.button("Send to the FHIR server").click()
    expect(screen.dialog).to_contain_text("The FHIR server took it")


def test_a_conflict_and_an_ended_session_lose_no_typing(sit, station):
    case_id = typed_in(station, "Con Flict")
    screen = sit("reviewer")
    page, dialog = screen.page, screen.dialog

    def colleague_corrects(version, value):
        edit = {
            "action": "correct",
            "fact": "OD:k_max@2025-03-14",
            "value": value,
            "reason": "Theirs",
        }
        sent = {"version": version, "edits": [edit]}
        station.client("admin").post(f"/api/cases/{case_id}/edits", json=sent).raise_for_status()

    screen.open(f"case/{case_id}")
    screen.button(re.compile(r"^540\sµm")).click()
    screen.button("Correct", screen.source).click()
    dialog.get_by_label("Thinnest pachymetry").fill("530")
    colleague_corrects(1, "45")
    screen.submit("Mine")
    expect(dialog).to_contain_text(re.compile(r"admin made version 2.*44\.60.*45\.00"))
    screen.expect_refusal(409)
    assert screen.violations() == []

    page.context.clear_cookies()
    screen.submit()
    page.get_by_label("Password").fill(station.passwords["reviewer"])
    page.keyboard.press("Enter")
    expect(page.locator(".saved")).to_contain_text(
        re.compile(r"version 3.*530\sµm.*reviewer: Mine")
    )
    screen.expect_refusal(401)

    screen.button("Reject").click()
    colleague_corrects(3, "46")
    screen.submit("Poor scan")
    expect(dialog).to_contain_text("Read the case again")
    expect(screen.button("Reject", dialog)).to_have_count(0)
    screen.expect_refusal(409)
    page.keyboard.press("Escape")
    screen.button("Reject").click()
    expect(dialog).to_contain_text("Reject version 4")
    expect(dialog.locator("textarea")).to_have_value("Poor scan")
    screen.submit()
    expect(page.locator(".notices")).to_contain_text("Rejected by reviewer")


def test_dropped_files_are_asked_about_and_their_problems_shown(sit):
    screen = sit("reviewer")
    page = screen.page
    screen.open("new")
    files = {"values.csv": HEADER + rows(NORMAL, time="03/04/2025"), "broken.bin": "\0\1\2"}
    page.evaluate(
        """(files) => {
            const dataTransfer = new DataTransfer();
            for (const name in files) dataTransfer.items.add(new File([files[name]], name));
            document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        files,
    )
    page.get_by_label("Dates are written").select_option("dmy")
    screen.button("Read again").click()
    expect(page.locator(".box.caution").first).to_contain_text("broken.bin: not a supported file")
    screen.tab("Timeline")
    expect(page.get_by_role("cell", name="2025-04-03")).to_be_visible()
    screen.tab("Files")
    screen.button("Set aside: broken.bin").click()
    screen.submit("Not a record")
    page.locator(".saved").wait_for()
    expect(page.get_by_text("Some input could not be used")).to_have_count(0)


def test_the_worklist_puts_the_urgent_first_and_pages(sit, station):
    for number in range(26):
        typed_in(station, f"Paged Person{number}", {"k_max": 44})
    table = f"Name: Paged Last\n{HEADER}{rows(NORMAL | {'retinal_detachment': 'present'}, 'OS')}"
    station.upload({"values.csv": table.encode()})
    screen = sit("viewer")
    screen.open("worklist")
    lines = screen.page.locator("tbody tr")
    screen.page.get_by_label("Search").fill("paged")
    expect(screen.page.get_by_text("1–25 of 27")).to_be_visible()
    expect(lines.first).to_contain_text(re.compile("Emergency.*Paged Last"))
    expect(lines.first.locator("td").nth(3)).to_contain_text("Retinal detachment")
    screen.button("Next").click()
    expect(lines).to_have_count(2)

    # The cornea is healthy, but beside a red flag nothing is green.
    screen.button("Previous").click()
    expect(lines.first.locator(".headline.caution")).to_contain_text("Physiological cornea")
    lines.first.click()
    expect(screen.page.locator(".box.caution .lead")).to_have_text("Physiological cornea")


def test_the_worklist_catches_up_when_someone_returns_to_it(sit, station):
    screen = sit("viewer")
    screen.open("")
    screen.page.get_by_role("searchbox").fill("Meanwhile")
    expect(screen.page.locator(".worklist")).to_be_hidden()
    typed_in(station, "Came Meanwhile")
    screen.page.evaluate("{ const now = Date.now; Date.now = () => now() + 3_600_000 }")
    screen.page.mouse.move(5, 5)
    screen.page.get_by_role("link", name="Came Meanwhile").wait_for(timeout=50_000)


def test_each_role_sees_only_what_it_may_do(sit, station):
    case_id = typed_in(station, "Ro Les")
    offered = {}
    for role in ("viewer", "reviewer", "admin"):
        screen = sit(role)
        screen.open(f"case/{case_id}/files")
        offered[role] = set(screen.page.locator("a, button").all_text_contents()) - {role}
    reviewing = {
        "New patient",
        "Missing 1",
        "Reject",
        "Sign off",
        "Set aside",
        "Choose files",
        "Choose a folder",
    }
    assert offered["reviewer"] - offered["viewer"] == reviewing
    assert offered["admin"] - offered["reviewer"] == {
        "Users", "Audit log", "Audit log of this case", "Erase this patient",
    }  # fmt: skip


def test_ratings_are_blind_and_give_kappa(sit, station):
    case_id = typed_in(station, "Ray Ting")
    theirs = dict.fromkeys(("clarity", "traceability", "usefulness", "overall"), 2)
    station.client("admin").post(
        f"/api/cases/{case_id}/ratings", json={"version": 1, "scores": theirs}
    ).raise_for_status()
    screen = sit("reviewer")
    page = screen.page
    screen.open(f"case/{case_id}/review")
    expect(page.get_by_role("table")).to_have_count(0)
    for grade in page.get_by_label("5 excellent").all():
        grade.check()
    screen.button("Save my rating").click()
    expect(page.locator("tbody tr")).to_have_text(["admin2222", "reviewer5555"])
    screen.open("research")
    expect(page.locator("tbody tr").first).to_contain_text("admin · reviewerLogical clarity10%0.00")


def test_an_admin_adds_a_user_erases_a_patient_and_checks_the_log(sit, station):
    case_id = typed_in(station, "Era Sure")
    screen = sit("admin")
    page = screen.page
    screen.open("users")
    page.get_by_label("User name").fill("dr.wu")
    screen.button("Add a user").click()
    newcomer = station.logged_in("dr.wu", page.locator(".secret").text_content())
    page.keyboard.press("Escape")
    screen.button("Disable: dr.wu").click()
    screen.submit()
    expect(page.get_by_role("row", name="dr.wu")).to_contain_text("Disabled")
    assert newcomer.get("/api/cases").status_code == 401

    screen.open(f"case/{case_id}/files")
    screen.button("Erase this patient").click()
    screen.dialog.get_by_label("to confirm").fill("yes")
    screen.submit()
    expect(screen.dialog).to_contain_text("not this case's ID")
    screen.dialog.get_by_label("to confirm").fill(case_id)
    screen.submit()
    page.get_by_role("heading", name="Worklist").wait_for()
    assert station.client("admin").get(f"/api/cases/{case_id}").status_code == 404
    screen.open(f"audit?case={case_id}")
    expect(page.locator("tbody tr").first).to_contain_text("adminErased")
    screen.button("Verify the chain").click()
    expect(page.get_by_role("alert")).to_contain_text("The chain holds")


def test_an_admin_changes_a_role_and_a_password_and_gives_a_monitor_its_token(sit, station):
    case_id, screen = typed_in(station, "Toni Meter"), sit("admin")
    page, secret = screen.page, screen.page.locator(".secret")
    station.client("admin").post("/api/users", json={"name": "dr.li", "role": "viewer"})
    screen.open("users")
    screen.button("Change role: dr.li").click()
    screen.dialog.get_by_label("Role").select_option("reviewer")
    screen.submit()
    expect(page.get_by_role("row", name="dr.li")).to_contain_text("dr.liReviewer")
    screen.button("Reset password: dr.li").click()
    screen.submit()
    password = secret.text_content()
    page.keyboard.press("Escape")

    page.get_by_label("Label").fill(MARKUP[:100])
    page.get_by_label("Acts as").select_option("dr.li")
    page.get_by_label("Case ID").fill(case_id)
    screen.button("Make a token").click()
    monitor = station.stranger(headers={"Authorization": f"Bearer {secret.text_content()}"})
    page.keyboard.press("Escape")
    reading = {"concept": "visual_acuity", "eye": "OD", "time": "2025-03-20", "value": "6/6"}
    route, posted = f"/api/cases/{case_id}/measurements", {"measurements": [reading]}
    assert monitor.post(route, json=posted).status_code == 200
    screen.button("Revoke: ").click()
    screen.submit()
    expect(screen.button("Revoke: ")).to_have_count(0)
    assert monitor.post(route, json=posted).status_code == 401

    screen = sit()
    page.get_by_label("User name").fill("dr.li")
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="dr.li").click()
    page.get_by_label("Current password").fill(password)
    for field in page.get_by_label("New password").all():
        field.fill("a password of my own")
    screen.button("Change the password").click()
    expect(page.locator("main")).to_contain_text("The password is changed")
    assert station.logged_in("dr.li", "a password of my own").get("/api/jobs").json() == []


def test_signed_cases_are_downloaded_for_research(sit, station):
    screen = sit("reviewer")
    for values in (NORMAL | {"age": 30}, {"intraocular_pressure": 15}):
        screen.open(f"case/{typed_in(station, 'Rhea Search', values)}")
        screen.button("Sign off").click()
        assert ("there is no report" in screen.dialog.text_content()) == (len(values) == 1)
        screen.submit()
        expect(screen.page.locator(".notices")).to_contain_text("Signed by reviewer")
    screen.open("research")
    for button, table in (("Training cohort", "facts.csv"), ("OMOP", "measurement.csv")):
        with zipfile.ZipFile(screen.downloaded(screen.button(button))) as archive:
            contents = {name.lower(): archive.read(name) for name in archive.namelist()}
        assert b"540" in contents[table] and b"Rhea" not in b"".join(contents.values())


@pytest.mark.parametrize(("locale", "width"), [("en", 1280), ("zh", 360)])
def test_every_screen_passes_axe(sit, station, tmp_path, locale, width):
    case = f"case/{station.upload(patients.retina(tmp_path / 'clinic'))}"
    screen = sit("admin", locale, width)
    page, found = screen.page, {}
    found["login"] = screen.violations()
    tabs = [
        "patient",
        "reasoning",
        "timeline",
        "scans",
        "suppose",
        "ask",
        "missing",
        "files",
        "review",
        "assessment",
    ]
    for name in (
        "worklist",
        "new",
        "research",
        "users",
        "audit",
        "account",
        *(f"{case}/{tab}" for tab in tabs),
    ):
        screen.open(name)
        if name.endswith("assessment"):
            page.locator(".box .traced").nth(2).click()
            page.locator(".passage").wait_for()
        found[name] = screen.violations()
    for opener in (
        screen.source.locator(".row button").first,
        *page.locator(".banner button").all(),
    ):
        opener.click()
        found[screen.dialog.locator("h2").text_content()] = screen.violations()
        page.keyboard.press("Escape")
    assert page.locator("html").get_attribute("lang") == locale
    assert len(found) == 21 and {name: each for name, each in found.items() if each} == {}


def test_the_language_can_be_switched_and_every_wording_has_both(sit, station):
    screen = sit("viewer")
    screen.open(f"case/{typed_in(station, '张伟', {'k_max': 58, 'posterior_elevation': 60})}")
    screen.button("中文").click()
    expect(screen.page.get_by_role("link", name="推理图")).to_be_visible()
    expect(screen.headlines.first).to_contain_text("圆锥角膜")
    names = [
        path.relative_to(STATIC).as_posix()
        for path in (*STATIC.glob("words/*.js"), STATIC / "login/words.js")
    ]
    tables = screen.page.evaluate(
        "(all) => Promise.all(all.map(async (name) => (await import(`/static/${name}`)).default))",
        names,
    )
    words = {key: pair for table in tables for key, pair in table.items()}
    assert len(words) == sum(map(len, tables))
    for english, chinese in words.values():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", chinese))
    code = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    assert set(re.findall(r'\bt\("(\w+)"', code)) - set(words) == set()
