"""The ten cases that follow from the rulebook's examples."""

import pytest

from tests.engine.games.z3r0d4y.setups import admin, after, hacked, hacker, legal, purse, refusal, starting_on


@pytest.mark.parametrize(
    ("name", "cards", "admins"), [("invest", "0", (7, 0, 0)), ("progress", "0134", (2, 0, 2))]
)
def test_resolving(name, cards, admins):
    state = after(admin(f"{name}={cards}"), f"resolve {name}")
    assert (purse(state, "admin"), "".join(state.pile)) == (admins, "013459")
    assert (name, ()) in state.row


@pytest.mark.parametrize(("credentials", "keys", "info"), [("0135", "1357", 3), ("2678", "3459", 0)])
def test_a_plain_hack(credentials, keys, info):
    state = hacked(hacker("central", credentials=credentials), keys)
    assert (purse(state), len(state.player("hacker1").hand), state.draft) == ((2, 0, info), 10, ())


@pytest.mark.parametrize(
    ("keys", "change", "matches", "info"), [("2679", "-1", 3, 2), ("2569", "0", 2, 2), ("3459", "+1", 0, 1)]
)
def test_a_protected_hack(keys, change, matches, info):
    state = after(hacked(hacker("central", protection=2), keys), f"protect {change}")
    assert (state.notes[-1].matches, purse(state), state.protection) == (matches, (2, 0, info), 1)


def test_the_business_district():
    assert purse(after(hacker("d"), "use")) == (6, 1, 0)


@pytest.mark.parametrize(("spot", "credits", "flipped"), [(1, 7, "pay 1"), (4, 3, "gain 3")])
def test_an_initiative_tile(spot, credits, flipped):
    state = starting_on(spot)
    assert (purse(state)[0], str(state.face(spot))) == (credits, flipped)


@pytest.mark.parametrize(("viruses", "most"), [("", 4), ("eve", 5), ("eve eve", 6)])
def test_eve(viruses, most):
    state = after(hacker("central", viruses), "hack", "key 0", "key 1", "key 2", "key 3")
    assert "send" in legal(state)
    state = after(state, *(f"key {key}" for key in range(4, most)))
    assert refusal(state, "key 7") == f"this hack takes at most {most} keys"
