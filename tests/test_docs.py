"""The reference pages say what the program does."""

import doctest
import re
from pathlib import Path

import click
import pytest

import engine
from docs.make_pictures import with_diagrams
from engine.storage.text import read_text
from game.cli import zeroday

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["api.md", "formats.md"])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Doctest would take a closing fence for expected output.
    examples = doctest.DocTestParser().get_doctest(page(name).replace("```", ""), {}, name, name, 0)
    results = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert results.attempted
    assert not results.failed


def test_the_search_example_runs():
    section = page("bots.md").partition("\n## Searching\n")[2].partition("\n## ")[0].replace("```", "")
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(section, {}, "bots.md", None, 0)
    )
    assert results.attempted
    assert not results.failed


def test_the_api_page_has_every_public_name():
    assert [name for name in engine.__all__ if f"`{name}" not in page("api.md")] == []


def test_the_example_of_the_notation_is_a_game():
    example = re.search(r"```text\n(game: .*?)```", page("text.md"), re.DOTALL)[1]
    assert read_text(example).result() == "Ada to move"


def leads_somewhere(source, link):
    name, _, anchor = link.partition("#")
    target = source.parent / name if name else source
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    links = [
        (source, link)
        for source in [*DOCS.parent.glob("*.md"), *DOCS.glob("*.md")]
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", source.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(source.name, link) for source, link in links if not leads_somewhere(source, link)] == []


def flags_of(name):
    command = zeroday.commands[name]
    options = [each for each in command.get_params(click.Context(command)) if isinstance(each, click.Option)]
    return {option.opts[0] for option in options} - {"-h", "--help"}


def said_of(name):
    """The command's rows in the first table, and its own section."""
    table, *sections = page("commands.md").split("\n## ")
    rows = [row for row in table.splitlines() if re.match(rf"\|[^|]*`zeroday {name}[ `]", row)]
    assert rows, f"{name} is not in the table of commands"
    return "\n".join(rows + [section for section in sections if section.startswith(f"{name}\n")])


@pytest.mark.parametrize("name", zeroday.commands)
def test_each_flag_is_described_under_its_own_command(name):
    said = said_of(name)
    named = set(re.findall(r"--[a-z][a-z-]*", said))
    if "the game's own flags, as `play` does" in said:
        named |= {f"--{each.key}" for game in engine.GAME_NAMES for each in engine.find_game(game).options}
    if "the flags of `play`" in said:
        named |= flags_of("play")
    assert flags_of(name) - named == set()
    assert set(re.findall(r"^\| `(--[a-z-]+)", said, re.MULTILINE)) - flags_of(name) == set()


@pytest.mark.parametrize("name", engine.GAME_NAMES)
def test_the_phase_diagrams_are_those_of_the_machines(name):
    assert page(f"{name}.md").count("```mermaid") == len(engine.find_game(name).machines)
    assert with_diagrams(name, page(f"{name}.md")) == page(f"{name}.md")
