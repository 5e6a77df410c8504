import pytest

from lexicon import Lexicon

TOPICS = {
    "farm": """title: On the Farm
aliases: farming, farm life
barn|Red home for cows|Hayloft's place
goat|Bearded farm beast|Kid's parent
hen|Egg layer
dog|Sheep herder|Collie, for one
corn|Crop with ears
zzyzx|No such word
horse|Plow puller
gate|Way into a field
seed|What a grower sows
ice cream|Dairy treat
""",
    "birds-and-berries": """title: Birds and Berries
aliases: St. Kevin's Day
crane|Tall wading flier
owl|Night hunter
eagle|Bald flier
nest|Home of twigs
seed|Feeder filler
Stone|Emma of the movies
""",
}


@pytest.fixture(autouse=True)
def few_topics(tmp_path, monkeypatch):
    (folder := tmp_path / "topics").mkdir()
    for name, text in TOPICS.items():
        (folder / f"{name}.topic").write_text(f"# A comment\n{text}", encoding="utf-8")
    monkeypatch.setattr("lexicon.topics.curated.FOLDER", folder)
    monkeypatch.setenv("WORDQUARRY_MODEL", str(tmp_path / "no model"))


@pytest.fixture
def lexicon(miniature_home):
    return Lexicon.open()
