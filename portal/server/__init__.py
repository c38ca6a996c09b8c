"""The long-running processes: web server, worker and beat."""
