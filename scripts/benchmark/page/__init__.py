"""The page for phones, measured in real Chromium. Its tests work the page with the same tools."""
