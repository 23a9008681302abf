import subprocess
import sys

from tests.server.support import Visitor, running


def test_generated_requests_meet_no_server_error(tmp_path):
    """Against real tables and games, so that requests get past the 404."""
    with running(tmp_path / "games.db") as base:
        ada = Visitor(base, "Ada")
        live = ada.start("kingskeep", "me", "me", "open")
        over = ada.do(ada.play(ada.start("holdings", "me", "me"), 3), "resign")
        (tmp_path / "schemathesis.toml").write_text(
            f"""
            headers = {{ Authorization = "Bearer {ada.token}" }}

            [parameters]
            "path.club" = "{ada.post("/api/clubs", {"name": "Tuesday"})["id"]}"
            "path.id" = "{live["id"]}"
            "path.game" = "kingskeep"

            [[operations]]
            include-path-regex = "/(record|replay|rematch)$"
            parameters = {{ "path.id" = "{over["id"]}" }}

            [[operations]]
            include-operation-id = "sign_out"
            headers = {{ Authorization = "Bearer {Visitor(base, "Ben").token}" }}

            [[operations]]
            include-operation-id = "delete_me"
            headers = {{ Authorization = "Bearer {Visitor(base, "Cy").token}" }}

            [[operations]]
            include-operation-id = ["resign", "clear_table"]
            parameters = {{ "path.id" = "{ada.start("kingskeep", *["me"] * 6)["id"]}" }}
            """
        )
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{base}/openapi.json"]
        checks = "not_a_server_error,response_schema_conformance"
        bounds = [
            "--seed=1",
            "--max-examples=12",
            "--phases=examples,fuzzing",
            "--generation-database=none",
            "--request-timeout=120",
            "--suppress-health-check=too_slow",
        ]
        ran = subprocess.run(
            [*command, f"--checks={checks}", *bounds], cwd=tmp_path, capture_output=True, text=True
        )
        assert ada.get("/api/me")["name"], "Later requests would have stopped at the 401."
        operations = sum(map(len, ada.get("/openapi.json")["paths"].values()))
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert f"Tested: {operations}\n" in ran.stdout, ran.stdout
