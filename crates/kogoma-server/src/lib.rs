//! Kogoma's web app: the HTTP API and the page.
