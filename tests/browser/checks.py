"""What must hold of any screen."""

from axe_playwright_python.sync_playwright import Axe


def assert_fits(page):
    """No sideways scrolling anywhere, and none at all on the stage."""
    overflow = page.evaluate("""() => {
        const root = document.documentElement, stage = document.querySelector(".stage");
        return [root.scrollWidth - root.clientWidth, stage ? stage.scrollHeight - stage.clientHeight : 0];
    }""")
    assert overflow == [0, 0], f"Pixels over, across and down: {overflow}"


def assert_accessible(page):
    results = Axe().run(page)
    assert not results.violations_count, results.generate_report()
