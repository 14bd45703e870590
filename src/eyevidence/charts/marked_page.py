"""A page with a box drawn round the place where a value was read."""

from collections.abc import Sequence

from PIL.Image import Image

from eyevidence.charts.svg import FOR, element, picture, svg

_LONGEST_SIDE = 1500
# As shares of the page's longer side.
_AROUND_X, _AROUND_Y, _CLEARANCE = 0.1, 0.04, 0.002


def marked_page(page: Image, box: Sequence[float] | None) -> str:
    return _drawn(page, (0, 0, *page.size), box)


def close_up(page: Image, box: Sequence[float]) -> str:
    """With enough around it to show the value's label."""
    across, down = (share * max(page.size) for share in (_AROUND_X, _AROUND_Y))
    left, top, right, bottom = box
    window = (
        round(max(left - across, 0)),
        round(max(top - down, 0)),
        round(min(right + across, page.width)),
        round(min(bottom + down, page.height)),
    )
    return _drawn(page, window, box)


def _drawn(page: Image, window: tuple[int, int, int, int], box: Sequence[float] | None) -> str:
    shown = page.crop(window).convert("RGB")
    width, height = shown.size
    shown.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    parts = [picture(shown, 0, 0, width, height, "jpeg")]
    if box:
        clear = _CLEARANCE * max(page.size)
        left, top, right, bottom = box
        parts.append(
            element(
                "rect", x=left - window[0] - clear, y=top - window[1] - clear,
                width=right - left + 2 * clear, height=bottom - top + 2 * clear, rx=clear,
                fill="#ffd400", fill_opacity=0.22, stroke=FOR, stroke_width=width / 220,
            )
        )  # fmt: skip
    return svg(width, height, *parts)
