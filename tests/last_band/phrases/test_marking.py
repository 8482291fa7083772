from backline.games.last_band.phrases.proposers import lexicon


def test_the_authors_example():
    song = lexicon().song(["Leave me! I'm not your friend!"])
    assert (song.theme, song.assumed) == ("hostile", "enemy")
