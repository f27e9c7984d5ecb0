"""`vamos grade`: grades transcripts, recordings or an earlier run into a new run folder."""
