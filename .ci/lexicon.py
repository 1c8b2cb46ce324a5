"""Writes templates/lexicon/cldr.txt from Unicode CLDR's emoji annotations.

npm pack cldr-annotations-full@48.2.0 && tar xf cldr-annotations-full-48.2.0.tgz && python3 .ci/lexicon.py package
"""

import argparse
import json
import re
import sys
from pathlib import Path

# CLDR 48 names the emoji of Unicode 17, all of which twemoji-assets 1.5.1 draws. Move the two together.
PACKAGE = "cldr-annotations-full"
VERSION = "48.2.0"
FOLDER = Path(__file__).resolve().parent.parent / "templates" / "lexicon"

# Each language, and the regions whose names count too.
REGIONS = {
    "en": ["en-001", "en-GB", "en-AU", "en-CA"],
    "fr": ["fr-CA"],
    "de": ["de-CH"],
    "es": ["es-419", "es-MX"],
    "it": [],
    "pt": ["pt-PT"],
    "nl": [],
}
# Regions whose everyday words differ enough for their keywords to be worth the space.
OWN_KEYWORDS = {"en-001", "en-GB", "pt-PT"}
# The package also names skin tones and typographic signs. In its order, the emoji lie in these runs.
RUNS = [("😀", "↔"), ("↩", "🏴‍☠"), ("0⃣", "9⃣")]
# Rudeness, drink, tobacco, gambling, modern weapons, death and romance; then hair, which is only part of an emoji.
LEFT_OUT = "🖕 🤬 💩 🫦 🥴 🍶 🍾 🍷 🍸 🍺 🍻 🥂 🥃 🚬 🎰 🔫 💣 🗡 🩸 ⚰ ⚱ 🪦 🏩 🔞 💏 👙 👯 👯‍♂ 👯‍♀ 🦰 🦱 🦳 🦲"
# Their keywords repeat another's (a man's are the person's), or are for buttons and clock faces that no one seeks so.
NAME_ONLY = "\u200d[♂♀]|[👨👩]\u200d|\u20e3|[🕐-🕧🅰-🉑㊗㊙🔀-🔂⏩-⏯⏸-⏺🔙-🔝🔠-🔤]"

Annotations = dict[str, dict[str, list[str]]]


def read(package: Path, locale: str) -> Annotations:
    text = (package / "annotations" / locale / "annotations.json").read_text(encoding="utf-8")
    annotations: Annotations = json.loads(text)["annotations"].get("annotations", {})
    return annotations


def pictures(english: Annotations) -> list[str]:
    order = list(english)
    runs = (order[order.index(first) : order.index(last) + 1] for first, last in RUNS)
    return [emoji for run in runs for emoji in run if emoji not in LEFT_OUT.split()]


def distinct(texts: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for text in texts:
        first.setdefault(text.casefold(), " ".join(text.split()))
    return list(first.values())


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def line(emoji: str, locales: dict[str, Annotations], language: str) -> str:
    entries = {locale: annotations.get(emoji, {}) for locale, annotations in locales.items()}
    names = distinct([name for entry in entries.values() for name in entry.get("tts", [])])
    sources = [entry for locale, entry in entries.items() if locale == language or locale in OWN_KEYWORDS]
    keywords = distinct([keyword for entry in sources for keyword in entry.get("default", [])])
    # A search finds the words of a name anyway.
    named = words(" ".join(names))
    keywords = [] if re.search(NAME_ONLY, emoji) else [keyword for keyword in keywords if not words(keyword) <= named]
    return f"{emoji}|{';'.join(names)}|{';'.join(keywords)}".rstrip("|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help=f"the unpacked npm package {PACKAGE}@{VERSION}")
    package: Path = parser.parse_args().package
    manifest = json.loads((package / "package.json").read_text(encoding="utf-8"))
    if (manifest["name"], manifest["version"]) != (PACKAGE, VERSION):
        sys.exit(f"expected {PACKAGE}@{VERSION}, found {manifest['name']}@{manifest['version']}")

    lines = [
        f"# Emoji names and keywords from Unicode CLDR ({PACKAGE} {VERSION}), written by .ci/lexicon.py.",
        "# © Unicode, Inc., under the Unicode License v3: see LICENSE-Unicode.",
        "# emoji|name;regional names|keywords",
    ]
    wanted = pictures(read(package, "en"))
    for language, regions in REGIONS.items():
        locales = {locale: read(package, locale) for locale in [language, *regions]}
        lines += [f"[cldr {language}]", *(line(emoji, locales, language) for emoji in wanted)]
    (FOLDER / "cldr.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    (FOLDER / "LICENSE-Unicode").write_bytes((package / "LICENSE").read_bytes())


if __name__ == "__main__":
    main()
