"""Gradient descent for the co-op's networks."""

from typing import Any

import numpy as np

Weights = dict[str, Any]
"""The fields of the engine's `Network`."""
BATCH = 512
_DECAYS = 3e-6 * np.array([1, 0, 8, 0, 1], np.float32)


def chance(odds: Any) -> Any:
    return 0.5 + 0.5 * np.tanh(odds / 2)


class Learner:
    """A network on figures that are scaled to a spread of about one, trained by Adam."""

    def __init__(self, network: Weights, sample: Any, rng: np.random.Generator) -> None:
        self.mean, self.spread, self.rng = sample.mean(0), sample.std(0) + 0.1, rng
        direct, rows = np.array(network["direct"]), np.array(network["rows"])
        weights = [
            *(direct * self.spread, [network["bias"] + direct @ self.mean], (rows * self.spread).T),
            *(network["biases"] + rows @ self.mean, network["outputs"]),
        ]
        self.weights = [np.array(each, np.float32, order="C") for each in weights]
        self.moments = [[np.zeros_like(each), np.full_like(each, 1e-4)] for each in self.weights]

    def scaled(self, figures: Any) -> Any:
        """As the other methods take them."""
        return (figures - self.mean) / self.spread

    def _forward(self, scaled: Any) -> tuple[Any, Any]:
        direct, bias, rows, biases, outputs = self.weights
        units = np.tanh(scaled @ rows + biases)
        return units, scaled @ direct + bias + units @ outputs

    def odds(self, scaled: Any) -> Any:
        return self._forward(scaled)[1]

    def train(self, scaled: Any, targets: Any, steps: int, rate: float) -> None:
        for step in range(steps):
            chosen = self.rng.integers(len(targets), size=BATCH)
            batch = scaled[chosen]
            units, odds = self._forward(batch)
            self._descend(batch, units, (chance(odds) - targets[chosen]) / BATCH, rate * (1 - step / steps))

    def imitate(self, groups: Any, odds: Any, steps: int, rate: float) -> None:
        """What matters is how the plans of one turn differ, which the unseen cards hardly blur."""
        level = chance(odds.mean(1, keepdims=True))
        stakes = 4 * level * (1 - level) + 0.1
        for step in range(steps):
            chosen = self.rng.integers(len(odds), size=BATCH // 4)
            batch = groups[chosen].reshape(-1, groups.shape[-1])
            units, said = self._forward(batch)
            error = said.reshape(len(chosen), -1) - odds[chosen]
            error = (error - 0.98 * error.mean(1, keepdims=True)) * stakes[chosen]
            self._descend(batch, units, error.ravel() / len(chosen), rate * (1 - step / steps))

    def _descend(self, scaled: Any, units: Any, error: Any, rate: float) -> None:
        back = np.outer(error, self.weights[4]) * (1 - units * units)
        slopes = [error @ scaled, error.sum(), scaled.T @ back, back.sum(0), error @ units]
        for index, (weights, (first, second)) in enumerate(zip(self.weights, self.moments, strict=True)):
            slope = slopes[index] + _DECAYS[index] * weights
            first += 0.1 * (slope - first)
            second += 0.01 * (slope * slope - second)
            weights -= rate * first / (np.sqrt(second) + 1e-8)

    def network(self) -> Weights:
        direct, bias, rows, biases, outputs = (each.astype(float) for each in self.weights)
        direct, rows = direct / self.spread, rows.T / self.spread
        parts = {"direct": direct, "bias": bias[0] - direct @ self.mean, "rows": rows}
        parts |= {"biases": biases - rows @ self.mean, "outputs": outputs}
        return {name: part.tolist() for name, part in parts.items()}


def widened(network: Weights, old: Any, new: Any, units: int, rng: np.random.Generator) -> Weights:
    """Says about the same, but is told the `new` figures for the `old`, and has so many units."""
    kept, at = len(network["rows"]), [new.index(name) for name in old]
    direct, rows = np.zeros(len(new)), rng.normal(0, 0.02, (units, len(new)))
    direct[at], rows[:kept] = network["direct"], 0
    rows[:kept, at] = np.reshape(network["rows"], (kept, len(old)))
    return {
        "direct": direct.tolist(),
        "bias": network["bias"],
        "rows": rows.tolist(),
        "biases": [*network["biases"], *rng.normal(0, 0.5, units - kept)],
        "outputs": [*network["outputs"], *rng.normal(0, 0.05, units - kept)],
    }


def mean_of(fits: list[Weights]) -> Weights:
    return {part: np.mean([fit[part] for fit in fits], 0).round(4).tolist() for part in fits[0]}
