"""Checking one move from a file, step by step."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import asdict, replace

from backline.engine.content import BadContent
from backline.engine.text import listed, signed
from backline.games.lonely_world import vocabulary as v

_BLANKS = ("roller", "target", "words")
_MOST_STEPS = 300
_DEEPEST = 8


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.casefold())))[:40] or name


def once_each(place: str, kind: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise BadContent(f"{place}: {kind} “{name}” appears {count} times. Give each its own name.")


class MoveReader:
    """It also copies the move's named lists into the picks that use them."""

    def __init__(self, file: str, move: v.Move) -> None:
        self._place = f"{file}: move “{move.name}”"
        self._move = move
        self._steps_read = 0
        self._branching = False

    def read(self) -> v.Move:
        move = self._move
        if move.roll == "hx" and move.target not in ("anyone", "survivor"):
            raise self._fault("target", 'an Hx roll names one person, so give "anyone" or "survivor"')
        if move.helps and move.target != "survivor":
            raise self._fault("target", 'a move that helps needs "survivor"')
        results = {tier: getattr(move, tier) for tier in ("strong", "weak", "miss", "advanced")}
        read = {tier: self._result(tier, result) for tier, result in results.items() if result}
        return replace(move, id=move.id or slug(move.name), lists={}, **read)

    def _fault(self, field: str, cause: str) -> BadContent:
        return BadContent(f"{self._place}, {field}: {cause}.")

    def _result(self, tier: str, result: v.Result) -> v.Result:
        self._check_blanks(tier, result.text, result.npc_text, *result.suggestions)
        aimed = self._move.target in ("anyone", "survivor")
        return replace(result, steps=self._steps(f"{tier}.steps", result.steps, 0, aimed=aimed))

    def _steps(self, path: str, steps: tuple[v.Step, ...], depth: int, *, aimed: bool) -> tuple[v.Step, ...]:
        self._steps_read += len(steps)
        if steps and (depth > _DEEPEST or self._steps_read > _MOST_STEPS):
            limits = f"{_MOST_STEPS} steps, {_DEEPEST} deep"
            raise self._fault(path, f"a move holds at most {limits}. Does a list pick from itself?")
        return tuple(
            self._step(f"{path}[{at}]", step, depth + 1, aimed=aimed) for at, step in enumerate(steps)
        )

    def _step(self, path: str, step: v.Step, depth: int, *, aimed: bool) -> v.Step:
        fields = asdict(step)
        self._check_blanks(
            path, fields.get("ask", ""), fields.get("text", ""), *fields.get("suggestions", ())
        )
        needs_target = isinstance(step, v.Hx | v.Aid | v.Owe) or "target" in (
            fields.get("who"),
            fields.get("by"),
        )
        if needs_target and not aimed:
            raise self._fault(
                path, "it needs one target: set the move's target, or put it in an each or a whom"
            )
        match step:
            case v.Pick():
                return self._pick(path, step, depth, aimed=aimed)
            case v.Whom():
                return replace(step, then=self._steps(f"{path}.then", step.then, depth, aimed=True))
            case v.Each():
                return self._each(path, step, depth)
            case v.Deal() if self._move.target == "several":
                raise self._fault(path, "harm is traded with one enemy. For several, use harm in an each")
            case v.Counted():
                self._check_amount(path, step)
            case v.Impose() if bool(step.claim) != bool(step.amount):
                raise self._fault(path, "claim and amount go together: give both, or neither")
        return step

    def _each(self, path: str, step: v.Each, depth: int) -> v.Each:
        if self._move.target == "nobody":
            raise self._fault(path, "each needs a move with a target")
        if self._branching:
            raise self._fault(path, "one each cannot hold another")
        self._branching = True
        survivor = self._steps(f"{path}.survivor", step.survivor, depth, aimed=not step.together)
        npc = self._steps(f"{path}.npc", step.npc, depth, aimed=not step.together)
        self._branching = False
        return replace(step, survivor=survivor, npc=npc)

    def _pick(self, path: str, step: v.Pick, depth: int, *, aimed: bool) -> v.Pick:
        lists = self._move.lists
        if bool(step.list) == bool(step.options):
            raise self._fault(path, "a pick takes either options or the name of a list")
        if step.list and step.list not in lists:
            raise self._fault(
                f"{path}.list", f"there is no “{step.list}”. Its lists: {listed(lists) or 'none'}"
            )
        where = f"lists.{step.list}" if step.list else f"{path}.options"
        options = []
        for at, choice in enumerate(step.options or lists[step.list]):
            self._check_blanks(f"{where}[{at}]", choice.text)
            then = self._steps(f"{where}[{at}].then", choice.then, depth, aimed=aimed)
            options.append(v.Choice(choice.text, choice.id or str(at + 1), then))
        once_each(f"{self._place}, {where}", "id", (choice.id for choice in options))
        if step.count > len(options):
            raise self._fault(f"{path}.count", f"it picks {step.count} from a list of {len(options)}")
        if step.up_to is not None and step.up_to < step.count:
            raise self._fault(f"{path}.up_to", f"{step.up_to} is less than the count, {step.count}")
        return replace(step, options=tuple(options), list="")

    def _check_amount(self, path: str, step: v.Counted) -> None:
        if step.amount == 0:
            raise self._fault(f"{path}.amount", "0 would do nothing")
        if step.amount < 0 and isinstance(step, v.Spare):
            raise self._fault(f"{path}.amount", "give the harm spared as a positive number")
        if step.up_to is not None and step.up_to / step.amount < 1:
            cause = f"it must lie beyond the amount, {signed(step.amount)}, on the same side of 0"
            raise self._fault(f"{path}.up_to", cause)

    def _check_blanks(self, path: str, *texts: str) -> None:
        for blank in v.BLANK.findall(" ".join(texts)):
            if blank not in _BLANKS:
                raise self._fault(path, f"{{{blank}}} means nothing. Use {{roller}}, {{target}} or {{words}}")
