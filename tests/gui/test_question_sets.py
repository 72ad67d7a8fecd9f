"""Question sets are in the library, and open in the tree."""

from studio.gui.docks.editor.row_drawing import VALUE
from studio.schema.terms import Language


def test_a_set_is_shelved_with_its_kind_and_edited_in_the_tree(writer):
    name = "skills/question-sets/pressure.yaml"
    writer.open(name)
    assert writer.library_item(name).parent().text(0) == "Question sets"
    assert writer.row("Questions", "1").text(VALUE) == "Where were you last night? Be exact."
    writer.fill("Questions", "1", value="Talk.")
    skills = writer.project.snapshot.skills(Language.ENGLISH)
    assert skills.question_sets["pressure"].questions[0] == "Talk."


def test_a_new_set_has_no_problem_and_can_be_asked(writer):
    writer.menu("Question set")
    writer.answer("Create", Name="Small talk")
    assert (writer.navigator.file, writer.problems()) == ("skills/question-sets/small-talk.yaml", [])
    assert writer.project.content().skills.question_sets["small-talk"].questions
