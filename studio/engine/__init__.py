"""The rules of a turn. Nothing here touches a file, a network, a clock or unseeded randomness."""
