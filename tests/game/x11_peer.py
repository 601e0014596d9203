"""Another program on the tests' X server. It has a connection of its own, and shares no code with ours."""

import time
from select import select
from threading import Event, Thread

import Xlib.threaded  # noqa: F401
from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify

PIECE = 50_000


class Peer:
    """It answers on a thread, since the window waits for it."""

    def __init__(self):
        self.display = Display()
        self.atom = self.display.get_atom
        root = self.display.screen().root
        self.window = root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self.offers, self.heard, self.delay = {}, [], 0
        self._pieces, self._done = {}, Event()
        self._thread = Thread(target=self._serve)
        self._thread.start()

    def close(self):
        self._done.set()
        self._thread.join()
        self.display.close()

    def own(self, offers, selection="CLIPBOARD"):
        """The bytes for each type. With None in their place, it never answers."""
        self.offers = offers and {self.atom(kind): content for kind, content in offers.items()}
        self.window.set_selection_owner(self.atom(selection), X.CurrentTime)
        self.display.sync()

    def paste(self, kind, meanwhile):
        self.heard.clear()
        self.window.convert_selection(self.atom("CLIPBOARD"), self.atom(kind), self.atom("IN"), X.CurrentTime)
        self.display.flush()
        answer = self.wait_for(lambda event: event.type == X.SelectionNotify, meanwhile)
        assert answer.target == self.atom(kind)
        return self.window.get_full_property(answer.property, 0).value if answer.property else None

    def drag(self, target, offers, meanwhile, *, answers=True):
        """Returns whether the window would take it."""
        self.own(offers if answers else None, "XdndSelection")
        kinds = [*map(self.atom, offers)]
        if len(kinds) > 3:
            self.window.change_property(self.atom("XdndTypeList"), Xatom.ATOM, 32, kinds)
        self.tell(target, "XdndEnter", 5 << 24 | (len(kinds) > 3), *kinds[:3])
        self.tell(target, "XdndPosition", 0, 50 << 16 | 50, X.CurrentTime, self.atom("XdndActionCopy"))
        return self._reply("XdndStatus", target, meanwhile)

    def drop(self, target, meanwhile):
        """Returns whether the window took it."""
        self.tell(target, "XdndDrop")
        return self._reply("XdndFinished", target, meanwhile)

    def tell(self, target, name, *numbers):
        self.heard.clear()
        data = 32, [self.window.id, *numbers, 0, 0, 0, 0][:5]
        self.display.send_event(target, ClientMessage(window=target, client_type=self.atom(name), data=data))
        self.display.sync()

    def wait_for(self, wanted, meanwhile):
        deadline = time.monotonic() + 10
        while not (found := [*filter(wanted, self.heard)]):
            assert time.monotonic() < deadline, "the window never answered"
            meanwhile()
        return found[0]

    def _reply(self, name, target, meanwhile):
        reply = self.wait_for(lambda event: getattr(event, "client_type", 0) == self.atom(name), meanwhile)
        sender, flags, *_ = reply.data[1]
        assert sender == target
        return bool(flags & 1)

    def _serve(self):
        while not self._done.is_set():
            if not self.display.pending_events():
                select([self.display], [], [], 0.005)
                continue
            event = self.display.next_event()
            if event.type == X.SelectionRequest and self.offers:
                self._answer(event)
            elif event.type == X.PropertyNotify and event.state == X.PropertyDelete:
                if pieces := self._pieces.get((event.window.id, event.atom)):
                    event.window.change_property(event.atom, *pieces.pop(0))
            else:
                self.heard.append(event)
            self.display.flush()

    def _answer(self, request):
        asker, kind, place = request.requestor, request.target, request.property
        content = self.offers.get(kind)
        time.sleep(self.delay)
        if content is None:
            place = X.NONE
        elif len(content) <= PIECE:
            asker.change_property(place, kind, 8, content, onerror=lambda *_: True)
        else:
            starts = [*range(0, len(content), PIECE), len(content)]
            self._pieces[asker.id, place] = [(kind, 8, content[at : at + PIECE]) for at in starts]
            asker.change_attributes(event_mask=X.PropertyChangeMask)
            asker.change_property(place, self.atom("INCR"), 32, [len(content)])
        answer = SelectionNotify(
            time=request.time, requestor=asker, selection=request.selection, target=kind, property=place
        )
        asker.send_event(answer, onerror=lambda *_: True)
