"""What must hold of any screen."""

from axe_playwright_python.sync_playwright import Axe


def assert_fits(page):
    """No sideways scrolling anywhere, and none at all on the stage."""
    overflow = page.evaluate("""() => {
        const root = document.documentElement, stage = document.querySelector(".stage");
        return [root.scrollWidth - root.clientWidth, stage ? stage.scrollHeight - stage.clientHeight : 0];
    }""")
    assert overflow == [0, 0], f"Pixels over, across and down: {overflow}"


def violations(page, front=None):
    """In the `front` element if there is one. Loading axe again, or fetching all it found, is slow."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(
        """async (front) => {
            const within = (front && document.querySelector(front)) ?? document;
            const { violations } = await axe.run(within, { resultTypes: ["violations"] });
            return violations.map((it) => `${it.id}: ${it.nodes[0].html} ${it.nodes[0].failureSummary}`);
        }""",
        front,
    )


def assert_accessible(page):
    assert not (found := violations(page)), "\n".join(found)
