"""The paints, and the few SVG elements that everything is drawn with."""

import re
from html import escape

INK = "#1b2230"
RED = "#cf1c24"
GREEN = "#0f7a3d"
BLUE = "#17459c"
GOLD = "#e8960c"
RUST = "#d4590b"
PINK = "#e23f7c"
PURPLE = "#8238b5"
BROWN = "#63401f"
GREY = "#69727d"
IVORY = "#fffdf6"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str) -> str:
    """Any text as XML; what XML cannot hold at all becomes the replacement character."""
    return escape(_NOT_IN_XML.sub("\ufffd", text))


def element(tag: str, /, *children: str, **attributes: str | float) -> str:
    """Children are markup, attributes are escaped; `stroke_width` is written `stroke-width`."""
    opening = tag
    for name, value in attributes.items():
        text = escaped(value) if isinstance(value, str) else f"{round(value, 2):g}"
        opening += f' {name.replace("_", "-")}="{text}"'
    return f"<{opening}>{''.join(children)}</{tag}>" if children else f"<{opening}/>"


def placed(x: float, y: float, *children: str, turn: float = 0, scale: float = 1) -> str:
    """The children with their origin at (x, y), turned clockwise in degrees."""
    transform = f"translate({x:g} {y:g})"
    if turn:
        transform += f" rotate({turn:g})"
    if scale != 1:
        transform += f" scale({scale:g})"
    return element("g", *children, transform=transform)


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=colour)


def patch(path: str, colour: str) -> str:
    return element("path", d=path, fill=colour)


def line(path: str, colour: str, width: float) -> str:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width)


def rosette(petal: str, count: int) -> str:
    """One shape repeated around the origin."""
    return "".join(placed(0, 0, petal, turn=360 * i / count) for i in range(count))


def picture(label: str, width: float, height: float, *children: str) -> str:
    """A whole SVG, fit for a file or a page. A tile's 60 units come out 45 pixels wide."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width * 0.75,
        height=height * 0.75,
        role="img",
        aria_label=label,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
