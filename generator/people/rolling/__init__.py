"""Rolling people. Start at `CastRoller.add` in roller.py, which rolls one from start to finish."""
