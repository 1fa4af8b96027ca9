//! Game records for Kogoma: move trees, notations and file formats.
