"""Judges what `drawBoard` prints."""

from __future__ import annotations

BARS, DASHES, JOINTS = "│┃║╎┆", "–—─━═╌┄", "┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╟╢╤╧╪╫"
PLAIN = str.maketrans(
    BARS + DASHES + JOINTS, "|" * len(BARS) + "-" * len(DASHES) + "+" * len(JOINTS)
)


def drawn(cells: tuple[int, ...]) -> str:
    """Returns the board as the exercise draws it."""
    marks = [str(number or " ") for number in cells]
    rows = [f"{row}  " + " | ".join(marks[3 * row : 3 * row + 3]) for row in range(3)]
    return "   0   1   2\n" + "\n  -----------\n".join(row.rstrip() for row in rows)


def flaw(drawing: str, cells: tuple[int, ...]) -> str | None:
    """Returns the name of what is wrong with `drawing`, if anything is.

    Spaces are free as long as the columns line up, and so are colours, a title, a footer and a frame.
    """
    lines = [
        line for line in without_colours(drawing).translate(PLAIN).splitlines() if line.strip()
    ]
    if not lines:
        return "no-print"
    while lines and not squeezed(lines[0]).lstrip("|").startswith("0"):
        del lines[0]
    while lines and not is_a_row(lines[-1]):
        del lines[-1]
    is_dashes = [line.count("-") > 1 and not squeezed(line).strip("-+|") for line in lines]
    places = [place for place, dashes in enumerate(is_dashes) if not dashes]
    if len(places) != 4 or squeezed(lines[places[0]]).replace("|", "") != "012":
        return "other"
    rows = [lines[place] for place in places[1:]]
    if not shows(rows, cells, ""):
        if any(shows(rows, cells, sign) for sign in ("0", "None")):
            return "zero-drawn"
        return (
            "swapped-indices"
            if shows(rows, cells[::3] + cells[1::3] + cells[2::3], "")
            else "other"
        )
    if not (is_dashes[places[2] - 1] and is_dashes[places[3] - 1]):
        return "no-dashes"
    bars = {tuple(at for at, sign in enumerate(row.expandtabs()) if sign == "|") for row in rows}
    return None if len(bars) == 1 else "crooked"


def is_a_row(line: str) -> bool:
    return squeezed(line).lstrip("|")[:1].isdigit()


def shows(rows: list[str], cells: tuple[int, ...], empty: str) -> bool:
    for index, row in enumerate(rows):
        squares = "|".join(str(number or empty) for number in cells[3 * index : 3 * index + 3])
        frames = (squares, f"|{squares}", f"{squares}|", f"|{squares}|")
        if squeezed(row) not in [f"{index}{colon}{it}" for it in frames for colon in ("", ":")]:
            return False
    return True


def squeezed(line: str) -> str:
    return "".join(line.split())


def without_colours(text: str) -> str:
    first, *sequences = text.split("\x1b[")
    return first + "".join(sequence.lstrip("0123456789;")[1:] for sequence in sequences)
