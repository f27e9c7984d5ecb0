"""Plans a run, executes it on workers, and resumes it."""
