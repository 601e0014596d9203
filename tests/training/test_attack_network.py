from hashlib import sha256

import pytest

from engine.games.attack.ai.network import fitted_network

pytest.importorskip("numpy", reason="needs the training group")

from training.attack_network import self_play


@pytest.mark.parametrize(("seed", "digest"), [(1, "ac963074"), (4, "46eb9aab"), (5, "89ad9cec")])
def test_self_play_is_as_it_was_when_the_shipped_network_was_fitted(seed, digest):
    """A change to the search that alters these games means that the command makes other weights."""
    assert sha256(self_play(fitted_network(), seed).traits).hexdigest().startswith(digest)
