import pytest

from roundkeeper.analysis.running import batches


@pytest.fixture
def no_fights(monkeypatch):
    monkeypatch.setattr(batches, "fights_of", lambda *_, **__: pytest.fail("a fight was run"))
