"""`vamos grade`: transcripts, recordings and earlier runs, each into an ordinary run folder."""
