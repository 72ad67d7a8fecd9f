"""The validator's settings: what is checked, what it costs, and what passes."""

from typing import Annotated

from pydantic import Field, field_validator

from studio.schema.records import BLANK, Amount, Count, Document, Record, Score, Share, Words, about
from studio.schema.terms import Term
from studio.schema.text import Text

Stars = Annotated[float, Field(ge=1, le=5)]


class CheckName(Term):
    PLACEHOLDER = "placeholder"
    LEAK = "leak"
    WORD_COUNT = "word_count"
    VOCABULARY = "vocabulary"
    REQUIRED = "required"
    FORBIDDEN = "forbidden"
    DELIVERY = "delivery"
    TESTIMONY = "testimony"


class CheckMode(Term):
    FAIL = "fail"
    WARN = "warn"
    OFF = "off"


class Dimension(Term):
    CHARACTER = "character"
    EMOTIONAL = "emotional"
    INFORMATION = "information"
    NATURAL = "natural"


class CheckRule(Record):
    shorthand = ("mode",)

    mode: CheckMode = about("Mode", "A warning costs nothing.")
    score: Score = about("Score", "The reply's score when this check fails.")


class DimensionRule(Record):
    weight: Amount = about("Weight", "Its share of the overall score.")
    minimum: Score = about("Minimum", "A judged reply fails below this.")
    criteria: dict[Text, Amount] = about("Criteria", "What the judge scores, with the weight of each.")

    @field_validator("criteria")
    @classmethod
    def _has_weight(cls, criteria: dict[Text, float]) -> dict[Text, float]:
        if not any(criteria.values()):
            raise ValueError("at least one criterion needs a weight above 0")
        return criteria


class Targets(Record):
    character: Score = about("Character", "For the mean of a batch.")
    emotional: Score = about("Emotional", "For the mean of a batch.")
    information: Score = about("Information", "For the mean of a batch.")
    natural: Score = about("Natural", "For the mean of a batch.")
    overall: Score = about("Overall", "For the mean of a batch.")
    memory: Score = about("Each memory", "For the mean overall score of the replies that it shaped.")
    agreement: Share = about("Agreement", "Between the validator and the writer's own marks.")
    satisfaction: Stars = about("Satisfaction", "For the mean of the testers' four ratings.")
    believability: Stars = about("Believability", "For the mean of the testers' ratings.")
    consistency: Stars = about("Consistency", "For the mean of the testers' ratings.")
    engagement: Stars = about("Engagement", "For the mean of the testers' ratings.")
    low_rating: Stars = about("Low rating", "Suspects whose satisfaction is below this are listed.")


class Validator(Document):
    name: Text = about("Name", "What this validator is called.", BLANK)
    type: Text = about("Kind of file", "Says that this file is the validator.", BLANK)
    checks: dict[CheckName, CheckRule] = about("Quick checks", "All run; the lowest score counts.")
    pass_score: Score = about("Score if all pass", "The quick score of a clean reply.")
    confessions: Words = about("Confessions", "Phrases that admit to the killing.")
    delivery_share: Share = about("Delivery", "The share of a reveal's main words that a reply must keep.")
    answer_score: Score = about(
        "Score of an answer",
        "The least estimate for a reply that answers, and the most for one that does not.",
    )
    retries: Count = about("Retries", "How often a failed reply is asked for again.")
    dimensions: dict[Dimension, DimensionRule] = about("Dimensions", "The four sides of quality.")
    quick_weight: Share = about("Quick weight", "The quick score's share of the final score.")
    minimum_overall: Score = about("Minimum overall", "A judged reply fails below this.")
    minimum_final: Score = about("Minimum final", "A judged reply fails below this.")
    bands: dict[Text, Score] = about("Bands", "The overall score at which each grade starts.")
    targets: Targets = about("Targets", "What the lab holds a character to.")
