"""Get a scene ready to be cast, or say why it cannot be."""

from studio.engine.crowd.scene_layout import SceneLayout
from studio.project.checks.layers import profile_placeholders
from studio.project.checks.references import broken_references_in
from studio.project.checks.scenes import scene_problems
from studio.schema.content import Content
from studio.schema.problems import Problem, StudioError
from studio.schema.scenes import Scene


class UncastableScene(StudioError):
    def __init__(self, scene: Scene, problem: Problem) -> None:
        super().__init__(f"“{scene.label}” cannot be cast. {problem.source}: {problem.message}")
        self.source = problem.source


def layout_for(content: Content, scene: Scene) -> SceneLayout:
    profiles = filter(None, map(content.skills.profiles.get, scene.shares))
    problems = (
        *broken_references_in(scene, content),
        *scene_problems(scene, content.skills),
        *(problem for profile in profiles for problem in profile_placeholders(profile)),
    )
    for problem in problems:
        if problem.is_error:
            raise UncastableScene(scene, problem)
    return SceneLayout(content, scene)
