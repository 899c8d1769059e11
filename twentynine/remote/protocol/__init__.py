"""What passes between a host and its guests. See docs/reference/protocol.md."""
