"""The most likely legal list, given what each cell may say. Knows no pictures.

Likelihoods are costs: minus their natural logarithm, so that they add up and less is likelier.
"""

from skatcore.skat.scan.evidence import Evidence
from skatcore.skat.scan.reading import Line, Reading, Slip, SlipKind, TableFacts
from skatcore.skat.scan.search import most_likely_list

__all__ = ["Evidence", "Line", "Reading", "Slip", "SlipKind", "TableFacts", "most_likely_list"]
