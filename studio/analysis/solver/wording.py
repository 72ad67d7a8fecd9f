"""Put a solver's plan in a few plain lines."""

from studio.schema.plans import Plan


def turn_lines(plan: Plan) -> list[str]:
    lines, suspect = [], plan.suspect
    for number, step in enumerate(plan.steps, 1):
        suspect = step.suspect or suspect
        parts = [f"{number}. To {suspect}"]
        if step.after is not None:
            parts.append(f"after {step.after:g} s" if step.after else "at once")
        if step.present:
            parts.append(f"showing {' + '.join(step.present)}")
        unlocked = f" → {', '.join(step.expect.unlocked)}" if step.expect.unlocked else ""
        lines.append(f"{', '.join(parts)}: “{step.ask}”{unlocked}")
    return lines
