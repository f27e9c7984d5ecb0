"""Local speech recognition: Whisper on CTranslate2, without PyTorch."""
