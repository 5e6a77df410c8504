import pytest

from tests.web.samples import made_up_lexicon


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory):
    return made_up_lexicon(tmp_path_factory.mktemp("home"))
