import pytest
from websockets.frames import Frame, Opcode

from backline.web.wire import _header


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 65_535, 65_536, 2**20])
def test_a_frame_made_by_hand_is_the_librarys(length):
    text = b"x" * length
    assert _header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
