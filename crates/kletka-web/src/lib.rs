//! Kletka's pages and JSON API.
