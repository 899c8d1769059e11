"""Remake the assets: all of them, or only the kinds named on the command line."""

import argparse

from scripts.art import backs, cards, fonts, icon, places, portraits, score, sounds, suits, textures, web

MAKERS = {
    "fonts": fonts.make,
    "cards": cards.make,
    "score": score.make,
    "backs": backs.make,
    "suits": suits.make,
    "textures": textures.make,
    "portraits": portraits.make,
    "places": places.make,
    "icon": icon.make,
    "sounds": sounds.make,
    "web": web.make,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.art", description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(MAKERS))
    kinds = parser.parse_args().kinds or list(MAKERS)
    if unknown := [kind for kind in kinds if kind not in MAKERS]:
        parser.error(f"unknown kind {unknown[0]!r}: choose from {', '.join(MAKERS)}")
    for kind in kinds:
        MAKERS[kind]()
        print(f"made {kind}")


if __name__ == "__main__":
    main()
