import pytest

from tests.songs.reading import read, texts


@pytest.mark.parametrize(
    "label",
    [
        "[Verse 1]", "[Anything: At All]", "CHORUS:", "(Verse)", "Verse 2", "Pre-Chorus 2:", "**Bridge**",
        "(Chorus x2)", "[Chorus] x2", "(x2)", "Hook:", "Repeat chorus", "(Guitar solo)", "Refrain :", "-----",
        "♪ ♪", "(Verse 1: Mara)", "Припев:",
    ],
)  # fmt: skip
def test_a_label_is_not_sung(label):
    assert texts(f"Ride on\n{label}\nRide home") == ["Ride on", "Ride home"]


@pytest.mark.parametrize(
    "line",
    [
        "Bridge of bones", "(road home)", "Break", "Solo", "Chorus: all of you", "And she said:", "A B C",
        "Am", "A", "1999", "#1 with a bullet", "You might also like the rain", "I <3 rock&notes",
        "9:00 -> 5:00", "Key: under the mat", "E", "Music", "Twice", "Something to Embed",
        "(music to my ears)",
    ],
)  # fmt: skip
def test_a_line_that_only_resembles_markup_is_sung(line):
    assert texts(f"Ride on\nRide far\n{line}") == ["Ride on", "Ride far", line]


def test_spaces_collapse_and_unprintable_characters_go():
    assert texts(" Ride\t\xa0 on\u200b\x07\x85now \n\x1b[32mGreen\x1b[0m light\x1a") == [
        "Ride on now",
        "Green light",
    ]


def test_a_heading_gives_the_title_only_when_labelled():
    song = read("Title: Ash Road\nArtist: The Spokes\n\nRide on\nTitle: none")
    assert (song.title, [line.text for line in song.lines]) == ("Ash Road", ["Ride on", "Title: none"])
    assert read("Ash Road\n\nRide on").title is None


@pytest.mark.parametrize(
    "page",
    [
        "1 ContributorAsh Road LyricsRide on\nRide homeEmbed",
        "52 ContributorsTranslationsEspañol日本語 (Japanese)TürkçeAsh Road Lyrics"
        "[Intro]\nRide on\nRide home1.2KEmbed",
        "2 ContributorsAsh Road Lyrics\nRide onYou might also likeRide homeYou might also like12Embed\n",
        "Ash Road Lyrics[Verse]\nRide on\nSee The Spokes LiveGet tickets as low as $45You might also like"
        "[Outro]\nRide home3Embed",
        "9 ContributorsAsh Road LyricsA song about\nroads… Read More\xa0[Verse]\nRide on\nRide home\nEmbed",
        "9 ContributorsAsh Road LyricsA song about roads.[Verse]\nRide on\nRide home",
        "4 Contributors\nAsh Road Lyrics\nRide on\nYou might also like\nRide home",
    ],
)
def test_the_furniture_of_a_genius_page_goes(page):
    assert (read(page).title, texts(page)) == ("Ash Road", ["Ride on", "Ride home"])
