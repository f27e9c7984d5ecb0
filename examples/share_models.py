"""Links the speech models that vamos downloads to where the bot looks for them."""

import sys
from pathlib import Path

from vamos.models.piper import voice_file
from vamos.models.whisper.convert import converted_folder, weights_file
from vamos.spec.models import Voice

whisper, voice = map(Path, sys.argv[1:])
weights, spoken = (
    weights_file("openai/whisper-base"),
    voice_file(Voice(name="en_US-ljspeech-medium")),
)
files = [*converted_folder(weights).iterdir(), weights.with_name("tokenizer.json")]
links = {whisper / file.name: file for file in files}
links |= {voice: spoken, Path(f"{voice}.json"): Path(f"{spoken}.json")}

whisper.mkdir(exist_ok=True)
for link, file in links.items():
    link.unlink(missing_ok=True)
    link.symlink_to(file)
