"""The scripts that show a finding, each run on both sides before it is reported."""
