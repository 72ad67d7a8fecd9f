"""Words, questions and claims, in English and Korean."""
