"""What fails a build: examples, prose and translations that disagree with the engine."""
