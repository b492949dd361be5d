"""Sending STIX objects to a TAXII 2.1 collection."""
