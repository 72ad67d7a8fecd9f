format: 1
title: New case
language: en
summary: Say what everyone knows about the death. Every suspect's actor is told this.
victim:
  name: The victim
evidence: []
