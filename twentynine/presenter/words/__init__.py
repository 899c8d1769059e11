"""Every sentence of the table, the coach, the rules and the lobby."""
