"""What models add to a finished record: second transcripts and the verifier's judgements."""
