"""Read what a speaker claims, and find the claims that cannot both be true."""
