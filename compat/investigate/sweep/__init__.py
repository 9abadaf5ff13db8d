"""The cases by which `compat ops` tries one public name."""
