"""The files in which people decide the drafts: a copy of the workbook, and a YAML file."""
