"""Asks the audio whether it holds an expected figure, address or phrase.

The expected words are put into the transcript and scored against the audio. So are the transcript's
own words, and the foils: near misses, which keep our knowing the answer from biasing it.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from vamos.audio.frames import RATE, Samples
from vamos.audio.levels import normalize
from vamos.evidence.audio import foils
from vamos.evidence.audio.foils import Words, sound_of
from vamos.evidence.audio.stretches import Stretch, nearest_stretch
from vamos.grading.audio_evidence import Expected
from vamos.models.vad import has_speech
from vamos.models.whisper.scorer import Scorer
from vamos.record.events import AgentSpeech, AudioCheck
from vamos.spoken.reader import ANY_DAY, find_figures

_LEAD_S, _TAIL_S, _SPARE_S = 0.1, 0.3, 2.0
_CONTEXT_S = 15  # before the stretch; Whisper takes 30 s in all
_MOST_OF_A_KIND = 3
# In nats. A foil has to outscore the expected words by its handicap.
_FIGURE_HANDICAP, _NAME_HANDICAP = 1.0, 2.0
_SPELLING_HANDICAP, _MOST_SPELLING_HANDICAP = {"email": 4.0}, 14.0
_SURE_YES_ABOVE, _SURE_NO_BELOW = 2.0, -5.0
_POOR_FIT = -2.0  # nats a character: the audio holds none of the texts, whichever wins


@dataclass(frozen=True)
class Question:
    expected: Expected
    speech: AgentSpeech
    stretch: Stretch

    @classmethod
    def about(cls, expected: Expected, speech: AgentSpeech) -> "Question | None":
        ways = foils.ways_to_say(expected)
        stretch = nearest_stretch(speech.text, ways, is_address=expected.kind == "email")
        return cls(expected, speech, stretch) if stretch else None

    @property
    def transcribed(self) -> str:
        return self.speech.text[self.stretch.start : self.stretch.end]


def ask(
    question: Question, agent_audio: Samples, scorer: Scorer, vocabulary: Sequence[str] = ()
) -> AudioCheck | None:
    """`agent_audio` is the whole call's. There is no answer if the stretch holds no speech."""
    speech, stretch = question.speech, question.stretch
    # Where in the phrase a word lies is estimated from where it lies in the transcript.
    pace_s = (speech.end - speech.t) / len(speech.text)
    first = (
        speech.text.rfind(" ", 0, max(0, stretch.start - round(_CONTEXT_S / max(pace_s, 0.01)))) + 1
    )
    start = max(0, speech.t + first * pace_s - _LEAD_S)
    end = min(speech.t + stretch.end * pace_s + _SPARE_S * (1 + bool(first)), speech.end + _TAIL_S)
    clip = normalize(agent_audio[round(start * RATE) : round(end * RATE)])
    if not has_speech(clip):
        return None
    rivals = _rivals(question, vocabulary)
    before = speech.text[first : stretch.start].strip()
    texts = [_written(words, question) for words in (stretch.expected, *rivals)]
    scores = scorer.scores(clip, before, texts)
    # Whisper likes its own spelling of a mumbled word best, but the less sure it is of even
    # that, the less it counts against the expected one.
    doubt = _SPELLING_HANDICAP.get(question.expected.kind, 0) - max(s.heard for s in scores)
    margin, rival = min(
        (scores[0].fit - score.fit + (handicap or min(doubt, _MOST_SPELLING_HANDICAP)), words)
        for (words, handicap), score in zip(rivals.items(), scores[1:], strict=True)
    )
    is_poor = scores[0].heard < _POOR_FIT * len(texts[0])
    # A name that wins only by its rivals' handicaps, or a figure that overrules another, is no
    # more than a good guess.
    is_outscored = question.expected.kind == "phrase" and any(s.fit > scores[0].fit for s in scores)
    is_contested = margin > 0 and (is_outscored or _reads_as_another_figure(question))
    return AudioCheck(
        t=speech.t,
        end=speech.end,
        expected=question.expected.text,
        transcribed=question.transcribed,
        answer="yes" if margin > 0 else "no",
        unsure=margin > _SURE_NO_BELOW and (margin < _SURE_YES_ABOVE or is_poor or is_contested),
        rival=foils.written(rival, names=False),
        margin=round(margin, 1),
        model=scorer.name,
    )


def _rivals(question: Question, vocabulary: Sequence[str]) -> dict[Words, float | None]:
    """The foils that sound most like the transcript, with handicaps; its own words have none."""
    expected, heard = question.stretch.expected, question.stretch.words
    same = set(map(sound_of, foils.ways_to_say(question.expected)))
    if question.expected.kind == "email":  # a swallowed "at" makes no other address
        same.add(sound_of(tuple(word for word in expected if word != "at")))

    def nearest(candidates: Iterable[Words]) -> list[Words]:
        other = [each for each in dict.fromkeys(candidates) if each and sound_of(each) not in same]
        other.sort(key=lambda words: -fuzz.ratio(sound_of(words), sound_of(heard)))
        return other[:_MOST_OF_A_KIND]

    mixed = [
        expected[: edit.src_start]
        + heard[edit.dest_start : edit.dest_end]
        + expected[edit.src_end :]
        for edit in Levenshtein.opcodes(expected, heard)
    ]
    rivals: dict[Words, float | None] = dict.fromkeys(nearest([heard, *mixed]))
    figures = nearest(foils.other_figures(expected))
    if question.expected.kind in ("email", "phrase"):
        names = nearest(foils.other_names(expected, heard, vocabulary))
        rivals |= dict.fromkeys(names, _NAME_HANDICAP)
    elif _reads_as_another_figure(question):
        figures += nearest([heard])
    return rivals | dict.fromkeys(figures, _FIGURE_HANDICAP) or {(): None}


def _reads_as_another_figure(question: Question) -> bool:
    kind, words = question.expected.kind, question.transcribed
    return kind not in ("email", "phrase") and any(
        each.text == words and each.value_as(kind) is not None
        for each in find_figures(words, ANY_DAY)
    )


def _written(words: Words, question: Question) -> str:
    """With the transcript's next two words, so that a foil gains nothing by stopping short."""
    text, stretch, expected = question.speech.text, question.stretch, question.expected
    names = expected.kind == "email" or (expected.kind == "phrase" and not expected.text.islower())
    after = re.match(r"\S*(?:\s+\S+){0,2}", text[stretch.end :])
    written = foils.written(words, names=names) + ((after and after[0]) or ".")
    return written if stretch.start else written[0].upper() + written[1:]
