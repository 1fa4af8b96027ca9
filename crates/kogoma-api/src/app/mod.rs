//! What the web app asks of its back end.
