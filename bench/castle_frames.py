"""Castle's screen in Chromium, on the crowded field of 150 enemies and 60 defenders, with motion on.

A frame's cost is the time that the screen's script takes over it. The interval between frames also holds
what the browser does afterwards, which without a graphics card includes rasterising the canvas.
"""

import statistics
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench._report import Figure, p99, report
from castle_td.rules.content import CastleContent
from castle_td.tests.browser.commander import Commander
from castle_td.tests.crowd import crowded
from portal.kit.content import load_content
from testing.browser import Player
from testing.matches import fork_tables
from testing.programs import find_chromium
from testing.realm import ScratchRealm
from testing.sockets import sign_up

CONTENT = load_content(CastleContent, Path(__file__).parents[1] / "seeds" / "castle_td")
WARM_UP_SECONDS = 3
SECONDS = 20
_TIME_FRAMES = """(milliseconds) => new Promise((finish) => {
    const [frames, request] = [[], window.requestAnimationFrame];
    window.requestAnimationFrame = (draw) => request((time) => {
        const began = performance.now();
        draw(time);
        frames.push([time, performance.now() - began]);
    });
    setTimeout(() => finish(frames), milliseconds);
})"""


def time_frames(page: Page) -> list[tuple[float, float]]:
    """When each began, and what it cost."""
    page.wait_for_timeout(1000 * WARM_UP_SECONDS)
    frames: list[tuple[float, float]] = page.evaluate(_TIME_FRAMES, 1000 * SECONDS)
    if "left" not in page.inner_text("#heading") or page.locator(".halt").count():
        sys.exit("The wave stopped before the measuring did.")
    return frames


def spread(name: str, times: list[float], most: float) -> list[Figure]:
    return [
        Figure(f"{name}, p50", statistics.median(times), "ms"),
        Figure(f"{name}, p99", p99(times), "ms", at_most=most),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder) as realm, sync_playwright() as driver:
        state, [account] = crowded(CONTENT), sign_up(realm, "Warden")
        [table] = fork_tables(realm, "castle_td", [account], state.options, state)
        realm.serve()
        player = Player(driver.chromium.launch(executable_path=find_chromium()), realm.url)
        player.page.emulate_media(reduced_motion="no-preference")
        frames = time_frames(Commander(player, account, table).page)
    if player.errors:
        sys.exit(player.errors[0])
    report(
        Figure("frames a second", len(frames) / SECONDS),
        *spread("a frame's cost", [cost for _, cost in frames], most=16),
        *spread("between frames", [later[0] - earlier[0] for earlier, later in pairwise(frames)], most=34),
    )


if __name__ == "__main__":
    main()
