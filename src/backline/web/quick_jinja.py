"""Jinja without the flexibility that our templates don't use, which is over half of its time.

The templates and their output are the same as plain Jinja's, and a test holds them so. The one difference:
a template can't call a function marked `pass_context` or the like.
"""

import keyword
from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import markupsafe
from jinja2 import Environment, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.utils import missing
from markupsafe import Markup

from backline.web.fragments import Block, remembered_block

_LONGEST_REMEMBERED = 300
_new_string = str.__new__


def escape(value: object) -> str:
    """Its result is only ever joined to others, so it need not be made a `Markup`."""
    if type(value) is str:
        return _escape_short(value) if len(value) <= _LONGEST_REMEMBERED else _escape_text(value)
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int or type(value) is float else markupsafe.escape(value)


def _escape_text(text: str) -> str:
    return str(markupsafe.escape(text))


_escape_short = lru_cache(4096)(_escape_text)


def macro(
    environment: Environment, body: Callable[..., str], name: str, parameters: tuple[str, ...], *flags: bool
) -> Callable[..., str]:
    takes_kwargs, takes_varargs, takes_caller, autoescape = flags
    if takes_kwargs or takes_varargs or "caller" in parameters or not autoescape:
        return runtime.Macro(environment, body, name, list(parameters), *flags)
    names = (*parameters, "caller") if takes_caller else parameters
    left_out = [environment.undefined("No caller defined") if each == "caller" else missing for each in names]

    def call(*args: Any, **kwargs: Any) -> str:
        if not kwargs:
            return _new_string(Markup, body(*args, *left_out[len(args) :]))
        rest = [*map(kwargs.pop, names[len(args) :], left_out[len(args) :])]
        if kwargs:
            raise TypeError(f"macro {name!r} takes no keyword argument {next(iter(kwargs))!r}")
        return _new_string(Markup, body(*args, *rest))

    return call


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, macro as Macro")
        for name in self.blocks:
            self.writeline(f"blocks[{name!r}] = block_{name} = environment.wrap_block(block_{name})")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        if frame.require_output_check or frame.eval_ctx.volatile or not frame.eval_ctx.autoescape:
            return super().visit_Output(node, frame)
        self.writeline(f"{frame.buffer} += (" if frame.buffer else "yield concat((", node)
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
            self.write("(drawn if type(drawn := ")
            self.visit(node, frame)
            self.write(") is Markup else escape(drawn))")
        else:
            self.write("escape(")
            self.visit(node, frame)
            self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Jinja's own way is kept for a dict's keys, and for what is missing."""
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(
            f", {node.attr!r}, missing)) is not missing else environment.getattr(owner, {node.attr!r}))"
        )

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        arguments: list[tuple[str, nodes.Node | None, str]] = [
            *(("", each, "") for each in node.args),
            ("*", node.dyn_args, ""),
            *(_keyword(each) for each in node.kwargs),
            ("**", node.dyn_kwargs, ""),
        ]
        self.visit(node.node, frame)
        self.write("(")
        for before, value, after in arguments:
            if value is not None:
                self.write(before)
                self.visit(value, frame)
                self.write(f"{after}, ")
        self.write("caller=caller)" if forward_caller else ")")


def _keyword(argument: nodes.Keyword) -> tuple[str, nodes.Node, str]:
    if keyword.iskeyword(argument.key):
        return f"**{{{argument.key!r}: ", argument.value, "}"
    return f"{argument.key}=", argument.value, ""


class QuickEnvironment(Environment):
    code_generator_class = _Generator

    def wrap_block(self, block: Block) -> Block:
        return remembered_block(self, block)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every import walks these, which is slow in Jinja's `ChainMap`."""
        return {**self.globals, **(d or {})}
