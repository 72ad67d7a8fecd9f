"""The parser keeps scalars as typed, knows where nodes lie, and locates every error."""

import pytest

from studio.project.yaml_text.edits import plain
from studio.project.yaml_text.tree import MAX_BYTES, MAX_DEPTH, MAX_NODES, YamlError, parse


def error_in(text: str) -> YamlError:
    with pytest.raises(YamlError) as caught:
        parse(text)
    return caught.value


def test_scalars_stay_as_typed():
    text = "a: 21:30\nb: no\nc: +20\nd: 007\ne: [Where were you?]\n"
    assert plain(parse(text)) == {"a": "21:30", "b": "no", "c": "+20", "d": "007", "e": ["Where were you?"]}


@pytest.mark.parametrize("text", ["", "\n", "\ufeff", "# only a comment\n", "---\n", "~\n"])
def test_a_file_may_hold_nothing(text):
    assert parse(text) is None


@pytest.mark.parametrize(
    ("typed", "is_null"), [("", True), ("~", True), ("null", True), ('""', False), ("'~'", False)]
)
def test_null(typed, is_null):
    assert parse(f"a: {typed}\n").child("a").is_null == is_null


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_places_count_code_points(bom, ending):
    text = bom + ending.join(["이름: 🔪", "list:", "  - 'one'", "  - two  # kept out", "# so is this", ""])
    root = parse(text)
    first, whole = root.find(("list", 0)), root.child("list")
    assert (text[first.start : first.end], first.line, first.style) == ("'one'", 3, "'")
    assert text[whole.start : whole.end] == f"- 'one'{ending}  - two"


def test_an_empty_value_lies_at_its_key():
    text = "{a: ,\n b\n}"
    assert [(node.start, node.line) for node in parse(text).children] == [(3, 1), (8, 2)]


def test_a_pair_without_braces_ends_at_its_value():
    text = "[a: b , c]"
    pair = parse(text).children[0]
    assert text[pair.start : pair.end] == "a: b"


def test_a_last_line_of_spaces_counts_in_a_block():
    text = "a: |\n  x\n   "
    node = parse(text).child("a")
    assert (node.value, node.end) == ("x\n \n", len(text))


def test_an_alias_has_its_own_place_and_the_anchored_data():
    root = parse("a: &words [x]\nb: *words\n")
    anchored, alias = root.children
    assert (alias.alias, alias.line, plain(alias)) == (True, 2, ["x"])
    assert alias.original is anchored
    assert [node.value for node in root.walk()].count("x") == 1


def test_a_path_that_leads_nowhere():
    root = parse("a: [x]\n")
    assert [root.find(path) for path in [("b",), ("a", 1), ("a", -1), ("a", "x"), ("a", 0, "x")]] == [
        None
    ] * 5


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("a: 1\nb:\n\t- x\n", 3, "not tabs"),
        ("a: 1\nb: he said: no\n", 2, "quotes around text with a colon"),
        ('a: 1\nb: "open\nc: 2\nd: 3\n', 2, "not valid YAML"),
        ("a: 1\nb: [x, y\nc: 2\nd: 3\n", 2, "not valid YAML"),
        ("a: 1\nb: *sighs\n", 2, "starts with *"),
        ("a: &loop\n  - *loop\n", 2, "&loop"),
        ("a: 1\nb: {{NAME}}\n", 2, "starts with {"),
        ("a: 1\nb: [?what]\n", 2, "starts with ?"),
        ("a: 1\nb: &an:chor x\n", 2, "name after &"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("가: 나\n다: \x07\n", 2, "control character"),
        ("a: 1\nb: \ud83d\n", 2, "broken character"),
    ],
)
def test_a_syntax_error_is_located(text, line, advice):
    error = error_in(text)
    assert (error.code, error.line) == ("yaml-syntax", line)
    assert advice in str(error)


def test_a_duplicate_key_names_both_lines():
    error = error_in("top:\n  name: a\n  age: 1\n  'name': b\n")
    assert (error.code, error.line) == ("duplicate-key", 4)
    assert str(error) == "“name” is given twice, on lines 2 and 4."


def test_the_size_limit_counts_bytes():
    assert parse("x" * MAX_BYTES) is not None
    for text in ("x" * (MAX_BYTES + 1), "칼" * (MAX_BYTES // 3 + 1)):
        assert (error_in(text).code, error_in(text).line) == ("too-large", 1)


def test_the_depth_limit():
    assert parse("[" * MAX_DEPTH + "]" * MAX_DEPTH) is not None
    assert error_in("[\n" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1)).line == MAX_DEPTH + 1
    assert error_in("[" * 500_000).code == "too-large"
    assert error_in("- " * 500_000).code == "too-large"


def test_aliases_count_towards_depth():
    chain = "".join(f"- &n{level + 1} [*n{level}]\n" for level in range(MAX_DEPTH))
    error = error_in("- &n0 x\n" + chain)
    assert (error.code, error.line) == ("too-large", MAX_DEPTH)


def test_the_node_limit():
    assert parse("- x\n" * (MAX_NODES - 1)).size == MAX_NODES
    error = error_in("- x\n" * MAX_NODES)
    assert (error.code, error.line) == ("too-large", MAX_NODES)


def test_aliases_count_as_expanded():
    levels = "".join(f"- &n{level + 1} [{f'*n{level}, ' * 10}]\n" for level in range(9))
    error = error_in("- &n0 x\n" + levels)
    assert (error.code, error.line) == ("too-large", 6)
