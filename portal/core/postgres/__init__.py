"""Django's PostgreSQL backend, quick to notice that the server has gone and that it is back."""
