"""The smallest change that makes a recorded set-up legal for the kit as it now is."""
