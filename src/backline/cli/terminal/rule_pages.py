"""The rulebook, a page at a time."""

from backline.cli.terminal.console import say
from backline.engine.rulebook import Rulebook


def show(rulebook: Rulebook, term: str) -> None:
    """The rules whose names hold the term. With none, how to play."""
    found = [rule for rule in rulebook.rules.values() if term and term.casefold() in rule.term.casefold()]
    for rule in found:
        say(rule.term, bold=True)
        for clause in rule.clauses:
            say(f"  {clause.text} ({clause.standing})", hang=0)
    if found:
        return
    if term:
        say(f"No rule is called “{term[:30]}”.", fg="red")
    for step in () if term else rulebook.how_to_play:
        say(step.title, bold=True)
        say(f"  {step.text}", hang=0)
    say(
        f"Ask for any of these by name: {', '.join(rule.term for rule in rulebook.rules.values())}.", dim=True
    )
