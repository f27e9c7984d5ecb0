from random import Random

import pytest

from vamos.audio import sounds
from vamos.audio.frames import FRAME
from vamos.audio.keypad import KeyDetector, dtmf
from vamos.audio.uplink import Uplink
from vamos.seeds import Seeds
from vamos.spec.catalog import CHANNELS, find_channel


def keys_heard(clip, channel):
    line, detector = Uplink(find_channel(channel, CHANNELS), Seeds(1)), KeyDetector()
    line.speak(clip)
    return "".join(detector.push(line.next_frame()) for _ in range(len(clip) // FRAME + 25))


@pytest.mark.parametrize("channel", ["clean", "phone"])
def test_every_key_is_found_once_by_its_tones(channel):
    assert keys_heard(dtmf("1234-5678 900*#"), channel) == "12345678900*#"


@pytest.mark.parametrize("tic", sounds.TICS)
def test_other_sounds_press_no_key(tic):
    assert keys_heard(sounds.TICS[tic](Random(0)), "phone") == ""
