"""What gagnant raises besides ValueError, for bad input, and OSError, for files."""


class LimitError(RuntimeError):
    """The work is past the memory or time set by `configure`, or past a fixed limit."""

    __module__ = "gagnant"


class ReadingWarning(UserWarning):
    """Part of a file or a text, such as a header, was passed over, or something was assumed."""

    __module__ = "gagnant"
