"""Rebuilds static/vendor/ from the npm packages pinned in package.json. Run `npm ci` first."""

import json
import re
import shutil
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ROOT / "node_modules"
VENDOR = ROOT / "static" / "vendor"
FONTS = {
    "vt323": ("latin", "latin-ext", "vietnamese"),
    "ibm-plex-mono": ("latin", "latin-ext", "cyrillic", "vietnamese"),
    "jacquard-24": ("latin", "latin-ext"),
}


def vendor_font(font: str, subsets: tuple[str, ...]) -> list[str]:
    """Copies a font's regular weight with its licence, and gives its @font-face rules."""
    package = PACKAGES / "@fontsource" / font
    shutil.copy(package / "LICENSE", VENDOR / "fonts" / f"{font}-LICENSE.txt")
    faces = re.findall(r"@font-face \{.*?\}", (package / "400.css").read_text(), re.DOTALL)
    rules = []
    for subset in subsets:
        file = f"{font}-{subset}-400-normal.woff2"
        shutil.copy(package / "files" / file, VENDOR / "fonts")
        face = next(face for face in faces if file in face)
        rules.append(re.sub(r"src: .*;", f"src: url(fonts/{file}) format('woff2');", face))
    return rules


def vendor_icons() -> None:
    icons = json.loads((PACKAGES / "@iconify-json" / "game-icons" / "icons.json").read_text())["icons"]
    listed = tomllib.loads((ROOT / "tools" / "icons.toml").read_text())
    symbols = [
        f'<symbol id="{name}" data-authors="{authors}" viewBox="0 0 512 512">{icons[name]["body"]}</symbol>'
        for name, authors in sorted((name, authors) for authors, names in listed.items() for name in names)
    ]
    sprite = ['<svg xmlns="http://www.w3.org/2000/svg">', *symbols, "</svg>\n"]
    (VENDOR / "icons.svg").write_text("\n".join(sprite))
    (VENDOR / "icons-LICENSE.txt").write_text(
        "The icons in icons.svg are from https://game-icons.net, by way of @iconify-json/game-icons.\n"
        "Each symbol's data-authors attribute names its authors. They are shown tinted.\n"
        "Licence: Creative Commons Attribution 3.0, https://creativecommons.org/licenses/by/3.0/\n"
    )
    gate = icons["drawbridge"]["body"].replace("currentColor", "#ffd75f")
    (VENDOR / "favicon.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
        f'<rect width="512" height="512" rx="64" fill="#101d5c"/>{gate}</svg>\n'
    )


def vendor_sound() -> None:
    for source, name in (("ZzFX.js", "zzfx.js"), ("LICENSE", "zzfx-LICENSE.txt")):
        text = (PACKAGES / "zzfx" / source).read_text(encoding="utf-8")  # without its carriage returns
        (VENDOR / name).write_text(text, encoding="utf-8")


def main() -> None:
    shutil.rmtree(VENDOR, ignore_errors=True)
    (VENDOR / "fonts").mkdir(parents=True)
    rules = [rule for font, subsets in FONTS.items() for rule in vendor_font(font, subsets)]
    (VENDOR / "fonts.css").write_text("\n".join(rules) + "\n")
    vendor_icons()
    vendor_sound()


if __name__ == "__main__":
    main()
