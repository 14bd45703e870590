"""The OpenAPI schema, and Schemathesis on it, logged in and with a real case."""

import os

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.workspaces import DAY, table
from tests.workstation import running

EXAMPLES = int(os.environ.get("EYEVIDENCE_TEST_EXAMPLES", "3"))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
# In place of random text, which would seldom get past a lookup.
REAL = {
    "action": "supply",
    "reason": "Seen",
    "concept": "intraocular_pressure",
    "eye": "OD",
    "time": DAY,
    "value": "15 mmHg",
    "fact": f"OD:k_max@{DAY}",
    "file": "exam.csv",
    "user": "reviewer",
    "unit": "mmHg",
    "settings": ["OD:k_max=50"],
}


@pytest.fixture(scope="module")
def station(tmp_path_factory):
    with running(tmp_path_factory.mktemp("schema")) as started:
        started.schema = started.client("viewer").get("/api/openapi.json").json()
        yield started


def test_each_operation_states_its_purpose_role_and_errors(station):
    schemathesis.openapi.from_dict(station.schema).validate()
    for path, methods in station.schema["paths"].items():
        for operation in methods.values():
            assert operation["description"] and {"400", "401", "403"} <= {*operation["responses"]}
            assert (
                bool(operation["security"]) == bool(operation["x-role"]) == (path != "/api/login")
            )


def with_real(value, real):
    if isinstance(value, dict):
        return {key: real.get(key) or with_real(item, real) for key, item in value.items()}
    return [with_real(item, real) for item in value] if isinstance(value, list) else value


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(station):
    admin, case_id = station.bearer("admin"), station.upload(table())
    schema = schemathesis.openapi.from_dict(station.schema)
    schema.config.generation.update(with_security_parameters=False)
    operations = [each.ok() for each in schema.get_all_operations()]
    sent = {"base_url": station.url, "headers": {"Authorization": admin.headers["Authorization"]}}
    succeeded = set()

    def exercise(operation, mode):
        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(
            operation.as_strategy(generation_mode=mode),
            st.sets(st.sampled_from([*REAL, "version"])),
        )
        def call(case, left_random):
            if "case_id" in case.path_parameters:
                case.path_parameters["case_id"] = case_id
            latest = admin.get(f"/api/cases/{case_id}/versions").json()
            real = REAL | {"version": len(latest)} | dict.fromkeys(left_random)
            case.body, case.query = with_real(case.body, real), with_real(case.query, real)
            response = case.call(**sent)
            case.validate_response(response, checks=CHECKS)
            if response.status_code < 300:
                succeeded.add(operation.label)

        call()

    # Erasure comes last.
    for operation in sorted(operations, key=lambda each: each.method.upper() == "DELETE"):
        for mode in GenerationMode:
            if mode.is_positive or operation.body:
                exercise(operation, mode)
    assert len(succeeded) > len(operations) / 2
    assert "ERROR" not in station.log.read_text()
