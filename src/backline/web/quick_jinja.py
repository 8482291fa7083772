"""Jinja compiled to the Python that one would write by hand, which takes a third of the time.

What a template draws is the same as in plain Jinja, and a test holds it so. But it is stricter:
- `a.b` is only an attribute and `a["b"]` only an item, and one that is missing is an error at once, except
  before `is defined` or `| default`;
- a macro must be given every argument that has no default;
- the environment's globals can't be shadowed by a page's variables, and none may be marked `pass_context`.
"""

import keyword
from collections.abc import Callable, MutableMapping
from typing import Any

import markupsafe
from jinja2 import Environment, StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef, find_undeclared
from jinja2.idtracking import VAR_LOAD_ALIAS, VAR_LOAD_RESOLVE
from jinja2.runtime import markup_join
from markupsafe import Markup, _escape_inner  # type: ignore[attr-defined]

from backline.web.fragments import remembered_block


class _Escapers(dict[type, Callable[[Any], str]]):
    def __missing__(self, kind: type) -> Callable[[Any], str]:
        return markupsafe.escape


def _concat(*parts: object) -> str:
    return markup_join(parts) if Markup in map(type, parts) else "".join(map(str, parts))


# Compiled templates import these. A macro's parameters keep their own names, and must not hide any of them.
_escapers = _Escapers({str: _escape_inner, int: str, float: str, Markup: lambda markup: markup})
_type, _new, _Markup, _join = type, str.__new__, Markup, "".join
_no_caller = StrictUndefined("No caller defined")
_HELPERS = "_escapers, _type, _new, _Markup, _join, _concat, _no_caller"
_JINJAS_NAMES = {"concat", "context", "environment", "escape", "missing", "resolve", "str", "undefined"}


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for asking in node.find_all((nodes.Test, nodes.Filter)):
            assert isinstance(asking, nodes.Test | nodes.Filter)
            if asking.name in ("defined", "undefined", "default"):
                asking.node = _leniently(asking.node)
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import {_HELPERS}")
        self.writeline("_globals = environment.globals")
        for name in self.blocks:
            self.writeline(f"blocks[{name!r}] = block_{name} = environment.wrap_block(block_{name})")

    def enter_frame(self, frame: Frame) -> None:
        loads = frame.symbols.loads
        frame.symbols.loads = {
            target: (VAR_LOAD_ALIAS, self._lookup(name)) if action == VAR_LOAD_RESOLVE else (action, name)
            for target, (action, name) in loads.items()
        }
        super().enter_frame(frame)
        frame.symbols.loads = loads

    def _lookup(self, name: str | None) -> str:
        if name in self.environment.globals:
            return f"_globals[{name!r}]"
        context = self.get_context_ref()
        own = f"{context}.vars[{name!r}] if {name!r} in {context}.vars"
        return f"{own} else {context}.parent.get({name!r}, missing)"

    def pop_assign_tracking(self, frame: Frame) -> None:
        """Only a `pass_context` function could read what is noted of loops and blocks."""
        if frame.loop_frame or frame.block_frame:
            self._assign_stack.pop()
        else:
            super().pop_assign_tracking(frame)

    def macro_body(self, node: nodes.Macro | nodes.CallBlock, frame: Frame) -> tuple[Frame, MacroRef]:
        """A macro is a plain function."""
        names = [each.name for each in node.args]
        special = find_undeclared(node.body, ("caller", "kwargs", "varargs"))
        if special - {"caller"} or _JINJAS_NAMES.intersection(names) or not frame.eval_ctx.autoescape:
            self.fail("A macro must be escaped, and name its parameters, with names of its own.", node.lineno)
        frame = frame.inner()
        frame.require_output_check = False
        if special:
            frame.symbols.declare_parameter("caller")
        frame.symbols.analyze_node(node)
        defaults = dict(zip(reversed(names), reversed(node.defaults), strict=False))
        parameters = [_python_name(name) + _default(defaults.get(name)) for name in names]
        self.writeline(f"def macro({', '.join(parameters + ['caller=_no_caller'] * len(special))}):", node)
        self.indent()
        for name in (*names, *special):
            self.writeline(f"{frame.symbols.ref(name)} = {_python_name(name)}")
        self.enter_frame(frame)
        for name in names:
            if name in defaults and not isinstance(defaults[name], nodes.Const):
                self.writeline(f"if {frame.symbols.ref(name)} is missing: {frame.symbols.ref(name)} = ")
                self.visit(defaults[name], frame)
        self.buffer(frame)
        self.blockvisit(node.body, frame)
        self.writeline(f"return _new(_Markup, _join({frame.buffer}))")
        self.outdent()
        return frame, MacroRef(node)

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        del frame
        self.write("macro")
        if isinstance(macro_ref.node, nodes.Macro):
            self.writeline(f"macro.__qualname__ = {macro_ref.node.name!r}")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        if frame.require_output_check or frame.eval_ctx.volatile or not frame.eval_ctx.autoescape:
            return super().visit_Output(node, frame)
        self.writeline(f"{frame.buffer} += (" if frame.buffer else "yield _join((", node)
        for child in node.nodes:
            self.newline(child)
            self._write_escaped(child, frame)
            self.write(",")
        return self.writeline(")" if frame.buffer else "))")

    def _write_escaped(self, node: nodes.Expr, frame: Frame) -> None:
        """`{{ "on" if lit }}` is escaped once, here, and makes no `Undefined` only to print nothing."""
        if isinstance(node, nodes.TemplateData):
            self.write(repr(node.data))
        elif isinstance(node, nodes.Const):
            self.write(repr(str(markupsafe.escape(node.value))))
        elif isinstance(node, nodes.CondExpr):
            frame = frame.soft()
            self.write("(")
            self._write_escaped(node.expr1, frame)
            self.write(" if ")
            self.visit(node.test, frame)
            self.write(" else ")
            self._write_escaped(node.expr2 or nodes.Const(""), frame)
            self.write(")")
        elif isinstance(node, nodes.Call):
            self.write("(_it if _type(_it := ")
            self.visit(node, frame)
            self.write(") is _Markup else _escapers[_type(_it)](_it))")
        else:
            self.write("_escapers[_type(_it := ")
            self.visit(node, frame)
            self.write(")](_it)")

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("_concat(")
        for part in node.nodes:
            self.visit(part, frame)
            self.write(", ")
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(f").{node.attr}")

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(")[")
        self.visit(node.arg, frame)
        self.write("]")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        arguments: list[tuple[str, nodes.Node | None]] = [
            *(("", each) for each in node.args),
            ("*", node.dyn_args),
            *((f"{_python_name(each.key)}=", each.value) for each in node.kwargs),
            ("**", node.dyn_kwargs),
        ]
        self.visit(node.node, frame)
        self.write("(")
        for before, value in arguments:
            if value is not None:
                self.write(before)
                self.visit(value, frame)
                self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")


def _python_name(parameter: str) -> str:
    return f"{parameter}_" if keyword.iskeyword(parameter) else parameter


def _default(node: nodes.Expr | None) -> str:
    return "" if node is None else f"={node.value!r}" if isinstance(node, nodes.Const) else "=missing"


def _leniently(node: nodes.Expr | None) -> nodes.Expr | None:
    """The same lookup in Jinja's own way, which gives `Undefined` for what is missing."""
    if isinstance(node, nodes.Getattr):
        way, key = "getattr", nodes.Const(node.attr)
        return nodes.Call(nodes.EnvironmentAttribute(way), [node.node, key], [], None, None)
    if isinstance(node, nodes.Getitem):
        return nodes.Call(nodes.EnvironmentAttribute("getitem"), [node.node, node.arg], [], None, None)
    return node


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    wrap_block = staticmethod(remembered_block)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Compiled templates find the environment's by themselves, so no page need keep a copy."""
        return {**(d or {})}
