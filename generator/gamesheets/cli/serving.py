"""`serve`."""


def serve() -> None:
    """Open the teacher's page in a browser."""
