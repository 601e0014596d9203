"""The one contract that wildcards cannot state, since it pairs two folders by their name."""

from importlinter import Contract, ContractCheck, fields, output
from importlinter.application import contract_utils


class GamesApart(Contract):
    """A game is a child of the first of `folders`, with its namesakes in the others. Only it imports them."""

    folders = fields.ListField(subfield=fields.StringField())
    ignored_imports = fields.SetField(subfield=fields.ImportExpressionField())

    def check(self, graph, verbose):
        contract_utils.remove_ignored_imports(graph, self.ignored_imports, contract_utils.AlertLevel.ERROR)
        games = [child.rpartition(".")[2] for child in graph.find_children(self.folders[0])]
        owners = {
            module: game
            for game in games
            for folder in self.folders
            for module in graph.modules
            if f"{module}.".startswith(f"{folder}.{game}.")
        }
        # A training script belongs to the game that its name starts with.
        owners |= {m: game for game in games for m in graph.modules if m.startswith(f"training.{game}_")}
        strays = sorted(
            f"{importer} -> {module}"
            for module, game in owners.items()
            for importer in graph.find_modules_that_directly_import(module)
            if owners.get(importer) != game
        )
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
