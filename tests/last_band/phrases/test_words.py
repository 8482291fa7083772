import pytest

from backline.games.last_band.phrases.words import split


@pytest.mark.parametrize(
    "forms",
    [
        "run runs running runnin' runnin ran",
        "dance dances danced dancing dancin’",
        "cry cries cried crying",
        "hope hopes hoped hoping",
        "kiss kisses kissed",
        "glue glues glued gluing",
        "refuel refuels refueled refuelled refuelling",
        "gas gases",
        "box boxes BOX's",
        "speed speeds speeding",
        "free frees freed",
        "create creates created creating",
    ],
)
def test_inflections_share_a_stem(forms):
    assert len({word.stem for word in split(forms)}) == 1


@pytest.mark.parametrize(
    "pair", ["hat hate", "hopping hoping", "star stare", "car care", "we we're", "see seed"]
)
def test_different_words_do_not(pair):
    assert len({word.stem for word in split(pair)}) == 2
