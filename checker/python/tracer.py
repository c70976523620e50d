"""Takes snapshots of a running program's variables, for the engine to line up with the true steps.

A *site* is a loop, or a function that calls itself. A *pass* is one go through a site, and has a *row* of values for
each time it comes to the site's head. The engine writes the request and reads the reply: see locate/trace.rs.
"""

from __future__ import annotations

import ast
import json
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from types import FrameType
from typing import Any

LONGEST_CONTAINER = 32
LONGEST_WORD = 12
DEEPEST = 3
LARGEST_NUMBER = 1 << 52
SEQUENCES = (list, tuple, deque)

Values = dict[str, Any]


class Overrun(BaseException):
    """Ends a program that has been traced for as long as the request allows."""


@dataclass
class Statement:
    lines: range = range(0)
    reads: set[str] = field(default_factory=set)
    #: What it assigns to, as written: `x`, `dice[3]`.
    targets: set[str] = field(default_factory=set)
    continues: bool = False
    #: It returns a value that it makes itself, as `return [a, b]` does and `return dice` does not.
    builds_result: bool = False


@dataclass(eq=False)
class Site:
    head: range
    lines: range
    #: The function that it is, or lies in.
    function: str | None
    passes: list[list[Values]] = field(default_factory=list)
    #: The rows that a `continue` led to, as [pass, row].
    continued: list[list[int]] = field(default_factory=list)
    #: Variables that a round reads before it writes them, which therefore hold state.
    carried: set[str] = field(default_factory=set)
    written: set[str] = field(default_factory=set)
    is_dropped: bool = False


def lines_of(first: ast.stmt, last: ast.stmt | ast.expr) -> range:
    return range(first.lineno, (last.end_lineno or last.lineno) + 1)


def has_countable_rounds(loop: ast.For | ast.While) -> bool:
    """On a single line, a comprehension's rounds look like the loop's own."""
    has_comprehension = any(isinstance(node, ast.comprehension) for node in ast.walk(loop))
    return loop.lineno != loop.end_lineno or not has_comprehension


def root_of(path: str) -> str:
    return path.replace(".", "[").split("[")[0]


def calls_itself(function: ast.FunctionDef) -> bool:
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(function.name in (getattr(callee, "id", None), getattr(callee, "attr", None)) for callee in called)


class Outline:
    """What the source says about each line."""

    def __init__(self, source: str) -> None:
        self.statements: defaultdict[int, Statement] = defaultdict(Statement)
        self.loops: dict[int, Site] = {}
        self.recursions: dict[str, Site] = {}
        statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
        functions: dict[int, str] = {}
        for node in sorted(statements, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(node, (ast.For, ast.While)) and has_countable_rounds(node):
                head = lines_of(node, node.iter if isinstance(node, ast.For) else node.test)
                loop = Site(head, lines_of(node, node.body[-1]), functions.get(node.lineno))
                self.loops.update(dict.fromkeys(head, loop))
            if not isinstance(node, ast.FunctionDef):
                self.note(node)
                continue
            lines = lines_of(node, node)
            functions.update(dict.fromkeys(lines, node.name))
            if calls_itself(node):
                self.recursions[node.name] = Site(lines[:1], lines, node.name)

    def note(self, node: ast.stmt) -> None:
        expressions = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        parts = [part for expression in expressions for part in ast.walk(expression)]
        own = [part.target for part in parts if isinstance(part, ast.comprehension)]
        inner = {name.id for target in own for name in ast.walk(target) if isinstance(name, ast.Name)}
        places = [part for part in parts if isinstance(part, (ast.Name, ast.Subscript, ast.Attribute))]
        is_update = isinstance(node, ast.AugAssign)
        read = [place for place in places if is_update or isinstance(place.ctx, ast.Load)]
        reads = {place.id for place in read if isinstance(place, ast.Name)} - inner
        targets = {ast.unparse(place) for place in places if isinstance(place.ctx, ast.Store)} - inner
        last_line = max((child.end_lineno or 0 for child in expressions), default=node.lineno)
        lines = range(node.lineno, last_line + 1)
        for line in lines:
            # The second statement of `if a: b = 1` may not run when its line does.
            is_first = line not in self.statements
            statement = self.statements[line]
            statement.lines = lines
            statement.reads |= reads - statement.targets
            statement.targets |= targets if is_first else set()
            statement.continues |= isinstance(node, ast.Continue)
            statement.builds_result |= isinstance(node, ast.Return) and not isinstance(node.value, ast.Name)


def parts_of(name: str, value: Any) -> Iterable[tuple[str, Any]]:
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return ((f"{name}.{key}", part) for key, part in zip(value._fields, value))
    if isinstance(value, SEQUENCES) and len(value) <= LONGEST_CONTAINER:
        return ((f"{name}[{index}]", part) for index, part in enumerate(value))
    if isinstance(value, dict) and len(value) <= LONGEST_CONTAINER**2:
        return ((f"{name}[{key_text(key)}]", part) for key, part in value.items())
    if type(value).__module__ == "__main__":
        keys = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        return ((f"{name}.{key}", getattr(value, key, None)) for key in keys)
    return ()


def key_text(key: object) -> str:
    if isinstance(key, Enum):
        return f"{type(key).__name__}.{key.name}"
    return ", ".join(map(repr, key)) if isinstance(key, tuple) else repr(key)


def flatten(name: str, value: Any, into: Values, only: str = "", depth: int = 0) -> None:
    """Adds each number and short word in `value` under the name that the program would use, or `only` that one."""
    if type(value) is int:
        into[name] = max(-LARGEST_NUMBER, min(LARGEST_NUMBER, value))
    elif value is None:
        into[name] = "None"
    elif isinstance(value, Enum):
        into[name] = value.name
    elif isinstance(value, str):
        if len(value) <= LONGEST_WORD and value.isprintable():
            into[name] = int(value) if value.isdecimal() else value
    elif depth < DEEPEST:
        for part_name, part in parts_of(name, value):
            if only.startswith(part_name) or not only:
                flatten(part_name, part, into, only, depth + 1)
        # Many programs keep each step's score in a list, and add them up at the end.
        if depth == 0 and type(value) is list and all(type(part) is int for part in value):
            flatten(f"sum({name})", sum(value), into)


def variables_of(frame: FrameType) -> Iterator[tuple[str, Any]]:
    for name, value in {**frame.f_globals, **frame.f_locals}.items():
        if not name.startswith("__") and not callable(value):
            yield name, value


def is_private(name: str, frame: FrameType) -> bool:
    """Whether no other frame can mean this variable by that name."""
    is_function = frame.f_code.co_name != "<module>"
    return is_function and name in frame.f_code.co_varnames and name not in frame.f_code.co_cellvars


class Watch:
    """Finds the line that last wrote one variable before a given row."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.name: str = request["variable"]
        self.goal = (request["pass"], request["row"])
        self.root = root_of(self.name.removeprefix("sum(").removesuffix(")"))
        #: The frame that the site runs in.
        self.home: FrameType | None = None
        self.value: object = None
        self.line: int | None = None
        self.is_stale = False
        self.is_reached = False
        self.returned: tuple[object, int] | None = None

    def holder(self, frame: FrameType) -> object:
        own = self.home.f_locals if self.home else {}
        return own.get(self.root, frame.f_globals.get(self.root))

    def is_set_by(self, target: str, frame: FrameType, holder: object) -> bool:
        """Whether assigning to `target` writes the variable, even if with the value that it had."""
        root = root_of(target)
        if root == target:
            return root == self.root and (frame is self.home or not is_private(root, frame))
        # `self.top` may be `cube.top`.
        path = self.root + target.removeprefix(root)
        is_alias = frame.f_locals.get(root, frame.f_globals.get(root)) is holder
        return is_alias and f"{self.name}[".startswith((f"{path}[", f"{path}."))

    def look(self, frame: FrameType, line: int, statement: Statement) -> None:
        """`line` has just run in `frame`."""
        holder = self.holder(frame)
        values: Values = {}
        flatten(self.root, holder, values, self.name)
        is_assigned = any(self.is_set_by(target, frame, holder) for target in statement.targets)
        if values.get(self.name) != self.value or is_assigned:
            # After `dice = rolled(dice)`, the line to look at is the one that built the list.
            built, built_on = self.returned or (None, line)
            self.line = built_on if built is holder and isinstance(holder, SEQUENCES) else line
            self.value = values.get(self.name)
            self.is_stale = False
        self.returned = None


class Tracer:
    def __init__(self, source: str, filename: str, request: dict[str, Any]) -> None:
        self.outline = Outline(source)
        self.filename = filename
        self.request = request
        self.watch = Watch(request["watch"]) if request["watch"] else None
        self.sites = [*dict.fromkeys(self.outline.loops.values()), *self.outline.recursions.values()]
        self.chosen = next((site for site in self.sites if site.head.start == request["site"]), None)
        for site in self.sites:
            site.is_dropped = self.chosen not in (None, site)
        #: The frame of each site's pass that is under way.
        self.under_way: dict[Site, FrameType] = {}
        self.work = 0
        self.work_at_row = 0
        self.ending = "ended"

    def enter(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != self.filename or is_expression:
            return None
        caller = frame.f_back
        if self.watch and self.holds_site(frame):
            self.watch.home = frame
        if self.watch and caller and caller.f_code.co_filename == self.filename:
            self.watch.look(caller, caller.f_lineno, Statement())
        site = self.outline.recursions.get(code.co_name)
        if site:
            self.add_row(site, frame, is_new_pass=not caller or caller.f_code is not code)
        return FrameTracer(self).on_event

    def holds_site(self, frame: FrameType) -> bool:
        return self.chosen is not None and self.chosen.function == frame.f_code.co_name

    def add_row(self, site: Site, frame: FrameType, is_new_pass: bool, continued: bool = False) -> None:
        if site.is_dropped:
            return
        if is_new_pass or not site.passes:
            site.passes.append([])
        rows = site.passes[-1]
        if len(site.passes) > self.request["passes"] or len(rows) >= self.request["rows"]:
            if site is self.chosen:
                self.stop("cut")
            site.is_dropped = True
            self.under_way.pop(site, None)
            return
        if continued:
            site.continued.append([len(site.passes) - 1, len(rows)])
        rows.append({})
        site.written.clear()
        self.under_way[site] = frame
        if not self.watch:
            for name, value in variables_of(frame):
                flatten(name, value, rows[-1])
        elif self.watch.goal == (len(site.passes) - 1, len(rows) - 1):
            self.watch.is_reached = True
            self.stop("cut")
        else:
            self.watch.is_stale = True
        if site is self.chosen:
            self.work += len(rows[-1])
            self.work_at_row = self.work

    def note_reads(self, frame: FrameType, statement: Statement) -> None:
        for site, home in self.under_way.items():
            names = statement.reads - site.written - site.carried
            site.carried.update(name for name in names if frame is home or not is_private(name, frame))

    def note_writes(self, frame: FrameType, line: int) -> None:
        """Called once `line` has run, since what it calls runs before it assigns."""
        statement = self.outline.statements[line]
        if self.watch and line:
            self.watch.look(frame, line, statement)
        for site, home in self.under_way.items():
            site.written.update(name for name in statement.targets if frame is home or not is_private(name, frame))

    def count_line(self) -> None:
        self.work += 1
        if self.work > self.request["work"]:
            self.stop("cut")
        if self.under_way and self.work - self.work_at_row > self.request["patience"]:
            self.stop("stuck")

    def stop(self, ending: str) -> None:
        self.ending = ending
        raise Overrun

    def reply(self) -> dict[str, object]:
        watch = self.watch
        write = {"line": watch.line, "stale": watch.is_stale} if watch and watch.is_reached and watch.line else None
        sites = [describe(site) for site in self.sites if site.passes and not site.is_dropped and not watch]
        return {"sites": sites, "ending": self.ending, "write": write}


class FrameTracer:
    """Follows one frame into and out of its loops."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.previous = 0
        self.loops: list[Site] = []
        self.is_raising = False

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.on_line(frame)
        elif event == "exception":
            self.is_raising = not issubclass(argument[0], (SystemExit, StopIteration))
        elif event == "return":
            self.on_return(frame, argument)
        return self.on_event

    def on_line(self, frame: FrameType) -> None:
        tracer = self.tracer
        line = frame.f_lineno
        finished = tracer.outline.statements[self.previous]
        tracer.count_line()
        if line not in finished.lines or line in tracer.outline.loops:
            tracer.note_writes(frame, self.previous)
        while self.loops and line not in self.loops[-1].lines:
            self.leave_loop(frame)
        loop = tracer.outline.loops.get(line)
        if loop and (self.previous not in loop.head or loop.lines == loop.head):
            is_new_pass = loop not in self.loops
            if is_new_pass:
                self.loops.append(loop)
            tracer.add_row(loop, frame, is_new_pass, finished.continues)
        if not tracer.chosen:
            tracer.note_reads(frame, tracer.outline.statements[line])
        self.previous = line
        self.is_raising = False

    def leave_loop(self, frame: FrameType) -> None:
        loop = self.loops.pop()
        # A `break` or `return` ends a round without coming back to the head.
        if self.previous not in loop.head and not self.is_raising:
            self.tracer.add_row(loop, frame, is_new_pass=False)
        self.tracer.under_way.pop(loop, None)

    def on_return(self, frame: FrameType, result: object) -> None:
        tracer = self.tracer
        finished = tracer.outline.statements[self.previous]
        tracer.note_writes(frame, self.previous)
        if tracer.watch:
            tracer.watch.returned = (result, self.previous) if finished.builds_result else None
        while self.loops:
            self.leave_loop(frame)
        recursion = tracer.outline.recursions.get(frame.f_code.co_name)
        if recursion:
            tracer.under_way.pop(recursion, None)


def describe(site: Site) -> dict[str, object]:
    names = list(dict.fromkeys(name for rows in site.passes for row in rows for name in row))
    return {
        "line": site.head.start,
        "names": names,
        "carried": sorted(site.carried),
        "passes": [[[row.get(name) for name in names] for row in rows] for rows in site.passes],
        "continued": site.continued,
    }


def trace(source: str, filename: str, request: str, execute: Callable[[], object]) -> str:
    """Calls `execute`, which runs `source` compiled as `filename`, and returns what `request` asks for."""
    tracer = Tracer(source, filename, json.loads(request))
    sys.settrace(tracer.enter)
    try:
        execute()
    except Overrun:
        pass
    finally:
        sys.settrace(None)
    return json.dumps(tracer.reply(), separators=(",", ":"))
