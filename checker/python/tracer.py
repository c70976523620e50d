"""Python's tracer: runs a copy of a program with calls added, and answers as docs/tracing.md says."""

from __future__ import annotations

import ast
import builtins
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum
from itertools import count, islice
from types import CodeType, FrameType
from typing import Any

#: The traced copy reaches its tracer by this built-in name.
HOOK = "__trace__"
MOST_PARTS = 4
LONGEST_WORD = 12
LARGEST_NUMBER = (1 << 63) - 1
SEQUENCES = (list, tuple, deque)
PLAIN = (int, str, float, Enum, type(None))
DISPLAYS = (ast.List, ast.Tuple, ast.Dict)


class Overrun(BaseException):
    """Ends a program that has run as many statements as the request allows."""


def hook_call(method: str, origin: ast.AST, *arguments: Any) -> ast.expr:
    function = ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load())
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.copy_location(ast.Call(function, values, []), origin)


def with_hook(body: list[ast.stmt], method: str, origin: ast.stmt, *arguments: Any) -> ast.stmt:
    return ast.copy_location(ast.With([ast.withitem(hook_call(method, origin, *arguments))], body), origin)


def root_name(node: ast.AST) -> str | None:
    """`board` for `board[x][y]` and for `board.rows`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def changeable_parts(node: ast.AST) -> list[ast.AST]:
    """What `node` may change in place: `dice` in `dice[0] = 1`, `dice.pop()` and `shuffle(dice)`."""
    if isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
        return [node]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return [node.func]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return [*node.value.args]
    return []


def comparison_after(statement: ast.stmt, code: ast.AST) -> ast.stmt:
    """A call that compares the variables which `code`, a part of `statement`, can have changed."""
    nodes = list(ast.walk(code))
    names = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    assigned = [name.id for name in sorted(names, key=lambda name: (name.lineno, name.col_offset))]
    touched = sorted({root_name(part) or "" for node in nodes for part in changeable_parts(node)} - {""})
    return ast.Expr(hook_call("ran", statement, statement.lineno, tuple(assigned), tuple(touched)))


def calls_itself(function: ast.FunctionDef) -> bool:
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(function.name in (getattr(callee, "id", None), getattr(callee, "attr", None)) for callee in called)


class Instrumenter(ast.NodeTransformer):
    """Adds the tracer's calls. Each has its statement's line, so errors keep their line numbers."""

    def __init__(self) -> None:
        self.sites = count(1)

    def visit_statement(self, node: ast.stmt) -> list[ast.stmt]:
        comparison = comparison_after(node, node)
        if isinstance(node, ast.Assign) and isinstance(node.value, DISPLAYS):
            node.value = hook_call("built", node, node.lineno, node.value)
        return [node, comparison]

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        # Nothing may come between a docstring and `from __future__ import`.
        return [node] if isinstance(node.value, ast.Constant) else self.visit_statement(node)

    visit_Assign = visit_AugAssign = visit_AnnAssign = visit_Delete = visit_statement

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        if isinstance(node.value, DISPLAYS):
            node.value = hook_call("built", node, node.lineno, node.value)
        return node

    def visit_loop(self, node: ast.For | ast.While) -> ast.stmt:
        site = next(self.sites)
        self.generic_visit(node)
        head = node.target if isinstance(node, ast.For) else node.test
        node.body[:0] = [comparison_after(node, head), ast.Expr(hook_call("mark", node, "round", site))]
        return with_hook([node], "span", node, "enter", "leave", site)

    visit_For = visit_While = visit_loop

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        if calls_itself(node):
            node.body = [with_hook(node.body, "span", node, "call", "return", next(self.sites))]
        parameters = tuple(own.arg for own in ast.walk(node.args) if isinstance(own, ast.arg))
        node.body.insert(0, ast.Expr(hook_call("called", node, node.lineno, parameters)))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, ast.Expr(hook_call("ran", node, node.lineno, (node.name,), ()))]


def is_word(text: str) -> bool:
    return 0 < len(text) <= LONGEST_WORD and text.isprintable() and " " not in text


def value_text(value: object) -> str | None:
    if isinstance(value, Enum):
        return f"'{value.name}"
    if isinstance(value, str) and is_word(value):
        return str(int(value)) if value.isdecimal() else f"'{value}"
    return None


def key_text(key: object) -> str | None:
    if isinstance(key, Enum):
        return f"{type(key).__name__}.{key.name}"
    if isinstance(key, tuple) and len(key) == 2 and all(type(part) is int for part in key):
        return f"{key[0]},{key[1]}"
    return repr(key) if type(key) is int or (type(key) is str and is_word(key)) else None


@dataclass
class Variable:
    value: object
    #: The text of each plain value in it, by its path.
    leaves: dict[str, str] = field(default_factory=dict)
    #: The `id` of each container in it. Variables that share one change together.
    containers: set[int] = field(default_factory=set)


def key_of(name: str, frame: FrameType) -> str:
    """The variable's scope and name."""
    code = frame.f_code
    if name in code.co_cellvars or name in code.co_freevars:
        return f"<shared> {name}"
    return f"{code.co_name if name in code.co_varnames else '-'} {name}"


class Tracer:
    def __init__(self, request: str) -> None:
        kind, version, *limits = request.split()
        self.most_marks, self.most_items, self.statements_left = map(int, limits)
        self.events = [f"{kind} {version}"]
        self.variables: dict[str, Variable] = {}
        self.path_ids: dict[str, int] = {}
        #: For each path that has changed since the last mark, its value and line.
        self.pending: dict[str, tuple[str, int]] = {}
        self.marks: Counter[int] = Counter()
        self.last_built: tuple[object, int] = (self, 0)

    def ran(self, line: int, assigned: tuple[str, ...], touched: tuple[str, ...]) -> None:
        self.statements_left -= 1
        if self.statements_left < 0:
            raise Overrun
        frame = sys._getframe(1)
        own, shared = frame.f_locals, frame.f_globals
        changed = {id(own.get(name, shared.get(name))) for name in touched}
        for name in assigned:
            key, value = key_of(name, frame), own.get(name, shared.get(name))
            # After `dice = rolled(dice)`, the line to read is the one that built the list.
            built, built_on = self.last_built
            self.compare(key, value, built_on if value is built else line)
        if changed:
            self.compare_holders(changed, line)

    def called(self, line: int, parameters: tuple[str, ...]) -> None:
        frame = sys._getframe(1)
        for name in parameters:
            key, value = key_of(name, frame), frame.f_locals.get(name)
            others = (variable for other, variable in self.variables.items() if other != key)
            is_alias = not isinstance(value, PLAIN) and any(variable.value is value for variable in others)
            # An object under construction is about to get its name.
            is_new = frame.f_code.co_name == "__init__" and name == parameters[0]
            self.compare(key, None if is_alias or is_new else value, line)

    def built(self, line: int, value: object) -> object:
        self.last_built = (value, line)
        return value

    def compare_holders(self, changed: set[int], line: int) -> None:
        """`board[0][0] = 1` names only `board`, and yet changes `row = board[0]` too."""
        held = [variable.containers for variable in self.variables.values()]
        changed = changed.union(*(containers for containers in held if not changed.isdisjoint(containers)))
        for key, variable in self.variables.items():
            if not changed.isdisjoint(variable.containers):
                self.compare(key, variable.value, line)

    def compare(self, key: str, value: object, line: int) -> None:
        before = self.variables[key].leaves if key in self.variables else {}
        variable = self.variables[key] = Variable(value)
        self.flatten(variable, key, value, MOST_PARTS, is_item=False)
        if variable.leaves != before:
            self.pending.update((path, ("-", line)) for path in before if path not in variable.leaves)
            changes = ((path, text) for path, text in variable.leaves.items() if before.get(path) != text)
            self.pending.update((path, (text, line)) for path, text in changes)

    def flatten(self, into: Variable, path: str, value: Any, parts_left: int, is_item: bool) -> None:
        if type(value) is int:
            if abs(value) <= LARGEST_NUMBER:
                into.leaves[path] = str(value)
        elif isinstance(value, PLAIN):
            if text := value_text(value):
                into.leaves[path] = text
        elif parts_left > 0 and (parts := self.parts_of(value, is_item)) is not None:
            into.containers.add(id(value))
            for part, inner in parts:
                if type(inner) is not bool:
                    self.flatten(into, f"{path} {part}", inner, parts_left - 1, isinstance(value, SEQUENCES))

    def parts_of(self, value: Any, is_item: bool) -> Iterable[tuple[str, Any]] | None:
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return ((f".{name}", inner) for name, inner in zip(value._fields, value))
        if isinstance(value, SEQUENCES):
            is_flat = not is_item and all(isinstance(inner, PLAIN) for inner in islice(value, 1))
            most = self.most_items**2 if is_flat else self.most_items
            return ((f"[{index}]", inner) for index, inner in enumerate(islice(value, most)))
        if isinstance(value, dict):
            items = islice(value.items(), self.most_items**2)
            return ((f"[{text}]", inner) for key, inner in items if (text := key_text(key)))
        if (value if isinstance(value, type) else type(value)).__module__ == "__main__":
            names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
            fields = (name for name in names if not name.startswith("__"))
            return ((f".{name}", getattr(value, name, None)) for name in fields)
        return None

    def mark(self, kind: str, site: int) -> None:
        self.marks[site] += 1
        if self.marks[site] <= self.most_marks:
            self.write(f"{kind} {site}")

    @contextmanager
    def span(self, first: str, last: str, site: int) -> Iterator[None]:
        self.mark(first, site)
        try:
            yield
        except SystemExit:
            self.mark(last, site)
            raise
        self.mark(last, site)

    def write(self, event: str) -> None:
        for path, (text, line) in self.pending.items():
            if path not in self.path_ids:
                self.path_ids[path] = len(self.path_ids)
                self.events.append(f"path {self.path_ids[path]} {path}")
            self.events.append(f"set {self.path_ids[path]} {text} {line}")
        self.pending.clear()
        self.events.append(event)

    def instrumented(self, tree: ast.Module) -> ast.Module:
        Instrumenter().visit(tree)
        return ast.fix_missing_locations(tree)

    def finish(self) -> str:
        self.write("cut" if self.statements_left < 0 else "end")
        return "\n".join(self.events) + "\n"

    def run(self, source: str, filename: str, execute: Callable[[CodeType], object]) -> str:
        """Has `execute` run the traced copy of `source`, and returns the reply."""
        code = compile(self.instrumented(ast.parse(source)), filename, "exec", dont_inherit=True)
        vars(builtins)[HOOK] = self
        try:
            with suppress(Overrun):
                execute(code)
        finally:
            del vars(builtins)[HOOK]
        return self.finish()
