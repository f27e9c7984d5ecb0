"""What the scripted caller follows up about an account."""

from vamos.spec.vocabulary import FollowUp, Vocabulary

VOCABULARY = Vocabulary(
    follow_ups=(
        FollowUp(
            r"(?:anything|any of it|i'm|am i) (?:is )?(?:overdue|past due|late|behind)",
            r"\bdue\b|overdue|\blate\b|behind|up to date|on time|standing|missed|nothing|paid"
            r"|(?:'re|is) current",
            "And is any of it overdue?",
        ),
    ),
)
