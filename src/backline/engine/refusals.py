"""Why a command was turned down. A refused command changes nothing."""


class Refusal(Exception):
    """The message is written for the player who sent the command."""


class NotOffered(Refusal):
    """The prompt has closed, or the seat was never offered this."""


class NotYourSeat(Refusal):
    """The device does not hold the seat that it tried to act for."""


class InvalidAnswer(Refusal):
    """A field is missing or holds something that it does not allow."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
