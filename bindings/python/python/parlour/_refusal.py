from .types import Fields


class Refusal(ValueError):
    """A move that the rules do not allow. Nothing has changed."""

    __module__ = "parlour"

    message: str
    """Why, and what to do instead, in English."""
    code: str
    """Such as "column-full". Codes stay the same in every release."""
    fields: Fields
    """The facts that the message states, such as the `legal` moves."""

    def __init__(self, message: str, code: str, fields: Fields) -> None:
        super().__init__(message, code, fields)
        self.message, self.code, self.fields = message, code, fields

    def __str__(self) -> str:
        return self.message
