"""Makes every picture, font and sound in assets/. Run `python -m scripts.art`."""
