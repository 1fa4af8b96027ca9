//! Solving, storing, probing and verifying Kogoma's tables of exact values.
