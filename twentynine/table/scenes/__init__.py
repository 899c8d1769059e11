"""The menus: every scene but the card table itself."""
