class Refusal(Exception):
    """A rule's "no": a sentence for the player, shown in place. Whatever was refused changes nothing."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.sentence = sentence


def refuse(obstacle: str | None) -> None:
    """Raises the obstacle, if there is one. Screens show the same sentence beside a disabled choice."""
    if obstacle:
        raise Refusal(obstacle)
