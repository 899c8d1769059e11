"""Who may connect to a host, and how: TLS, the page for phones, and the tunnel."""
