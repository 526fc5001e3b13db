"""Runs a program under sys.settrace and writes what it does to a tape (see ../tape.js)."""

import ast
import io
import json
import math
import os
import sys
import time
import traceback
import types
from collections import deque
from enum import Enum
from inspect import CO_OPTIMIZED
from queue import Queue

FILE = "<program>"
LONGEST_TEXT = 4000
ABSENT = object()
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def is_shown(name, value):
    is_data = not isinstance(value, NOT_DATA) and type(value).__module__ != "typing"
    return is_data and not name.startswith("__")


class Slots:
    """The fields of an object with __slots__, which compare and copy as a __dict__ does."""

    def __init__(self, owner):
        self.owner = owner

    def copy(self):
        owner = self.owner
        return {name: getattr(owner, name) for name in owner.__slots__ if hasattr(owner, name)}

    def __eq__(self, fields):
        return self.copy() == fields


def contents_of(value):
    """An object's kind and a live view of what it holds, or None if it is opaque."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return "record", value._asdict()
    if isinstance(value, (list, tuple, deque, bytearray)):
        return "list", value
    if isinstance(value, (set, frozenset)):
        return "set", value
    if isinstance(value, dict):
        return "map", value
    if isinstance(value, Queue) and hasattr(value, "queue"):
        return "list", value.queue
    if type(value).__module__ in ("__main__", "types") and not isinstance(value, (Enum, NOT_DATA)):
        return "record", vars(value) if hasattr(value, "__dict__") else Slots(value)
    return None


def differ(now, before):
    try:
        return not now == before
    except Exception:  # The program's own __eq__ may fail.
        return True


class Known:
    """An object that the recording holds, and what it held when last written."""

    def __init__(self, number, value, kind, live):
        self.number, self.value, self.kind, self.live = number, value, kind, live
        self.before = live if isinstance(live, (tuple, frozenset)) else live.copy()
        self.order = list(self.before) if kind == "set" else None

    def held(self):
        is_keyed = self.kind in ("map", "record")
        return [*self.before, *self.before.values()] if is_keyed else self.before


class Heap:
    """Finds changes by comparing objects with shallow copies, a page of them in one C call."""

    PAGE = 64

    def __init__(self, emit):
        self.emit = emit
        self.known = {}
        self.unwritten = []
        self.pages = []
        self.count = 0
        self.crowded = 256

    def value(self, value):
        if value is None or value is True or value is False:
            return value
        if isinstance(value, Enum):
            return value.value if isinstance(value, (int, str)) else value.name
        if isinstance(value, int):
            return value if value.bit_length() < 64 else f"about 2**{value.bit_length()}"
        if isinstance(value, str):
            return value[:LONGEST_TEXT]
        if isinstance(value, float):
            return value if math.isfinite(value) else str(value)
        known = self.known.get(id(value))
        if known is None:
            contents = contents_of(value)
            if contents is None:
                return str(value) if isinstance(value, range) else f"<{type(value).__name__}>"
            self.count += 1
            known = self.known[id(value)] = Known(self.count, value, *contents)
            self.unwritten.append(known)
            self.watch(known)
        return {"ref": known.number}

    def values(self, values):
        return [self.value(value) for value in values]

    def watch(self, known):
        if known.before is known.live:
            return
        if not self.pages or len(self.pages[-1][0]) == self.PAGE:
            self.pages.append(([], [], []))
        for column, entry in zip(self.pages[-1], (known, known.live, known.before)):
            column.append(entry)

    def write_new(self):
        while self.unwritten:
            known = self.unwritten.pop()
            if known.kind == "record":
                contents = {str(name): self.value(value) for name, value in known.before.items()}
            elif known.kind == "map":
                contents = [self.values(pair) for pair in known.before.items()]
            else:
                contents = self.values(known.order or known.before)
            self.emit("new", known.number, known.kind, type(known.value).__name__, contents)

    def write_changes(self):
        for knowns, lives, befores in self.pages:
            if not differ(lives, befores):
                continue
            for index, live in enumerate(lives):
                if differ(live, befores[index]):
                    known, now = knowns[index], live.copy()
                    self.CHANGES[known.kind](self, known, now)
                    known.before = befores[index] = now

    def list_changes(self, known, now):
        before, now = list(known.before), list(now)
        if len(before) == len(now):
            for index, value in enumerate(now):
                if value is not before[index]:
                    self.emit("set", known.number, index, self.value(value))
            return
        shorter = min(len(before), len(now))
        start = end = 0
        while start < shorter and before[start] is now[start]:
            start += 1
        while start + end < shorter and before[-1 - end] is now[-1 - end]:
            end += 1
        added = self.values(now[start : len(now) - end])
        self.emit("splice", known.number, start, len(before) - start - end, added)

    def set_changes(self, known, now):
        for gone in known.before - now:
            index = known.order.index(gone)
            del known.order[index]
            self.emit("splice", known.number, index, 1, [])
        if added := list(now - known.before):
            self.emit("splice", known.number, len(known.order), 0, self.values(added))
            known.order += added

    def key_changes(self, known, now):
        before = known.before
        for key in [key for key in before if key not in now]:
            self.emit("delete", known.number, self.value(key))
        for key, value in now.items():
            if before.get(key, ABSENT) is not value:
                self.emit("set", known.number, self.value(key), self.value(value))

    CHANGES = {"list": list_changes, "set": set_changes, "map": key_changes, "record": key_changes}

    def keep_only(self, roots):
        """Forgets what the program can no longer reach, which would slow every line."""
        kept = {}
        while roots:
            address = id(roots.pop())
            if address in self.known and address not in kept:
                kept[address] = self.known[address]
                roots += kept[address].held()
        self.known, self.pages, self.crowded = kept, [], 256 + 2 * len(kept)
        for known in kept.values():
            self.watch(known)


class Statements:
    """What the tracer needs to know of the source."""

    def __init__(self, tree):
        self.start = {}  # For each line, the line where its statement starts.
        self.repeated = set()  # Python reports these several times for one run of them.
        self.mutating = set()  # Only after these can an object have changed.
        for statement in ast.walk(tree):
            if isinstance(statement, ast.stmt):
                self.note(statement)

    def note(self, statement):
        line = statement.lineno
        blocks = (ast.stmt, ast.excepthandler, ast.match_case)
        parts = [part for part in ast.iter_child_nodes(statement) if not isinstance(part, blocks)]
        if isinstance(statement, ast.AugAssign):
            self.mutating.add(line)
        for node in (node for part in parts for node in ast.walk(part)):
            is_place = isinstance(node, (ast.Subscript, ast.Attribute))
            if isinstance(node, ast.Call) or is_place and not isinstance(node.ctx, ast.Load):
                self.mutating.add(line)
            if isinstance(node, COMPREHENSIONS) or getattr(node, "lineno", line) > line:
                self.repeated.add(line)
                self.start[node.lineno] = line


class Frame:
    def __init__(self, index, frame):
        self.index, self.frame = index, frame
        self.before = {}
        self.line = None


class Tracer:
    def __init__(self, tree, tape):
        self.tape = tape
        self.events = []
        self.heap = Heap(self.emit)
        self.statements = Statements(tree)
        self.stack = []
        self.is_unwinding = False
        self.unwound = 0  # Frames left by an exception stay until it is caught, to show a crash.

    def emit(self, *event):
        self.events.append(encode(event))

    def flush(self):
        self.heap.write_new()
        if self.events:
            self.tape.write("\n".join(self.events) + "\n")
            self.events.clear()

    def write_variables(self, own):
        frame, before = own.frame, own.before
        now = dict(frame.f_locals if own.index else frame.f_globals)
        for name in frame.f_code.co_freevars:
            now.pop(name, None)
        for name in before.keys() - now.keys():
            if is_shown(name, before[name]):
                self.emit("unset", own.index, name)
        for name, value in now.items():
            if before.get(name, ABSENT) is not value and is_shown(name, value):
                self.emit("var", own.index, name, self.heap.value(value))
        own.before = now

    def write_changes(self, thoroughly=False):
        top = self.stack[-1]
        if thoroughly or top.line in self.statements.mutating:
            self.heap.write_changes()
        self.write_variables(top)
        if top.index and differ(top.frame.f_globals, self.stack[0].before):
            self.write_variables(self.stack[0])
        if top.frame.f_code.co_freevars:
            for outer in self.stack[1:8]:
                if outer.frame.f_code.co_cellvars:
                    self.write_variables(outer)

    def finish_unwinding(self):
        for _ in range(self.unwound):
            self.stack.pop()
            self.emit("return")
        self.is_unwinding, self.unwound = False, 0

    def on_call(self, frame, _event, _value):
        code = frame.f_code
        is_function = code.co_flags & CO_OPTIMIZED and not code.co_name.startswith("<")
        if code.co_filename != FILE or self.stack and not is_function:
            return None
        if self.stack:
            self.finish_unwinding()
            self.write_changes()
            self.emit("call", code.co_name)
        self.stack.append(Frame(len(self.stack), frame))
        self.write_variables(self.stack[-1])
        return self.on_event

    def on_event(self, frame, event, value):
        if event == "line":
            self.on_line(self.statements.start.get(frame.f_lineno, frame.f_lineno))
        elif event == "exception":
            self.is_unwinding = True
        elif frame is not self.stack[0].frame:
            self.on_return(value)
        return self.on_event

    def on_line(self, line):
        if self.is_unwinding:
            self.finish_unwinding()
        top = self.stack[-1]
        if line == top.line and line in self.statements.repeated:
            return
        self.write_changes()
        self.flush()
        top.line = line
        self.tape.line(line)
        if len(self.heap.known) > self.heap.crowded:
            self.heap.keep_only([value for own in self.stack for value in own.before.values()])

    def on_return(self, value):
        if self.is_unwinding:
            self.unwound += 1
            return
        self.write_changes()
        self.emit("return", *([] if value is None else [self.heap.value(value)]))
        self.stack.pop()


class Output(io.TextIOWrapper):
    """Standard output, with the `buffer` and `reconfigure` that some programs ask for."""

    class Bytes(io.RawIOBase):
        def writable(self):
            return True

        def write(self, data):
            self.send(bytes(data).decode(errors="replace"))
            return len(data)

    def __init__(self, send):
        raw = self.Bytes()
        raw.send = send
        super().__init__(raw, encoding="utf-8", write_through=True)


def record(source, stdin, tape):
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec")
    except (SyntaxError, ValueError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return tape.end("not-compiled", getattr(error, "lineno", None), message)

    tracer = Tracer(tree, tape)

    def send(text):
        tracer.flush()
        tape.out(text)

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
    output = Output(send)  # Held, since dropping it would close a buffer that the program rewraps.
    sys.stdout, sys.stderr = output, io.StringIO()
    sys.setrecursionlimit(1000)
    time.sleep = lambda _seconds: None  # A pause for the eye would only use up the time allowed.
    os.system = lambda _command: 0
    ending = ("finished", None, None)
    try:
        sys.settrace(tracer.on_call)
        exec(code, vars(main))
    except SystemExit:
        pass
    except BaseException as error:
        sys.settrace(None)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        message = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, RecursionError):
            message = message.split(" while ")[0]  # The rest tells what the tracer was doing.
        ending = ("crashed", lines[-1] if lines else None, message)
        if isinstance(error, MemoryError):
            return tape.outOfMemory(ending[1])
    sys.settrace(None)
    if not sys.stdout.closed:
        sys.stdout.flush()
    if tracer.stack:
        tracer.write_changes(thoroughly=True)
    tracer.flush()
    return tape.end(*ending)
