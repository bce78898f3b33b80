"""Zones: Strongholds, Borderlands and the Heartlands."""
