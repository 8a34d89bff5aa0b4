"""What ranks beside the standings: categories, teams, and the lot for ties."""
