import pytest

from vamos.errors import InputError
from vamos.ingest.json_lines import numbered_lines, read_log
from vamos.spec.text import read_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
WORDS = ["Zoë", "Núñez", "£5", "€20", "isn’t", "“yes”", "Ångström", "Straße", "½", "José…", "plain"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["", "\x1a"])
def test_a_short_file_with_few_accents_is_read_exactly(tmp_path, encoding, ending):
    for word in WORDS:
        (tmp_path / "a").write_bytes(f"name: {word}\r\n{ending}".encode(encoding))
        assert read_text(tmp_path / "a") == f"name: {word}\n"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_only_accent_may_come_last(tmp_path, encoding):
    text = "# a comment\n" * 30_000 + "name: Zoë\n"
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a") == text


def test_a_picture_is_not_text(tmp_path):
    (tmp_path / "a").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    with pytest.raises(InputError):
        read_text(tmp_path / "a")


def test_joined_logs_keep_each_lines_encoding(tmp_path):
    line = '{"id": "Zoë isn’t in"}'
    saved = [f"{line}\n".encode(each) for each in ("utf-8", "cp1252", "utf-8-sig", "utf-8")]
    (tmp_path / "a").write_bytes(b"".join([*saved, b'{"id": "torn\x81\0\0\n', saved[0]]))
    found = dict(numbered_lines(read_log(tmp_path / "a")))
    assert [found[number] for number in (1, 2, 3, 4, 6)] == [line] * 5
