"""What users write (configs, scenarios, personas, channels) and the one reader for it."""
