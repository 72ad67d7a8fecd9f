"""The validator's settings: what is checked, what it costs, and what passes."""

from typing import Annotated

from pydantic import Field, field_validator

from studio.schema.records import BLANK, Document, Record, field
from studio.schema.terms import Term
from studio.schema.text import Text
from studio.schema.value_types import Amount, Count, Score, Share, Words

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
    INVENTION = "invention"
    REPETITION = "repetition"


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

    mode: CheckMode = field("Mode", "A warning costs nothing.")
    score: Score = field("Score", "The reply's score when this check fails.")


class DimensionRule(Record):
    weight: Amount = field("Weight", "Its share of the overall score.")
    minimum: Score = field("Minimum", "A judged reply fails below this.")
    criteria: dict[Text, Amount] = field("Criteria", "What the judge scores, with the weight of each.")

    @field_validator("criteria")
    @classmethod
    def _has_weight(cls, criteria: dict[Text, float]) -> dict[Text, float]:
        if not any(criteria.values()):
            raise ValueError("at least one criterion needs a weight above 0")
        return criteria


class Targets(Record):
    character: Score = field("Character", "For the mean of a batch.")
    emotional: Score = field("Emotional", "For the mean of a batch.")
    information: Score = field("Information", "For the mean of a batch.")
    natural: Score = field("Natural", "For the mean of a batch.")
    overall: Score = field("Overall", "For the mean of a batch.")
    memory: Score = field("Each memory", "For the mean overall score of the replies that it shaped.")
    agreement: Share = field("Agreement", "Between the validator and the writer's own marks.")
    satisfaction: Stars = field("Satisfaction", "For the mean of the testers' four ratings.")
    believability: Stars = field("Believability", "For the mean of the testers' ratings.")
    consistency: Stars = field("Consistency", "For the mean of the testers' ratings.")
    engagement: Stars = field("Engagement", "For the mean of the testers' ratings.")
    low_rating: Stars = field("Low rating", "Suspects whose satisfaction is below this are listed.")


class Validator(Document):
    name: Text = field("Name", "What this validator is called.", BLANK)
    type: Text = field("Kind of file", "Says that this file is the validator.", BLANK)
    checks: dict[CheckName, CheckRule] = field("Quick checks", "All run; the lowest score counts.")
    pass_score: Score = field("Score if all pass", "The quick score of a clean reply.")
    confessions: Words = field("Confessions", "Phrases that admit to the killing.")
    delivery_share: Share = field("Delivery", "The share of a reveal's main words that a reply must keep.")
    answer_score: Score = field(
        "Score of an answer",
        "The least estimate for a reply that answers, and the most for one that does not.",
    )
    retries: Count = field("Retries", "How often a failed reply is asked for again.")
    dimensions: dict[Dimension, DimensionRule] = field("Dimensions", "The four sides of quality.")
    quick_weight: Share = field("Quick weight", "The quick score's share of the final score.")
    minimum_overall: Score = field("Minimum overall", "A judged reply fails below this.")
    minimum_final: Score = field("Minimum final", "A judged reply fails below this.")
    bands: dict[Text, Score] = field("Bands", "The overall score at which each grade starts.")
    targets: Targets = field("Targets", "What the lab holds a character to.")
