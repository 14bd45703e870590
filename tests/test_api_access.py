"""Logins, roles, other sites and limits, against the real server."""

import re
import socket

import pytest

from eyevidence.web.app import create_app
from eyevidence.web.bodies import MAX_DEPTH, MAX_FILES, MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from eyevidence.web.schema import operations
from eyevidence.web.settings import Settings, Site
from tests.workspaces import table
from tests.workstation import PASSWORDS, ROLES, parts, running

CASE = "/api/cases/{case_id}"
OPEN = {("POST", "/api/login"), ("GET", "/login"), ("GET", "/static/login/{name}")}
# Written out, not read from the routes: one that is not listed must be for admins alone.
RIGHTS = {
    "viewer": [
        "GET /(static/.*)?",
        "GET /api/(session|openapi.json|cases|agreement)",
        "POST /api/(logout|password|cases/search)",
        f"GET {CASE}(/versions|/timeline|/ratings|/fhir|/reports/.*)?",
        f"POST {CASE}/(what-if|questions)",
        "GET /api/views/.*",
        "POST /api/views/.*/(sources|exhibits|what-if)",
    ],
    "reviewer": [
        "POST /api/(cases|fhir|extract|assess)",
        "GET /api/(jobs.*|exports/(omop|cohort))",
        f"GET {CASE}/omop",
        f"POST {CASE}/(files|edits|rereading|reassessment|narration|sign-off|rejection|ratings)",
        f"POST {CASE}/(measurements|fhir/send)",
    ],
    "admin": [".*"],
}


@pytest.fixture(scope="module")
def station(tmp_path_factory):
    with running(tmp_path_factory.mktemp("access")) as started:
        with Site(started.folder).open() as workspace:
            started.case = workspace.create(table(name="Rowan Example"), actor="test").id
        yield started


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    """The app's own table, less the open ones."""
    site = Site(tmp_path_factory.mktemp("routes"))
    with site.open() as workspace:
        app = create_app(workspace, Settings(site=site, host="", port=0, idle_minutes=1))
    found = {(method, path) for method, path, _ in operations(app)}
    assert found > OPEN and len(found) > 60
    return sorted(found - OPEN)


def address(path, case="EV-000000000000"):
    return re.sub(r"{\w+}", "1", path.replace("{case_id}", case))


def new_user(station, name, role="viewer"):
    added = station.client("admin").post("/api/users", json={"name": name, "role": role})
    return added.raise_for_status().json()["password"]


def log_in(station, name, password, **headers):
    login = {"name": name, "password": password}
    return station.stranger().post("/api/login", json=login, headers=headers)


def head_alone(station, path, length, kind="application/json", client=None):
    """The status that answers a request whose body never comes."""
    port = int(station.url.rpartition(":")[2])
    lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {length}"]
    lines.append(f"Content-Type: {kind}")
    if client:
        lines.append(f"Authorization: {client.headers['Authorization']}")
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
        connection.sendall("\r\n".join([*lines, "", ""]).encode())
        return int(connection.recv(100).split()[1])


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer made-up"}])
def test_every_route_but_the_login_refuses_a_stranger(station, routes, headers):
    stranger = station.stranger(headers=headers)
    for method, path in routes:
        answer = stranger.request(method, address(path, station.case))
        if path == "/":
            assert (answer.status_code, answer.headers["location"]) == (302, "/login")
        else:
            assert (answer.status_code, answer.json()["code"]) == (401, "login"), (method, path)


@pytest.mark.parametrize("role", ROLES)
def test_each_role_is_held_to_its_rights(station, routes, role):
    rights = [each for lower in ROLES[: ROLES.index(role) + 1] for each in RIGHTS[lower]]
    client = station.bearer(role)
    for method, path in routes:
        may = any(re.fullmatch(each, f"{method} {path}") for each in rights)
        status = client.request(method, address(path)).status_code
        assert (status != 403) == may and status != 401 and status < 500, (method, path, status)


def test_a_monitor_only_posts_its_own_patient_s_measurements(station, routes):
    monitor = station.bearer("admin", case_id=station.case)
    for method, path in routes:
        assert monitor.request(method, address(path)).status_code == 403, (method, path)
        status = monitor.request(method, address(path, station.case)).status_code
        assert (status != 403) == ((method, path) == ("POST", f"{CASE}/measurements")), path
    reading = {"concept": "made_up", "value": 1, "time": "2025-03-14"}
    route, body = f"/api/cases/{station.case}/measurements", {"measurements": [reading]}
    assert [monitor.post(route, json=body).status_code for _ in range(31)] == [400] * 30 + [429]
    assert station.bearer("viewer").post(route, json=body).status_code == 403


def test_every_write_with_a_cookie_needs_its_own_session_s_csrf(station, routes):
    admin, other = station.client("admin"), station.client("viewer").headers["X-CSRF-Token"]
    for method, path in routes:
        for token in ("", other) if method not in ("GET", "OPTIONS") else ():
            answer = admin.request(method, address(path), headers={"X-CSRF-Token": token})
            assert answer.status_code == 403, (method, path)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.invalid"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.invalid"},
        {"Host": "other.invalid", "Origin": "http://other.invalid"},
        {"Host": "["},
    ],
)
def test_other_sites_are_refused_even_with_a_login(station, headers):
    viewer = station.client("viewer")
    assert viewer.get("/api/cases", headers=headers).status_code == 403
    assert viewer.post("/api/cases/search", json={}, headers=headers).status_code == 403
    assert log_in(station, "viewer", PASSWORDS["viewer"], **headers).status_code == 403


def test_the_app_s_own_page_and_a_link_to_it_are_let_in(station):
    own = {"Origin": station.url, "Sec-Fetch-Site": "same-origin"}
    assert station.client("viewer").post("/api/cases/search", json={}, headers=own).is_success
    assert station.stranger().get("/", headers={"Sec-Fetch-Site": "cross-site"}).is_redirect


def test_a_form_cannot_log_in(station):
    login = '{"name": "viewer", "password": "the viewer\'s password"}'
    sent = {"content": login, "headers": {"Content-Type": "text/plain"}}
    assert station.stranger().post("/api/login", **sent).status_code == 415


def test_every_answer_forbids_caches_frames_and_outside_assets(station):
    for path in ("/", "/login", "/api/cases", "/nowhere"):
        for client in (station.stranger(), station.client("viewer")):
            headers = client.get(path).headers
            policy = headers["content-security-policy"]
            assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
            assert "http" not in policy and "*" not in policy
            assert ("script-src 'self';" in policy) != path.startswith("/api")
            assert headers["cache-control"] == "no-store"
            assert headers["x-content-type-options"] == "nosniff"
            assert "server" not in headers and "access-control-allow-origin" not in headers


def test_the_open_folder_leads_nowhere_else(station):
    assert station.stranger().get("/static/login/login.js").is_success
    for name in ("..%2Fapp.js", "%2e%2e/app.js", "..%5Capp.js", "%2e%2e/%2e%2e/app.py"):
        assert station.stranger().get(f"/static/login/{name}").status_code in (401, 404)
    assert station.client("viewer").get("/static/%2e%2e/app.py").status_code == 404


def test_a_session_ends_with_logout_a_new_password_or_disabling(station):
    admin, first = station.client("admin"), new_user(station, "ash")
    cookie = log_in(station, "ash", first).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie

    leaving = station.logged_in("ash", first)
    copy = station.stranger(cookies=dict(leaving.cookies))
    assert copy.get("/api/session").json()["user"]["name"] == "ash"
    assert leaving.post("/api/logout").status_code == 204
    assert copy.get("/api/session").status_code == 401

    one, token = station.logged_in("ash", first), station.bearer("ash")
    copy = station.stranger(cookies=dict(one.cookies))
    change = {"current": first, "new": "长一点的新密码 with more"}
    assert one.post("/api/password", json=change | {"current": "wrong"}).status_code == 400
    assert one.post("/api/password", json=change | {"new": "short"}).status_code == 400
    assert token.post("/api/password", json=change).status_code == 403
    assert one.post("/api/password", json=change).is_success
    assert one.get("/api/session").is_success and copy.get("/api/session").status_code == 401
    assert log_in(station, "ash", first).status_code == 401

    assert token.get("/api/jobs").status_code == 403
    admin.patch("/api/users", json={"name": "ash", "role": "reviewer"}).raise_for_status()
    assert token.get("/api/jobs").is_success
    admin.patch("/api/users", json={"name": "ash", "active": False}).raise_for_status()
    assert {each.get("/api/session").status_code for each in (one, token)} == {401}


def test_the_last_admin_stays_and_a_revoked_token_ends(station):
    admin, program = station.client("admin"), station.bearer("viewer", label="nightly")
    assert admin.patch("/api/users", json={"name": "admin", "active": False}).status_code == 409
    listed = admin.get("/api/tokens")
    assert program.headers["Authorization"].split()[1] not in listed.text
    (token,) = (each for each in listed.json() if each["label"] == "nightly")
    assert program.get("/api/cases").is_success
    assert admin.delete(f"/api/tokens/{token['id']}").status_code == 204
    assert program.get("/api/cases").status_code == 401


def test_a_session_s_cookie_is_no_token(station):
    """It would be free of CSRF checks, and of its idle limit."""
    (secret,) = station.client("viewer").cookies.values()
    headers = {"Authorization": f"Bearer {secret}"}
    assert station.stranger(headers=headers).get("/api/cases").status_code == 401


def test_wrong_passwords_are_throttled_for_that_user_alone(station):
    password = new_user(station, "birch")
    wrong = [log_in(station, "birch", "not the password") for _ in range(5)]
    assert {each.text for each in wrong} == {log_in(station, "nobody", "x").text}
    refused = log_in(station, "birch", password, **{"X-Forwarded-For": "127.0.0.9"})
    assert refused.status_code == 429 and 0 < int(refused.headers["retry-after"]) <= 300
    assert log_in(station, "viewer", PASSWORDS["viewer"]).is_success


def test_refusals_do_not_wait_for_the_body(station):
    form = "multipart/form-data; boundary=x"
    viewer, reviewer = station.bearer("viewer"), station.bearer("reviewer")
    assert head_alone(station, "/api/cases", 1000, form) == 401
    assert head_alone(station, "/api/cases", 1000, form, viewer) == 403
    assert head_alone(station, "/api/cases", MAX_UPLOAD_BYTES + 1, form, reviewer) == 413
    assert head_alone(station, "/api/cases/search", MAX_JSON_BYTES + 1, client=viewer) == 413
    assert head_alone(station, "/api/login", 20_000) == 413


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1), 413),
        (b"[" * 200_000, 413),
        (iter([b" " * MAX_JSON_BYTES, b"{}"]), 413),
        (b'{"text": "a\\u0000"}', 400),
        (b'{"text": "\\ud800"}', 400),
        (b'{"text": "\xff"}', 400),
        (b'{"txet": "a"}', 400),
        (b'{"limit": 1e999}', 400),
        (b"{", 400),
        (b"", 400),
    ],
    ids=lambda each: str(each)[:12] if isinstance(each, bytes | int) else "chunked",
)
def test_bad_json_is_refused(station, body, status):
    sent = {"content": body, "headers": {"Content-Type": "application/json"}}
    assert station.client("viewer").post("/api/cases/search", **sent).status_code == status


def test_bad_forms_are_refused(station):
    def post(**sent):
        return station.client("reviewer").post("/api/cases", **sent)

    for count in (MAX_FILES + 1, 3 * MAX_FILES):
        answer = post(files=parts({f"{number}.txt": b"a" for number in range(count)}))
        assert answer.status_code == 413 and str(MAX_FILES) in answer.json()["detail"]
    one = parts({"a.txt": b"a"})
    assert post(files=[*one, ("eye", (None, b"\xff"))]).status_code == 400
    assert post(files=[*one, ("eey", (None, b"OD"))]).status_code == 400
    assert post(files=[("files", (None, b"no file"))]).status_code == 400
    assert post(files=[("eye", (None, b"OD"))]).status_code == 400
    for kind in ("multipart/form-data", "multipart/form-data; boundary=x"):
        assert post(content=b"--x\r\ncut", headers={"Content-Type": kind}).status_code == 400
    assert station.client("reviewer").get("/api/jobs").json() == []
    assert "ERROR" not in station.log.read_text()
