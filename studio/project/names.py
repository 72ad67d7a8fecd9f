"""The names that a reference may use, for checking references and for offering choices."""

from collections.abc import Collection

from studio.schema.cases import Suspect
from studio.schema.content import Content, Skills, archetype_key
from studio.schema.records import ReferenceKind
from studio.schema.scenes import Scene
from studio.schema.terms import QuestionType


def known_names(
    target: ReferenceKind,
    skills: Skills,
    content: Content | None = None,
    owner: Suspect | Scene | None = None,
) -> Collection[str]:
    """List the valid names. Topics and secrets are a suspect's, vignettes a scene's and evidence a case's."""
    suspect = owner if isinstance(owner, Suspect) else None
    evidence = [item.id for item in content.case.evidence] if content else []
    topics = [entry.id for entry in suspect.testimony] if suspect else []
    suspects = content.suspects if content else {}
    match target:
        case ReferenceKind.ARCHETYPE:
            return sorted({archetype_key(archetype.stem) for archetype in skills.archetypes.values()})
        case ReferenceKind.EMOTION:
            return skills.variants.keys()
        case ReferenceKind.TACTIC:
            return skills.tactics.keys()
        case ReferenceKind.MEMORY | ReferenceKind.LAYER:
            return (content or skills).memories.keys()
        case ReferenceKind.EVIDENCE:
            return evidence
        case ReferenceKind.PLACE | ReferenceKind.SPOT:
            return [place.id for place in content.case.places] if content else []
        case ReferenceKind.SUSPECT | ReferenceKind.PERSON:
            return suspects.keys()
        case ReferenceKind.TOPIC:
            return topics
        case ReferenceKind.SECRET:
            return [secret.id for secret in suspect.secrets] if suspect else []
        case ReferenceKind.PROMPTER:
            return [*topics, *evidence, *(kind.value for kind in QuestionType)]
        case ReferenceKind.PROOF:
            secrets = [f"{name}.{secret.id}" for name, owner in suspects.items() for secret in owner.secrets]
            lies = [f"{name}.{entry.id}" for name, owner in suspects.items() for entry in owner.testimony]
            return [*secrets, *lies, *evidence]
        case ReferenceKind.PROFILE:
            return skills.profiles.keys()
        case ReferenceKind.VIGNETTE:
            return [vignette.id for vignette in owner.vignettes] if isinstance(owner, Scene) else []
        case ReferenceKind.LOCATION:
            return skills.tuning.settings.location.keys()
        case ReferenceKind.APPROACH:
            return skills.tuning.settings.approach.keys()
        case ReferenceKind.TIME_OF_DAY:
            return skills.tuning.settings.time_of_day.keys()
