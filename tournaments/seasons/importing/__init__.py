"""Reading earlier evenings from a sheet of names and totals."""
