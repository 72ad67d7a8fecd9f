"""Import what a bundle has and the project lacks."""

import re

from studio.project.bundles import bundled_files, file_data
from studio.project.exchange.arrival import Arrival, listed
from studio.project.json_files import Json, as_object
from studio.project.kinds import JUDGE_PROMPT_NAME, case_of, is_project_file
from studio.schema.problems import StudioError

_PLACE_IN_A_PROJECT = re.compile(
    r'(skills|cases)(/[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,80}){1,12}'
)


def import_bundle(bundle: Json, name: str, arrival: Arrival) -> None:
    files = bundled_files(bundle, name)
    for file in files:
        if not (_PLACE_IN_A_PROJECT.fullmatch(file) and is_project_file(file)):
            raise StudioError(f"The bundle holds “{file[:100]}”, which is no place in a project.")
    differing = []
    for file, data in sorted(files.items()):
        # Half of one case in another would make sense of neither.
        if not arrival.is_free(file) or case_of(file) in arrival.project.case_ids:
            ours = arrival.project.files.get(file)
            differing += [file] * (ours is None or ours.fault is not None or file_data(ours) != data)
        elif file.endswith(JUDGE_PROMPT_NAME):
            arrival.texts[file] = str(data)
        else:
            arrival.add(file, as_object(data))
    arrival.what = "the bundle"
    if differing:
        arrival.notes.append(f"The project keeps its own files and cases, in place of: {listed(differing)}.")
    arrival.notes.append("A bundle holds no comments and no notes.")
