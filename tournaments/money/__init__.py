"""Fees, prizes, the cash sheet, and the final results that name the prizes."""
