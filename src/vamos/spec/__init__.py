"""The files that users write (configs, scenarios, personas, channels) and their reader."""
