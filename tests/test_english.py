"""The reading of the English source."""

import pytest

from teinei.english.analysis import SourceAnalysis
from teinei.english.clause_slots import find_slots
from teinei.english.slot_lexicon import IMPERATIVE_SUBJECT, LISTENER, THIRD_PERSON


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Unplug the router.", True),
        ("2) Rinse well.", True),
        ("Step 3 - Tighten the screws.", True),
        ("👉 Download the app.", True),
        ("Double-click the icon.", True),
        ("Water the plants.", True),
        ("To change the language go to Preferences.", True),
        ("Water is scarce.", False),
        ("Water levels rose.", False),
        ("Note: the shop is closed.", False),
        ("Download aborted.", False),
        ("If the first missed call is old, it disappears.", False),
    ],
)
def test_has_imperative(text, expected):
    assert SourceAnalysis(text).has_imperative is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Are you all ready?", True), ("I'll tell you all about it.", False), ("I called you all day.", False)],
)
def test_has_plural_second_person(text, expected):
    assert SourceAnalysis(text).has_plural_second_person is expected


@pytest.mark.parametrize(
    ("text", "expected_persons"),
    [
        ("2) Right-click the file and then rename it.", [IMPERATIVE_SUBJECT, IMPERATIVE_SUBJECT]),
        ("You can open it and then rename it.", [LISTENER, LISTENER]),
        ("Displays the changes that you made.", [THIRD_PERSON, LISTENER]),
        ("Already have an account?", [LISTENER]),
        ("Looking for a house?", [LISTENER]),
    ],
)
def test_find_slots_sets_the_person_of_each_clause(text, expected_persons):
    slots = find_slots(SourceAnalysis(text), frozenset())
    assert [slot.person for slot in slots.clauses] == expected_persons
