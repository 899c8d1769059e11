"""Playing with friends: the host, the guest, and finding tables. See docs/reference/protocol.md.

This file imports nothing, so that a solo game never loads the network's libraries.
"""
