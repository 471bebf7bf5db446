"""Mistakes that writers make: each must give its own line, and words that are enough to mend it."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from brain.pack import PackError, nodes, pack_from_sources

PACK = """\
variables:
  gold: 20
lore:
  flood: {say: The river rose., asked: what happened}
characters:
  smith:
    name: Brenna
    knows: [flood]
    facts:
      mine:
        asked: [where is the mine, which way]
        say: North.
        when: gold > 3
        needs_affinity: 0.3
      job:
        say:
          - I keep the forge.
          - text: Smith.
            gesture: nod
  son:
    extends: smith
    lines: {greet: "Hello."}
"""


def changed(*edits):
    lines = PACK.split("\n")
    for number, text in edits:
        indent = lines[number - 1].removesuffix(lines[number - 1].lstrip())
        lines[number - 1] = text[1:] if text.startswith("^") else indent + text
    return "\n".join(lines)


def faults(*texts):
    with pytest.raises(PackError) as error:
        pack_from_sources({f"{index}.yaml": text for index, text in enumerate(texts)})
    return error.value.faults


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    pack_from_sources({})
    if request.param == "python":
        monkeypatch.setattr(nodes, "_LOADER", yaml.SafeLoader)


@pytest.mark.parametrize(
    ("line", "typed", "words"),
    [
        (12, "say: {name}, hello", 'say: "{name}, hello"'),
        (12, "say: {name}", 'say: "{name}"'),
        (12, "say: Listen: no", 'say: "Listen: no"'),
        (12, "say: *sighs*", 'say: "*sighs*"'),
        (12, "say: *sighs* Well.", 'say: "*sighs* Well."'),
        (12, "say: [sighs] Well.", 'say: "[sighs] Well."'),
        (12, 'say: "Go," she said.', r'say: "\"Go,\" she said."'),
        (12, "say: 'Tis north.", 'say: "\'Tis north."'),
        (12, 'say: "North.', 'say: "North."'),
        (12, "say: [Hello {listener}, Hi]", 'say: ["Hello {listener}", Hi]'),
        (12, "say: !Hola amigo", "put it in quotes"),
        (12, "say: !!python/object/apply:os.getcwd []", "not allowed"),
        (12, "say:North.", "say: North."),
        (12, "say:\xa0North.", "non-breaking"),
        (23, "```", "Markdown"),
        (12, "say North.", "no `:`"),
        (12, "^\tsay: North.", "Indent with spaces"),
        (12, "^\xa0\xa0\xa0\xa0\xa0\xa0\xa0\xa0say: North.", "non-breaking"),
        (12, "^       say: North.", "indentation"),
        (12, "say: No\x07rth.", "U+0007"),
        (12, "sya: North.", "Did you mean `say`?"),
        (12, "say: Hello {listner}.", "Did you mean `listener`?"),
        (12, "say: Hello {player name}.", "not a placeholder"),
        (12, "asked: again", "here and at 0.yaml:11"),
        (11, "asked: [where is the mine, which way", "bracket"),
        (13, "when: glod > 3", "Did you mean `gold`?"),
        (13, "when: gold = 3", "=="),
        (13, 'when: knows("flod")', "Did you mean `flood`?"),
        (13, 'when: knwos("flood")', "Did you mean `knows`?"),
        (14, "needs_affinity: 30", "from -1 to 1"),
        (14, "needs_affinity: 0,3", "Write 0.3"),
        (14, "needs_affinity: high", "a number"),
        (14, "needs_affinity:", "missing"),
        (17, "- Listen: no", "quotes"),
        (19, "gesture: nods", "Did you mean `nod`?"),
        (8, "knows: [flod]", "Did you mean `flood`?"),
        (8, "asked: [who]", "under `facts`"),
        (7, "name: [Brenna, Bren]", "expected text"),
        (21, "extends: smit", "Did you mean `smith`?"),
        (21, "extends: son", "son -> son"),
        (22, "lines: {cold.herd: Hm.}", "Did you mean `cold.heard`?"),
        (4, "flood: {say: Well, it rose., asked: what happened}", "comma"),
        (5, "charcters:", "Did you mean `characters`?"),
    ],
)
def test_one_mistake_gives_one_fault_at_its_line(either_parser, line, typed, words):
    (fault,) = faults(changed((line, typed)))
    assert (fault.file, fault.line) == ("0.yaml", line)
    assert words in f"{fault.message} {fault.remedy}"


@pytest.mark.parametrize(
    ("line", "typed", "words"),
    [
        (12, "say: Room #4 is free", "cut at `#`, leaving `Room`"),
        (12, "say: &c and so on", "anchor"),
        (12, "say: You owe {debt}.", "declare it under `variables`"),
        (13, "when: raining", "declare it under `variables`"),
        (2, "gold: no", "true or false"),
        (4, "flood: The river rose.", "nobody can ask"),
    ],
)
def test_what_may_be_meant_is_a_warning(either_parser, line, typed, words):
    (warning,) = pack_from_sources({"a.yaml": changed((line, typed))}).warnings
    assert (warning.line, warning.source.strip()) == (line, typed)
    assert words in f"{warning.message} {warning.remedy}"


def test_a_comment_is_no_fault():
    assert pack_from_sources({"a.yaml": changed((12, "say: North.  # or south"))}).warnings == ()


def test_every_fault_comes_at_once():
    edits = (7, "name: *B*"), (8, "knows: x"), (12, "say: Listen: no"), (14, "need: 1"), (19, "gesture: x")
    assert [fault.line for fault in faults(changed(*edits))] == [7, 8, 12, 14, 19]


def test_the_same_entry_in_two_files_names_both():
    (fault,) = faults("format: 1\n" + PACK, "format: 1\ncharacters:\n  smith: {mood: 1}")
    assert (fault.file, fault.line) == ("1.yaml", 3)
    assert "0.yaml:7" in fault.message


def test_two_lines_cannot_share_an_id():
    (fault,) = faults("lines:\n  a: {text: One., id: x}\n  b: {text: Two., id: x}")
    assert (fault.line, "0.yaml:2" in fault.message) == (3, True)


BOMB = "_0: &0 [x, x]\n" + "".join(f"_{n + 1}: &{n + 1} [{f'*{n}, ' * 9}]\n" for n in range(30))
TOWER = "_0: &0 [x]\n" + "".join(f"_{n + 1}: &{n + 1} [*{n}]\n" for n in range(2000))
HEIRS = "characters:\n  a: {names: [" + "x, " * 5000 + "]}\n"
HEIRS += "".join(f"  b{n}: {{extends: a}}\n" for n in range(5000))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BOMB, "over 400,000 values"),
        (TOWER, "nested"),
        ("a: &a [*a]", "is complete before it"),
        ("[" * 100_000, "nested"),
        ("#" * 5_000_000, "too large"),
        (HEIRS, "copies over"),
    ],
    ids=["bomb", "tower", "loop", "depth", "size", "heirs"],
)
def test_absurd_packs_are_refused(text, words):
    assert words in faults(text)[0].message


SCRAPS = [*"[]{}:,-*&!|>'\"#%?\t\n \0\ud800", ": ", "- ", "<<: ", "&a ", "*a ", "\n---\n", "amend:", "1e999"]


@settings(derandomize=True, max_examples=250, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(PACK)), st.integers(0, 9), st.sampled_from(SCRAPS)), max_size=4))
def test_a_mangled_pack_loads_or_is_explained(edits):
    text = PACK
    for at, dropped, scrap in edits:
        text = text[:at] + scrap + text[at + dropped :]
    try:
        found = pack_from_sources({"a.yaml": text}).warnings
    except PackError as error:
        found = error.faults
    assert all(fault.remedy and 1 <= fault.line <= text.count("\n") + 1 for fault in found)
