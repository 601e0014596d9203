"""What a Hacker may do after landing, apart from hacks."""

from collections.abc import Iterator

from engine.core.values import joined
from engine.core.verbs import Verb
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL, DISTRICTS, NATURE_CREDITS, OPERATIONS, UNINSTALL, Price
from engine.games.z3r0d4y.events import Deny, Exchange, Install, Take, Uninstall, Use
from engine.games.z3r0d4y.rules.operations import cleared, shown_cards
from engine.games.z3r0d4y.rules.refusals import USED, not_in_row, too_dear
from engine.games.z3r0d4y.state import CREDITS, PROXIES, Note, Player, State

_DAVE_CREDITS = 2


def here(state: State) -> str:
    return state.district(state.active.cell or CENTRAL)


def district_gain(district: str, hacker: Player) -> Price:
    return (
        Price(max(0, NATURE_CREDITS - hacker.credits)) if district == "nature" else DISTRICTS[district].gain
    )


def _with_dave(state: State, earned: bool) -> State:
    copies = state.active.copies("dave")
    return state.gaining(state.turn.seat, _DAVE_CREDITS * copies) if earned and copies else state


def as_price(goods: str, amount: int) -> Price:
    return Price(amount) if goods == CREDITS else Price(0, amount)


def installable(state: State, hacker: Player) -> tuple[str, ...]:
    return (*state.viruses, hacker.personal) if hacker.personal else state.viruses


def can_deny(token: str | None, operation: str) -> bool:
    return token is not None and OPERATIONS[operation].type in (token, None)


class Using(Verb[State, Use]):
    kind = Use

    def offer(self, state: State, actor: str) -> list[Use]:
        return [] if state.turn.used or here(state) in (CENTRAL, "void") else [Use(actor)]

    def objections(self, state: State, event: Use) -> Iterator[str]:
        yield {CENTRAL: "the Central's action is 'hack'", "void": "the Void has no action"}.get(
            here(state), USED
        )

    def effect(self, state: State, event: Use) -> State:
        district = here(state)
        gain = district_gain(district, state.active)
        state = _with_dave(state.gaining(event.actor, *gain), gain.credits > 0).with_turn(used=True)
        if district in ("maritime", "industrial"):
            state = state.with_player(event.actor, boon=district)
        return state


def in_the_slum(state: State) -> bool:
    return here(state) == "slum"


class Exchanging(Verb[State, Exchange]):
    kind = Exchange

    def offer(self, state: State, actor: str) -> list[Exchange]:
        held = {} if state.turn.exchanged else {CREDITS: state.active.credits, PROXIES: state.active.proxies}
        return [Exchange(actor, n + 1, goods) for goods, count in held.items() for n in range(count)]

    def objections(self, state: State, event: Exchange) -> Iterator[str]:
        if state.turn.exchanged:
            yield "the Slum makes one exchange: now take a credit or a proxy"
        yield from too_dear(state.active, "that exchange", as_price(event.goods, event.amount))

    def effect(self, state: State, event: Exchange) -> State:
        price = as_price(event.goods, event.amount)
        return (
            state.paying(event.actor, price)
            .gaining(event.actor, *price[::-1])
            .with_turn(exchanged=event.goods)
        )


class Taking(Verb[State, Take]):
    kind = Take

    def offer(self, state: State, actor: str) -> list[Take]:
        return [Take(actor, CREDITS), Take(actor, PROXIES)]

    def objections(self, state: State, event: Take) -> Iterator[str]:
        yield "the Slum gives a credit or a proxy"

    def effect(self, state: State, event: Take) -> State:
        earned = event.goods == CREDITS or state.turn.exchanged == PROXIES
        return _with_dave(state.gaining(event.actor, *as_price(event.goods, 1)), earned)


class Installing(Verb[State, Install]):
    kind = Install

    def offer(self, state: State, actor: str) -> list[Install]:
        me, prices = state.active, state.setup.components.prices
        viruses = [virus for virus in installable(state, me) if me.affords(prices[virus])]
        return [Install(actor, virus, key) for virus in viruses for key in me.hand]

    def objections(self, state: State, event: Install) -> Iterator[str]:
        me, name = state.active, event.virus.title()
        if event.virus not in installable(state, me):
            yield f"{name} is neither a shared virus nor your own"
        yield from too_dear(me, name, state.setup.components.prices[event.virus])
        yield f"key {event.key} is on a virus already"

    def effect(self, state: State, event: Install) -> State:
        state = state.with_player(
            event.actor, installed=joined(state.active.installed, (event.key, event.virus))
        )
        return state.paying(event.actor, state.setup.components.prices[event.virus])


class Uninstalling(Verb[State, Uninstall]):
    kind = Uninstall

    def offer(self, state: State, actor: str) -> list[Uninstall]:
        return [Uninstall(actor, key) for key, _ in state.active.installed if state.active.affords(UNINSTALL)]

    def objections(self, state: State, event: Uninstall) -> Iterator[str]:
        yield from too_dear(state.active, "uninstalling", UNINSTALL)
        yield f"key {event.key} is not on a virus"

    def effect(self, state: State, event: Uninstall) -> State:
        return state.uninstalling(event.actor, event.key).paying(event.actor, UNINSTALL)


class Denying(Verb[State, Deny]):
    kind = Deny

    def offer(self, state: State, actor: str) -> list[Deny]:
        me = state.active
        token = state.token_on(me.cell)
        return [
            Deny(actor, name)
            for name, stack in state.row
            if 0 < len(stack) <= me.credits and can_deny(token, name)
        ]

    def objections(self, state: State, event: Deny) -> Iterator[str]:
        name, token = event.operation, state.token_on(state.active.cell)
        if not token:
            yield "there is no operation token on your tile"
        yield from not_in_row(state, name)
        if not can_deny(token, name):
            yield f"{name.title()} needs the {OPERATIONS[name].type} token, and this is the {token} token"
        yield from too_dear(state.active, f"denying {name.title()}", Price(len(state.stack_on(name))))
        yield f"nothing is stacked on {name.title()}"

    def effect(self, state: State, event: Deny) -> State:
        name, stack, cell = event.operation, state.stack_on(event.operation), state.active.cell
        state = cleared(state, name).gaining(event.actor, -len(stack)).gaining(ADMIN, len(stack))
        state = state.replace(tokens=tuple((kind, None if at == cell else at) for kind, at in state.tokens))
        return shown_cards(state, Note("deny", state.round, event.actor, stack, target=name))
