"""What can go wrong with saving. Each message names the cause, in words for whoever runs the server."""


class StoreError(Exception):
    pass


class Conflict(StoreError):
    """The saved table is not as its writer thought: it has more entries, or has been deleted."""


class InUse(StoreError):
    def __init__(self) -> None:
        super().__init__(
            "another Backline server is using it. Stop that one, or give this one another --data folder "
            "or --database."
        )
