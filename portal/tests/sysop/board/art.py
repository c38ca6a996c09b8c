"""Makes .ANS files, and reads the pictures that come of them."""

import struct
import zlib


def sauce(columns=80, flags=0, comments=(), kind=(1, 1), font=b"IBM VGA"):
    block = b"COMNT" + b"".join(line.ljust(64) for line in comments) if comments else b""
    names = b"Dusk".ljust(35) + b"Ren\x82".ljust(20) + b"Moat".ljust(20) + b"19960101"
    numbers = struct.pack("<IBBHHHHBB", 0, *kind, columns, 0, 0, 0, len(comments), flags)
    return b"\x1a" + block + b"SAUCE00" + names + numbers + font.ljust(22, b"\0")


def pixels(png):
    """Rows of colours, such as "aa5500"."""
    width = int.from_bytes(png[16:20])
    palette = png[png.index(b"PLTE") + 4 :]
    data = zlib.decompress(png[png.index(b"IDAT") + 4 : -16])
    rows = (data[at + 1 : at + 1 + width] for at in range(0, len(data), width + 1))
    return [[palette[3 * each : 3 * each + 3].hex() for each in row] for row in rows]
