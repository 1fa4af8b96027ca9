//! Kogoma's search, evaluation, playing levels and mate solver.
