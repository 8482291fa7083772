import pytest

from backline.songs.chords import is_chord
from tests.songs.reading import read, texts


@pytest.mark.parametrize(
    "name",
    ["A", "F#m7b5", "Cadd9", "Bbmaj7/D", "E7(#9)", "C6/9", "Dsus", "G7sus4", "AmM7", "B♭°", "H7", "C+"],
)
def test_a_chord(name):
    assert is_chord(name)


@pytest.mark.parametrize("word", ["Add", "Bad", "Go", "Do", "Amen", "Be", "Cab", "Dim", "am", "A1", "Gem"])
def test_a_word_is_no_chord(word):
    assert not is_chord(word)


@pytest.mark.parametrize(
    "row",
    [
        "Intro: A Asus4", "[Intro] G D", "|G |D / / |", "G - D - Em (x2)", "N.C.", "(G)", "Capo 2", "Key: G",
        "Capo on 3rd fret", "Tabbed By: Jo", "Tuning: E A D G B E", "D#m x46654", "G: 3-2-0-0-0-3", "x46654",
        "e|--0--2h3--| let ring", "E-----3-----", "G (hold)",
    ],
)  # fmt: skip
def test_what_is_written_for_the_player_is_not_sung(row):
    assert texts(f"{row}\nG     D7\nRide  on\nEm\nRide home") == ["Ride on", "Ride home"]


def test_words_that_start_like_chords_are_sung():
    words = ["A long road", "Am I home", "Bad Ace", "Key of my heart", "Capo of the crew", "Bridge of bones"]
    assert texts("\nC    G\n".join(words)) == words


def test_a_sheet_with_one_chord_to_a_line():
    assert texts("G\nRide on\nC\nRide home") == ["Ride on", "Ride home"]


def test_ultimate_guitar_markup():
    assert texts("[Verse]\n[tab][ch]G[/ch]  [ch]D[/ch]\nRide on[/tab]") == ["Ride on"]


@pytest.mark.parametrize(
    "directive", ["{title: Ash}", "{t:Ash}", "{title Ash}", "{meta: title Ash}", "{ Title : Ash }"]
)
def test_a_chordpro_title(directive):
    assert read(f"{directive}\n{{subtitle: Road}}\nRide on").title == "Ash"


def test_chordpro_needs_no_directive():
    assert texts("# A remark\n[G]Ri[*softly]de [D]on, #1\n[G] [D] x2\n[C]A B C") == ["Ride on, #1", "A B C"]


@pytest.mark.parametrize(
    "unsung",
    [
        "{c: Chorus}", "{comment-alto: softly}", "{highlight Loud}", "{x_mine: 1}",
        "{sot}\n{eoc}\nriff\n{eot}",
        "{sog}\n| G . |\nriff\n{end_of_grid}", "{start_of_ly}\nmusic\n{end_of_ly}", "G    D7",
        '{start_of_svg label="x"}\n<svg>x</svg>\n{end_of_svg}',
        "{start_of_tab-guitar}\n{chorus}\n{end_of_tab}",
    ],
)  # fmt: skip
def test_chordpro_that_is_not_sung(unsung):
    assert texts(f"{{soc}}\nRide on\n{{eoc}}\n{unsung}\nRide home") == ["Ride on", "Ride home"]


def test_an_unknown_section_is_sung():
    assert texts("{start_of_rant}\nRide on\n{end_of_rant}") == ["Ride on"]


def test_a_chorus_is_not_recalled_before_it_is_written_or_in_the_next_song():
    book = "{t:One}\n{chorus}\n{soc}\nRide on\n{eoc}\n{chorus}\n{ns}\n{t:Two}\nRide home\n{chorus}"
    assert (read(book).title, texts(book)) == ("One", ["Ride on", "Ride on", "Ride home"])


def test_chordpro_markup_escapes_and_continuations():
    song = "{t:x}\n<span color='red'>Caf\\u00e9</span> \\\n   <b>open</b> \\ud83d\\udd25\\ud83d"
    assert texts(song) == ["Café open 🔥"]
