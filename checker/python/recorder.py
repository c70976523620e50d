"""Python's tracer when it is asked for a record: every statement and condition, as docs/tracing.md says."""

from __future__ import annotations

import ast
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from types import FrameType
from typing import Any

from tracer import PLAIN, Overrun, Tracer, Variable, hook_call, with_hook

DEEPEST_CALL = 100
LONGEST_TEXT = 24
BRACKETS: dict[type, str] = {list: "[", tuple: "(", deque: "<", set: "{", frozenset: "{", dict: ":"}
LOOPS = (ast.For, ast.While)
#: What runs in these is part of the statement around them.
INLINE = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.JoinedStr, ast.AsyncFunctionDef)


def start_of(node: ast.stmt) -> int:
    return node.lineno * 100_000 + node.col_offset


def end_of(node: ast.stmt) -> int:
    return (node.end_lineno or 0) * 100_000 + (node.end_col_offset or 0)


def within(node: ast.AST, skipped: tuple[type, ...]) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, skipped):
            yield child
            yield from within(child, skipped)


def last_name(target: ast.AST) -> str:
    """`dice` for `dice[0]`, and `top` for `die.top`."""
    while isinstance(target, ast.Subscript):
        target = target.value
    return getattr(target, "id", getattr(target, "attr", ""))


class RecordInstrumenter(ast.NodeTransformer):
    """Adds the recorder's calls, and writes the outline."""

    def __init__(self) -> None:
        self.outline: list[str] = []
        #: The loops and functions around the node that is being visited.
        self.enclosing: list[ast.stmt] = []
        #: For each statement, the names that it mentions.
        self.mentioned: dict[int, set[str]] = {}
        #: The names that the program gives values to, in its own order.
        self.names: dict[str, None] = {}

    def reach_of(self, node: ast.stmt) -> int:
        """An `if` with a `continue` in it also decides whether the rest of its loop runs."""
        left: list[ast.stmt] = []
        if any(isinstance(inner, (ast.Break, ast.Continue)) for inner in within(node, LOOPS)):
            left += [outer for outer in self.enclosing if isinstance(outer, LOOPS)][-1:]
        if any(isinstance(inner, ast.Return) for inner in within(node, (ast.FunctionDef,))):
            left += [outer for outer in self.enclosing if isinstance(outer, ast.FunctionDef)][-1:]
        return max(map(end_of, [node, *left] if isinstance(node, ast.If) else [node]))

    def add_statement(self, node: ast.stmt) -> None:
        head = list(within(node, (ast.stmt,)))
        targets = [part for part in head if isinstance(getattr(part, "ctx", None), ast.Store)]
        written = [name for name in map(last_name, targets) if name]
        parameters = [part.arg for part in head if isinstance(part, ast.arg)]
        self.names.update(dict.fromkeys([*parameters, *written, getattr(node, "name", "")]))
        self.mentioned[start_of(node)] = {part.id for part in head if isinstance(part, ast.Name)}
        reach = start_of(node) if isinstance(node, ast.FunctionDef) else self.reach_of(node)
        self.outline.append(" ".join([f"statement {start_of(node)} {node.lineno} {reach}", *written]))

    def visit(self, node: ast.AST) -> Any:
        # Nothing may come between a docstring and `from __future__ import`.
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if is_docstring or is_future or isinstance(node, (*INLINE, ast.Global, ast.Nonlocal)):
            return node
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        self.add_statement(node)
        self.enclosing.append(node)
        visited = super().visit(node)
        self.enclosing.pop()
        return [ast.Expr(hook_call("on_statement", node, start_of(node))), visited]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        node.body = [self.visit(own)[1] if isinstance(own, ast.FunctionDef) else own for own in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        # A generator leaves and comes back, which a record cannot say.
        if not any(isinstance(inner, (ast.Yield, ast.YieldFrom)) for inner in within(node, (ast.FunctionDef,))):
            self.generic_visit(node)
            node.body = [with_hook(node.body, "on_call", node, start_of(node))]
        return node

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.iter = hook_call("on_items", node, start_of(node), node.iter)
        return node

    def visit_While(self, node: ast.While) -> ast.stmt:
        self.visit_If(node)
        node.test = ast.BoolOp(ast.Or(), [hook_call("on_statement", node, start_of(node)), node.test])
        return node

    def visit_If(self, node: ast.If | ast.IfExp | ast.While) -> ast.AST:
        test, node.test = node.test, ast.Constant(None)
        self.generic_visit(node)
        node.test = self.tested(test)
        return node

    visit_IfExp = visit_If

    def tested(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            node.values = [self.tested(value) for value in node.values]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.operand, (ast.BoolOp, ast.Compare)):
            node.operand = self.tested(node.operand)
        elif not isinstance(node, ast.Constant):
            return self.visit_Compare(node)
        return node

    visit_BoolOp = tested

    def visit_Compare(self, node: ast.expr) -> ast.expr:
        condition, quoted = len(self.outline), node
        if isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            first, *others = (ast.Name(f"«{ast.unparse(operand)}»", ast.Load()) for operand in operands)
            quoted = ast.Compare(first, node.ops, [*others])
            node.left, *node.comparators = (
                hook_call("on_operand", node, condition, *own) for own in enumerate(operands)
            )
        self.outline.append(f"condition {condition} {node.lineno} {ast.unparse(quoted)}")
        return hook_call("on_test", node, condition, node)


def shown(value: Any) -> str | None:
    """As Python writes it, where that is short and runs none of the program's own code."""
    if isinstance(value, Enum):
        return f"'{value.name}"
    parts = value if type(value) in (tuple, list) and len(value) <= 3 else [value]
    if not all(isinstance(part, PLAIN) for part in parts):
        return None
    if type(value) is int:
        return str(value) if value.bit_length() < 128 else "'…"
    text = repr(value)
    return f"'{text}" if len(text) <= LONGEST_TEXT else f"'{text[:LONGEST_TEXT]}…"


@dataclass
class Call:
    frame: FrameType
    statement: int


class Recorder(Tracer):
    def __init__(self, request: str) -> None:
        super().__init__(request)
        self.instrumenter = RecordInstrumenter()
        self.calls: list[Call] = []

    def instrumented(self, tree: ast.Module) -> ast.Module:
        tree = ast.fix_missing_locations(self.instrumenter.visit(tree))
        self.events += self.instrumenter.outline
        return super().instrumented(tree)

    def ran(self, *unused: Any, **named: Any) -> None:
        """A record compares variables between its own stops."""

    called = ran

    def settle(self) -> None:
        """Compares what the statement under way can have changed."""
        if not self.calls or self.statements_left < 0:
            return
        call, depth = self.calls[-1], len(self.calls) - 1
        mentioned = self.instrumenter.mentioned[call.statement]
        changed = set()
        for scope, values in [("-", call.frame.f_globals), (f"{depth}:", call.frame.f_locals if depth else {})]:
            for name in filter(values.__contains__, self.instrumenter.names):
                key, value = f"{scope} {name}", values[name]
                if key not in self.variables or self.variables[key].value is not value:
                    self.compare(key, value, 0)
                if name in mentioned:
                    changed.add(id(value))
            self.forget(scope, values)
        self.compare_holders(changed, 0)

    def forget(self, scope: str, kept: Any = ()) -> None:
        for key in [key for key in self.variables if key.startswith(scope) and key[len(scope) + 1 :] not in kept]:
            self.compare(key, self, 0)
            del self.variables[key]

    def stop(self, event: str) -> None:
        self.settle()
        self.statements_left = self.statements_left - 1 if len(self.calls) <= DEEPEST_CALL else -1
        if self.statements_left < 0:
            raise Overrun
        self.write(event)

    def on_statement(self, statement: int) -> None:
        self.stop(f"at {statement}")
        self.calls = self.calls or [Call(sys._getframe(1), statement)]
        self.calls[-1].statement = statement

    @contextmanager
    def on_call(self, statement: int) -> Iterator[None]:
        self.stop(f"in {statement}")
        self.calls.append(Call(sys._getframe(2), statement))
        try:
            yield
        finally:
            self.stop("out")
            self.calls.pop()
            self.forget(f"{len(self.calls)}:")

    def on_items(self, statement: int, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            yield item
            self.on_statement(statement)

    def on_operand(self, condition: int, place: int, value: object) -> object:
        if text := shown(value):
            self.write(f"operand {condition} {place} {text}")
        return value

    def on_test(self, condition: int, value: object) -> object:
        self.write(f"test {condition} {str(bool(value)).lower()}")
        return value

    def write(self, event: str) -> None:
        if self.statements_left >= 0 or event == "cut":
            super().write(event)

    def finish(self) -> str:
        self.settle()
        return super().finish()

    def flatten(self, into: Variable, path: str, value: Any, parts_left: int, is_item: bool) -> None:
        if isinstance(value, PLAIN):
            into.leaves[path] = shown(value) or "-"
            return
        if isinstance(value, type) and issubclass(value, (tuple, Enum)):
            return
        bracket = next((BRACKETS[kind] for kind in type(value).__mro__ if kind in BRACKETS), None)
        parts = self.parts_of(value, is_item) if parts_left > 0 else None
        if bracket:
            into.leaves[path] = f"{bracket}{len(value)}"
        if bracket and parts_left > 0 and not isinstance(value, dict) and not hasattr(value, "_fields"):
            items = islice(value, self.most_items if is_item else self.most_items**2)
            parts = ((f"[{index}]", item) for index, item in enumerate(items))
        if parts is not None:
            into.containers.add(id(value))
            for part, inner in parts:
                self.flatten(into, f"{path} {part}", inner, parts_left - 1, bracket is not None)
