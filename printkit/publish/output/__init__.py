"""The output folder on the disk, its ledger, and the locks that guard it."""
